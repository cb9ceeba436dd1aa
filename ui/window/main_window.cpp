#include "ui/window/main_window.h"

#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/explain/explain_page.h"
#include "ui/guide/guide_bar.h"
#include "ui/runs/runs_page.h"
#include "ui/runs/runs_panel.h"
#include "ui/start/recent_files.h"
#include "ui/start/start_page.h"
#include "ui/window/menus.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace quantscope {
namespace {

constexpr QSize smallestWindow(900, 600);
constexpr QSize roomyWindow(1600, 960);
/// A lower window gets a lower result card.
constexpr int heightForFullCard = 820;

bool isModelOrProject(const Path& path)
{
    return extensionOf(path) == ".onnx" || extensionOf(path) == projectExtension;
}

} // namespace

MainWindow::MainWindow()
    : m_activity(new Activity(this)), m_topBar(new TopBar(m_workspace)),
      m_card(new ResultCard(m_workspace, *m_activity, this)), m_notices(new NoticeBar("notice")),
      m_recovery(new NoticeBar("recovery")), m_changes(new NoticeBar("change")), m_command(new NoticeBar("command")),
      m_runtime(new NoticeBar("consent")), m_pages(new QStackedWidget), m_graphPage(new GraphPage(m_workspace)),
      m_files(new FileCommands(m_workspace, *m_notices, this)),
      m_exports(new ExportCommands(m_workspace, pane().canvas(), this)),
      m_imports(new ImportCommands(m_workspace, this)), m_goals(new GoalCommands(m_workspace, *m_command, this)),
      m_runtimes(new RuntimeCommands(m_workspace, *m_runtime, this))
{
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_topBar);
    layout->addWidget(m_card);
    for (NoticeBar* bar : {m_recovery, m_changes, m_command, m_runtime, m_notices})
        layout->addWidget(bar);
    layout->addWidget(makeDivider());
    layout->addWidget(m_pages, 1);
    setCentralWidget(centre);
    addPages();
    addMenus(*this);
    m_guide = new GuideBar(m_workspace, *m_card, this);
    layout->insertWidget(1, m_guide);
    // These buttons need the actions and so were made last, but Tab has to reach them in reading order.
    QWidget* previous = &m_topBar->pages();
    for (const QWidget* bar : std::initializer_list<QWidget*>{m_topBar, m_guide}) {
        for (QWidget* button : bar->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly))
            setTabOrder(std::exchange(previous, button), button);
    }

    setAcceptDrops(true);
    setMinimumSize(smallestWindow);
    resize(1366, 768);
    watchJobs();
    connectCommands();
    showTitle();
    followPage();

    Document& document = m_workspace.document;
    connect(&document, &Document::opened, this, &MainWindow::showTitle);
    connect(&document, &Document::opened, this, &MainWindow::followPage);
    connect(&document, &Document::saved, this, &MainWindow::showTitle);
    connect(&document, &Document::saved, this, &MainWindow::rememberProject);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_topBar->pages(), &QTabBar::currentChanged, this, &MainWindow::followPage);
    connect(&m_workspace, &Workspace::actionWanted, this, [this](const QString& name) {
        if (auto* action = findChild<QAction*>(name))
            action->trigger();
    });
    const auto offerWaitingSamples = [this] {
        if (!m_waitingSamples.empty())
            m_files->take(std::exchange(m_waitingSamples, {}));
    };
    connect(&document, &Document::opened, this, offerWaitingSamples, Qt::QueuedConnection);
}

MainWindow::~MainWindow()
{
    // The views refer to the workspace, which as a member would otherwise go before them.
    m_workspace.document.undoStack().disconnect();
    for (JobRunner* jobs : findChildren<JobRunner*>())
        jobs->disconnect(m_activity);
    m_workspace.results.jobs().disconnect();
    m_workspace.tradeOffs.jobs().disconnect();
    m_workspace.results.cancel();
    delete m_goals;
    delete m_runtimes;
    delete m_exports;
    delete m_files;
    delete takeCentralWidget();
}

void MainWindow::addPages()
{
    auto* start = new StartPage(m_workspace);
    connect(start, &StartPage::fileChosen, m_files, &FileCommands::take);
    // In the order of Page, and the Start page last.
    m_pages->addWidget(m_graphPage);
    m_pages->addWidget(new ExplainPage(m_workspace));
    m_pages->addWidget(makeRunsPage());
    m_pages->addWidget(start);
    // A page adapts to the room that it gets.
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(&m_workspace.tradeOffs, &TradeOffs::started, this, [this] { showPage(Page::Runs); });
}

QWidget* MainWindow::makeRunsPage()
{
    auto* page = new RunsPage(m_workspace);
    const RunsPanel* runs = &page->runsPanel();
    connect(runs, &RunsPanel::modelWanted, m_exports, &ExportCommands::exportModelOfRun);
    connect(runs, &RunsPanel::overridesWanted, m_exports, &ExportCommands::exportOverridesOfRun);
    connect(runs, &RunsPanel::reportWanted, m_exports, &ExportCommands::exportReportOfRuns);
    return page;
}

void MainWindow::watchJobs()
{
    m_activity->watch(m_workspace.results.jobs(), [this] { m_workspace.results.cancel(); });
    m_activity->watch(pane().navigator().jobs(), [this] { pane().navigator().cancel(); });
    for (JobRunner* jobs : {&m_files->jobs(), &m_imports->jobs(), &m_exports->jobs(), &m_workspace.document.jobs(),
                            &m_workspace.tradeOffs.jobs(), &m_workspace.runs.jobs(), &m_workspace.explanations.jobs()})
        m_activity->watch(*jobs);
}

void MainWindow::connectCommands()
{
    const auto notice = [this](const QString& message) { m_notices->showNotice(message); };
    const auto chooseData = [this] { m_files->chooseData(); };
    connect(&m_workspace, &Workspace::noticed, this, notice);
    connect(&m_workspace.document.undoStack(), &QUndoStack::indexChanged, m_notices, &QWidget::hide);
    // The other bars wait for a decision, and dismissing one of them discards recovered work.
    connect(new QShortcut(Qt::Key_Escape, m_notices), &QShortcut::activated, m_notices, &QWidget::hide);

    connect(&m_workspace.document.jobs(), &JobRunner::failed, this,
            [this](const QString& message) { showError(this, tr("Nothing was changed."), message); });
    connect(m_goals, &GoalCommands::needsData, this, chooseData);
    connect(&m_workspace.tradeOffs, &TradeOffs::finished, this, notice);
    connect(&m_workspace.tradeOffs.jobs(), &JobRunner::failed, this,
            [this](const QString& message) { showError(this, tr("Nothing was tuned."), message); });

    connect(m_exports, &ExportCommands::needsData, this, chooseData);
    connect(m_exports, &ExportCommands::said, this, notice);
    connect(m_exports, &ExportCommands::handedOver, this, [this](const QString& outcome) {
        // Tuning's "the goal is met" is not true of that file.
        m_notices->hide();
        m_card->showHandOver(outcome);
    });
    connect(m_exports, &ExportCommands::exported, m_guide, &GuideBar::setExported);

    connect(m_files, &FileCommands::overridesOffered, m_imports, &ImportCommands::importFile);
    connect(&m_workspace.changes, &ChangeWatcher::changed, this, &MainWindow::offerReload);
    // A file that is still being written cannot be read yet, and the offer has to stay.
    connect(m_files, &FileCommands::failed, this, &MainWindow::offerReload);
}

void MainWindow::showPage(Page page)
{
    m_topBar->pages().setCurrentIndex(static_cast<int>(page));
}

Page MainWindow::page() const
{
    return static_cast<Page>(m_topBar->pages().currentIndex());
}

void MainWindow::followPage()
{
    const int wanted = m_workspace.document.model() ? static_cast<int>(page()) : m_pages->count() - 1;
    if (m_pages->currentIndex() == wanted)
        return;
    m_pages->setCurrentIndex(wanted);
    m_card->setLeading(page() != Page::Explain);
    // Someone who steps through the pages with the arrow keys stays on their tabs.
    if (m_topBar->pages().hasFocus())
        return;
    if (m_pages->currentWidget() == m_graphPage)
        pane().canvas().setFocus();
    else
        m_pages->currentWidget()->setFocus();
}

void MainWindow::showTitle()
{
    const Document& document = m_workspace.document;
    if (!document.model()) {
        setWindowTitle("Quantscope");
        return;
    }
    const Path shown = document.file().empty() ? document.model()->path() : document.file();
    setWindowTitle(tr("%1[*] – Quantscope").arg(pathToQt(shown.filename())));
    setWindowModified(document.isModified());
}

void MainWindow::offerReload()
{
    const Path& file = m_workspace.changes.changedFile();
    const QString text = tr("%1 has changed on the disk, so what you see is out of date. Reloading keeps your marks.");
    m_changes->showNotice(file.empty() ? QString() : text.arg(pathToQt(file.filename())), tr("Reload"),
                          [this] { m_files->reload(); });
}

void MainWindow::rememberProject() const
{
    const Document& document = m_workspace.document;
    RecentFile project{.path = pathToQt(document.file()),
                       .model = pathToQt(resolved(document.model()->path())),
                       .target = toQt(document.plan()->target.title),
                       .runs = static_cast<int>(m_workspace.runs.all().size())};
    if (const Run* run = m_workspace.runs.current()) {
        const ResultSummary summary = summarize(run->verdict());
        project.grade = summary.grade;
        project.result = toQt(summary.task ? summary.task->message() : summary.title);
    }
    rememberRecentProject(std::move(project));
}

void MainWindow::restoreSession()
{
    const QSettings settings;
    m_remembersLayout = true;
    if (!restoreGeometry(settings.value("geometry").toByteArray())) {
        // The frame's size is not known before the window is shown, so this leaves room for a tall one.
        const QSize room = screen()->availableSize() - QSize(16, 64);
        resize(roomyWindow.boundedTo(room));
        if (size() != roomyWindow)
            setWindowState(Qt::WindowMaximized);
    }
    m_graphPage->restoreLayout(settings);
    m_files->offerRecovery(*m_recovery);
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    m_card->setCompact(height() < scaled(heightForFullCard));
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->confirmDiscard());
    if (event->isAccepted() && m_remembersLayout) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        m_graphPage->saveLayout(settings);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths.push_back(pathFromQt(url.toLocalFile()));
    }
    // Later, so that a question does not hold up the program that the file came from.
    if (!paths.empty())
        QTimer::singleShot(0, this, [this, paths] { takeDropped(paths); });
    event->acceptProposedAction();
}

void MainWindow::takeDropped(const std::vector<Path>& paths)
{
    const auto model = std::ranges::find_if(paths, isModelOrProject);
    std::vector<Path> samples;
    std::ranges::copy_if(paths, std::back_inserter(samples), FileCommands::holdsSamples);
    Path offered = samples.empty() ? Path() : samples.front();
    // Several pictures or arrays stand for their folder.
    if (samples.size() > 1 && !QFileInfo(pathToQt(offered)).isDir())
        offered = folderOf(offered);
    if (model != paths.end()) {
        if (!m_files->confirmDiscard())
            return;
        if (!offered.empty())
            m_waitingSamples = offered;
        m_files->open(*model);
    } else if (!offered.empty() && !m_workspace.document.model()) {
        m_waitingSamples = offered;
        m_notices->showNotice(
            tr("Now open the model that the samples in %1 are for.").arg(pathToQt(offered.filename())),
            tr("Open a model…"), [this] { m_files->askToOpen(); });
    } else {
        m_files->take(offered.empty() ? paths.front() : offered);
    }
}

} // namespace quantscope
