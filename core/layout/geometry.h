#pragma once

namespace quantscope {

struct Point {
    double x = 0;
    double y = 0;

    Point operator+(Point other) const { return {x + other.x, y + other.y}; }
    bool operator==(const Point&) const = default;
};

struct Size {
    double width = 0;
    double height = 0;

    bool operator==(const Size&) const = default;
};

struct Rect {
    Point corner{};
    Size size{};

    bool operator==(const Rect&) const = default;
};

/// A piece of an edge. It leaves and arrives in the direction of flow, and stays in the rectangle of its two ends.
struct Curve {
    Point from{};
    Point to{};
    /// If its ends are not in line: how far it runs with the flow before it turns aside.
    double bend = 0;

    bool operator==(const Curve&) const = default;
};

} // namespace quantscope
