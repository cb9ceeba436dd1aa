#include "ui/panels/group_overview.h"

#include "core/graph/constants.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/text_label.h"
#include "ui/base/widgets.h"
#include "ui/canvas/card_text.h"
#include "ui/canvas/node_facts.h"
#include "ui/panels/cell_delegates.h"

#include <QHeaderView>
#include <QPainter>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <ranges>

namespace quantscope {
namespace {

constexpr std::size_t mostRankedNodes = 6;
constexpr std::size_t mostListedTerminals = 3;

/// The SNR of the worst tensor that leaves the nodes.
std::optional<Snr> snrBehind(const Graph& source, const std::vector<NodeId>& nodes, const Measurement& measurement)
{
    const std::set<NodeId> inside(nodes.begin(), nodes.end());
    std::optional<Snr> worst;
    for (const NodeId id : nodes) {
        const TensorReport* report = measurement.ofNode(id);
        if (!report || !source[id].output() || report->figures.cumulative.state == Snr::State::NotComputed)
            continue;
        const Value& result = source[source[id].output()];
        const bool leaves = result.isOutput || std::ranges::any_of(result.uses, [&](const Use& use) {
                                return !inside.contains(use.node);
                            });
        if (leaves && (!worst || report->figures.cumulative.rank() < worst->rank()))
            worst = report->figures.cumulative;
    }
    return worst;
}

/// The length of the modules that all of these names start with, which only hide what tells them apart.
std::size_t sharedPathLength(const Graph& source, std::span<const NodeId> nodes)
{
    std::string_view shared = nodes.empty() ? std::string_view() : source[nodes.front()].name;
    for (const NodeId id : nodes)
        shared = shared.substr(0, std::ranges::mismatch(shared, source[id].name).in1 - shared.begin());
    const std::size_t slash = shared.rfind('/');
    return slash == std::string_view::npos || nodes.size() < 2 ? 0 : slash + 1;
}

} // namespace

/// A bar of the MACs at each width, with a key below it.
class MacShareBar : public QWidget {
public:
    MacShareBar() { setFixedHeight(scaled(32)); }

    void setShares(const MacShares& shares)
    {
        m_shares = shares;
        setAccessibleDescription(keys().join(", "));
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        paintMacBar(painter, QRectF(0, 2, width(), scaled(10)), m_shares.narrow, m_shares.wide, m_shares.floats, theme);
        painter.setFont(fontFor(TextRole::Caption));
        painter.setPen(theme.faintInk);
        const std::array colours{theme.narrow, theme.wide, theme.floats};
        QRect room(0, scaled(16), width(), scaled(16));
        for (std::size_t index = 0; const QString& key : keys()) {
            paintBox(painter, QRectF(room.x(), room.center().y() - 3, 8, 8), colours.at(index++), {}, 2);
            room.setLeft(room.x() + 12);
            painter.drawText(room, Qt::AlignVCenter, key);
            room.setLeft(room.x() + painter.fontMetrics().horizontalAdvance(key) + 10);
        }
    }

private:
    QStringList keys() const
    {
        return {GroupOverview::tr("8-bit %1").arg(toQt(formatPercent(m_shares.narrow))),
                GroupOverview::tr("16-bit %1").arg(toQt(formatPercent(m_shares.wide))),
                GroupOverview::tr("float %1").arg(toQt(formatPercent(m_shares.floats)))};
    }

    MacShares m_shares;
};

GroupOverview::GroupOverview(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_macs(named(new MacShareBar, "groupMacs", tr("Share of MACs"))),
      m_facts(new FactList("groupFacts")), m_rankingTitle(new TextLabel({}, TextRole::Strong)),
      m_ranking(named(new QTreeWidget, "nodeRanking", tr("The nodes that matter most")))
{
    m_ranking->setColumnCount(2);
    m_ranking->setHeaderHidden(true);
    m_ranking->setRootIsDecorated(false);
    m_ranking->setUniformRowHeights(true);
    m_ranking->setFrameShape(QFrame::NoFrame);
    m_ranking->setTextElideMode(Qt::ElideMiddle);
    m_ranking->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_ranking->setItemDelegateForColumn(1, new BarDelegate(m_ranking));
    m_ranking->header()->setStretchLastSection(false);
    m_ranking->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ranking->header()->resizeSection(1, scaled(92));
    m_ranking->viewport()->setCursor(Qt::PointingHandCursor);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 2, 0, 0);
    column->setSpacing(4);
    column->addWidget(m_macs);
    column->addSpacing(4);
    column->addWidget(m_facts);
    column->addSpacing(10);
    column->addWidget(m_rankingTitle);
    column->addWidget(m_ranking);
    column->addStretch();

    const auto select = [this](const QTreeWidgetItem* row) {
        m_workspace.selectNodes({NodeId(row->data(0, Qt::UserRole).toULongLong())}, this);
    };
    connect(m_ranking, &QTreeWidget::itemClicked, this, select);
    connect(m_ranking, &QTreeWidget::itemActivated, this, select);
}

void GroupOverview::refresh()
{
    const std::shared_ptr<const Graph> source = m_workspace.source();
    if (!source)
        return;
    const std::vector<NodeId>& selected = m_workspace.selection.nodes();
    // The result card has those of the whole model.
    const std::optional<MacShares> shares = selected.empty() || !m_workspace.results.comparedFile().empty()
                                                ? std::nullopt
                                                : m_workspace.costs.plannedShares(selected);
    m_macs->setShares(shares.value_or(MacShares()));
    m_macs->setVisible(shares.has_value());
    m_facts->setFacts(selected.empty() ? factsOfModel() : factsOfNodes(selected));
    rank(selected.empty() ? source->order() : selected);
}

std::vector<Fact> GroupOverview::factsOfModel() const
{
    const Model& model = *m_workspace.document.model();
    const Graph& graph = model.source();
    std::vector<Fact> facts{
        {tr("File"), tr("%1, opset %2").arg(toQt(formatBytes(model.sizeOnDisk()))).arg(graph.opset())}};
    const auto list = [&](const QString& title, const std::vector<ValueId>& values) {
        for (const ValueId id : values | std::views::take(mostListedTerminals))
            facts.push_back(
                {title, shortened(toQt(graph[id].name), 28) + '\n' + formatType(graph[id]), toQt(graph[id].name)});
        if (values.size() > mostListedTerminals)
            facts.push_back({{}, tr("and %1 more").arg(values.size() - mostListedTerminals)});
    };
    list(tr("Input"), graph.requiredInputs());
    list(tr("Output"), graph.main().outputs);
    return facts;
}

std::vector<Fact> GroupOverview::factsOfNodes(const std::vector<NodeId>& nodes) const
{
    const NodeCost cost = m_workspace.costs.of(nodes);
    const NodeCost total = m_workspace.costs.total();
    std::vector<Fact> facts;
    if (const ErrorShares* shares = m_workspace.explanations.shares(); shares && !m_workspace.explanations.isStale())
        facts.push_back({tr("Share of the error"), toQt(percentOf(shares->sumOf(nodes).total()))});
    const auto addPart = [&](const QString& name, const std::string& amount, double part, double whole) {
        if (part > 0)
            facts.push_back({name, tr("%1, %2 of all").arg(toQt(amount), toQt(formatPercent(part / whole)))});
    };
    addPart(tr("MACs"), formatCount(cost.macs), cost.macs, total.macs);
    addPart(tr("Parameters"), formatCount(cost.parameters), cost.parameters, total.parameters);
    if (m_workspace.results.comparedFile().empty())
        addPart(tr("Size of weights"), formatBytes(static_cast<std::uint64_t>(cost.bytes)), cost.bytes, total.bytes);
    if (!m_workspace.results.isStale())
        addPart(tr("Time"), formatSeconds(cost.seconds), cost.seconds, total.seconds);

    const auto& measurement = m_workspace.results.current();
    if (const std::optional<Snr> snr = measurement && !m_workspace.results.areLayersStale()
                                           ? snrBehind(*m_workspace.source(), nodes, *measurement)
                                           : std::nullopt)
        facts.push_back({tr("Cumulative SNR"), toQt(snr->text()), tr("Of the worst tensor that leaves these nodes.")});
    return facts;
}

void GroupOverview::rank(std::vector<NodeId> nodes)
{
    const ErrorShares* shares = m_workspace.explanations.shares();
    const bool isByError = shares && !m_workspace.explanations.isStale() && shares->sumOf(nodes).total() > 0;
    const auto amountOf = [&](NodeId id) { return isByError ? shares->of(id).total() : m_workspace.costs.of(id).macs; };
    std::erase_if(nodes, [&](NodeId id) { return amountOf(id) <= 0; });
    const auto shown = static_cast<int>(std::min(nodes.size(), mostRankedNodes));
    std::ranges::partial_sort(nodes, nodes.begin() + shown, std::greater(), amountOf);

    const std::size_t sharedLength = sharedPathLength(*m_workspace.source(), std::span(nodes).first(shown));

    // Rows are kept, since one of them may be in the middle of telling that it was clicked.
    while (m_ranking->topLevelItemCount() < std::ssize(nodes | std::views::take(shown)))
        m_ranking->addTopLevelItem(new QTreeWidgetItem);
    for (int place = 0; place < m_ranking->topLevelItemCount(); ++place) {
        QTreeWidgetItem& row = *m_ranking->topLevelItem(place);
        row.setHidden(place >= shown);
        if (place >= shown)
            continue;
        const Node& node = (*m_workspace.source())[nodes[place]];
        const double amount = amountOf(nodes[place]);
        // A name such as "245" says nothing without its operator.
        const std::string name = node.name.substr(sharedLength);
        const bool namesOperator = name.find(node.op) != std::string::npos;
        row.setText(0, toQt(namesOperator ? name : node.op + ' ' + name));
        row.setToolTip(0, plainToolTip(toQt(node.name)));
        row.setData(0, Qt::UserRole, static_cast<qulonglong>(nodes[place].index()));
        row.setText(1, formatAmount(isByError ? Colouring::ErrorShare : Colouring::Macs, amount));
        row.setData(1, cell::barRole, amount / amountOf(nodes.front()));
        row.setData(1, cell::isErrorRole, isByError);
    }
    m_ranking->clearSelection();
    m_rankingTitle->setText(isByError ? tr("Largest shares of the error") : tr("Most MACs"));
    m_ranking->setFixedHeight(shown * std::max(m_ranking->sizeHintForRow(0), scaled(24)));
    m_rankingTitle->setVisible(shown > 0);
    m_ranking->setVisible(shown > 0);
}

} // namespace quantscope
