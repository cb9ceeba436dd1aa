#pragma once

#include <QString>

#include <functional>

class QCustomPlot;
class QPainter;

namespace quantscope {

/// Adds an item to a chart that paints in the chart's pixels, for labels and markers that QCustomPlot has no item for.
/// It goes with the chart's other items. `layer` is "background" to lie below the grid, or "axes" to lie above the
/// data.
void addPaintedItem(QCustomPlot& chart, const QString& layer, std::function<void(QPainter&)> paint);

} // namespace quantscope
