#pragma once

// A layout as it is drawn: edges are lines with right angles, and a long chain may be cut into columns.

#include "core/layout/layout.h"

namespace quantscope {

using Polyline = std::vector<Point>;

struct Drawing {
    /// A group's frame, or as much of it as lies in one column.
    struct Frame {
        std::size_t group = 0;
        Rect rect{};
    };
    struct Net {
        Point start{};
        /// One for each target.
        std::vector<Point> ends{};
        std::vector<Polyline> lines{};
    };

    std::vector<Rect> boxes{};
    /// Each comes after the frames around it. The first group has none.
    std::vector<Frame> frames{};
    std::vector<Net> nets{};
    Rect bounds{};
};

struct Wrapping {
    /// The room that the drawing should fit. A larger drawing is given the same proportions.
    Size page{};
    /// Kept free beside the start of each net, for its label.
    double roomForLabels = 0;
};

Drawing drawingOf(const LayoutProblem& problem, const Layout& layout);

/// Cuts a drawing into columns, or a horizontal one into rows, and leads each edge that is cut over to the next.
Drawing wrapped(Drawing drawing, const LayoutProblem& problem, const Wrapping& wrapping);

} // namespace quantscope
