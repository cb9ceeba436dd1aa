#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/explain/heat_map.h"

#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

/// Grey up to a quarter of the largest value, so that only what stands out is warm.
QColor colourOfMagnitude(double part, const Theme& theme)
{
    const std::array stops{theme.stripe, theme.buttonBorder, theme.warm, theme.hot,
                           theme.isDark ? theme.hot.lighter(135) : theme.hot.darker(160)};
    const double position = std::clamp(part, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    const auto mix = [&](int (QColor::*component)() const) {
        return qRound(std::lerp((stops[index].*component)(), (stops[index + 1].*component)(),
                                position - static_cast<double>(index)));
    };
    return {mix(&QColor::red), mix(&QColor::green), mix(&QColor::blue)};
}

QString magnitudeText(double value)
{
    constexpr double needsExponent = 999.5;
    return value < needsExponent ? QString::number(value, 'g', value < 1 ? 2 : 3) : QString::number(value, 'f', 0);
}

/// 1, 2 or 5 times a power of ten.
std::size_t roundStepAbove(double least)
{
    for (std::size_t power = 1;; power *= 10) {
        for (const std::size_t factor : {1U, 2U, 5U}) {
            if (static_cast<double>(factor * power) >= least)
                return factor * power;
        }
    }
}

/// A label of the vertical axis, which ends just before `part`.
void drawLeftOf(QPainter& painter, const QRectF& part, double y, const QString& text)
{
    const double line = scaled(16);
    paintLine(painter, {2, y - line / 2, part.x() - 10, line}, Qt::AlignRight, text);
}

} // namespace

void HeatMap::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (m_map.rows == 0)
        return;
    const Frame parts = frame();
    for (const auto paint : {&HeatMap::paintBars, &HeatMap::paintRemarks, &HeatMap::paintCells,
                             &HeatMap::paintRowTitles, &HeatMap::paintChannelAxis, &HeatMap::paintScale}) {
        painter.setFont(font());
        painter.setPen(theme.faintInk);
        (this->*paint)(painter, parts, theme);
    }
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect().adjusted(2, 0, -2, -2), theme);
}

void HeatMap::paintBars(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const QRectF& bars = frame.bars;
    const double top = peak();
    const auto heightOf = [&](double value) { return std::round(bars.bottom() - bars.height() * value / top); };
    const auto drawLevel = [&](double value) {
        painter.fillRect(QRectF(bars.x(), heightOf(value), bars.width(), 1), theme.fillOfShare(0));
        drawLeftOf(painter, bars, heightOf(value), magnitudeText(value));
    };
    drawLevel(top);
    drawLevel(0);
    const double others = m_map.outliers.reachOfOthers;
    const bool hasOutliers = !m_showsErrors && !m_map.outliers.channels.empty();
    if (hasOutliers && std::min(bars.bottom() - heightOf(others), heightOf(others) - bars.top()) >= scaled(12))
        drawLevel(others);

    const std::span<const float> inView = std::span(peaks()).subspan(m_first, m_count);
    for (std::size_t column = 0; column < frame.columns; ++column) {
        const std::size_t first = column * frame.channelsPerColumn;
        const double value =
            std::ranges::max(inView.subspan(first, std::min(frame.channelsPerColumn, m_count - first)));
        QRectF bar = frame.columnRect(column, bars).adjusted(0, 0, -1, 0);
        bar.setTop(heightOf(value));
        QColor calm = theme.outline;
        calm.setAlphaF(0.6F);
        painter.fillRect(bar, (value >= top && marksPeak()) || (hasOutliers && value > others) ? theme.hot : calm);
    }
    if (!m_showsErrors && m_map.reachOfRange && heightOf(*m_map.reachOfRange) > bars.top() + scaled(6)) {
        painter.setPen(QPen(theme.ink, 1, Qt::DashLine));
        painter.drawLine(QLineF(bars.x(), heightOf(*m_map.reachOfRange), bars.right(), heightOf(*m_map.reachOfRange)));
    }
}

void HeatMap::paintRemarks(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const QString ofChannels =
        m_showsErrors ? tr("Largest error in each channel") : tr("Largest value in each channel");
    const QString title = m_map.hasPositionsAcross ? QString() : ofChannels;
    const QString widest = toQt(m_showsErrors ? m_map.errorRemark : m_map.widestRemark);
    const QString consequence = m_showsErrors ? QString() : toQt(m_map.rangeRemark);
    const int needed = std::max(QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(widest),
                                QFontMetrics(fontFor(TextRole::Body)).horizontalAdvance(consequence));

    // The remarks stand beside the tallest bar if the others leave room there, and otherwise above all bars.
    const double line = scaled(17);
    const std::optional<std::size_t> column = columnOf(frame, peakChannel());
    const QRectF bar = frame.columnRect(column.value_or(0), frame.bars);
    const double free = bar.height() * (1 - m_map.outliers.reachOfOthers / std::ranges::max(m_map.reaches));
    const QRectF before(QPointF(frame.bars.x() + 4, bar.y()), QPointF(bar.left() - 10, bar.y() + line));
    const QRectF behind(QPointF(bar.right() + 10, bar.y()), QPointF(frame.bars.right() + scaled(60), bar.y() + line));
    const bool isBehind = behind.width() >= needed;
    const bool isBeside = column && !m_showsErrors && m_map.outliers.channels.size() == 1 && free >= 2 * line &&
                          (isBehind || before.width() >= needed);
    if (!isBeside) {
        const QString both = consequence.isEmpty() ? widest : tr("%1. %2").arg(widest, consequence);
        QRectF room = frame.caption.adjusted(0, 0, scaled(60), 0);
        const int wanted = QFontMetrics(fontFor(TextRole::Pill)).horizontalAdvance(title + both) + 24;
        room.setWidth(std::min(room.width(), std::max<double>(frame.bars.width(), wanted)));
        const int spare = static_cast<int>(room.width()) - painter.fontMetrics().horizontalAdvance(title) - 16;
        if (QFontMetrics(fontFor(TextRole::Pill)).horizontalAdvance(both) <= spare)
            paintLine(painter, room, Qt::AlignLeft, title);
        painter.setFont(fontFor(TextRole::Pill));
        painter.setPen(marksPeak() ? theme.hot : theme.ink);
        paintLine(painter, room, Qt::AlignRight, both);
        return;
    }

    paintLine(painter, frame.caption, Qt::AlignLeft, title);
    const QRectF place = (isBehind ? behind : before).translated(0, 2);
    const Qt::Alignment towardsBar = isBehind ? Qt::AlignLeft : Qt::AlignRight;
    painter.setFont(fontFor(TextRole::Body));
    const QString others = toQt(m_map.othersRemark);
    const int othersWidth = painter.fontMetrics().horizontalAdvance(others);
    const double aboveOthers = free - line - 2;
    if (const QRectF& opposite = isBehind ? before : behind; opposite.width() >= othersWidth)
        paintLine(painter, opposite.translated(0, aboveOthers), Qt::AlignLeft, others);
    else if (aboveOthers >= 2 * line && place.width() >= othersWidth)
        paintLine(painter, place.translated(0, aboveOthers), towardsBar, others);
    painter.setPen(theme.ink);
    paintLine(painter, place.translated(0, line), towardsBar, consequence);
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme.hot);
    paintLine(painter, place, towardsBar, widest);
}

void HeatMap::paintCells(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const std::vector<float>& cells = m_showsErrors ? m_map.errors : m_map.values;
    const double top = peak();
    const double gap = frame.cellRect(0, 0).height() >= scaled(8) ? 1 : 0;
    const bool showsPictures =
        m_map.slices > 1 && frame.channelsPerColumn == 1 && frame.cellRect(0, 0).width() >= scaled(16);
    for (std::size_t column = 0; column < frame.columns; ++column) {
        if (showsPictures) {
            paintPicture(painter, frame.columnRect(column, frame.cells).adjusted(0, 0, -1, 0), m_first + column, theme);
            continue;
        }
        for (std::size_t row = 0; row < frame.rows; ++row)
            painter.fillRect(frame.cellRect(row, column).adjusted(0, 0, 0, -gap),
                             colourOfMagnitude(cells[largestIn(frame, row, column)] / top, theme));
    }
    if (const std::optional<std::size_t> column = columnOf(frame, peakChannel()); column && marksPeak())
        paintFocusRing(painter, frame.columnRect(*column, frame.cells).adjusted(-4, -4, 4, 3), theme);
}

void HeatMap::paintPicture(QPainter& painter, const QRectF& rect, std::size_t channel, const Theme& theme) const
{
    // Scaling the picture down would drop single large values, so each pixel takes the largest that it covers.
    const std::size_t across = std::min(m_map.slices, static_cast<std::size_t>(rect.width()));
    const std::size_t down = std::clamp<std::size_t>(static_cast<std::size_t>(rect.height()), 1, m_map.rows);
    const std::vector<float>& slices = m_showsErrors ? m_map.slicedErrors : m_map.slicedValues;
    std::vector<float> pixels(across * down);
    for (std::size_t row = 0; row < m_map.rows; ++row) {
        for (std::size_t slice = 0; slice < m_map.slices; ++slice) {
            float& pixel = pixels[row * down / m_map.rows * across + slice * across / m_map.slices];
            pixel = std::max(pixel, slices[(row * m_map.channels + channel) * m_map.slices + slice]);
        }
    }
    const double top = peak();
    QImage picture(static_cast<int>(across), static_cast<int>(down), QImage::Format_RGB32);
    for (std::size_t index = 0; index < pixels.size(); ++index)
        picture.setPixelColor(static_cast<int>(index % across), static_cast<int>(index / across),
                              colourOfMagnitude(pixels[index] / top, theme));
    painter.drawImage(rect, picture);
}

void HeatMap::paintRowTitles(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const std::vector<float>& cells = m_showsErrors ? m_map.errors : m_map.values;
    const auto peakRow = static_cast<std::size_t>(std::ranges::max_element(cells) - cells.begin()) / m_map.channels;
    const auto heightOf = [&](std::size_t row) { return frame.cellRect(row / frame.rowsPerCell, 0).center().y(); };
    const bool hasTokens = !m_map.tokens.empty();
    const double spacing = scaled(hasTokens ? 11 : 36);

    // The first row's number would run into the 0 of the bars.
    double previous = hasTokens ? -spacing : frame.cells.top() - spacing / 2;
    for (std::size_t row = 0; row < m_map.rows; ++row) {
        const bool hidesPeak = hasTokens && std::abs(heightOf(row) - heightOf(peakRow)) < spacing;
        if (heightOf(row) - previous < spacing || hidesPeak)
            continue;
        previous = heightOf(row);
        drawLeftOf(painter, frame.cells, previous, titleOfRow(row));
    }
    if (hasTokens) {
        painter.setFont(fontFor(TextRole::Pill));
        painter.setPen(theme.ink);
        drawLeftOf(painter, frame.cells, heightOf(peakRow), titleOfRow(peakRow));
    }
}

void HeatMap::paintChannelAxis(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const double line = scaled(16);
    const double labelWidth = scaled(44);
    const QRectF axis(frame.cells.x(), frame.cells.bottom() + 5, frame.cells.width(), line);
    const auto labelAt = [&](std::size_t column) {
        return QRectF(frame.columnRect(column, axis).center().x() - labelWidth / 2, axis.y(), labelWidth, line);
    };
    const std::optional<std::size_t> peakColumn = marksPeak() ? columnOf(frame, peakChannel()) : std::nullopt;
    const QRectF peakLabel = peakColumn ? labelAt(*peakColumn) : QRectF();
    const std::size_t step = roundStepAbove(static_cast<double>(m_count) * scaled(70) / axis.width());
    for (std::size_t channel = (m_first + step - 1) / step * step; channel < m_first + m_count; channel += step) {
        const QRectF label = labelAt(columnOf(frame, channel).value_or(0));
        if (!label.intersects(peakLabel))
            painter.drawText(label, Qt::AlignCenter, QString::number(channel));
    }
    paintLine(painter, QRectF(panelPadding, axis.bottom() + 3, axis.right() + scaled(62) - panelPadding, line),
              Qt::AlignHCenter, axisTitle(frame));
    if (peakColumn) {
        painter.setFont(fontFor(TextRole::Pill));
        painter.setPen(theme.accent);
        painter.drawText(peakLabel, Qt::AlignCenter, QString::number(peakChannel()));
    }
}

void HeatMap::paintScale(QPainter& painter, const Frame& frame, const Theme& theme) const
{
    const double line = scaled(16);
    const QRectF scale(frame.cells.right() + scaled(18), frame.cells.y(), scaled(9), frame.cells.height());
    for (int y = 0; y < scale.height(); ++y)
        painter.fillRect(QRectF(scale.x(), scale.y() + y, scale.width(), 1),
                         colourOfMagnitude(1 - y / scale.height(), theme));
    paintLine(painter, {scale.x(), scale.y() - line - 4, width() - scale.x(), line}, Qt::AlignLeft,
              '|' + (m_showsErrors ? tr("error") : tr("value")) + '|');
    const int steps = scale.height() >= 8 * line ? 4 : 1;
    for (int step = 0; step <= steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        const QRectF label(scale.right() + 5, scale.bottom() - part * (scale.height() - line / 2) - line * 0.75,
                           width() - scale.right() - 5, line);
        paintLine(painter, label, Qt::AlignLeft, magnitudeText(part * peaks()[peakChannel()]));
    }
}

} // namespace quantscope
