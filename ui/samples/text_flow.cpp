#include "ui/samples/text_flow.h"

namespace quantscope {

std::vector<QRectF> flowIntoLines(const std::vector<FlowPiece>& pieces, double width, double lineHeight)
{
    std::vector<QRectF> places;
    QPointF pen;
    for (const FlowPiece& piece : pieces) {
        if (pen.x() > 0 && pen.x() + piece.gap + piece.width > width)
            pen = {0, pen.y() + lineHeight};
        if (pen.x() > 0)
            pen.rx() += piece.gap;
        places.emplace_back(pen, QSizeF(piece.width, lineHeight));
        pen.rx() += piece.width;
    }
    return places;
}

} // namespace quantscope
