#include "ui/plots/tensor_plot.h"

#include "core/analysis/costs.h"
#include "core/findings/tensor_facts.h"
#include "ui/base/fonts.h"
#include "ui/base/strings.h"
#include "ui/plots/plot_keys.h"
#include "ui/plots/title_menu.h"

#include <qcustomplot.h>

#include <algorithm>

namespace quantscope {
namespace {

constexpr int handleReach = 6;
/// A logarithmic axis has no zero, so empty bins are drawn at this count.
constexpr double logarithmicFloor = 0.5;

void placeAt(QCPItemStraightLine& line, double x)
{
    line.point1->setCoords(x, 1);
    line.point2->setCoords(x, 2);
}

void addColumns(QCustomPlot& chart, const QList<double>& centres, QList<double> heights, double floor,
                const QColor& colour)
{
    auto* columns = new QCPBars(chart.xAxis, chart.yAxis);
    columns->setBaseValue(floor);
    columns->setWidth(0.8 * (centres[1] - centres[0]));
    columns->setPen(Qt::NoPen);
    columns->setBrush(colour);
    columns->setAntialiasedFill(true);
    // A bar's value counts from its base.
    for (double& height : heights)
        height -= floor;
    columns->setData(centres, heights, true);
}

void addOutline(QCustomPlot& chart, QList<double> centres, QList<double> heights, double floor, const QColor& colour)
{
    const double width = centres[1] - centres[0];
    centres.prepend(centres.front() - width);
    centres.append(centres.back() + width);
    heights.prepend(floor);
    heights.append(floor);
    QCPGraph* graph = chart.addGraph();
    graph->setLineStyle(QCPGraph::lsStepCenter);
    graph->setPen(QPen(colour, 1));
    graph->setData(centres, heights, true);
}

/// The float values are the ground against which the quantized ones are read.
QColor colourOfFloats(const Theme& theme)
{
    QColor colour = theme.outline;
    colour.setAlpha(125);
    return colour;
}

/// Only a tensor with one scale has one size of step.
std::optional<double> stepOf(const TensorReport& tensor)
{
    const std::optional<Encoding>& encoding = tensor.encoding;
    return encoding && encoding->scales.size() == 1 && isInteger(encoding->type)
               ? std::optional<double>(encoding->scales.front())
               : std::nullopt;
}

/// Writes counts as "1", "100", "10 k" and "1 M", which need less room than powers of ten.
template <class Ticker>
class CountTicker : public Ticker {
protected:
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return toQt(formatCount(tick)); }
};

} // namespace

TensorPlot::TensorPlot(const QString& objectName, const QString& title, const QString& choice, QWidget* parent)
    : Plot(objectName, title, parent), m_title(new TitleMenu(objectName + "Title", choice, this))
{
    setMinimumSize(scaled(160), scaled(92));
    setMaximumHeight(scaled(240));
    chart().axisRect()->setMinimumMargins({scaled(34), scaled(24), 2, 2});
    connect(&chart(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        m_dragged = event->button() == Qt::LeftButton ? handleAt(event->pos()) : nullptr;
        m_hasMoved = false;
    });
    connect(&chart(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) { drag(event->pos()); });
    connect(&chart(), &QCustomPlot::mouseRelease, this, &TensorPlot::drop);
}

bool TensorPlot::canShow(Kind kind, const TensorReport& tensor)
{
    const TensorFigures& figures = tensor.figures;
    const auto hasCounts = [](const Distribution& distribution) {
        return std::ranges::any_of(distribution.counts, [](double count) { return count > 0; });
    };
    switch (kind) {
    case Kind::Values:
        return hasCounts(figures.floatValues);
    case Kind::LocalError:
        return figures.local.state != Snr::State::Exact &&
               (hasCounts(figures.roundingErrors) || hasCounts(figures.clippingErrors));
    case Kind::CumulativeError:
        return figures.cumulative.state != Snr::State::Exact && hasCounts(figures.cumulativeErrors);
    case Kind::Channels:
        break;
    }
    return figures.channels.size() > 1;
}

QString TensorPlot::titleOf(Kind kind, const TensorReport& tensor)
{
    switch (kind) {
    case Kind::Values:
        return tr("Values");
    case Kind::LocalError:
        return stepOf(tensor) ? tr("Error, in steps") : tr("Local error");
    case Kind::CumulativeError:
        return tr("Cumulative error");
    case Kind::Channels:
        break;
    }
    return tr("Range of each channel");
}

void TensorPlot::setContents(Kind kind, Contents contents)
{
    m_kind = kind;
    m_contents = std::move(contents);
    redraw();
}

Plot::Table TensorPlot::draw(const Theme& theme)
{
    m_handles.clear();
    m_dragged = nullptr;
    if (!m_contents.tensor || !canShow(m_kind, *m_contents.tensor))
        return {};
    const TensorReport& tensor = *m_contents.tensor;
    if (!m_contents.note.isEmpty())
        showNote(m_contents.note, theme);
    chart().xAxis->grid()->setVisible(false);
    chart().yAxis->setBasePen(Qt::NoPen);
    chart().yAxis->setTickPen(Qt::NoPen);
    switch (m_kind) {
    case Kind::Values:
        return drawValues(tensor, theme);
    case Kind::LocalError:
        return drawLocalError(tensor, theme);
    case Kind::CumulativeError:
        return drawHistograms({{tr("cumulative error"), tensor.figures.cumulativeErrors, theme.warm}});
    case Kind::Channels:
        break;
    }
    return drawChannels(tensor, theme);
}

Plot::Table TensorPlot::drawValues(const TensorReport& tensor, const Theme& theme)
{
    using Symbol = PlotKeys::Key::Symbol;
    const TensorFigures& figures = tensor.figures;
    std::vector<Bars> bars{{tr("float"), figures.floatValues, colourOfFloats(theme)}};
    std::vector<PlotKeys::Key> keys{{bars.front().name, bars.front().colour}};
    if (figures.cumulative.state != Snr::State::Exact && !figures.quantizedValues.counts.empty()) {
        bars.push_back({tr("quantized"), figures.quantizedValues, theme.ink, false});
        keys.push_back({bars.back().name, theme.ink, Symbol::Line});
    }
    Table table = drawHistograms(bars);
    if (tensor.encoding && !tensor.encoding->axis && tensor.encoding->type != ElementType::Int32) {
        drawClipRange(*tensor.encoding, theme);
        keys.push_back({tr("range"), theme.ink, Symbol::DashedLine});
    }
    pointAtChannel(figures, theme);
    new PlotKeys(&chart(), std::move(keys), m_title->width(), theme);
    return table;
}

Plot::Table TensorPlot::drawLocalError(const TensorReport& tensor, const Theme& theme)
{
    const TensorFigures& figures = tensor.figures;
    Table table = drawHistograms(
        {{tr("rounding"), figures.roundingErrors, theme.warm}, {tr("clipping"), figures.clippingErrors, theme.hot}});
    if (const std::optional<double> step = stepOf(tensor))
        countInSteps(*step);
    new PlotKeys(&chart(), {{tr("rounding"), theme.warm}, {tr("clipping"), theme.hot}}, m_title->width(), theme);
    return table;
}

Plot::Table TensorPlot::drawHistograms(const std::vector<Bars>& all)
{
    const Range range = all.front().distribution.range;
    const std::size_t count = all.front().distribution.counts.size();
    const double width = (range.high - range.low) / static_cast<double>(count);
    const double floor = isLogarithmic() ? logarithmicFloor : 0;
    Table table{{tr("from"), tr("to")}};
    for (std::size_t bin = 0; bin < count; ++bin) {
        const double start = range.low + width * static_cast<double>(bin);
        table.positions.push_back(start + width / 2);
        table.rows.push_back({formatNumber(start), formatNumber(start + width)});
    }
    double highest = 1;
    for (const Bars& bars : all) {
        table.columns << bars.name;
        QList<double> heights;
        for (std::size_t bin = 0; bin < count; ++bin) {
            const double value = bars.distribution.counts[bin];
            table.rows[bin] << QString::number(value, 'f', 0);
            heights << std::max(value, floor);
            highest = std::max(highest, value);
        }
        const QList<double> centres(table.positions.begin(), table.positions.end());
        if (bars.isFilled)
            addColumns(chart(), centres, heights, floor, bars.colour);
        else
            addOutline(chart(), centres, heights, floor, bars.colour);
    }
    scaleCounts(highest);
    chart().xAxis->setRange(range.low - 2 * width, range.high + 2 * width);
    return table;
}

void TensorPlot::scaleCounts(double highest)
{
    QCPAxis& axis = *chart().yAxis;
    if (!isLogarithmic()) {
        axis.setTicker(QSharedPointer<CountTicker<QCPAxisTicker>>::create());
        axis.ticker()->setTickCount(2);
        axis.setRange(0, highest * 1.1);
        return;
    }
    axis.setScaleType(QCPAxis::stLogarithmic);
    axis.setTicker(QSharedPointer<CountTicker<QCPAxisTickerLog>>::create());
    axis.ticker()->setTickCount(3);
    axis.setRange(logarithmicFloor, highest * 3);
}

void TensorPlot::countInSteps(double step)
{
    QCPAxis& axis = *chart().xAxis;
    axis.setRange(axis.range().expanded(QCPRange(-1.08 * step, 1.08 * step)));
    auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const int steps = static_cast<int>(std::min(axis.range().upper / step, 8.0));
    for (int tick = -steps; tick <= steps; ++tick)
        ticker->addTick(tick * step, QString::number(tick));
    if (steps == 1) {
        ticker->addTick(-step / 2, "-½");
        ticker->addTick(step / 2, "½");
    }
    axis.setTicker(ticker);
}

void TensorPlot::pointAtChannel(const TensorFigures& figures, const Theme& theme)
{
    const std::optional<StandoutChannel> standout = standoutChannelOf(figures.channels);
    if (!standout)
        return;
    // Few values lie so far out, so the upper part of the plot is free there.
    constexpr double place = 0.4;
    const Range beyond = standout->beyondOthers;
    auto* bracket = new QCPItemBracket(&chart());
    auto* label = new QCPItemText(&chart());
    for (QCPItemPosition* position : {bracket->left, bracket->right, label->position})
        position->setTypeY(QCPItemPosition::ptAxisRectRatio);
    bracket->left->setCoords(beyond.low, place);
    bracket->right->setCoords(beyond.high, place);
    bracket->setStyle(QCPItemBracket::bsSquare);
    bracket->setLength(4);
    bracket->setPen(QPen(theme.hot));
    const bool isAtRight = beyond.high > 0;
    label->position->setCoords(isAtRight ? beyond.high : beyond.low, place);
    label->setPositionAlignment(Qt::AlignBottom | (isAtRight ? Qt::AlignRight : Qt::AlignLeft));
    label->setPadding({3, 0, 3, 5});
    label->setFont(fontFor(TextRole::Pill));
    label->setColor(theme.hot);
    label->setText(tr("channel %1").arg(standout->channel));
}

Plot::Table TensorPlot::drawChannels(const TensorReport& tensor, const Theme& theme)
{
    const std::vector<Range>& channels = tensor.figures.channels;

    QCPGraph* highest = chart().addGraph();
    QCPGraph* lowest = chart().addGraph();
    Table table{{tr("channel"), tr("lowest"), tr("highest")}};
    for (const Range& range : channels) {
        const double position = table.positions.emplace_back(static_cast<double>(table.rows.size()));
        table.rows.push_back({QString::number(table.rows.size()), formatNumber(range.low), formatNumber(range.high)});
        for (const double edge : {-0.5, 0.499}) {
            highest->addData(position + edge, range.high);
            lowest->addData(position + edge, range.low);
        }
    }
    for (QCPGraph* graph : {highest, lowest})
        graph->setPen(theme.outline);
    highest->setBrush(colourOfFloats(theme));
    highest->setChannelFillGraph(lowest);
    chart().rescaleAxes();
    chart().yAxis->scaleRange(1.15);
    chart().yAxis->ticker()->setTickCount(2);
    auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    chart().xAxis->setTicker(wholeNumbers);
    return table;
}

void TensorPlot::drawClipRange(const Encoding& encoding, const Theme& theme)
{
    const Range range = encoding.range();
    const double margin = (range.high - range.low) * 0.08;
    chart().xAxis->setRange(chart().xAxis->range().expanded(QCPRange(range.low - margin, range.high + margin)));
    for (const double end : {range.low, range.high}) {
        QCPItemStraightLine* line = m_handles.emplace_back(new QCPItemStraightLine(&chart()));
        line->setPen(QPen(theme.ink, 1, Qt::DashLine));
        placeAt(*line, end);
    }
}

QCPItemStraightLine* TensorPlot::handleAt(const QPoint& position) const
{
    const auto found = std::ranges::find_if(m_handles, [&](const QCPItemStraightLine* line) {
        return std::abs(line->point1->pixelPosition().x() - position.x()) <= handleReach;
    });
    return m_contents.isRangeEditable && found != m_handles.end() ? *found : nullptr;
}

void TensorPlot::drag(const QPoint& position)
{
    chart().setCursor(m_dragged || handleAt(position) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (!m_dragged)
        return;
    m_hasMoved = true;
    placeAt(*m_dragged, chart().xAxis->pixelToCoord(position.x()));
    chart().replot(QCustomPlot::rpQueuedReplot);
}

void TensorPlot::drop()
{
    if (!std::exchange(m_dragged, nullptr) || !m_hasMoved)
        return;
    // A pixel is not more exact than this, and the recipe stays readable.
    const auto endOf = [](const QCPItemStraightLine* line) {
        return QString::number(line->point1->key(), 'g', 4).toDouble();
    };
    const auto [low, high] = std::minmax({endOf(m_handles.front()), endOf(m_handles.back())});
    emit rangeDragged({low, high});
}

} // namespace quantscope
