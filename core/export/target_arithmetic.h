#pragma once

#include "core/target/target.h"

namespace quantscope {

/// A graph that computes on ONNX Runtime's CPU provider what the target computes for this Q/DQ graph. Nothing if the
/// graph does so as it is. Every tensor keeps its name and its type.
std::optional<Graph> withTargetArithmetic(const Graph& graph, const Target& target);

} // namespace quantscope
