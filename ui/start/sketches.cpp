#include "ui/start/sketches.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr int stepSketchHeight = 104;

QRectF centredAt(const QRectF& area, int top, int width, int height)
{
    const double fitting = std::min<double>(scaled(width), area.width() - scaled(12));
    return {std::round(area.center().x() - fitting / 2), static_cast<double>(scaled(top)), fitting,
            static_cast<double>(scaled(height))};
}

void sketchNode(QPainter& painter, const QRectF& rect, const QString& title, const QString& badge, const QColor& fill,
                const Theme& theme)
{
    paintBox(painter, rect, theme.fillOfShare(0), theme.outline);
    QRectF pill({}, pillSize(badge));
    pill.moveCenter(rect.center());
    pill.moveRight(rect.right() - scaled(5));
    paintText(painter, rect.adjusted(scaled(8), 0, -pill.width() - scaled(6), 0), title, TextRole::Strong, theme.ink);
    paintPill(painter, pill, badge, fill, theme);
}

void sketchWire(QPainter& painter, const QRectF& from, const QRectF& to, const Theme& theme)
{
    const QPointF tip(from.center().x(), to.top());
    painter.setPen(theme.wire);
    painter.setBrush(theme.wire);
    painter.drawLine(QPointF(tip.x(), from.bottom()), tip);
    painter.drawPolygon(QPolygonF({tip, tip + QPointF(-3, -6), tip + QPointF(3, -6)}));
    QRectF pill({}, pillSize("Q·DQ u8"));
    pill.moveCenter({tip.x(), from.bottom() + scaled(14)});
    paintPill(painter, pill, "Q·DQ u8", theme.narrow, theme);
}

} // namespace

Sketch* sketchOfGraph()
{
    return new Sketch(stepSketchHeight, [](QPainter& painter, const QRectF& area, const Theme& theme) {
        painter.fillRect(area, theme.background);
        const QRectF first = centredAt(area, 12, 160, 24);
        const QRectF second = centredAt(area, 68, 160, 24);
        sketchWire(painter, first, second, theme);
        sketchNode(painter, first, "Conv · BN · Relu", "i8", theme.narrow, theme);
        sketchNode(painter, second, "Softmax", "i16*", theme.wide, theme);
    });
}

Sketch* sketchOfExample()
{
    return new Sketch(136, [](QPainter& painter, const QRectF& area, const Theme& theme) {
        // Its upper corners follow the tile's.
        paintBox(painter, area.adjusted(0, 0, 0, cardRadius), theme.background, {}, cardRadius - 1);
        const QRectF first = centredAt(area, 12, 120, 24);
        const QRectF module = centredAt(area, 66, 178, 61);
        const QRectF second = centredAt(area, 94, 140, 24);
        paintBox(painter, module, theme.frameFill, theme.frameOutline, cardRadius);
        paintIcon(painter, QRectF(module.x() + scaled(9), module.y() + scaled(10), scaled(9), scaled(9)),
                  "chevron-down", theme.faintInk);
        paintText(painter, QRectF(module.x() + scaled(24), module.y(), scaled(60), scaled(28)), "warp",
                  TextRole::Strong, theme.ink);
        sketchWire(painter, first, second, theme);
        sketchNode(painter, first, "Conv", "i8", theme.narrow, theme);
        sketchNode(painter, second, "GridSample", "f32*", theme.floats, theme);
    });
}

Sketch* sketchOfResult(const QString& verdict, const QString& figure)
{
    return new Sketch(stepSketchHeight, [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        painter.fillRect(area, theme.background);
        const QRectF card = centredAt(area, 14, 196, 76);
        const QRectF line(card.x() + scaled(10), card.y() + scaled(8), card.width() - scaled(20), scaled(18));
        paintBox(painter, card, theme.goodGround, {}, cardRadius);
        paintIcon(painter, QRectF(line.x(), line.y() + scaled(2), scaled(14), scaled(14)), "check-circle-fill",
                  theme.good);
        paintText(painter, line.adjusted(scaled(19), 0, 0, 0), verdict, TextRole::Strong, theme.good);
        paintText(painter, line.translated(0, scaled(22)), figure, TextRole::Name, theme.ink);
        paintGoalBar(painter, QRectF(line.x(), card.bottom() - scaled(18), line.width(), scaled(6)), 0.92, 0.88,
                     theme.good, theme.paper, theme);
    });
}

Sketch* sketchOfList(std::vector<SketchRow> rows)
{
    return new Sketch(
        stepSketchHeight, [rows = std::move(rows)](QPainter& painter, const QRectF& area, const Theme& theme) {
            painter.fillRect(area, theme.background);
            const double height =
                std::min<double>(scaled(26), (area.height() - scaled(12)) / static_cast<double>(rows.size()));
            QRectF line(scaled(14), (area.height() - height * static_cast<double>(rows.size())) / 2,
                        area.width() - scaled(28), height);
            for (const SketchRow& row : rows) {
                paintIcon(painter, QRectF(line.x(), std::round(line.center().y()) - scaled(7), scaled(14), scaled(14)),
                          row.icon, theme.faintInk);
                const QRectF room = line.adjusted(scaled(23), 0, 0, 0);
                paintText(painter, room, row.text, TextRole::Body, theme.ink);
                if (painter.fontMetrics().horizontalAdvance(row.text + ' ' + row.note) < room.width())
                    paintText(painter, room, row.note, TextRole::Caption, theme.faintInk, Qt::AlignRight);
                line.translate(0, height);
            }
        });
}

} // namespace quantscope
