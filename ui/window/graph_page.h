#pragma once

#include "ui/canvas/canvas_pane.h"
#include "ui/window/result_tabs.h"

#include <QSplitter>

class QSettings;

namespace quantscope {

class Inspector;
class RulesPanel;

/// The canvas, with Modules to its left, the results below, and Inspector and Rules to its right. Unless the user
/// drags the dividers, the canvas keeps at least half of the window.
class GraphPage : public QSplitter {
    Q_OBJECT

public:
    explicit GraphPage(Workspace& workspace, QWidget* parent = nullptr);

    CanvasPane& pane() const { return *m_pane; }
    RulesPanel& rules() const { return *m_rules; }
    ResultTabs& tabs() const { return *m_tabs; }
    /// These show and hide the panels at the left and at the right.
    QAction* modulesAction() const { return m_showModules; }
    QAction* inspectorAction() const { return m_showSide; }
    /// Brings the Rules panel into view.
    void showRules();

    void restoreLayout(const QSettings& settings);
    void saveLayout(QSettings& settings) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeSide();
    void arrange();
    void arrangeSide();
    void sizeResults();
    int heightForResults() const;

    Workspace& m_workspace;
    CanvasPane* m_pane;
    ResultTabs* m_tabs;
    QSplitter* m_middle;
    QWidget* m_modules;
    Inspector* m_inspector;
    RulesPanel* m_rules;
    /// In a low window, Inspector and Rules take turns.
    QTabBar* m_sideTabs;
    QSplitter* m_sidePanels;
    QWidget* m_side;
    QAction* m_showModules;
    QAction* m_showSide;
    /// What the user has dragged the dividers to.
    std::optional<int> m_sideWidth;
    std::optional<int> m_resultsHeight;
    int m_modulesWidth;
};

} // namespace quantscope
