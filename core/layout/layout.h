#pragma once

// A layered layout of boxes in nested groups. It sees only sizes and connections.
//
// A *net* is one source with all its targets. It runs as one trunk that branches just above each target, so a mask
// that feeds every layer costs one line. Each group is laid out on its own, innermost first, and is one large box to
// its parent; a net crosses its border at a port. Within a group the phases are the classic ones: ranks
// (ranking.cpp), order within each rank (ordering.cpp), positions (positioning.cpp) and curves (routing.cpp).
// Edges bend only in the gaps between ranks, so none passes through a box. drawing.h turns the result into lines.
//
// Left out on purpose: network simplex and dagre's label nodes, whose cost grows faster than the graph.

#include "core/base/progress.h"
#include "core/layout/geometry.h"

#include <vector>

namespace quantscope {

/// The nets may form no cycle, also not when a group is taken as one box.
struct LayoutProblem {
    struct Box {
        Size size{};
        std::size_t group = 0;
        /// How many nodes it stands for. The path with the most becomes the trunk.
        std::size_t weight = 1;
    };
    struct Group {
        /// Comes earlier in `groups`.
        std::size_t parent = 0;
        /// Room at its top.
        Size title{};
    };
    struct Net {
        std::size_t source = 0;
        std::vector<std::size_t> targets{};
    };

    std::vector<Box> boxes{};
    /// The first is the whole drawing.
    std::vector<Group> groups{{}};
    std::vector<Net> nets{};

    bool isHorizontal = false;
    /// Room that is kept free around each box for labels: beside it, and before and after it in the flow.
    double roomBeside = 0;
    double roomBefore = 16;
    double roomAfter = 16;
};

struct Route {
    Point start{};
    /// For each target, the last bend before it, and the point where the edge meets it.
    std::vector<Curve> approaches{};
    std::vector<Point> ends{};
    std::vector<Curve> curves{};

    bool operator==(const Route&) const = default;
};

struct Layout {
    std::vector<Rect> boxes{};
    std::vector<Rect> groups{};
    std::vector<Route> nets{};

    bool operator==(const Layout&) const = default;
};

/// Deterministic, free of recursion, and close to linear in time and memory.
Layout computeLayout(const LayoutProblem& problem, const Progress& progress = {});

} // namespace quantscope
