#pragma once

#include "ui/canvas/scene.h"

namespace quantscope {

/// What lies under a point. At most one of the three is present.
struct Hit {
    std::optional<std::size_t> card{};
    /// Only its title counts.
    std::optional<std::size_t> frame{};
    std::optional<std::size_t> wire{};
    /// The chevron that folds or unfolds a module.
    bool isOnFoldMark = false;
};

/// `slack` is how far beside an edge or a tiny card still counts.
Hit pick(const Scene& scene, const QPointF& point, double slack);

std::optional<std::size_t> wireThrough(const Scene& scene, const QRectF& area);

/// The card that an arrow key leads to: along an edge in the direction of flow, or to the nearest beside it.
std::optional<std::size_t> neighbourOf(const Scene& scene, std::size_t card, Qt::Key key);

std::optional<std::size_t> nearestCard(const Scene& scene, const QRectF& area);

} // namespace quantscope
