#pragma once

#include "core/graph/graph.h"

namespace quantscope {

// These stay within one scope, include the nodes that they start from, and keep topological order.

std::vector<NodeId> nodesUpstream(const Graph& graph, const std::vector<NodeId>& from);
std::vector<NodeId> nodesDownstream(const Graph& graph, const std::vector<NodeId>& from);

/// The nodes on any path between the two, whichever comes first. Empty if there is no such path.
std::vector<NodeId> nodesBetween(const Graph& graph, NodeId one, NodeId other);

/// The node of the main scope that is, or whose bodies hold, `id`.
NodeId outermostNode(const Graph& graph, NodeId id);

/// The innermost scope whose tensors both can read.
ScopeId commonScope(const Graph& graph, ScopeId one, ScopeId other);

/// By node: it is one of `ids`.
IdVector<NodeId, bool> flagged(const Graph& graph, const std::vector<NodeId>& ids);

} // namespace quantscope
