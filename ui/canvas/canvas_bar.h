#pragma once

#include "ui/canvas/find_box.h"
#include "ui/canvas/graph_canvas.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace quantscope {

class Segments;

/// The controls along the top of the canvas: view, colouring, switches, Find and zoom. As room runs out it drops its
/// captions and the zoom's steps, and then takes further rows, so it never makes the window wider.
class CanvasBar : public QWidget {
    Q_OBJECT

public:
    CanvasBar(Workspace& workspace, GraphCanvas& canvas, QWidget* parent = nullptr);

    FindBox& findBox() { return *m_findBox; }
    /// The checkable action that shows the Modules panel. Without one, there is no button for it.
    void setModulesAction(QAction* action);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Density { Full, WithoutCaptions, Tight };
    struct Slot {
        QWidget* widget = nullptr;
        int gapBefore = 0;
        int width = 0;
    };

    void addColourings();
    void addSwitch(const QString& name, const QString& text, const QString& help, bool ViewSettings::* setting);
    void addZoom(GraphCanvas& canvas);
    void showView();
    void describeExecutedView();
    void changeView(const std::function<void(ViewSettings&)>& change);

    std::vector<Slot> slotsAt(Density density) const;
    void arrange();
    /// Returns the height that the rows take.
    int placeInRows(const std::vector<Slot>& items);

    Workspace& m_workspace;
    QAction* m_modulesAction = nullptr;
    QPushButton* m_modules;
    Segments* m_modes;
    QCheckBox* m_rawNodes;
    QLabel* m_colourCaption;
    QComboBox* m_colouring;
    std::vector<std::pair<QCheckBox*, bool ViewSettings::*>> m_switches;
    FindBox* m_findBox = nullptr;
    /// Out, the present zoom, and in.
    std::vector<QToolButton*> m_zoomSteps;
    QToolButton* m_fit = nullptr;
};

} // namespace quantscope
