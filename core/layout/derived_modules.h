#pragma once

// Private to this folder: the ways to find modules where the nodes' names give none. All work on the main scope.

#include "core/graph/graph.h"

namespace quantscope::layout {

/// By node: its module, such as "neck/neck2/". Empty at the top level, and absent while it is not known.
using Prefixes = IdVector<NodeId, std::optional<std::string>>;

/// From weights such as "base_net.7.branch0.conv.weight". Nothing if too few of them have such names.
std::optional<Prefixes> prefixesFromWeights(const Graph& graph);

/// Stages of one resolution each, and the residual blocks in them.
Prefixes prefixesFromTopology(const Graph& graph);

/// Gives a module to each node that has none: that of the nodes that it reads from, or else of its first reader.
void spreadPrefixes(const Graph& graph, Prefixes& prefixes);

} // namespace quantscope::layout
