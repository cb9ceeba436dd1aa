#pragma once

#include "core/graph/graph.h"

#include <span>

namespace quantscope {

/// Some nodes of the main scope as a graph of their own, with the same names. Its inputs are the tensors that they read
/// from other nodes. It takes time by their number, not by the size of `graph`.
Graph extracted(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& outputs);

/// Only what the outputs depend on, with new ids.
Graph withoutDeadNodes(const Graph& graph);

} // namespace quantscope
