#pragma once

#include "ui/document/workspace.h"

#include <QTreeView>

namespace quantscope {

class ModuleModel;

/// The tree of modules. Names get their room first, and the columns of figures appear as the panel widens, that of the
/// canvas's colouring before the others.
class ModulePanel : public QTreeView {
    Q_OBJECT

public:
    explicit ModulePanel(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void chooseColumns();
    void showBodies();
    void publishSelection();
    void followSelection(const QObject* origin);

    Workspace& m_workspace;
    ModuleModel* m_model;
    bool m_isFollowing = false;
};

} // namespace quantscope
