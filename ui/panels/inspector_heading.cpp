#include "ui/panels/inspector_heading.h"

#include "core/explain/structure.h"
#include "core/graph/constants.h"
#include "core/layout/display_blocks.h"
#include "ui/base/strings.h"
#include "ui/base/text_label.h"
#include "ui/canvas/card_text.h"

#include <QBoxLayout>

namespace quantscope {
namespace {

constexpr int gapBeforePlace = 8;

/// "/encoder/layer.0/MatMul" gives "encoder/layer.0" and "MatMul".
std::pair<QString, QString> splitAtLastSlash(const QString& path)
{
    QStringList parts = path.split('/', Qt::SkipEmptyParts);
    const QString last = parts.isEmpty() ? path : parts.takeLast();
    return {parts.join('/'), last};
}

QString countOfNodes(const Graph& source, const std::vector<NodeId>& nodes)
{
    const auto count = std::ranges::count_if(nodes, [&](NodeId id) { return !isConstantNode(source, id); });
    return toQt(counted(count, "node", "nodes"));
}

} // namespace

InspectorHeading::InspectorHeading(const Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_names(new QBoxLayout(QBoxLayout::LeftToRight)),
      m_name(new TextLabel({}, TextRole::Name)), m_place(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_facts(new TextLabel({}, TextRole::Caption, &Theme::faintInk))
{
    m_name->setObjectName("inspectorTitle");
    m_place->setObjectName("inspectorPlace");
    m_facts->setObjectName("inspectorFacts");
    for (TextLabel* label : {m_name, m_place})
        label->setElideMode(Qt::ElideLeft);
    m_facts->setWordWrap(true);
    m_names->addWidget(m_name);
    m_names->addWidget(m_place, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    column->addLayout(m_names);
    column->addWidget(m_facts);
}

void InspectorHeading::refresh()
{
    const Selection& selection = m_workspace.selection;
    // The ids may be another model's next time.
    if (selection.nodes().empty())
        m_namedNodes.clear();
    Words words{tr("No model is open")};
    if (selection.focus().graph)
        words = selection.focus().value ? ofTensor(selection.focus()) : ofNode(selection.focus());
    else if (!selection.nodes().empty())
        words = ofGroup(selection.nodes());
    else if (m_workspace.source())
        words = ofModel();
    m_name->setText(words.name);
    m_place->setText(words.place.isEmpty() ? QString() : tr("in %1").arg(words.place));
    // A line breaks between two facts, and not between a number and its unit.
    m_facts->setText(words.facts.replaceInStrings(" ", QChar(QChar::Nbsp)).join(" · "));
    arrange();
}

InspectorHeading::Words InspectorHeading::ofTensor(const Focus& focus) const
{
    const Value& value = (*focus.graph)[focus.value];
    Words words{.name = toQt(value.name), .facts = {tr("Tensor"), formatType(value)}};
    const Dims* onSample = focus.graph == m_workspace.source() ? m_workspace.costs.sampleShapeOf(focus.value) : nullptr;
    if (onSample && !fixedDimsOf(value.shape))
        words.facts << tr("%1 on the first sample").arg(toQt(formatDims(*onSample)));
    return words;
}

InspectorHeading::Words InspectorHeading::ofNode(const Focus& focus) const
{
    const Model& model = *m_workspace.document.model();
    const Node& node = (*focus.graph)[focus.node];
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const bool isSource = focus.graph == m_workspace.source();
    auto [place, name] = splitAtLastSlash(toQt(node.name));
    if (const auto& structure = m_workspace.explanations.structure(); structure && isSource && place.isEmpty())
        place = splitAtLastSlash(toQt(structure->paths[focus.node])).first;
    const std::string operators =
        isSource && nodes.size() > 1 ? describeOperators(model.source(), model.sourceBlocks(), nodes) : node.op;
    return {name, place, QStringList{toQt(operators)} + costFacts(m_workspace.costs.of(nodes))};
}

Selector InspectorHeading::selectorOfGroup(const std::vector<NodeId>& nodes)
{
    if (const std::optional<Selector>& given = m_workspace.selection.selector())
        return *given;
    if (nodes != m_namedNodes) {
        m_namedNodes = nodes;
        m_selector = selectorFor(*m_workspace.source(), nodes);
    }
    return m_selector;
}

InspectorHeading::Words InspectorHeading::ofGroup(const std::vector<NodeId>& nodes)
{
    const Graph& source = *m_workspace.source();
    const QString count = countOfNodes(source, nodes);
    std::map<std::string, std::size_t> operators;
    for (const NodeId id : nodes) {
        if (!isConstantNode(source, id))
            ++operators[source[id].op];
    }
    const QString kinds = toQt(abridged(byCount(operators)));
    const Selector selector = selectorOfGroup(nodes);
    if (selector.kind == Selector::Kind::Nodes)
        return {count, {}, {kinds}};
    QString pattern = toQt(formatSelector(selector));
    if (selector.kind != Selector::Kind::Glob || pattern.indexOf('*') != pattern.size() - 1 || pattern.size() < 3)
        return {pattern, {}, {count, kinds}};
    // That leaves the path of a module.
    pattern.chop(pattern.endsWith("/*") || pattern.endsWith(".*") ? 2 : 0);
    const auto [place, name] = splitAtLastSlash(pattern);
    return {name, place, {count, kinds}};
}

InspectorHeading::Words InspectorHeading::ofModel() const
{
    const Model& model = *m_workspace.document.model();
    return {pathToQt(model.path().filename()),
            {},
            QStringList{countOfNodes(model.source(), model.source().order())} + costFacts(m_workspace.costs.total())};
}

QStringList InspectorHeading::costFacts(const NodeCost& cost)
{
    QStringList facts;
    if (cost.parameters > 0)
        facts << tr("%1 parameters").arg(toQt(formatCount(cost.parameters)));
    if (cost.macs > 0)
        facts << tr("%1 MACs").arg(toQt(formatCount(cost.macs)));
    if (cost.seconds > 0)
        facts << toQt(formatSeconds(cost.seconds));
    return facts;
}

void InspectorHeading::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    arrange();
}

void InspectorHeading::arrange()
{
    const bool fits = m_name->sizeHint().width() + gapBeforePlace + m_place->sizeHint().width() <= width();
    m_names->setDirection(fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_names->setSpacing(fits ? gapBeforePlace : 2);
    // Both stand on the same baseline.
    m_place->setAlignment(Qt::AlignLeft | Qt::AlignBottom);
    m_place->setContentsMargins(0, 0, 0, fits ? m_name->fontMetrics().descent() - m_place->fontMetrics().descent() : 0);
    m_place->setVisible(!m_place->text().isEmpty());
}

} // namespace quantscope
