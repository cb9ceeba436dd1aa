// The heat map's geometry and gestures. heat_map_painting.cpp draws it.

#include "ui/explain/heat_map.h"

#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QKeyEvent>
#include <QToolTip>

#include <cmath>

namespace quantscope {
namespace {

constexpr double heatMapZoomStep = 2;

std::size_t dividedUp(std::size_t count, std::size_t by)
{
    return (count + by - 1) / by;
}

} // namespace

QRectF HeatMap::Frame::columnRect(std::size_t column, const QRectF& part) const
{
    const auto edge = [&](std::size_t at) {
        return std::round(part.x() + part.width() * static_cast<double>(at) / static_cast<double>(columns));
    };
    return {edge(column), part.y(), edge(column + 1) - edge(column), part.height()};
}

QRectF HeatMap::Frame::cellRect(std::size_t row, std::size_t column) const
{
    const auto edge = [&](std::size_t at) {
        return std::round(cells.y() + cells.height() * static_cast<double>(at) / static_cast<double>(rows));
    };
    return columnRect(column, {cells.x(), edge(row), cells.width(), edge(row + 1) - edge(row)});
}

HeatMap::HeatMap(QWidget* parent) : QWidget(parent)
{
    named(this, "heatMap", tr("The guilty tensor, by channel"));
    setFocusPolicy(Qt::StrongFocus);
    setFont(fontFor(TextRole::Caption));
}

void HeatMap::setMap(TensorMap map)
{
    const bool keepsZoom = map.channels == m_map.channels;
    m_map = std::move(map);
    if (!keepsZoom)
        showChannels(0, static_cast<double>(m_map.channels));
    setAccessibleDescription(toQt(Message::list({m_map.widestRemark, m_map.rangeRemark, m_map.othersRemark}, " ")));
    update();
}

void HeatMap::setShowsErrors(bool showsErrors)
{
    m_showsErrors = showsErrors;
    update();
}

QSize HeatMap::minimumSizeHint() const
{
    return {scaled(280), scaled(150)};
}

HeatMap::Frame HeatMap::frame() const
{
    int titleWidth = scaled(36);
    for (const std::string& token : m_map.tokens)
        titleWidth = std::max(titleWidth, fontMetrics().horizontalAdvance(toQt(token)) + 4);
    const double left = panelPadding + std::min(titleWidth, scaled(96)) + 8;
    const double across = std::max(width() - left - scaled(76), 1.0);
    const double line = scaled(16);

    Frame made;
    made.caption = {left, 0, across, line + 2};
    // A single row leaves the height to the bars.
    const double barHeight = m_map.rows == 1 ? std::max(height() - 7 * line, line)
                                             : std::clamp(std::round(height() * 0.21), 1.5 * line, 5.5 * line);
    const double widestColumn = scaled(m_map.slices > 1 ? 400 : 80);
    const double used = std::min(across, widestColumn * static_cast<double>(m_count));
    made.bars = {left, made.caption.bottom() + 2, used, barHeight};
    const double top = made.bars.bottom() + 8;
    const double highestRow = 2 * line;
    made.cells = {
        left, top, used,
        std::clamp(height() - top - 2.75 * line, 1.0, std::max(highestRow * static_cast<double>(m_map.rows), 1.0))};

    const double narrowestColumn = scaled(6);
    constexpr double lowestRow = 2;
    made.channelsPerColumn = dividedUp(m_count, static_cast<std::size_t>(std::max(across / narrowestColumn, 1.0)));
    made.columns = dividedUp(m_count, made.channelsPerColumn);
    made.rowsPerCell = dividedUp(m_map.rows, static_cast<std::size_t>(std::max(made.cells.height() / lowestRow, 1.0)));
    made.rows = dividedUp(m_map.rows, made.rowsPerCell);
    return made;
}

std::size_t HeatMap::peakChannel() const
{
    return static_cast<std::size_t>(std::ranges::max_element(peaks()) - peaks().begin());
}

double HeatMap::peak() const
{
    return std::max(peaks()[peakChannel()], std::numeric_limits<float>::min());
}

std::optional<std::size_t> HeatMap::columnOf(const Frame& frame, std::size_t channel) const
{
    if (channel < m_first || channel >= m_first + m_count)
        return std::nullopt;
    return (channel - m_first) / frame.channelsPerColumn;
}

std::size_t HeatMap::largestIn(const Frame& frame, std::size_t row, std::size_t column) const
{
    const std::vector<float>& cells = m_showsErrors ? m_map.errors : m_map.values;
    const std::size_t firstRow = row * frame.rowsPerCell;
    const std::size_t first = m_first + column * frame.channelsPerColumn;
    const std::size_t end = std::min(first + frame.channelsPerColumn, m_first + m_count);
    std::size_t largest = firstRow * m_map.channels + first;
    for (std::size_t at = firstRow; at < std::min(firstRow + frame.rowsPerCell, m_map.rows); ++at) {
        for (std::size_t cell = at * m_map.channels + first; cell < at * m_map.channels + end; ++cell)
            largest = cells[cell] > cells[largest] ? cell : largest;
    }
    return largest;
}

QString HeatMap::titleOfRow(std::size_t row) const
{
    return m_map.tokens.empty() ? QString::number(m_map.firstPositionOf(row)) : toQt(m_map.tokens[row]);
}

QString HeatMap::axisTitle(const Frame& frame) const
{
    if (m_map.hasPositionsAcross)
        return tr("Position");
    if (frame.channelsPerColumn == 1)
        return tr("Channel");
    return tr("Channel. Each column shows the largest of %1; zoom in for single channels.")
        .arg(frame.channelsPerColumn);
}

QString HeatMap::toolTipAt(const QPointF& point) const
{
    const Frame parts = frame();
    if (!parts.cells.contains(point))
        return tr("The wheel zooms, a drag pans, and a double-click shows all channels.");
    const auto placeOf = [](double offset, double length, std::size_t count) {
        return std::min(static_cast<std::size_t>(offset / length * static_cast<double>(count)), count - 1);
    };
    const std::size_t cell = largestIn(parts, placeOf(point.y() - parts.cells.y(), parts.cells.height(), parts.rows),
                                       placeOf(point.x() - parts.cells.x(), parts.cells.width(), parts.columns));
    if (m_map.hasPositionsAcross)
        return tr("Position %1: %2").arg(QString::number(cell), QString::number(m_map.values[cell], 'g', 3));
    return tr("Channel %1 at %2\nMagnitude %3, off by %4 after rounding")
        .arg(QString::number(cell % m_map.channels), titleOfRow(cell / m_map.channels),
             QString::number(m_map.values[cell], 'g', 3), QString::number(m_map.errors[cell], 'g', 2));
}

void HeatMap::showChannels(double first, double count)
{
    constexpr double fewestChannels = 16;
    const auto all = static_cast<double>(m_map.channels);
    count = std::round(std::clamp(count, std::min(fewestChannels, all), all));
    m_count = static_cast<std::size_t>(count);
    m_first = static_cast<std::size_t>(std::round(std::clamp(first, 0.0, all - count)));
    update();
}

void HeatMap::zoom(double factor, double aroundChannel)
{
    const auto first = static_cast<double>(m_first);
    const auto before = static_cast<double>(m_count);
    showChannels(first, before / factor);
    const auto after = static_cast<double>(m_count);
    showChannels(aroundChannel - (aroundChannel - first) * after / before, after);
}

bool HeatMap::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_map.rows == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

double HeatMap::channelAt(double x) const
{
    const QRectF cells = frame().cells;
    return static_cast<double>(m_first) + (x - cells.x()) / cells.width() * static_cast<double>(m_count);
}

void HeatMap::wheelEvent(QWheelEvent* event)
{
    constexpr double anglePerStep = 240;
    if (m_map.rows > 0)
        zoom(std::pow(heatMapZoomStep, event->angleDelta().y() / anglePerStep), channelAt(event->position().x()));
}

void HeatMap::keyPressEvent(QKeyEvent* event)
{
    const int key = m_map.rows > 0 ? event->key() : 0;
    const auto first = static_cast<double>(m_first);
    const auto count = static_cast<double>(m_count);
    // The keys zoom in on the channel that matters, as long as it is in view.
    const auto centre = [&] {
        return columnOf(frame(), peakChannel()) ? static_cast<double>(peakChannel()) + 0.5 : first + count / 2;
    };
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Up)
        zoom(heatMapZoomStep, centre());
    else if (key == Qt::Key_Minus || key == Qt::Key_Down)
        zoom(1 / heatMapZoomStep, centre());
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        showChannels(first + (key == Qt::Key_Left ? -count : count) / 4, count);
    else if (key == Qt::Key_Home)
        showChannels(0, static_cast<double>(m_map.channels));
    else
        QWidget::keyPressEvent(event);
}

void HeatMap::mousePressEvent(QMouseEvent* event)
{
    if (m_map.rows > 0)
        m_grabbed = channelAt(event->position().x());
}

void HeatMap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_map.rows > 0 && event->buttons().testFlag(Qt::LeftButton))
        showChannels(static_cast<double>(m_first) + m_grabbed - channelAt(event->position().x()),
                     static_cast<double>(m_count));
}

void HeatMap::mouseDoubleClickEvent(QMouseEvent*)
{
    showChannels(0, static_cast<double>(m_map.channels));
}

} // namespace quantscope
