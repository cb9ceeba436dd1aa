#pragma once

#include "ui/base/theme.h"
#include "ui/canvas/overlay.h"

class QPainter;

namespace quantscope {

/// Paints the part of a scene in `area`, with less detail at a small zoom. The painter maps scene coordinates.
void paintScene(QPainter& painter, const Scene& scene, const Overlay& overlay, const Theme& theme, const QRectF& area,
                double zoom);

/// Saves the whole drawing as SVG or PNG, by the path's extension. Safe off the UI thread.
void saveDrawing(const Scene& scene, const Overlay& overlay, const Theme& theme, const Path& path);

} // namespace quantscope
