#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// Gives a graph that one of libonnx's tools made from the outline of `original` back what the tool lost:
/// weights, declarations, origins, and the names of the nodes and tensors that it replaced.
Graph reconcile(const Graph& rewritten, const Graph& original);

} // namespace quantscope
