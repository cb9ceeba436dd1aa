#pragma once

#include "ui/document/workspace.h"

#include <QAbstractTableModel>

namespace quantscope {

/// One row for each node that runs: its kernel, and what it costs.
class ExecutedNodes : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Kernel, Macs, Time, ColumnCount };
    /// Numbers for sorting, where the display has text.
    static constexpr int sortRole = Qt::UserRole;

    ExecutedNodes(const Workspace& workspace, QObject* parent);

    NodeId nodeAt(int row) const { return m_rows[row]->node; }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void reload();
    void findLargestCosts();
    QVariant costData(const NodeRun& run, bool isTime, int role) const;

    const Workspace& m_workspace;
    /// These two keep what the rows refer to.
    std::shared_ptr<const Measurement> m_shown;
    std::shared_ptr<const Graph> m_source;
    std::vector<const NodeRun*> m_rows;
    /// The bars are as long as they can be for these.
    NodeCost m_largest;
};

} // namespace quantscope
