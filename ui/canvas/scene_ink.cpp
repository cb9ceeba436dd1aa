#include "ui/canvas/scene_ink.h"

#include <QPainter>

#include <cmath>

namespace quantscope {

SceneInk::SceneInk(QPainter& target, const Scene& shown, const Overlay& looks, const Theme& colours, Detail wanted)
    : painter(target), scene(shown), overlay(looks), theme(colours), detail(wanted),
      m_types{Type(metrics::titleFont()),      Type(metrics::smallFont()), Type(metrics::smallFont(true)),
              Type(metrics::conversionFont()), Type(metrics::smallFont()), Type(metrics::smallFont(true))}
{
}

const SceneInk::Shaped& SceneInk::shaped(const QString& text, Face face)
{
    Type& type = m_types[static_cast<std::size_t>(face)];
    auto known = type.texts.find(text);
    if (known == type.texts.end()) {
        known = type.texts.insert(text, {QStaticText(text), type.metrics.horizontalAdvance(text)});
        known->text.setTextFormat(Qt::PlainText);
    }
    return *known;
}

double SceneInk::widthOf(const QString& text, Face face)
{
    return text.isEmpty() ? 0 : shaped(text, face).width;
}

void SceneInk::write(const QRectF& rect, const QString& text, Face face, const QColor& colour, Qt::Alignment alignment)
{
    if (text.isEmpty())
        return;
    const Type& type = m_types[static_cast<std::size_t>(face)];
    const bool fits = widthOf(text, face) <= rect.width() + 0.5;
    const Shaped& line = shaped(fits ? text : type.metrics.elidedText(text, Qt::ElideRight, rect.width()), face);
    double x = rect.left();
    if (alignment != Qt::AlignLeft)
        x += (rect.width() - line.width) / (alignment == Qt::AlignRight ? 1 : 2);
    if (std::exchange(m_face, face) != face)
        painter.setFont(type.font);
    painter.setPen(colour);
    const double baseline = rect.center().y() + type.metrics.capHeight() / 2;
    painter.drawStaticText(QPointF(x, baseline - type.metrics.ascent()), line.text);
    // Qt misplaces a font's own line through static text as soon as the painter is scaled.
    if (face == Face::SmallStruck || face == Face::BoldStruck)
        painter.drawLine(QLineF(x, rect.center().y(), x + line.width, rect.center().y()));
}

void SceneInk::fill(const QRectF& rect, const QColor& colour, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(rect, radius, radius);
}

void SceneInk::outline(const QRectF& rect, const QPen& pen, double radius)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect, radius, radius);
}

void SceneInk::pill(const QRectF& rect, const QString& text, Face face, const QColor& colour)
{
    fill(rect, colour, rect.height() / 2);
    write(rect, text, face, theme.textOn(colour), Qt::AlignHCenter);
}

void SceneInk::chevron(const QPointF& centre, bool isOpen, const QColor& colour)
{
    const auto corner = [&](double along, double across) {
        return centre + (isOpen ? QPointF(across, along) : QPointF(along, across));
    };
    painter.setPen(QPen(colour, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({corner(-2, -4), corner(2, 0), corner(-2, 4)}));
}

} // namespace quantscope
