#pragma once

#include <QRectF>

#include <vector>

namespace quantscope {

/// A piece of a running text, such as a token.
struct FlowPiece {
    double width = 0;
    /// The space in front of it, unless it starts a line.
    double gap = 0;
};

/// Sets the pieces in lines from the origin on, and returns each one's rectangle.
std::vector<QRectF> flowIntoLines(const std::vector<FlowPiece>& pieces, double width, double lineHeight);

} // namespace quantscope
