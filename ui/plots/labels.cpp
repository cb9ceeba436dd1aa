#include "ui/plots/labels.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace quantscope {
namespace {

constexpr double spaceBetweenPieces = 4;

double widthOfPiece(const TextPiece& piece)
{
    return std::ceil(QFontMetricsF(fontFor(piece.role)).horizontalAdvance(piece.text)) + 1;
}

} // namespace

QString sentenceCase(QString title)
{
    if (title.size() > 1 && !title[1].isUpper())
        title[0] = title[0].toUpper();
    return title;
}

QSizeF sizeOfPieces(const std::vector<TextPiece>& pieces)
{
    double width = -spaceBetweenPieces;
    for (const TextPiece& piece : pieces)
        width += piece.text.isEmpty() ? 0 : widthOfPiece(piece) + spaceBetweenPieces;
    return {std::max(width, 0.0), static_cast<double>(scaled(15))};
}

void paintPieces(QPainter& painter, const QRectF& rect, const std::vector<TextPiece>& pieces)
{
    QRectF room = rect;
    for (const TextPiece& piece : pieces) {
        if (piece.text.isEmpty() || room.width() <= 0)
            continue;
        const QFont font = fontFor(piece.role);
        painter.setFont(font);
        painter.setPen(piece.colour);
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                         QFontMetricsF(font).elidedText(piece.text, Qt::ElideRight, room.width()));
        room.setLeft(room.left() + widthOfPiece(piece) + spaceBetweenPieces);
    }
}

void LabelPlacer::keepLineFree(const QPolygonF& line)
{
    // One box for each narrow column of pixels, so that a line of 10,000 points costs no more than a short one.
    constexpr double columnWidth = 8;
    std::map<int, QRectF> columns;
    for (qsizetype at = 1; at < line.size(); ++at) {
        const QPointF from = line[at - 1];
        const QPointF to = line[at];
        const double right = std::min(to.x(), m_bounds.right());
        const double slope = to.x() > from.x() ? (to.y() - from.y()) / (to.x() - from.x()) : 0;
        const auto pointAt = [&](double x) { return QPointF(x, from.y() + slope * (x - from.x())); };
        const double left = std::max(from.x(), m_bounds.left());
        for (int step = 0; left + step * columnWidth < right; ++step) {
            const double x = left + step * columnWidth;
            const QRectF piece = QRectF(pointAt(x), pointAt(std::min(x + columnWidth, right))).normalized();
            columns[static_cast<int>(x / columnWidth)] |= piece.adjusted(-2, -2, 2, 2);
        }
    }
    for (const auto& [column, box] : columns)
        keepFree(box);
}

bool LabelPlacer::isFree(const QRectF& rect) const
{
    return m_bounds.contains(rect) &&
           std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(rect); });
}

std::optional<QRectF> LabelPlacer::takeFirstFree(const std::vector<QRectF>& candidates)
{
    const auto found = std::ranges::find_if(candidates, [this](const QRectF& rect) { return isFree(rect); });
    if (found == candidates.end())
        return std::nullopt;
    keepFree(*found);
    return *found;
}

std::optional<QRectF> LabelPlacer::takeNear(const QPointF& point, const QSizeF& size, double gap, double reach)
{
    constexpr double step = 6;
    // Above is better than below, where the lines of a falling chart go on.
    constexpr double costOfBelow = 1.3;
    constexpr double costOfLeft = 10;
    std::vector<std::pair<double, QRectF>> ranked;
    const int steps = static_cast<int>(reach / step);
    for (int across = 0; across <= steps; ++across) {
        for (int down = -steps; down <= steps; ++down) {
            const double dx = gap + across * step;
            const double top = point.y() + down * step - size.height() / 2;
            const double distance = std::hypot(across * step, down * step * (down > 0 ? costOfBelow : 1));
            ranked.emplace_back(distance, QRectF({point.x() + dx, top}, size));
            ranked.emplace_back(distance + costOfLeft, QRectF({point.x() - dx - size.width(), top}, size));
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<QRectF> candidates;
    std::ranges::transform(ranked, std::back_inserter(candidates), [](const auto& entry) { return entry.second; });
    return takeFirstFree(candidates);
}

} // namespace quantscope
