#pragma once

// Private to this folder: the layout of one group, flowing downwards.

#include "core/layout/layout.h"

#include <limits>
#include <optional>

namespace quantscope::layout {

constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

/// A box, an inner group, or a port on the group's own border.
struct Item {
    enum class Pin { Free, Top, Bottom };

    Size size{};
    Pin pin = Pin::Free;
    double roomBeside = 0;
    double roomBefore = 0;
    double roomAfter = 0;
    std::size_t weight = 0;
};

struct Terminal {
    std::size_t item = 0;
    /// From the item's centre. Without it, routing spreads the terminals along the item's side.
    std::optional<double> offset{};
};

/// The part of a net that lies in this group.
struct Link {
    Terminal source{};
    std::vector<Terminal> targets{};
};

struct Level {
    std::vector<Item> items{};
    std::vector<Link> links{};
};

/// An item, or a placeholder where a link crosses a rank.
struct Vertex {
    std::size_t rank = 0;
    std::size_t order = 0;
    /// Of its centre.
    double x = 0;
    std::vector<std::size_t> above{};
    std::vector<std::size_t> below{};
};

/// Joins two vertices in neighbouring ranks.
struct Step {
    std::size_t upper = 0;
    std::size_t lower = 0;
    double upperOffset = 0;
    double lowerOffset = 0;
    std::size_t link = 0;
    /// Which of the link's targets it reaches, if any.
    std::size_t target = none;
    /// The weight of the heaviest path through it. The highest make the trunk.
    std::size_t weight = 0;
};

struct Layers {
    /// The items come first, under their own indices.
    std::vector<Vertex> vertices{};
    std::vector<Step> steps{};
    std::vector<std::vector<std::size_t>> ranks{};
    /// Links that are too long for placeholders, and run beside the drawing.
    std::vector<std::size_t> laneLinks{};
};

struct LevelLayout {
    std::vector<Point> corners{};
    std::vector<Route> links{};
    Size size{};
};

Layers assignRanks(const Level& level);
void orderRanks(const Level& level, Layers& layers, const Progress& progress);
void assignPositions(const Level& level, Layers& layers);
LevelLayout route(const Level& level, const Layers& layers);

} // namespace quantscope::layout
