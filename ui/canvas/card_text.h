#pragma once

#include "ui/canvas/scene.h"

namespace quantscope {

/// Keeps both ends of a long text, on one line.
QString shortened(const QString& text, qsizetype longest);

QString formatAttribute(const Attribute& attribute);

/// "float32 1×3×224×224".
QString formatType(const Value& value);

/// The shape for an edge, with long names of sizes cut short. Empty for a scalar, or if it is not known.
QString labelOfShape(const std::optional<Shape>& shape);

/// The rows under a node's header that the view asks for.
std::vector<Row> rowsOf(const Subject& subject, const Node& node, const ViewSettings& view);

} // namespace quantscope
