#pragma once

#include "ui/base/theme.h"
#include "ui/canvas/overlay.h"

namespace quantscope {

/// One colour of a colouring, and what it stands for.
struct Swatch {
    QString text{};
    QColor fill{};
};

/// The fill of a card's header.
QColor headerColour(const Scene& scene, const Overlay& overlay, const Theme& theme, std::size_t card);

/// Opaque, so that a title on it can cover an edge.
QColor frameColour(const Frame& frame, const Theme& theme);

/// For a card that is only a speck, and so must differ clearly from the ground.
QColor colourFromAfar(const Scene& scene, const Overlay& overlay, const Theme& theme, std::size_t card);

/// All that headerColour() can give. Of the operators' colours, only those in the scene.
std::vector<Swatch> swatchesOf(const Scene& scene, Colouring colouring, const Theme& theme);

} // namespace quantscope
