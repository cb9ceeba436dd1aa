#pragma once

#include "ui/canvas/canvas_pane.h"
#include "ui/window/export_commands.h"
#include "ui/window/file_commands.h"
#include "ui/window/goal_commands.h"
#include "ui/window/import_commands.h"
#include "ui/window/runtime_commands.h"

#include <QMainWindow>

namespace quantscope {

class RulesPanel;
class VerdictBar;

/// Puts the views together. Its actions are in menus.cpp.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    FileCommands& files() { return *m_files; }
    ExportCommands& exports() { return *m_exports; }
    ImportCommands& imports() { return *m_imports; }
    GoalCommands& goals() { return *m_goals; }
    RuntimeCommands& runtimes() { return *m_runtimes; }
    CanvasPane& pane() { return *m_pane; }
    RulesPanel& rules() { return *m_rules; }

    /// Takes up the size and docks of last time, and offers what a crash left.
    void restoreSession();

    bool isBusy() const { return JobRunner::anyBusy(this); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addDocks();
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* contents, Qt::DockWidgetArea area);
    QWidget* makeResultTabs();
    void addStatusBar();
    void showTitle();
    void showProblems();
    void offerReload();

    Workspace m_workspace{this};
    VerdictBar* m_verdict;
    NoticeBar* m_notices;
    NoticeBar* m_problems;
    NoticeBar* m_recovery;
    NoticeBar* m_comparison;
    NoticeBar* m_changes;
    NoticeBar* m_command;
    NoticeBar* m_runtime;
    CanvasPane* m_pane;
    RulesPanel* m_rules;
    FileCommands* m_files;
    ExportCommands* m_exports;
    ImportCommands* m_imports;
    GoalCommands* m_goals;
    RuntimeCommands* m_runtimes;
    bool m_remembersLayout = false;
};

} // namespace quantscope
