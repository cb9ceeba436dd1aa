#include "ui/runs/runs_page.h"

#include "ui/base/panel.h"
#include "ui/base/widgets.h"
#include "ui/plots/run_marker.h"
#include "ui/plots/snr_chart.h"
#include "ui/plots/trade_off_chart.h"
#include "ui/runs/cost_panel.h"
#include "ui/runs/difference_panel.h"
#include "ui/runs/run_table.h"
#include "ui/runs/runs_panel.h"
#include "ui/samples/sample_gallery.h"

#include <QBoxLayout>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QStackedLayout>
#include <QTabBar>
#include <QTabWidget>

namespace quantscope {
namespace {

constexpr int leastWidthForColumns = 1100;
constexpr int leastHeightForSamples = 700;

QSplitter* makeRunsSplitter(Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

/// Its parts keep these proportions as it grows.
void divide(QSplitter& splitter, int first, int second)
{
    constexpr int largerThanAnyScreen = 100;
    splitter.setSizes({first * largerThanAnyScreen, second * largerThanAnyScreen});
}

} // namespace

RunsPage::RunsPage(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_runs(new RunsPanel(workspace.runs)), m_costs(new CostPanel(workspace)),
      m_difference(new DifferencePanel(workspace.runs)), m_signalPanel(new QWidget),
      m_signalHeader(new PanelHeader(tr("Layer SNR"))), m_signals(new SnrChart(workspace, SnrChart::Subject::Runs)),
      m_samples(new SampleGallery), m_empty(new EmptyState("runsEmpty")), m_stack(new QStackedLayout(this)),
      m_rows(makeRunsSplitter(Qt::Vertical)), m_columns(makeRunsSplitter(Qt::Horizontal)),
      m_left(makeRunsSplitter(Qt::Vertical)), m_right(makeRunsSplitter(Qt::Vertical)),
      m_tabs(named(new QTabWidget, "runsTabs", tr("Views of the runs")))
{
    named(this, "runsPage", tr("Runs"));
    m_samples->setObjectName("runSamples");
    setFocusProxy(&m_runs->table());
    buildLayout();
    arrange(Arrangement::Roomy);

    connect(&workspace.runs, &Runs::changed, this, &RunsPage::refreshIfVisible);
    connect(&workspace.tradeOffs, &TradeOffs::changed, this, &RunsPage::refreshIfVisible);
    connect(&workspace.tradeOffs, &TradeOffs::started, this, &RunsPage::showTradeOffs);
    connect(&workspace.document, &Document::planChanged, this, &RunsPage::refreshIfVisible);
    connect(&workspace.document, &Document::dataChanged, this, &RunsPage::refreshIfVisible);
    connect(&workspace.results.jobs(), &JobRunner::busyChanged, this, &RunsPage::showEmptyState);
    connect(&m_runs->table(), &RunTable::runSelected, this, &RunsPage::refreshIfVisible);
    connect(m_costs, &CostPanel::choiceChanged, this, &RunsPage::refreshIfVisible);
    connect(&m_costs->chart(), &TradeOffChart::runPicked, &m_runs->table(), &RunTable::selectRun);
    connect(m_empty, &EmptyState::clicked, this,
            [this] { emit m_workspace.actionWanted(m_workspace.document.data() ? "analyze" : "chooseData"); });
}

void RunsPage::buildLayout()
{
    fillAsPanel(*this);
    auto* signalLayout = new QVBoxLayout(m_signalPanel);
    signalLayout->setContentsMargins(0, 2, 0, 0);
    signalLayout->setSpacing(0);
    signalLayout->addWidget(m_signalHeader);
    signalLayout->addWidget(m_signals, 1);
    m_tabs->setDocumentMode(true);
    m_tabs->setTabBarAutoHide(true);
    m_tabs->tabBar()->setExpanding(false);
    m_tabs->addTab(m_signalPanel, tr("Layer SNR"));

    m_left->addWidget(m_runs);
    m_left->addWidget(m_tabs);
    m_columns->addWidget(m_left);
    m_columns->addWidget(m_right);
    m_rows->addWidget(m_columns);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_rows);
    // The line between the upper and the lower panels runs across the page.
    connect(m_left, &QSplitter::splitterMoved, this, [this] { m_right->setSizes(m_left->sizes()); });
    connect(m_right, &QSplitter::splitterMoved, this, [this] { m_left->setSizes(m_right->sizes()); });
}

void RunsPage::arrange(Arrangement arrangement)
{
    if (std::exchange(m_arrangement, arrangement) == arrangement)
        return;
    while (m_tabs->count() > 1)
        m_tabs->removeTab(1);
    const bool isNarrow = arrangement == Arrangement::Narrow;
    if (isNarrow) {
        m_tabs->addTab(m_costs, tr("Quality against cost"));
        m_tabs->addTab(m_difference, tr("Difference"));
    } else {
        for (QWidget* panel : std::initializer_list<QWidget*>{m_costs, m_difference}) {
            m_right->addWidget(panel);
            panel->show();
        }
    }
    if (arrangement == Arrangement::Roomy) {
        m_rows->addWidget(m_samples);
        m_samples->show();
    } else {
        m_tabs->addTab(m_samples, tr("Worst samples"));
    }

    // A tab says what its panel is.
    m_right->setVisible(!isNarrow);
    m_costs->header().setTitle(isNarrow ? QString() : tr("Quality against cost"));
    m_difference->header().setTitle(isNarrow ? QString() : tr("Difference"));
    m_signalHeader->setVisible(arrangement == Arrangement::Roomy);
    divide(*m_rows, 64, 36);
    divide(*m_columns, 69, 31);
    const int upper = arrangement == Arrangement::Roomy ? 58 : 50;
    divide(*m_left, upper, 100 - upper);
    divide(*m_right, upper, 100 - upper);
    chainFocus();
}

/// Moving a panel puts it at the end of the window's chain. This one goes as the page is read.
void RunsPage::chainFocus()
{
    QWidget* previous = nullptr;
    for (const QWidget* panel :
         std::initializer_list<QWidget*>{m_runs, m_costs, m_tabs->tabBar(), m_signalPanel, m_difference, m_samples}) {
        QList<QWidget*> widgets = panel->findChildren<QWidget*>();
        if (panel == m_tabs->tabBar())
            widgets = {m_tabs->tabBar()};
        for (QWidget* widget : widgets) {
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() || widget->window() != window())
                continue;
            if (previous)
                setTabOrder(previous, widget);
            previous = widget;
        }
    }
}

void RunsPage::showTradeOffs()
{
    if (m_arrangement == Arrangement::Narrow)
        m_tabs->setCurrentWidget(m_costs);
}

void RunsPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void RunsPage::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    if (width() < scaled(leastWidthForColumns))
        arrange(Arrangement::Narrow);
    else
        arrange(height() < scaled(leastHeightForSamples) ? Arrangement::Low : Arrangement::Roomy);
}

void RunsPage::refreshIfVisible()
{
    if (isVisible() && !m_isRefreshing)
        refresh();
}

std::vector<const Run*> RunsPage::runsByLead() const
{
    const Runs& runs = m_workspace.runs;
    std::vector<const Run*> ordered;
    for (auto run = runs.all().rbegin(); run != runs.all().rend(); ++run)
        ordered.insert(&*run == runs.shown() ? ordered.begin() : ordered.end(), &*run);
    return ordered;
}

Yardstick RunsPage::yardstickOf(std::span<const Run* const> runs) const
{
    // The recipe gets the goals of a tuning only when that is done.
    TradeOffs& tradeOffs = m_workspace.tradeOffs;
    const std::vector<FigureGoal>& tunedFor = tradeOffs.lastGoal().figures;
    const bool isTuning = tradeOffs.jobs().isBusy() && !tunedFor.empty();
    return yardstickFor(verdictsOf(runs), isTuning ? tunedFor : m_workspace.document.recipe().goals,
                        m_costs->chosenFigure());
}

void RunsPage::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const std::vector<const Run*> runs = runsByLead();
    const Run* leading = runs.empty() ? nullptr : runs.front();
    const int leadingNumber = leading ? leading->number : 0;
    const Yardstick yardstick = yardstickOf(runs);
    RunTable& table = m_runs->table();
    table.refresh(leading, yardstick);
    if (std::exchange(m_followed, leadingNumber) != leadingNumber && !table.isRenaming())
        table.selectRun(leadingNumber);

    const int selected = table.selectedRun();
    m_runs->refresh();
    m_costs->refresh(runs, yardstick, selected);
    m_difference->refresh(selected, leadingNumber, yardstick);
    showSignals();
    showSamples(m_workspace.runs.find(selected), leading);
    showEmptyState();
}

void RunsPage::showSignals()
{
    const std::vector<int> numbers = m_runs->table().comparedRuns();
    if (numbers.size() == 1)
        m_signalHeader->setNote(tr("Run %1. Tick several runs to lay them over each other.").arg(numbers.front()));
    else if (m_workspace.runs.ticked().size() == 1)
        m_signalHeader->setNote(tr("The selected run and the ticked one"));
    else
        m_signalHeader->setNote(tr("The %1 ticked runs").arg(numbers.size()));
    m_signals->showRuns(numbers);
}

void RunsPage::showSamples(const Run* selected, const Run* leading)
{
    const auto nameOfRun = [](const Run* run) { return run ? tr("Run %1").arg(run->number) : QString(); };
    const Run* quoted = selected && leading != selected && haveSameSamples(*selected, *leading) ? leading : nullptr;
    m_samples->setAnalysis(selected ? selected->analysis : nullptr, nameOfRun(selected),
                           markerOf(m_workspace.runs, selected ? selected->number : 0));
    m_samples->setQuotedRun(quoted ? quoted->analysis : nullptr, nameOfRun(quoted));
    m_samples->setCaveat(selected && !selected->hasDetails ? tr("The pictures of this run were dropped to save room.")
                                                           : QString());
}

void RunsPage::showEmptyState()
{
    const bool isEmpty = m_workspace.runs.all().empty() && m_workspace.tradeOffs.tuning().points.empty();
    m_stack->setCurrentWidget(isEmpty ? static_cast<QWidget*>(m_empty) : m_rows);
    if (!m_workspace.document.data())
        m_empty->setMessage(
            tr("Every analysis is kept here, to compare and to go back to. Add samples to make the first."),
            tr("Choose samples…"));
    else if (m_workspace.results.jobs().isBusy())
        m_empty->setMessage(tr("The first run appears here when its analysis is done."));
    else
        m_empty->setMessage(tr("Every analysis is kept here, to compare and to go back to."), tr("Analyze"));
}

} // namespace quantscope
