#include "ui/plots/trade_off_chart.h"

#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/plots/labels.h"
#include "ui/plots/painted_item.h"
#include "ui/plots/run_marker.h"

#include <qcustomplot.h>

namespace quantscope {
namespace {

constexpr double reachOfPoint = 11;

QSharedPointer<QCPAxisTickerText> tickerFor(const std::vector<double>& ticks,
                                            const std::function<Message(double)>& label)
{
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double tick : ticks)
        ticker->addTick(tick, toQt(label(tick)));
    return ticker;
}

QPen dashedPen(const QColor& colour)
{
    QPen pen(colour, 1);
    pen.setDashPattern({5, 4});
    return pen;
}

} // namespace

TradeOffChart::TradeOffChart(Workspace& workspace, QWidget* parent)
    : Plot("tradeOffChart", tr("Quality against cost"), parent), m_workspace(workspace),
      m_empty(new EmptyState("tradeOffChartEmpty", this))
{
    connect(&chart(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (const CostPoint* candidate = candidateAt(event->pos()); candidate && event->button() == Qt::LeftButton)
            choose(CostPoint(*candidate));
    });
    connect(&chart(), &QCustomPlot::mouseDoubleClick, this, [this](const QMouseEvent* event) {
        if (const CostPoint* candidate = candidateAt(event->pos()); candidate && candidate->run != 0)
            m_workspace.runs.restore(candidate->run);
    });
    connect(&chart(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) {
        chart().setCursor(candidateAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
    redraw();
}

void TradeOffChart::showRuns(std::span<const Run* const> runs, const Yardstick& yardstick, Cost cost, int selected)
{
    m_yardstick = yardstick;
    m_cost = cost;
    m_selected = selected;
    m_candidates = costPointsOf(runs, yardstick, cost);
    if (const std::shared_ptr<const Model>& model = m_workspace.document.model())
        std::ranges::copy(costPointsOf(m_workspace.tradeOffs.tuning(), yardstick, cost, model->sizeOnDisk()),
                          std::back_inserter(m_candidates));
    std::ranges::stable_sort(m_candidates, {}, &CostPoint::cost);
    redraw();
}

QPointF TradeOffChart::pointOf(const CostPoint& candidate) const
{
    return {chart().xAxis->coordToPixel(candidate.cost), chart().yAxis->coordToPixel(candidate.quality)};
}

QPoint TradeOffChart::placeOf(std::size_t tuningPoint) const
{
    const auto found = std::ranges::find_if(
        m_candidates, [&](const CostPoint& one) { return one.run == 0 && one.tuningPoint == tuningPoint; });
    return found == m_candidates.end() ? QPoint() : pointOf(*found).toPoint();
}

QPoint TradeOffChart::placeOfRun(int number) const
{
    const auto found = std::ranges::find(m_candidates, number, &CostPoint::run);
    return found == m_candidates.end() ? QPoint() : pointOf(*found).toPoint();
}

const CostPoint* TradeOffChart::candidateAt(const QPoint& position) const
{
    constexpr double leadOfRuns = 2;
    const CostPoint* nearest = nullptr;
    double least = reachOfPoint;
    for (const CostPoint& candidate : m_candidates) {
        const double distance = QLineF(position, pointOf(candidate)).length() - (candidate.run != 0 ? leadOfRuns : 0);
        if (distance < least) {
            least = distance;
            nearest = &candidate;
        }
    }
    return nearest;
}

void TradeOffChart::choose(const CostPoint& candidate)
{
    if (candidate.run != 0)
        emit runPicked(candidate.run);
    else if (!m_workspace.tradeOffs.isStale())
        m_workspace.tradeOffs.apply(candidate.tuningPoint);
}

void TradeOffChart::keyPressEvent(QKeyEvent* event)
{
    if (m_candidates.empty() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        Plot::keyPressEvent(event);
        return;
    }
    const int step = event->key() == Qt::Key_Left ? -1 : 1;
    TradeOffs& tradeOffs = m_workspace.tradeOffs;
    if (const auto count = std::ssize(tradeOffs.tuning().points); count > 0 && !tradeOffs.isStale()) {
        const auto applied = static_cast<std::ptrdiff_t>(tradeOffs.appliedPoint().value_or(tradeOffs.tuning().chosen));
        tradeOffs.apply(std::clamp<std::ptrdiff_t>(applied + step, 0, count - 1));
        return;
    }
    std::vector<CostPoint> runs = m_candidates;
    std::erase_if(runs, [](const CostPoint& candidate) { return candidate.run == 0; });
    const std::ptrdiff_t selected = std::ranges::find(runs, m_selected, &CostPoint::run) - runs.begin();
    if (!runs.empty())
        choose(runs[std::clamp<std::ptrdiff_t>(selected + step, 0, std::ssize(runs) - 1)]);
}

bool TradeOffChart::event(QEvent* event)
{
    if (event->type() == QEvent::Resize)
        m_empty->setGeometry(rect());
    if (event->type() != QEvent::ToolTip)
        return Plot::event(event);
    // Several points can have one cost, so the tooltip goes by both axes.
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const CostPoint* candidate = candidateAt(help->pos())) {
        lines << nameOf(*candidate)
              << sentenceCase(toQt(infoOf(m_yardstick.figure).title)) + ": " +
                     toQt(valueOf(m_yardstick.figure, candidate->quality))
              << toQt(titleOf(m_cost)) + ": " + toQt(costMessage(candidate->cost, m_cost));
        if (!candidate->isComparable)
            lines << tr("It was measured on other samples.");
        if (candidate->run != 0)
            lines << tr("Double-click to restore it.");
        else
            lines << (m_workspace.tradeOffs.isStale() ? tr("The recipe has changed since. Tune again to use it.")
                                                      : tr("Click to use it."));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

QString TradeOffChart::nameOf(const CostPoint& candidate) const
{
    if (const Run* run = m_workspace.runs.find(candidate.run))
        return tr("Run %1: %2").arg(run->number).arg(toQt(run->name));
    return tr("Recipe %1 of Tune").arg(candidate.tuningPoint + 1);
}

QString TradeOffChart::labelOfRun(const CostPoint& candidate) const
{
    const bool looksGood = !candidate.meetsGoals && m_yardstick.isWithinBound(candidate.quality);
    return (looksGood ? tr("Run %1: misses another goal") : tr("Run %1")).arg(candidate.run);
}

QStringList TradeOffChart::rowOf(const CostPoint& candidate) const
{
    return {QString::number(candidate.cost, 'g', 10), QString::number(candidate.quality), nameOf(candidate),
            candidate.meetsGoals ? tr("yes") : tr("no")};
}

Plot::Table TradeOffChart::draw(const Theme& theme)
{
    m_empty->setVisible(m_candidates.empty());
    if (m_candidates.empty()) {
        m_empty->setMessage(m_workspace.tradeOffs.jobs().isBusy()
                                ? tr("Each recipe that Tune measures appears here.")
                                : tr("No run has both of these figures. Choose others above."));
        return {};
    }
    setUpAxes();
    addPaintedItem(chart(), "background", [this, theme](QPainter& painter) { paintGoal(painter, theme); });
    addPaintedItem(chart(), "axes", [this, theme](QPainter& painter) { paintPoints(painter, theme); });

    Table table{{toQt(titleOf(m_cost)), toQt(infoOf(m_yardstick.figure).title), tr("recipe"), tr("meets the goal")}};
    for (const CostPoint& candidate : m_candidates) {
        table.positions.push_back(candidate.cost);
        table.rows.push_back(rowOf(candidate));
    }
    return table;
}

void TradeOffChart::setUpAxes()
{
    constexpr std::size_t tickCount = 4;
    const Range costs = costAxisFor(m_candidates);
    QCPAxis& across = *chart().xAxis;
    across.setRange(costs.low, costs.high);
    std::vector<double> ticks = ticksWithin(costs, tickCount);
    std::erase_if(ticks, [](double tick) { return tick < 0; });
    across.setTicker(tickerFor(ticks, [this](double cost) { return costMessage(cost, m_cost); }));
    across.setLabel(toQt(axisTitleOf(m_cost)));
    across.grid()->setVisible(false);

    const Range qualities = qualityAxisFor(m_candidates, m_yardstick);
    QCPAxis& up = *chart().yAxis;
    up.setRange(qualities.low, qualities.high);
    up.setTicker(tickerFor(qualityTicksWithin(qualities, tickCount, m_yardstick),
                           [this](double value) { return valueOf(m_yardstick.figure, value); }));
    up.setLabel(sentenceCase(toQt(infoOf(m_yardstick.figure).title)));
    up.setBasePen(Qt::NoPen);
    up.setTickPen(Qt::NoPen);
    up.setPadding(8);
    across.setPadding(6);
}

void TradeOffChart::paintGoal(QPainter& painter, const Theme& theme) const
{
    const QRectF area = chart().axisRect()->rect();
    painter.setClipRect(area);
    if (const std::optional<double> bound = m_yardstick.bound) {
        const double y = std::floor(chart().yAxis->coordToPixel(*bound)) + 0.5;
        QRectF met = area;
        if (m_yardstick.isLowerBetter())
            met.setTop(y);
        else
            met.setBottom(y);
        painter.setOpacity(0.6);
        painter.fillRect(met, theme.goodGround);
        painter.setOpacity(1);
        painter.setPen(dashedPen(theme.good));
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
    }
    const Goal& goal = m_workspace.tradeOffs.tuning().goal;
    if (goal.budget && goal.cost == m_cost) {
        const double budget = costOfShare(*goal.budget, m_cost, m_workspace.document.model()->sizeOnDisk());
        const double x = std::floor(chart().xAxis->coordToPixel(budget)) + 0.5;
        painter.setPen(dashedPen(theme.faintInk));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
}

void TradeOffChart::paintPoints(QPainter& painter, const Theme& theme) const
{
    const QRectF area = chart().axisRect()->rect();
    LabelPlacer placer(area);
    QPolygonF front;
    for (const CostPoint& candidate : frontOf(m_candidates, m_yardstick))
        front << pointOf(candidate);
    painter.setPen(QPen(theme.outline, 1));
    painter.drawPolyline(front);

    // Tune's points lie lowest, and the ticked runs on top.
    std::vector<CostPoint> stacked = m_candidates;
    std::ranges::stable_sort(stacked, {}, [this](const CostPoint& candidate) {
        return std::tuple(candidate.run != 0, candidate.run != m_selected, m_workspace.runs.isTicked(candidate.run));
    });
    for (const CostPoint& candidate : stacked) {
        paintPoint(painter, candidate, theme);
        const double reach = candidate.run != 0 && candidate.run == m_selected ? 10 : 5;
        placer.keepFree({pointOf(candidate) - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)});
    }
    if (const std::optional<double> bound = m_yardstick.bound) {
        const std::vector<TextPiece> label{
            {tr("Goal %1").arg(toQt(valueOf(m_yardstick.figure, *bound))), TextRole::Caption, theme.good}};
        const QSizeF size = sizeOfPieces(label);
        const double y = chart().yAxis->coordToPixel(*bound);
        const QRectF above({area.right() - size.width() - 4, y - size.height() - 1}, size);
        const QRectF below = above.translated(0, size.height() + 2);
        const double toLeft = area.left() + 4 - above.left();
        const std::vector<QRectF> places{above, below, above.translated(toLeft, 0), below.translated(toLeft, 0)};
        paintPieces(painter, placer.takeFirstFree(places).value_or(above), label);
        placer.keepFree({area.left(), y, area.width(), 1});
    }
    placer.keepLineFree(front);
    paintLabels(painter, placer, theme);
}

void TradeOffChart::paintPoint(QPainter& painter, const CostPoint& candidate, const Theme& theme) const
{
    const QPointF point = pointOf(candidate);
    const TradeOffs& tradeOffs = m_workspace.tradeOffs;
    if (candidate.run != 0 && candidate.run == m_selected) {
        painter.setPen(QPen(theme.accent, 1.5));
        painter.setBrush(theme.paper);
        painter.drawEllipse(point, 9.5, 9.5);
    }
    if (const std::optional<std::size_t> marker = markerOf(m_workspace.runs, candidate.run)) {
        paintRunMarker(painter, point, *marker, theme);
        return;
    }
    painter.setPen(QPen(candidate.isComparable ? theme.outline : theme.below, 1.5));
    if (candidate.run == 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(tradeOffs.isStale() ? theme.buttonBorder : theme.outline);
        const double reach = tradeOffs.appliedPoint() == candidate.tuningPoint ? 6 : 4;
        painter.drawPolygon(QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(point));
    } else if (candidate.isComparable) {
        painter.setBrush(theme.paper);
        painter.drawEllipse(point, 3.5, 3.5);
    } else {
        painter.drawLine(point - QPointF(3.5, 3.5), point + QPointF(3.5, 3.5));
        painter.drawLine(point - QPointF(3.5, -3.5), point + QPointF(3.5, -3.5));
    }
}

void TradeOffChart::paintLabels(QPainter& painter, LabelPlacer& placer, const Theme& theme) const
{
    const auto paintLabel = [&](const CostPoint& candidate, const TextPiece& text, double reach) {
        const QPointF point = pointOf(candidate);
        const double gap = candidate.run == m_selected ? 13 : 8;
        const std::optional<QRectF> place = placer.takeNear(point, sizeOfPieces({text}), gap, reach);
        if (!place)
            return false;
        const QPointF edge(std::clamp(point.x(), place->left() - 2, place->right() + 2), place->center().y());
        if (QLineF leader(edge, point); leader.length() > gap + 8) {
            leader.setLength(leader.length() - gap + 2);
            painter.setPen(QPen(text.colour, 1));
            painter.drawLine(leader);
        }
        paintPieces(painter, *place, {text});
        return true;
    };

    const CostPoint* cheapest = cheapestThatMeetsGoals(m_candidates, m_yardstick);
    const bool isCheapestLabelled =
        cheapest &&
        paintLabel(*cheapest, {toQt(labelOfCheapest(cheapest->run, m_cost)), TextRole::Pill, theme.accent}, scaled(60));
    // Where there is no room for all, the ticked runs and the selected one keep their labels.
    for (const bool standsOut : {true, false}) {
        for (const CostPoint& candidate : m_candidates) {
            if (candidate.run == 0 || (isCheapestLabelled && &candidate == cheapest) ||
                standsOut != (candidate.run == m_selected || m_workspace.runs.isTicked(candidate.run)))
                continue;
            if (standsOut)
                paintLabel(candidate, {labelOfRun(candidate), TextRole::Caption, theme.ink}, scaled(36));
            else
                paintLabel(candidate, {QString::number(candidate.run), TextRole::Caption, theme.faintInk}, scaled(18));
        }
    }
    const auto ofTune = std::ranges::find(m_candidates.rbegin(), m_candidates.rend(), 0, &CostPoint::run);
    if (ofTune != m_candidates.rend())
        paintLabel(*ofTune, {tr("Tune's recipes"), TextRole::Caption, theme.faintInk}, scaled(36));
}

} // namespace quantscope
