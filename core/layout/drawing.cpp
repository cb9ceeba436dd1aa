#include "core/layout/drawing.h"

#include <cmath>

namespace quantscope {
namespace {

Polyline polylineOf(const Curve& curve, bool isHorizontal)
{
    const auto& [from, to, bend] = curve;
    if (std::abs(isHorizontal ? from.y - to.y : from.x - to.x) < 1e-3)
        return {from, to};
    if (isHorizontal)
        return {from, {from.x + bend, from.y}, {from.x + bend, to.y}, to};
    return {from, {from.x, from.y + bend}, {to.x, from.y + bend}, to};
}

} // namespace

Drawing drawingOf(const LayoutProblem& problem, const Layout& layout)
{
    Drawing drawing{.boxes = layout.boxes, .bounds = layout.groups.front()};
    for (std::size_t group = 1; group < layout.groups.size(); ++group)
        drawing.frames.push_back({group, layout.groups[group]});
    for (const Route& route : layout.nets) {
        Drawing::Net& net = drawing.nets.emplace_back(Drawing::Net{route.start, route.ends});
        for (const Curve& curve : route.curves)
            net.lines.push_back(polylineOf(curve, problem.isHorizontal));
    }
    return drawing;
}

} // namespace quantscope
