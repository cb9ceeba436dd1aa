#include "ui/plots/plot_keys.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"

namespace quantscope {
namespace {

constexpr int keySide = 8;
constexpr int gapBehindKey = 4;
constexpr int gapBetweenKeys = 10;

void paintKey(QPainter& painter, const QRectF& box, const PlotKeys::Key& key)
{
    using Symbol = PlotKeys::Key::Symbol;
    if (key.symbol == Symbol::Square) {
        paintBox(painter, box, key.colour, {}, 2);
    } else if (key.symbol == Symbol::Line) {
        painter.fillRect(QRectF(box.x(), box.center().y() - 1, box.width(), 2), key.colour);
    } else {
        painter.setPen(QPen(key.colour, 1, Qt::DotLine));
        painter.drawLine(QLineF(box.center().x(), box.top() - 2, box.center().x(), box.bottom() + 2));
    }
}

} // namespace

PlotKeys::PlotKeys(QCustomPlot* chart, std::vector<Key> keys, int reserved, const Theme& theme)
    : QCPAbstractItem(chart), m_keys(std::move(keys)), m_reserved(reserved), m_ink(theme.faintInk)
{
    setClipToAxisRect(false);
}

void PlotKeys::draw(QCPPainter* painter)
{
    painter->setFont(fontFor(TextRole::Caption));
    const auto widthOf = [&](const Key& key) {
        return gapBetweenKeys + keySide + gapBehindKey + painter->fontMetrics().horizontalAdvance(key.name);
    };
    int x = parentPlot()->viewport().width();
    std::size_t shown = 0;
    for (; shown < m_keys.size() && x - widthOf(m_keys[shown]) >= m_reserved; ++shown)
        x -= widthOf(m_keys[shown]);

    const int height = scaled(18);
    for (const Key& key : std::span(m_keys).first(shown)) {
        paintKey(*painter, QRectF(x + gapBetweenKeys, (height - keySide) / 2.0, keySide, keySide), key);
        painter->setPen(m_ink);
        painter->drawText(QRect(x, 0, widthOf(key), height), Qt::AlignRight | Qt::AlignVCenter, key.name);
        x += widthOf(key);
    }
}

} // namespace quantscope
