#include "ui/plots/snr_chart.h"

#include "core/explain/error_shares.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/plots/painted_item.h"
#include "ui/plots/run_marker.h"

#include <qcustomplot.h>

#include <algorithm>
#include <ranges>
#include <utility>

namespace quantscope {
namespace {

/// The run that the result is compared with is a square, as the second ticked run is.
constexpr std::size_t markerOfBaseline = 1;

bool showsSameRun(const SnrLine& one, const SnrLine& other)
{
    return one.analysis == other.analysis && one.run == other.run && one.marker == other.marker;
}

QString decibelsForTable(std::optional<double> db)
{
    return db ? QString::number(*db, 'f', 2) : QString();
}

} // namespace

SnrChart::SnrChart(Workspace& workspace, Subject subject, QWidget* parent)
    : Plot(subject == Subject::Result ? "snrChart" : "runsSnrChart", tr("SNR along the graph"), parent),
      m_workspace(workspace), m_subject(subject), m_empty(new EmptyState(objectName() + "Empty", this))
{
    chart().setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    chart().axisRect()->setRangeDrag(Qt::Horizontal);
    chart().axisRect()->setRangeZoom(Qt::Horizontal);
    chart().axisRect()->setAutoMargins(QCP::msNone);

    connect(&workspace.results, &Results::changed, this, &SnrChart::follow);
    connect(&workspace.runs, &Runs::changed, this, &SnrChart::follow);
    connect(&workspace.results.jobs(), &JobRunner::busyChanged, this, &SnrChart::showEmptyState);
    connect(&workspace.selection, &Selection::changed, this, [this] { chart().replot(QCustomPlot::rpQueuedReplot); });
    connect(&workspace.document, &Document::aboutToOpen, this, [this] {
        m_keepsRange = false;
        m_modules.reset();
        m_drawing.reset();
        m_contents = {};
    });
    connect(&workspace.document, &Document::opened, this, &SnrChart::redraw);
    connect(m_empty, &EmptyState::clicked, this,
            [this] { emit m_workspace.actionWanted(m_workspace.document.data() ? "analyze" : "chooseData"); });

    connect(&chart(), &QCustomPlot::beforeReplot, this, &SnrChart::layOut);
    connect(&chart(), &QCustomPlot::mouseWheel, this, [this] { m_keepsRange = true; });
    connect(&chart(), &QCustomPlot::mouseDoubleClick, this, [this] {
        m_keepsRange = false;
        redraw();
    });
    connect(&chart(), &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressPosition = event->pos(); });
    connect(&chart(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton && (event->pos() - m_pressPosition).manhattanLength() < 4)
            click(event->pos());
    });
    redraw();
}

void SnrChart::showRuns(std::vector<int> numbers)
{
    m_runs = std::move(numbers);
    follow();
}

std::vector<SnrLine> SnrChart::wantedLines() const
{
    const Runs& runs = m_workspace.runs;
    std::vector<SnrLine> lines;
    if (m_subject == Subject::Runs) {
        for (const int number : m_runs) {
            if (const Run* run = runs.find(number))
                lines.push_back({run->analysis, number, markerOf(runs, number)});
        }
        // A run of an earlier version of the model has no tensors to find the path by.
        std::ranges::stable_partition(lines, [](const SnrLine& line) { return !line.analysis->tensors.empty(); });
    } else if (const std::shared_ptr<const Measurement>& result = m_workspace.results.current()) {
        const Run* shown = runs.shown();
        lines.push_back({result->sharedAnalysis(), shown ? shown->number : 0});
        if (const Run* baseline = runs.baseline(); baseline && baseline != shown)
            lines.push_back({baseline->analysis, baseline->number, markerOfBaseline});
    }
    return m_workspace.document.model() ? lines : std::vector<SnrLine>();
}

std::shared_ptr<const ErrorShares> SnrChart::wantedShares() const
{
    // Several runs have no share in common.
    if (m_contents.lines.empty() || (m_subject == Subject::Runs && m_contents.lines.size() > 1))
        return nullptr;
    // After an edit, the layers' figures come before there is a run with shares of its own.
    if (const Results& results = m_workspace.results;
        m_subject == Subject::Result && results.isStale() && !results.areLayersStale())
        return nullptr;
    const Run* run = m_workspace.runs.find(m_contents.lines.front().run);
    return run ? run->shares : nullptr;
}

void SnrChart::follow()
{
    if (m_contents.path.tensors.empty() || !std::ranges::equal(wantedLines(), m_contents.lines, showsSameRun) ||
        wantedShares() != m_shares) {
        redraw();
        return;
    }
    writeGoalAndRemark();
    chart().replot(QCustomPlot::rpQueuedReplot);
}

void SnrChart::traceSignal()
{
    m_contents.model = m_workspace.document.model();
    const Graph& source = m_contents.model->source();
    if (!m_modules)
        m_modules = topModulesOf(source, modulePathsOf(source));
    m_contents.path = findSignalPath(source, *m_contents.lines.front().analysis, &m_contents.model->sourceBlocks());
    const SignalPath& path = m_contents.path;
    m_contents.bands = bandsAlong(path, *m_modules, m_shares.get());

    std::vector<RunSignal> signalsOfRuns;
    for (SnrLine& line : m_contents.lines) {
        signalsOfRuns.push_back(signalOfRun(line.run, path, *line.analysis));
        line.levels = signalsOfRuns.back().levels;
    }
    const SignalLoss loss = findSignalLoss(source, path, m_shares.get());
    m_lossSummary = loss.summary;
    m_gain.reset();
    if (signalsOfRuns.size() > 1 && signalsOfRuns.front().number != 0)
        m_gain = compareSignals(source, path, signalsOfRuns);
    if (m_subject == Subject::Result || !m_gain)
        m_contents.drops = loss.drops;
    for (const SnrDrop& drop : m_contents.drops)
        m_contents.culprits << toQt(shortNameOf(source, path, drop.culprit));
}

void SnrChart::writeGoalAndRemark()
{
    const Verdict& verdict = m_contents.lines.front().analysis->verdict;
    const std::vector<FigureGoal>& goals = m_workspace.document.recipe().goals;
    m_contents.goalDb = snrGoalOf(assess(verdict.judgedOutputs(), goals));
    m_contents.goalText = toQt(describeSnrGoal(m_contents.goalDb.value_or(0), !goals.empty()));
    std::vector<SignalLevels> levels;
    std::ranges::transform(m_contents.lines, std::back_inserter(levels), &SnrLine::levels);
    m_contents.axis = snrAxisFor(m_contents.path, levels, m_contents.goalDb);

    m_contents.headline = m_gain ? toQt(m_gain->remark.headline) : tr("Where is the signal lost?");
    m_contents.detail = toQt(m_gain ? m_gain->remark.detail : m_lossSummary);
    m_contents.subject.reset();
    if (m_gain && m_gain->place && m_subject == Subject::Runs) {
        const auto leader = std::ranges::find(m_contents.lines, m_gain->leader, &SnrLine::run);
        m_contents.subject = {*m_gain->place, static_cast<std::size_t>(leader - m_contents.lines.begin())};
    }
    writeWarning();
    setAccessibleDescription(m_contents.headline + ' ' + m_contents.detail);
}

void SnrChart::writeWarning()
{
    std::vector<const Run*> runs;
    for (const SnrLine& line : m_contents.lines) {
        if (const Run* run = m_workspace.runs.find(line.run))
            runs.push_back(run);
    }
    const Message obstacle = runs.size() > 1 ? whyNotComparable(runs) : Message();
    const SnrLine& first = m_contents.lines.front();
    m_contents.isStale = m_subject == Subject::Result && m_workspace.results.areLayersStale();
    m_contents.isWarning = !m_contents.isStale && (!obstacle.empty() || first.analysis->verdict.calibration.isRandom);
    if (m_contents.isStale) {
        m_contents.headline = first.run == 0 ? tr("Out of date") : tr("Out of date: this is run %1").arg(first.run);
    } else if (!obstacle.empty()) {
        m_contents.headline = tr("Compare with care");
        m_contents.detail = toQt(obstacle);
        m_contents.subject.reset();
    } else if (m_contents.isWarning) {
        m_contents.headline = tr("From RANDOM data");
    }
}

void SnrChart::showEmptyState()
{
    m_empty->setVisible(m_contents.path.tensors.empty());
    if (!m_contents.lines.empty())
        m_empty->setMessage(tr("No tensor inside this model could be compared with the float model's."));
    else if (!m_workspace.document.data())
        m_empty->setMessage(tr("Add samples to see where this model loses its signal."), tr("Choose samples…"));
    else if (m_workspace.results.jobs().isBusy())
        m_empty->setMessage(tr("Each layer's SNR appears here as soon as it is measured."));
    else
        m_empty->setMessage(tr("Analyze the model to see where it loses its signal."), tr("Analyze"));
}

Plot::Table SnrChart::tableOfContents() const
{
    Table table{{tr("tensor"), tr("type"), tr("cumulative dB"), tr("local dB")}};
    const std::span others = std::span(m_contents.lines).subspan(1);
    if (const int run = m_contents.lines.front().run; !others.empty() && run != 0)
        table.columns[2] = tr("run %1 dB").arg(run);
    for (const SnrLine& line : others)
        table.columns << tr("run %1 dB").arg(line.run);
    for (std::size_t place = 0; place < m_contents.path.tensors.size(); ++place) {
        const TensorReport& tensor = *m_contents.path.tensors[place];
        QStringList row{toQt(tensor.name), toQt(tensor.typeText()), decibelsForTable(tensor.figures.cumulative.value()),
                        decibelsForTable(tensor.figures.local.value())};
        for (const SnrLine& line : others) {
            const bool isMeasured = line.levels[place] > lostLevelDb && line.levels[place] < cleanLevelDb;
            row << decibelsForTable(isMeasured ? line.levels[place] : std::nullopt);
        }
        table.positions.push_back(static_cast<double>(place));
        table.rows.push_back(std::move(row));
    }
    return table;
}

Plot::Table SnrChart::draw(const Theme&)
{
    m_drawing.reset();
    m_contents = {wantedLines()};
    m_shares = wantedShares();
    if (!m_contents.lines.empty())
        traceSignal();
    showEmptyState();
    if (m_contents.path.tensors.empty())
        return {};

    writeGoalAndRemark();
    setUpAxes();
    addPaintedItem(chart(), "background", [this](QPainter& painter) {
        if (m_drawing)
            m_drawing->paintGround(painter);
    });
    addPaintedItem(chart(), "axes", [this](QPainter& painter) {
        if (m_drawing)
            m_drawing->paintData(painter);
    });
    return tableOfContents();
}

void SnrChart::setUpAxes()
{
    for (QCPAxis* axis : {chart().xAxis, chart().yAxis}) {
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
    }
    chart().xAxis->setTicks(false);
    chart().xAxis->setTickLabels(false);
    chart().xAxis->grid()->setVisible(false);
    if (!m_keepsRange)
        chart().xAxis->setRange(-0.5, static_cast<double>(m_contents.path.tensors.size()) - 0.5);
}

void SnrChart::zoomWithinBounds()
{
    constexpr double fewestPlaces = 4;
    QCPRange range = chart().xAxis->range();
    if (range.size() < fewestPlaces)
        range = {range.center() - fewestPlaces / 2, range.center() + fewestPlaces / 2};
    chart().xAxis->setRange(range.bounded(-0.5, static_cast<double>(m_contents.path.tensors.size()) - 0.5));
}

void SnrChart::layOut()
{
    if (m_contents.path.tensors.empty())
        return;
    zoomWithinBounds();
    const QRect canvas = chart().rect();
    const QCPRange places = chart().xAxis->range();
    m_drawing = std::make_unique<SnrDrawing>(m_contents, canvas, Range{places.lower, places.upper}, selectedPlaces(),
                                             Theme(palette()));
    const QRect& area = m_drawing->area();
    chart().axisRect()->setMargins(
        {area.left(), area.top(), canvas.right() - area.right(), canvas.bottom() - area.bottom()});

    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const auto& [db, label] :
         m_contents.axis.ticks(static_cast<std::size_t>(std::max(area.height(), 0) / scaled(30))))
        ticker->addTick(db, toQt(label));
    chart().yAxis->setTicker(ticker);
    // QCustomPlot drops a tick that lies right at the end of its axis.
    chart().yAxis->setRange(m_contents.axis.span.low, m_contents.axis.span.high + 0.01);
}

std::vector<bool> SnrChart::selectedPlaces() const
{
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const std::set<NodeId> selected(nodes.begin(), nodes.end());
    const ValueId focused = m_workspace.focusedTensor();
    const std::string name = focused ? m_workspace.document.model()->tidied()[focused].name : "";
    std::vector<bool> isSelected;
    isSelected.reserve(m_contents.path.tensors.size());
    for (const TensorReport* tensor : m_contents.path.tensors)
        isSelected.push_back(selected.contains(tensor->node) || tensor->name == name);
    return isSelected;
}

void SnrChart::selectPlace(std::size_t place)
{
    m_workspace.selectTensor(*m_contents.path.tensors[place], this);
}

void SnrChart::selectCulprit(const SnrDrop& drop)
{
    if (std::vector<NodeId> nodes = m_contents.path.nodesAt(drop.culprit); nodes.size() > 1)
        m_workspace.selectNodes(std::move(nodes), this);
    else
        selectPlace(drop.culprit);
}

void SnrChart::click(const QPoint& position)
{
    if (!m_drawing || !m_modules)
        return;
    if (const ModuleBand* band = m_drawing->bandAt(position))
        m_workspace.selectNodes((*m_modules)[band->module].nodes, this);
    else if (const SnrDrop* drop = m_drawing->dropAt(position))
        selectCulprit(*drop);
    else if (const std::optional<std::size_t> station = m_drawing->stationAt(position))
        selectPlace(*station);
    else if (const std::optional<std::size_t> row = rowAt(position))
        selectPlace(*row);
}

void SnrChart::keyPressEvent(QKeyEvent* event)
{
    if (m_contents.path.tensors.empty()) {
        Plot::keyPressEvent(event);
        return;
    }
    const std::vector<bool> isSelected = selectedPlaces();
    const auto count = std::ssize(isSelected);
    const std::ptrdiff_t first = std::ranges::find(isSelected, true) - isSelected.begin();
    const std::ptrdiff_t last =
        std::ranges::find(std::views::reverse(isSelected), true).base() - isSelected.begin() - 1;
    const std::vector<SnrDrop>& drops = m_contents.drops;
    if (event->key() == Qt::Key_Left) {
        selectPlace(static_cast<std::size_t>(first == count ? 0 : std::max<std::ptrdiff_t>(first - 1, 0)));
    } else if (event->key() == Qt::Key_Right) {
        selectPlace(static_cast<std::size_t>(std::min(last + 1, count - 1)));
    } else if (event->key() == Qt::Key_Down && !drops.empty()) {
        const auto next =
            std::ranges::find_if(drops, [last](const SnrDrop& drop) { return std::cmp_greater(drop.culprit, last); });
        selectCulprit(next == drops.end() ? drops.front() : *next);
    } else {
        Plot::keyPressEvent(event);
    }
}

QString SnrChart::toolTipAt(const QPoint& position) const
{
    if (!m_drawing)
        return {};
    if (m_drawing->rectOfRemark().contains(position))
        return accessibleDescription();
    const ModuleBand* band = m_drawing->bandAt(position);
    if (!band)
        return {};
    return band->share ? tr("%1 causes %2 of the error. Click to select it.")
                             .arg(toQt(band->title), toQt(percentOf(*band->share)))
                       : tr("Click to select %1.").arg(toQt(band->title));
}

bool SnrChart::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_empty->setGeometry(rect());
    const auto* help = event->type() == QEvent::ToolTip ? static_cast<QHelpEvent*>(event) : nullptr;
    const QString tip = help ? toolTipAt(help->pos()) : QString();
    if (tip.isEmpty())
        return Plot::event(event);
    QToolTip::showText(help->globalPos(), plainToolTip(tip), this);
    return true;
}

} // namespace quantscope
