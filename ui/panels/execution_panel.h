#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QSplitter;
class QTableView;
class QTreeWidget;
class QTreeWidgetItem;

namespace quantscope {

class AwaitedResults;

/// What really runs. At the left are the kernels, the MACs, the latency, the bytes and saturation, and at the right
/// each node with its kernel and its cost.
class ExecutionPanel : public QWidget {
    Q_OBJECT

public:
    explicit ExecutionPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void setUpSummary();
    void setUpNodes();
    void reload();
    void addLine(const QString& heading, const QString& text, NodeId node = {});
    void listSaturation(const Verdict& verdict);
    void followTimes();

    Workspace& m_workspace;
    QSplitter* m_halves;
    QTreeWidget* m_summary;
    QTableView* m_nodes;
    AwaitedResults* m_awaited;
    std::shared_ptr<const Measurement> m_shown;
};

} // namespace quantscope
