#pragma once

#include "ui/document/workspace.h"

#include <QTreeWidget>

namespace quantscope {

class AwaitedResults;

/// What causes the error, each with its evidence and a button that fixes it. Choosing one selects its nodes.
class FindingsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    /// Of those that nothing takes care of.
    void openCountChanged(int count);
    void tuningWanted();

private:
    void reload();
    void addFinding(const Finding& finding);
    void addButton(QTreeWidgetItem& row, const Finding& finding);

    Workspace& m_workspace;
    AwaitedResults* m_awaited;
    /// Keeps the findings that the rows stand for.
    std::shared_ptr<const Measurement> m_shown;
};

} // namespace quantscope
