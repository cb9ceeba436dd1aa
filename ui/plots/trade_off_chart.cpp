#include "ui/plots/trade_off_chart.h"

#include "ui/base/strings.h"

#include <qcustomplot.h>

namespace quantscope {
namespace {

constexpr int clickReach = 14;

/// Results without a figure are drawn at the edges.
double heightOf(const TradeOff& point)
{
    return std::clamp(point.score.snr.rank(), -10.0, 100.0);
}

} // namespace

TradeOffChart::TradeOffChart(TradeOffs& tradeOffs, QWidget* parent)
    : Plot("tradeOffChart", tr("SNR against cost"), parent), m_tradeOffs(tradeOffs)
{
    placeLegendBeside();
    connect(&tradeOffs, &TradeOffs::changed, this, &TradeOffChart::redraw);
    connect(&chart(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        if (event->button() == Qt::LeftButton)
            applyNearest(event->pos());
    });
    redraw();
}

QPoint TradeOffChart::placeOf(std::size_t point) const
{
    const TradeOff& one = m_tradeOffs.tuning().points[point];
    return QPointF(chart().xAxis->coordToPixel(one.cost), chart().yAxis->coordToPixel(heightOf(one))).toPoint();
}

void TradeOffChart::applyNearest(const QPoint& position)
{
    std::optional<std::size_t> nearest;
    for (int least = clickReach, point = 0; point < std::ssize(m_tradeOffs.tuning().points); ++point) {
        if (const int distance = (placeOf(point) - position).manhattanLength(); distance < least) {
            least = distance;
            nearest = point;
        }
    }
    if (nearest && !m_tradeOffs.isStale())
        m_tradeOffs.apply(*nearest);
}

void TradeOffChart::keyPressEvent(QKeyEvent* event)
{
    const auto count = std::ssize(m_tradeOffs.tuning().points);
    if (count == 0 || m_tradeOffs.isStale() || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        Plot::keyPressEvent(event);
        return;
    }
    const auto applied = static_cast<std::ptrdiff_t>(m_tradeOffs.appliedPoint().value_or(m_tradeOffs.tuning().chosen));
    m_tradeOffs.apply(std::clamp<std::ptrdiff_t>(applied + (event->key() == Qt::Key_Left ? -1 : 1), 0, count - 1));
}

Plot::Table TradeOffChart::draw(const Theme& theme)
{
    const Tuning& tuning = m_tradeOffs.tuning();
    if (tuning.points.empty()) {
        showNote(m_tradeOffs.jobs().isBusy() ? tr("Tuning…")
                                             : tr("Tune (Ctrl+T) finds the marks that reach an SNR at the least cost."),
                 theme);
        return {};
    }
    chart().legend->setIconSize(16, 16);
    const auto addSeries = [&](const QString& name, QCPScatterStyle::ScatterShape shape, const QColor& colour,
                               double size) {
        QCPGraph* graph = chart().addGraph();
        graph->setName(name);
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setScatterStyle(QCPScatterStyle(shape, m_tradeOffs.isStale() ? theme.frameOutline : colour, size));
        return graph;
    };
    QCPGraph* curve = chart().addGraph();
    curve->setPen(QPen(theme.frameOutline, 1));
    curve->removeFromLegend();
    QCPGraph* met = addSeries(tr("meets the goal"), QCPScatterStyle::ssDisc, theme.blue, 7);
    QCPGraph* missed = addSeries(tr("misses it"), QCPScatterStyle::ssDiamond, theme.orange, 8);
    QCPGraph* applied = addSeries(tr("in use"), QCPScatterStyle::ssCircle, theme.ink, 13);
    const QString cost = QStringList{tr("latency"), tr("size"), tr("bit operations")}.at(
        static_cast<int>(tuning.goal.cost.value_or(Cost::Latency)));
    Table table{{cost, tr("SNR"), tr("agreement"), tr("promoted nodes"), tr("conversions")}};
    double highest = -std::numeric_limits<double>::infinity();
    for (const TradeOff& point : tuning.points) {
        (point.meetsGoal ? met : missed)->addData(point.cost, heightOf(point));
        if (heightOf(point) > highest)
            curve->addData(point.cost, highest = heightOf(point));
        if (m_tradeOffs.appliedPoint() == table.rows.size())
            applied->addData(point.cost, heightOf(point));
        const std::optional<double> agreement = point.score.task.agreement;
        table.positions.push_back(point.cost);
        table.rows.push_back({QString::number(point.cost, 'f', 3), toQt(point.score.snr.text()),
                              agreement ? QString::number(100 * *agreement, 'f', 1) + '%' : QString(),
                              QString::number(point.promotedNodes), QString::number(point.conversions)});
    }
    chart().rescaleAxes();
    chart().xAxis->scaleRange(1.12);
    chart().yAxis->setRange(chart().yAxis->range().lower - 4, chart().yAxis->range().upper + 4);
    chart().xAxis->setLabel(tr("%1, as a share of the float model's. Click a point to use its recipe.").arg(cost));
    chart().yAxis->setLabel(tr("SNR, dB"));
    drawGoal(tuning.goal, theme);
    if (m_tradeOffs.isStale())
        showNote(tr("Out of date"), theme, Qt::AlignTop | Qt::AlignHCenter);
    return table;
}

void TradeOffChart::drawGoal(const Goal& goal, const Theme& theme)
{
    const auto addLine = [&](QPointF one, QPointF other) {
        auto* line = new QCPItemStraightLine(&chart());
        line->setPen(QPen(theme.faintInk, 1, Qt::DashLine));
        line->point1->setCoords(one);
        line->point2->setCoords(other);
    };
    if (goal.leastSnrDb)
        addLine({0, *goal.leastSnrDb}, {1, *goal.leastSnrDb});
    if (goal.budget)
        addLine({*goal.budget, 0}, {*goal.budget, 1});
}

} // namespace quantscope
