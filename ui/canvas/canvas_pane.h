#pragma once

#include "ui/canvas/find_box.h"
#include "ui/canvas/navigator.h"

class QCheckBox;
class QComboBox;
class QTabBar;
class QToolBar;

namespace quantscope {

/// The canvas with its bars: view, colouring and Find above it, the trail of entered bodies, and the legend.
class CanvasPane : public QWidget {
    Q_OBJECT

public:
    explicit CanvasPane(Workspace& workspace, QWidget* parent = nullptr);

    GraphCanvas& canvas() { return *m_canvas; }
    Navigator& navigator() { return *m_navigator; }
    FindBox& findBox() { return *m_findBox; }

private:
    void showView();
    void applyView();
    void showTrail();
    void openCard(std::size_t index);

    Workspace& m_workspace;
    GraphCanvas* m_canvas;
    Navigator* m_navigator;
    FindBox* m_findBox;
    QTabBar* m_modes;
    QCheckBox* m_rawNodes;
    QComboBox* m_colouring;
    QToolBar* m_trail;
};

} // namespace quantscope
