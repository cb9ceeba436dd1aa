#pragma once

#include "ui/window/export_commands.h"
#include "ui/window/file_commands.h"
#include "ui/window/goal_commands.h"
#include "ui/window/graph_page.h"
#include "ui/window/import_commands.h"
#include "ui/window/runtime_commands.h"
#include "ui/window/top_bar.h"

#include <QMainWindow>

class QStackedWidget;

namespace quantscope {

class Activity;
class GuideBar;
class ResultCard;

/// Puts the bars, the result card and the pages together. Its actions are in menus.cpp.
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
    TopBar& topBar() { return *m_topBar; }
    GuideBar& guide() { return *m_guide; }
    ResultCard& card() { return *m_card; }
    Activity& activity() { return *m_activity; }
    GraphPage& graphPage() { return *m_graphPage; }
    CanvasPane& pane() { return m_graphPage->pane(); }
    RulesPanel& rules() { return m_graphPage->rules(); }

    /// The Start page stays in front until a model is open.
    void showPage(Page page);
    Page page() const;

    /// Takes up the size and the panels of last time, and offers what a crash left.
    void restoreSession();

    bool isBusy() const { return JobRunner::anyBusy(this); }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    QWidget* makeRunsPage();
    void watchJobs();
    void connectCommands();
    void followPage();
    void showTitle();
    void offerReload();
    void rememberProject() const;
    void takeDropped(const std::vector<Path>& paths);

    Workspace m_workspace{this};
    Activity* m_activity;
    TopBar* m_topBar;
    GuideBar* m_guide = nullptr;
    ResultCard* m_card;
    NoticeBar* m_notices;
    NoticeBar* m_recovery;
    NoticeBar* m_changes;
    NoticeBar* m_command;
    NoticeBar* m_runtime;
    QStackedWidget* m_pages;
    GraphPage* m_graphPage;
    FileCommands* m_files;
    ExportCommands* m_exports;
    ImportCommands* m_imports;
    GoalCommands* m_goals;
    RuntimeCommands* m_runtimes;
    /// Samples that were dropped with a model, or before one.
    Path m_waitingSamples;
    bool m_remembersLayout = false;
};

} // namespace quantscope
