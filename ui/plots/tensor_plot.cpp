#include "ui/plots/tensor_plot.h"

#include "ui/base/strings.h"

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

} // namespace

TensorPlot::TensorPlot(Kind kind, const QString& objectName, const QString& title, QWidget* parent)
    : Plot(objectName, title, parent), m_kind(kind)
{
    connect(&chart(), &QCustomPlot::mousePress, this, [this](const QMouseEvent* event) {
        m_dragged = event->button() == Qt::LeftButton ? handleAt(event->pos()) : nullptr;
        m_hasMoved = false;
    });
    connect(&chart(), &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) { drag(event->pos()); });
    connect(&chart(), &QCustomPlot::mouseRelease, this, &TensorPlot::drop);
    // Rare values decide the range, and only a logarithmic scale shows them.
    setLogarithmic(true);
}

void TensorPlot::setContents(Contents contents)
{
    m_contents = std::move(contents);
    redraw();
}

void TensorPlot::setKind(Kind kind)
{
    m_kind = kind;
    redraw();
}

Plot::Table TensorPlot::draw(const Theme& theme)
{
    m_handles.clear();
    m_dragged = nullptr;
    if (!m_contents.tensor) {
        showNote(m_contents.note, theme);
        return {};
    }
    if (!m_contents.note.isEmpty())
        showNote(m_contents.note, theme, Qt::AlignTop | Qt::AlignHCenter);
    const TensorReport& tensor = *m_contents.tensor;
    const TensorFigures& figures = tensor.figures;
    if (m_kind == Kind::Channels)
        return drawChannels(tensor, theme);
    if (m_kind != Kind::Values) {
        const bool isLocal = m_kind == Kind::LocalError;
        if ((isLocal ? figures.local : figures.cumulative).state == Snr::State::Exact) {
            const QString unrounded =
                tensor.isFused ? tr("It is rounded behind the next node.") : tr("This tensor is not rounded.");
            showNote(isLocal ? unrounded : tr("This tensor has no error."), theme);
            return {};
        }
        return isLocal ? drawHistograms({{tr("rounding"), figures.roundingErrors, theme.blue},
                                         {tr("clipping"), figures.clippingErrors, theme.orange, false}})
                       : drawHistograms({{tr("cumulative error"), figures.cumulativeErrors, theme.blue}});
    }
    std::vector<Bars> bars{{tr("float"), figures.floatValues, theme.blue}};
    if (figures.cumulative.state != Snr::State::Exact)
        bars.push_back({tr("quantized"), figures.quantizedValues, theme.orange, false});
    Table table = drawHistograms(bars);
    if (tensor.encoding && !tensor.encoding->axis && tensor.encoding->type != ElementType::Int32)
        drawClipRange(*tensor.encoding, theme);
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
        QCPGraph* graph = chart().addGraph();
        graph->setName(bars.name);
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setPen(QPen(bars.colour, bars.isFilled ? 1 : 1.4));
        if (bars.isFilled)
            graph->setBrush(QColor(bars.colour.red(), bars.colour.green(), bars.colour.blue(), 90));
        table.columns << bars.name;
        for (std::size_t bin = 0; bin < count; ++bin) {
            const double value = bars.distribution.counts[bin];
            graph->addData(table.positions[bin] - width / 2, std::max(value, floor));
            table.rows[bin] << QString::number(value, 'f', 0);
            highest = std::max(highest, value);
        }
        graph->addData(range.high, floor);
    }
    if (isLogarithmic()) {
        chart().yAxis->setScaleType(QCPAxis::stLogarithmic);
        chart().yAxis->setTicker(QSharedPointer<QCPAxisTickerLog>::create());
        chart().yAxis->ticker()->setTickCount(3);
        chart().yAxis->setNumberFormat("eb");
        chart().yAxis->setNumberPrecision(0);
    }
    chart().yAxis->setRange(floor, isLogarithmic() ? highest * 8 : highest * 1.15);
    chart().xAxis->setRange(range.low - 2 * width, range.high + 2 * width);
    return table;
}

Plot::Table TensorPlot::drawChannels(const TensorReport& tensor, const Theme& theme)
{
    const std::vector<Range>& channels = tensor.figures.channels;
    if (channels.empty()) {
        showNote(tr("This tensor has no channel axis."), theme);
        return {};
    }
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
    for (QCPGraph* graph : {highest, lowest}) {
        graph->setPen(theme.blue);
        graph->removeFromLegend();
    }
    highest->setBrush(QColor(theme.blue.red(), theme.blue.green(), theme.blue.blue(), 90));
    highest->setChannelFillGraph(lowest);
    chart().rescaleAxes();
    chart().yAxis->scaleRange(1.15);
    return table;
}

void TensorPlot::drawClipRange(const Encoding& encoding, const Theme& theme)
{
    const Range range = encoding.range();
    const double margin = (range.high - range.low) * 0.08;
    chart().xAxis->setRange(chart().xAxis->range().expanded(QCPRange(range.low - margin, range.high + margin)));
    for (const double end : {range.low, range.high}) {
        QCPItemStraightLine* line = m_handles.emplace_back(new QCPItemStraightLine(&chart()));
        line->setPen(QPen(theme.ink, 1.5, Qt::DashLine));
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
