#pragma once

// The Start page's drawings. They show what things look like, and hold no measured figure.

#include "ui/start/tile.h"

namespace quantscope {

/// Two nodes with a Q/DQ badge between them.
Sketch* sketchOfGraph();
/// The same, with the second node in a module and marked float32.
Sketch* sketchOfExample();
Sketch* sketchOfResult(const QString& verdict, const QString& figure);

struct SketchRow {
    QString icon{};
    QString text{};
    QString note{};
};

Sketch* sketchOfList(std::vector<SketchRow> rows);

} // namespace quantscope
