#pragma once

#include "ui/document/workspace.h"
#include <QTreeWidget>

namespace quantscope {

/// What really runs: each node's kernel or the reason for float, the latency, saturation, and where the bytes go.
class ExecutionPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit ExecutionPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void reload();
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QString& heading, const QString& text, NodeId node = {});
    void listNodes(const Verdict& verdict);

    Workspace& m_workspace;
};

} // namespace quantscope
