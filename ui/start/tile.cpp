#include "ui/start/tile.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"

#include <QPainter>
#include <QVBoxLayout>

namespace quantscope {

Tile::Tile(Kind kind) : m_kind(kind), m_column(new QVBoxLayout(this))
{
    m_column->setContentsMargins(1, 1, 1, 1);
    m_column->setSpacing(0);
}

void Tile::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    if (m_kind != Kind::DropZone) {
        paintBox(painter, rect(), theme.paper, m_kind == Kind::Current ? theme.accent : theme.divider, cardRadius);
        return;
    }
    QColor fill = theme.accentTint;
    fill.setAlphaF(0.45F);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), cardRadius, cardRadius);
}

Sketch::Sketch(int height, Painting painting) : m_painting(std::move(painting))
{
    setFixedHeight(scaled(height));
}

void Sketch::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_painting(painter, rect(), Theme(palette()));
}

} // namespace quantscope
