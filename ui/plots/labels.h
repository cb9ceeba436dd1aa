#pragma once

// Labels on a chart's data, and room for them.

#include "ui/base/fonts.h"

#include <QColor>
#include <QPolygonF>

#include <optional>

class QPainter;

namespace quantscope {

/// A piece of one line of text.
struct TextPiece {
    QString text{};
    TextRole role = TextRole::Caption;
    QColor colour{};
};

/// A figure's title as a heading: "Boxes kept", but "mAP".
QString sentenceCase(QString title);

/// The size of the pieces side by side, with a space between them.
QSizeF sizeOfPieces(const std::vector<TextPiece>& pieces);
/// From the left of `rect`. What does not fit is elided.
void paintPieces(QPainter& painter, const QRectF& rect, const std::vector<TextPiece>& pieces);

/// Finds places for labels where they hide neither the data nor each other.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds) : m_bounds(bounds) {}

    void keepFree(const QRectF& rect) { m_taken.push_back(rect); }
    void keepLineFree(const QPolygonF& line);

    /// The first of these that is free and within the bounds. It is taken from then on.
    std::optional<QRectF> takeFirstFree(const std::vector<QRectF>& candidates);
    /// The free place that is nearest to a point, with `gap` pixels between them at least, and `reach` at most.
    std::optional<QRectF> takeNear(const QPointF& point, const QSizeF& size, double gap, double reach);

private:
    bool isFree(const QRectF& rect) const;

    QRectF m_bounds;
    std::vector<QRectF> m_taken;
};

} // namespace quantscope
