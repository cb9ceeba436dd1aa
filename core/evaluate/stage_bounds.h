#pragma once

#include "core/runtime/lifetimes.h"

namespace quantscope {

/// Cuts the main scope into two dozen stages, or into fewer or more if the graph is short or very long. Near each
/// equal share of the work, it picks the position that the fewest tensors cross. It returns the positions at which the
/// stages start, and the end of the last.
///
/// `costOf` estimates a node's work. `sizeOf`, if given, is a tensor's number of values, and keeps the cuts away from
/// the largest ones.
std::vector<std::size_t> stageBounds(const Graph& graph, const Lifetimes& lifetimes,
                                     const std::function<double(NodeId)>& costOf,
                                     const std::function<double(ValueId)>& sizeOf);

} // namespace quantscope
