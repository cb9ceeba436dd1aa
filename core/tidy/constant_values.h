#pragma once

// Private to this folder.

#include "core/graph/graph.h"

namespace quantscope {

/// Runs the nodes that compute `values`, which may read nothing but constants and each other. The results are copies.
std::vector<Tensor> computeConstantValues(const Graph& graph, const std::vector<ValueId>& values);

/// The graph with those results as stored constants.
Graph withComputedConstants(const Graph& graph, const std::vector<ValueId>& values);

} // namespace quantscope
