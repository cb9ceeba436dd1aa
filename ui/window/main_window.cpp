#include "ui/window/main_window.h"

#include "ui/base/strings.h"

#include "ui/base/widgets.h"
#include "ui/panels/inspector.h"
#include "ui/panels/messages_panel.h"
#include "ui/panels/module_panel.h"
#include "ui/panels/rules_panel.h"
#include "ui/panels/tensor_table.h"
#include "ui/plots/snr_chart.h"
#include "ui/window/menus.h"
#include "ui/window/status_bar.h"
#include "ui/window/verdict_bar.h"

#include "ui/panels/execution_panel.h"
#include "ui/panels/findings_panel.h"
#include "ui/panels/outputs_panel.h"
#include "ui/panels/sensitivity_panel.h"
#include "ui/plots/trade_off_chart.h"
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>

namespace quantscope {
namespace {

constexpr int messageMilliseconds = 5000;
constexpr int resultsHeight = 175;
constexpr int outputsHeight = 290;

} // namespace

MainWindow::MainWindow()
    : m_verdict(new VerdictBar(m_workspace)), m_notices(new NoticeBar("notice")), m_problems(new NoticeBar("problem")),
      m_recovery(new NoticeBar("recovery")), m_comparison(new NoticeBar("comparison")),
      m_changes(new NoticeBar("change")), m_command(new NoticeBar("command")), m_runtime(new NoticeBar("consent")),
      m_pane(new CanvasPane(m_workspace)), m_rules(new RulesPanel(m_workspace)),
      m_files(new FileCommands(m_workspace, *m_notices, this)),
      m_exports(new ExportCommands(m_workspace, m_pane->canvas(), this)),
      m_imports(new ImportCommands(m_workspace, this)), m_goals(new GoalCommands(m_workspace, *m_command, this)),
      m_runtimes(new RuntimeCommands(m_workspace, *m_runtime, this))
{
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_verdict);
    for (NoticeBar* bar : {m_recovery, m_changes, m_problems, m_command, m_runtime, m_comparison, m_notices})
        layout->addWidget(bar);
    layout->addWidget(m_pane, 1);
    setCentralWidget(centre);
    setAcceptDrops(true);
    resize(1366, 768);
    addDocks();
    addStatusBar();
    addMenus(*this);
    showTitle();
    m_pane->canvas().setFocus();

    Document& document = m_workspace.document;
    connect(&document, &Document::opened, this, &MainWindow::showTitle);
    connect(&document, &Document::planChanged, m_notices, &QWidget::hide);
    connect(&document, &Document::saved, this, &MainWindow::showTitle);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&m_workspace.results, &Results::changed, this, &MainWindow::showProblems);
    connect(&document, &Document::dataChanged, m_notices, &QWidget::hide);
    connect(m_verdict, &VerdictBar::tuningWanted, this, [this](const FigureGoal& goal) { m_goals->askToTune(goal); });
    connect(m_verdict, &VerdictBar::needsData, this, [this] { m_files->chooseData(); });
    connect(m_goals, &GoalCommands::needsData, this, [this] { m_files->chooseData(); });
    connect(m_exports, &ExportCommands::handedOver, this, [this](const QString& outcome) {
        // Tuning's "the goal is met" is not true of that file.
        m_notices->hide();
        m_verdict->showHandOver(outcome);
    });
    connect(&m_workspace.tradeOffs, &TradeOffs::finished, this,
            [this](const QString& summary) { m_notices->showNotice(summary); });
    connect(&m_workspace.tradeOffs.jobs(), &JobRunner::failed, this,
            [this](const QString& message) { showError(this, tr("Nothing was tuned."), message); });
    connect(m_rules, &RulesPanel::previewed, &m_pane->findBox(), &FindBox::showInstead);
    connect(&m_workspace, &Workspace::noticed, this,
            [this](const QString& message) { m_notices->showNotice(message); });
    connect(&m_workspace, &Workspace::actionWanted, this, [this](const QString& name) {
        if (auto* action = findChild<QAction*>(name))
            action->trigger();
    });
    connect(m_files, &FileCommands::overridesOffered, m_imports, &ImportCommands::importFile);
    connect(m_exports, &ExportCommands::needsData, this, [this] { m_files->chooseData(); });
    connect(&m_workspace.changes, &ChangeWatcher::changed, this, &MainWindow::offerReload);
    // A file that is still being written cannot be read yet, and the offer has to stay.
    connect(m_files, &FileCommands::failed, this, &MainWindow::offerReload);
    connect(m_comparison, &NoticeBar::dismissed, this, [this] { m_workspace.results.compareWith({}); });
}

MainWindow::~MainWindow()
{
    // The views refer to the workspace, which as a member would otherwise go before them.
    m_workspace.document.undoStack().disconnect();
    m_workspace.results.jobs().disconnect();
    m_workspace.tradeOffs.jobs().disconnect();
    m_workspace.results.cancel();
    for (QObject* child : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly))
        delete child;
    delete statusBar();
    delete m_goals;
    delete m_runtimes;
    delete m_exports;
    delete m_files;
    delete takeCentralWidget();
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* contents, Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setWidget(contents);
    addDockWidget(area, dock);
    return dock;
}

void MainWindow::addDocks()
{
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* modules = addDock("modulesDock", tr("Modules"), new ModulePanel(m_workspace), Qt::LeftDockWidgetArea);
    QDockWidget* rules = addDock("rulesDock", tr("Rules"), m_rules, Qt::LeftDockWidgetArea);
    QDockWidget* inspector =
        addDock("inspectorDock", tr("Inspector"), new Inspector(m_workspace), Qt::RightDockWidgetArea);
    QDockWidget* results = addDock("resultsDock", tr("Results"), makeResultTabs(), Qt::BottomDockWidgetArea);
    // The tabs say what it is, and the canvas needs the height.
    results->setTitleBarWidget(new QWidget);
    resizeDocks({modules, inspector}, {270, 320}, Qt::Horizontal);
    resizeDocks({modules, rules}, {400, 250}, Qt::Vertical);
}

QWidget* MainWindow::makeResultTabs()
{
    auto* tabs = named(new QTabWidget, "resultTabs", tr("Results"));
    auto* messages = new MessagesPanel(m_workspace);
    tabs->setDocumentMode(true);
    tabs->addTab(new SnrChart(m_workspace), tr("Layer SNR"));
    tabs->addTab(new TensorTable(m_workspace), tr("Table"));
    auto* findings = new FindingsPanel(m_workspace);
    connect(findings, &FindingsPanel::openCountChanged, tabs,
            [tabs, place = tabs->addTab(findings, tr("Findings"))](int count) {
                tabs->setTabText(place, count == 0 ? tr("Findings") : tr("Findings (⚠ %1)").arg(count));
            });
    connect(findings, &FindingsPanel::tuningWanted, this, [this] { m_goals->askToTune(); });
    tabs->addTab(new SensitivityPanel(m_workspace), tr("Sensitivity"));
    const int outputsPlace = tabs->addTab(new OutputsPanel(m_workspace), tr("Outputs"));
    connect(&m_workspace.tradeOffs, &TradeOffs::started, tabs,
            [tabs, place = tabs->addTab(new TradeOffChart(m_workspace.tradeOffs), tr("Trade-off"))] {
                tabs->setCurrentIndex(place);
            });
    tabs->addTab(new ExecutionPanel(m_workspace), tr("Execution"));
    const int index = tabs->addTab(messages, tr("Messages"));
    connect(messages, &MessagesPanel::problemCountChanged, tabs, [tabs, index](int count) {
        tabs->setTabText(index, count == 0 ? tr("Messages") : tr("Messages (⚠ %1)").arg(count));
    });
    // Until there is something to show, only the tabs take room from the canvas.
    const auto expand = [this, tabs] {
        if (tabs->maximumHeight() == QWIDGETSIZE_MAX)
            return;
        tabs->setMaximumHeight(QWIDGETSIZE_MAX);
        tabs->setMinimumHeight(0);
        resizeDocks({qobject_cast<QDockWidget*>(tabs->parent())}, {resultsHeight}, Qt::Vertical);
    };
    tabs->setFixedHeight(tabs->tabBar()->sizeHint().height());
    connect(tabs, &QTabWidget::tabBarClicked, this, expand);
    connect(tabs, &QTabWidget::currentChanged, this, expand);
    // Boxes on a photo need more room than a chart.
    connect(tabs, &QTabWidget::currentChanged, this, [this, tabs, outputsPlace](int place) {
        if (place == outputsPlace && tabs->height() < outputsHeight)
            resizeDocks({qobject_cast<QDockWidget*>(tabs->parent())}, {outputsHeight}, Qt::Vertical);
    });
    connect(&m_workspace.results, &Results::changed, tabs, [this, expand] {
        if (m_workspace.document.data() || m_workspace.results.current())
            expand();
    });
    return tabs;
}

void MainWindow::addStatusBar()
{
    auto* bar = new StatusBar(m_workspace);
    bar->watch(m_workspace.results.jobs(), [this] { m_workspace.results.cancel(); });
    bar->watch(m_files->jobs());
    bar->watch(m_workspace.tradeOffs.jobs());
    bar->watch(m_exports->jobs());
    bar->watch(m_pane->navigator().jobs(), [this] { m_pane->navigator().cancel(); });
    setStatusBar(bar);
    connect(m_exports, &ExportCommands::said, bar,
            [bar](const QString& message) { bar->showMessage(message, messageMilliseconds); });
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

void MainWindow::showProblems()
{
    const Plan* plan = m_workspace.document.plan().get();
    // The offer to reload says all that a job which failed on a changed file could.
    const QString failure = m_changes->isVisible() ? QString() : m_workspace.results.failure();
    m_problems->showNotice(plan && plan->hasErrors() ? toQt(plan->diagnosticsOf(Severity::Error)).front() : failure);
    const Path& compared = m_workspace.results.comparedFile();
    // A fix that was offered for the recipe does not apply to another file.
    if (!compared.empty() && !m_comparison->isVisible())
        m_notices->hide();
    m_comparison->showNotice(compared.empty()
                                 ? QString()
                                 : tr("The figures and precisions are those of %1.").arg(pathToQt(compared.filename())),
                             tr("Back to the Recipe"), [this] { m_workspace.results.compareWith({}); });
}

void MainWindow::offerReload()
{
    const Path& file = m_workspace.changes.changedFile();
    const QString text = tr("%1 has changed on the disk, so what you see is out of date. Reloading keeps your marks.");
    m_changes->showNotice(file.empty() ? QString() : text.arg(pathToQt(file.filename())), tr("Reload"),
                          [this] { m_files->reload(); });
}

void MainWindow::restoreSession()
{
    const QSettings settings;
    m_remembersLayout = true;
    if (!restoreGeometry(settings.value("geometry").toByteArray()))
        resize(size().boundedTo(screen()->availableSize()));
    restoreState(settings.value("docks").toByteArray());
    m_files->offerRecovery(*m_recovery);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->confirmDiscard());
    if (event->isAccepted() && m_remembersLayout) {
        QSettings settings;
        settings.setValue("geometry", saveGeometry());
        settings.setValue("docks", saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that a question does not hold up the program that the file came from.
    QTimer::singleShot(
        0, this, [this, path = pathFromQt(event->mimeData()->urls().value(0).toLocalFile())] { m_files->take(path); });
    event->acceptProposedAction();
}

} // namespace quantscope
