#pragma once

#include "core/layout/layout.h"
#include "ui/canvas/scene.h"

namespace quantscope {

/// Lays out a scene whose cards, frames and wires are the boxes, groups and nets of `problem`, and indexes it.
void placeScene(Scene& scene, LayoutProblem problem, double widestLabel, const Progress& progress);

} // namespace quantscope
