#include "ui/panels/tensor_table.h"

#include "core/analysis/plan_costs.h"
#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/panels/awaited_results.h"
#include "ui/panels/cell_delegates.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTableView>

#include <algorithm>

namespace quantscope {
namespace {

constexpr double sortsLast = std::numeric_limits<double>::max();

} // namespace

TensorModel::TensorModel(const Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace.results, &Results::changed, this, &TensorModel::reload);
    connect(&workspace.results, &Results::sensitivityChanged, this, &TensorModel::announceFigures);
    connect(&workspace.costs, &Costs::changed, this, &TensorModel::announceFigures);
    connect(&workspace.explanations, &Explanations::changed, this, &TensorModel::announceFigures);
}

void TensorModel::announceFigures()
{
    if (!m_rows.empty())
        emit dataChanged(index(0, Change), index(rowCount() - 1, ColumnCount - 1));
}

void TensorModel::reload()
{
    if (m_shown == m_workspace.results.current()) {
        announceFigures();
        return;
    }
    beginResetModel();
    m_shown = m_workspace.results.current();
    m_model = m_workspace.document.model();
    m_rows.clear();
    if (m_shown) {
        for (const auto* reports : {&m_shown->analysis().tensors, &m_shown->analysis().constants})
            std::ranges::transform(*reports, std::back_inserter(m_rows),
                                   [](const TensorReport& report) { return &report; });
    }
    endResetModel();
}

QString TensorModel::operatorAt(int row) const
{
    if (isConstant(row))
        return tr("constant");
    const NodeId node = tensorAt(row).node;
    return node ? toQt(m_model->source()[node].op) : tr("input");
}

TensorModel::Cell TensorModel::nodeCellAt(int row, int column) const
{
    const Graph& graph = m_model->tidied();
    const ValueId value = tensorAt(row).value;
    const NodeId producer = value && !isConstant(row) ? graph[value].producer : NodeId();
    if (!producer || graph[producer].output() != value)
        return {{}, 0.0};
    const auto cellOf = [](double amount, const std::string& text) {
        return Cell{amount > 0 ? toQt(text) : QString(), amount};
    };
    if (column == Share) {
        const ErrorShares* shares = m_workspace.explanations.shares();
        const double share = shares ? shares->sumOf(graph[producer].origins).total() : 0;
        return cellOf(share, percentOf(share).text());
    }
    const NodeCost cost = m_workspace.costs.of(mainOriginOf(m_model->source(), graph[producer]));
    switch (column) {
    case Macs:
        return cellOf(cost.macs, formatCount(cost.macs));
    case Parameters:
        return cellOf(cost.parameters, formatCount(cost.parameters));
    case Bytes:
        return cellOf(cost.bytes, formatBytes(static_cast<std::uint64_t>(cost.bytes)));
    default:
        return cellOf(cost.seconds, formatSeconds(cost.seconds));
    }
}

TensorModel::Cell TensorModel::cellAt(const QModelIndex& index) const
{
    const TensorReport& tensor = tensorAt(index.row());
    const Results& results = m_workspace.results;
    const auto ofText = [](const QString& text) { return Cell{text, text}; };
    const auto ofSnr = [](const Snr& snr) {
        return Cell{toQt(snr.text()), std::clamp(snr.rank(), -sortsLast, sortsLast)};
    };
    switch (index.column()) {
    case Position:
        return {QString::number(index.row()), index.row()};
    case Name:
        return ofText(toQt(tensor.name));
    case Operator:
        return ofText(operatorAt(index.row()));
    case Type:
        return ofText(toQt(tensor.typeText()));
    case Local:
        return ofSnr(tensor.figures.local);
    case Cumulative:
        return isConstant(index.row()) ? Cell{{}, sortsLast} : ofSnr(tensor.figures.cumulative);
    case Change:
        if (const std::optional<double> change =
                m_shown == results.current() ? results.changeOf(tensor.value) : std::nullopt)
            return {QString::asprintf("%+.1f dB", *change), *change};
        return {{}, sortsLast};
    case Sensitivity:
        return !isConstant(index.row()) && results.sensitivity().contains(tensor.node)
                   ? ofSnr(results.sensitivity().at(tensor.node).task)
                   : Cell{{}, sortsLast};
    case Clipped:
        return {tensor.figures.clipped > 0 ? QString::number(100 * tensor.figures.clipped, 'f', 3) + '%' : QString(),
                tensor.figures.clipped};
    default:
        return nodeCellAt(index.row(), index.column());
    }
}

QVariant TensorModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const TensorReport& tensor = tensorAt(index.row());
    if (role == Qt::DisplayRole)
        return cellAt(index).text;
    if (role == sortRole)
        return cellAt(index).key;
    if (role == filterRole)
        return toQt(tensor.name) + '\n' + operatorAt(index.row()) + '\n' + toQt(tensor.typeText());
    if (role == Qt::ToolTipRole && index.column() == Name)
        return plainToolTip(cellAt(index).text);
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const bool isStale =
        index.column() == Share ? m_workspace.explanations.isStale() : m_workspace.results.areLayersStale();
    if (role == Qt::ForegroundRole && (isStale || index.column() == Position))
        return Theme(QGuiApplication::palette()).faintInk;
    // A bias in int32 belongs to none of the three colours.
    if (role == cell::pillRole && index.column() == Type && !tensor.isFused && tensor.heldAs != ElementType::Int32)
        return static_cast<int>(precisionFor(tensor.heldAs));
    return {};
}

QVariant TensorModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter |
                                (section >= Local || section == Position ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::DisplayRole)
        return QStringList{"#",          tr("Tensor"),      tr("Operator"), tr("Type"),  tr("Local"), tr("Cumulative"),
                           tr("Change"), tr("Sensitivity"), tr("Clipped"),  tr("Error"), tr("MACs"),  tr("Parameters"),
                           tr("Size"),   tr("Time")}
            .value(section);
    if (role != Qt::ToolTipRole)
        return {};
    switch (section) {
    case Local:
        return tr("The SNR that the tensor's own rounding leaves.");
    case Cumulative:
        return tr("The SNR against the float model, with the errors of all nodes before it.");
    case Change:
        return tr("How much the cumulative SNR has risen against the run that is compared with.");
    case Share:
        return tr("The share of the output error that the tensor's node causes.");
    default:
        return {};
    }
}

TensorTable::TensorTable(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_model(new TensorModel(workspace, this)),
      m_proxy(new QSortFilterProxyModel(this)), m_view(named(new QTableView, "tensorTable", tr("Tensors"))),
      m_filter(named(new QLineEdit(m_view->horizontalHeader()), "tensorFilter", tr("Filter the table"))),
      m_awaited(new AwaitedResults(workspace, "noTensors", tr("Choose samples to see the error of every tensor.")))
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setSortRole(TensorModel::sortRole);
    m_proxy->setFilterRole(TensorModel::filterRole);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setModel(m_proxy);
    setUpColumns();

    // It lies in the header of the names, where it takes no row from a low panel.
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setToolTip(tr("Filter by name, operator or type; * matches anything"));
    m_filter->setClearButtonEnabled(true);
    m_filter->addAction(iconNamed("search", &Theme::faintInk), QLineEdit::LeadingPosition);
    m_awaited->setSentenceForResult(tr("No tensor was measured. That takes a float model and its samples."));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_view);
    layout->addWidget(m_awaited);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        // Rows that the filter hides leave the table's selection, but not the shared one.
        m_isFollowing = true;
        m_proxy->setFilterRegularExpression(QRegularExpression::escape(text).replace("\\*", ".*"));
        followSelection(nullptr);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TensorTable::publishSelection);
    connect(&workspace.selection, &Selection::changed, this, &TensorTable::followSelection);
    connect(m_proxy, &QAbstractItemModel::modelReset, this, [this] { followSelection(nullptr); });
    connect(&workspace.results, &Results::changed, this, &TensorTable::updateColumns);
    connect(&workspace.results, &Results::sensitivityChanged, this, &TensorTable::updateColumns);
    connect(&workspace.costs, &Costs::measured, this, &TensorTable::updateColumns);
    connect(&workspace.explanations, &Explanations::changed, this, &TensorTable::updateColumns);
    updateColumns();
}

void TensorTable::setUpColumns()
{
    styleAsList(*m_view);
    m_view->sortByColumn(TensorModel::Position, Qt::AscendingOrder);
    m_view->setItemDelegateForColumn(TensorModel::Type, new PillDelegate(m_view));
    QHeaderView& header = *m_view->horizontalHeader();
    header.setFixedHeight(scaled(28));
    const QFontMetrics titles(fontFor(TextRole::Caption));
    for (int column = 0; column < TensorModel::ColumnCount; ++column) {
        const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        header.resizeSection(column, std::max(scaled(66), titles.horizontalAdvance(title) + scaled(24)));
    }
    header.resizeSection(TensorModel::Position, scaled(44));
    header.resizeSection(TensorModel::Operator, scaled(120));
    header.resizeSection(TensorModel::Bytes, scaled(78));
    connect(&header, &QHeaderView::sectionResized, this, &TensorTable::placeFilter);
    connect(m_view->horizontalScrollBar(), &QScrollBar::valueChanged, this, &TensorTable::placeFilter);
}

void TensorTable::updateColumns()
{
    const Results& results = m_workspace.results;
    m_view->setColumnHidden(TensorModel::Change, !results.baseline());
    m_view->setColumnHidden(TensorModel::Sensitivity, results.sensitivity().empty());
    m_view->setColumnHidden(TensorModel::Share, !m_workspace.explanations.shares());
    m_view->setColumnHidden(TensorModel::Bytes, !results.comparedFile().empty());
    m_view->setColumnHidden(TensorModel::Time, !m_workspace.costs.hasTimes());
    m_view->setVisible(m_model->rowCount() > 0);
    m_awaited->setVisible(m_model->rowCount() == 0);
    fitColumns();
    m_view->viewport()->update();
}

void TensorTable::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitColumns();
}

/// The names get what the other columns leave, but never so little that the filter would not fit.
void TensorTable::fitColumns()
{
    QHeaderView& header = *m_view->horizontalHeader();
    const int others = header.length() - header.sectionSize(TensorModel::Name);
    const int room = width() - m_view->verticalScrollBar()->sizeHint().width() - 6;
    header.resizeSection(TensorModel::Name, std::max(scaled(200), room - others));
    placeFilter();
}

void TensorTable::placeFilter()
{
    const QHeaderView& header = *m_view->horizontalHeader();
    const int title = scaled(70);
    const int width = std::clamp(header.sectionSize(TensorModel::Name) - title - scaled(24), scaled(60), scaled(220));
    m_filter->setGeometry(header.sectionViewportPosition(TensorModel::Name) + title, 2, width, header.height() - 5);
}

void TensorTable::publishSelection()
{
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    if (m_isFollowing || rows.isEmpty())
        return;
    const auto tensorOf = [&](const QModelIndex& row) -> const TensorReport& {
        return m_model->tensorAt(m_proxy->mapToSource(row).row());
    };
    if (rows.size() == 1) {
        m_workspace.selectTensor(tensorOf(rows.front()), this);
        return;
    }
    std::set<NodeId> nodes;
    for (const QModelIndex& row : rows)
        nodes.insert(tensorOf(row).node);
    nodes.erase(NodeId());
    m_workspace.selectNodes({nodes.begin(), nodes.end()}, this);
}

void TensorTable::followSelection(const QObject* origin)
{
    if (origin == this)
        return;
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const std::set<NodeId> selected(nodes.begin(), nodes.end());
    // A block has several tensors.
    const ValueId focused = nodes.size() > 1 ? ValueId() : m_workspace.focusedTensor();
    const auto isSelected = [&](int row) {
        const TensorReport& tensor = m_model->tensorAt(m_proxy->mapToSource(m_proxy->index(row, 0)).row());
        return focused ? tensor.value == focused : selected.contains(tensor.node);
    };
    QItemSelection selection;
    for (int row = 0; row < m_proxy->rowCount(); ++row) {
        const int first = row;
        while (row < m_proxy->rowCount() && isSelected(row))
            ++row;
        if (row > first)
            selection.select(m_proxy->index(first, 0), m_proxy->index(row - 1, TensorModel::ColumnCount - 1));
    }
    m_isFollowing = true;
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_isFollowing = false;
    if (!selection.isEmpty())
        m_view->scrollTo(selection.front().topLeft());
}

} // namespace quantscope
