#include "ui/samples/sample_legend.h"

#include "ui/base/fonts.h"
#include "ui/samples/sample_pane.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr int legendSwatchWidth = 16;
constexpr int legendTextOffset = legendSwatchWidth + 7;
constexpr int gapInLegend = 14;

int widthInLegend(const LegendEntry& entry)
{
    return QFontMetrics(fontFor(TextRole::Body)).horizontalAdvance(entry.text) + scaled(legendTextOffset + gapInLegend);
}

} // namespace

void SampleLegend::setOutput(const OutputFigures* output)
{
    m_output = output;
    setFixedSize(sizeHint());
    update();
}

QSize SampleLegend::sizeHint() const
{
    int sum = 0;
    if (m_output) {
        for (const LegendEntry& entry : legendOf(*m_output, Theme(palette())))
            sum += widthInLegend(entry);
    }
    return {sum, scaled(24)};
}

void SampleLegend::paintEvent(QPaintEvent*)
{
    if (!m_output)
        return;
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontFor(TextRole::Body));
    QRect room = rect().adjusted(2, 0, 0, 0);
    for (const LegendEntry& entry : legendOf(*m_output, theme)) {
        painter.setPen(entry.pen);
        painter.setBrush(entry.fill.isValid() ? QBrush(entry.fill) : QBrush());
        painter.drawRoundedRect(
            QRectF(room.left(), (height() - scaled(11)) / 2.0, scaled(legendSwatchWidth), scaled(11)), 2, 2);
        painter.setPen(theme.ink);
        painter.drawText(room.adjusted(scaled(legendTextOffset), 0, 0, 0), Qt::AlignVCenter, entry.text);
        room.setLeft(room.left() + widthInLegend(entry));
    }
}

} // namespace quantscope
