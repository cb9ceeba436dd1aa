#pragma once

#include "ui/canvas/canvas_bar.h"
#include "ui/canvas/navigator.h"

class QToolBar;

namespace quantscope {

/// The canvas with its controls, the trail of entered bodies, the legend and the minimap.
class CanvasPane : public QWidget {
    Q_OBJECT

public:
    explicit CanvasPane(Workspace& workspace, QWidget* parent = nullptr);

    GraphCanvas& canvas() { return *m_canvas; }
    Navigator& navigator() { return *m_navigator; }
    FindBox& findBox() { return m_bar->findBox(); }
    /// The checkable action that shows the Modules panel, for a button among the controls.
    void setModulesAction(QAction* action) { m_bar->setModulesAction(action); }

private:
    void showTrail();
    void openCard(std::size_t index);

    GraphCanvas* m_canvas;
    Navigator* m_navigator;
    CanvasBar* m_bar;
    QToolBar* m_trail;
};

} // namespace quantscope
