#include "ui/panels/executed_nodes.h"

#include "ui/base/strings.h"
#include "ui/panels/cell_delegates.h"

namespace quantscope {

ExecutedNodes::ExecutedNodes(const Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), m_workspace(workspace)
{
    connect(&workspace.results, &Results::changed, this, &ExecutedNodes::reload);
    connect(&workspace.costs, &Costs::measured, this, [this] {
        findLargestCosts();
        if (!m_rows.empty())
            emit dataChanged(index(0, Macs), index(rowCount() - 1, Time));
    });
}

void ExecutedNodes::reload()
{
    if (m_shown == m_workspace.results.current())
        return;
    beginResetModel();
    m_shown = m_workspace.results.current();
    m_source = m_workspace.source();
    m_rows.clear();
    for (const NodeRun& run : m_shown ? m_shown->analysis().verdict.nodes : std::span<const NodeRun>()) {
        if (!run.kernel.empty())
            m_rows.push_back(&run);
    }
    findLargestCosts();
    endResetModel();
}

void ExecutedNodes::findLargestCosts()
{
    m_largest = {};
    for (const NodeRun* run : m_rows) {
        const NodeCost cost = m_workspace.costs.of(run->node);
        m_largest.macs = std::max(m_largest.macs, cost.macs);
        m_largest.seconds = std::max(m_largest.seconds, cost.seconds);
    }
}

QVariant ExecutedNodes::costData(const NodeRun& run, bool isTime, int role) const
{
    const auto part = isTime ? &NodeCost::seconds : &NodeCost::macs;
    const double amount = m_workspace.costs.of(run.node).*part;
    if (role == sortRole)
        return amount;
    if (amount <= 0)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return toQt(isTime ? formatSeconds(amount) : formatCount(amount));
    case Qt::ToolTipRole:
        return tr("%1 of the model").arg(toQt(formatPercent(amount / (m_workspace.costs.total().*part))));
    case cell::barRole:
        return amount / (m_largest.*part);
    default:
        return {};
    }
}

QVariant ExecutedNodes::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const NodeRun& run = *m_rows[index.row()];
    if (index.column() >= Macs)
        return costData(run, index.column() == Time, role);
    const QString name = toQt((*m_source)[run.node].name);
    if (role == Qt::ToolTipRole)
        return plainToolTip(index.column() == Name ? name : toQt(run.reason));
    if (role != Qt::DisplayRole && role != sortRole)
        return {};
    if (index.column() == Name)
        return name;
    return run.isInteger ? toQt(run.kernel) : tr("%1 in float").arg(toQt(run.kernel));
}

QVariant ExecutedNodes::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (section >= Macs ? Qt::AlignRight : Qt::AlignLeft));
    if (role == Qt::ToolTipRole && section == Time)
        return tr("For one sample of the quantized model, on one thread of this machine.");
    return role == Qt::DisplayRole ? QStringList{tr("Node"), tr("Runs as"), tr("MACs"), tr("Time")}.value(section)
                                   : QVariant();
}

} // namespace quantscope
