#pragma once

#include "core/target/target.h"

namespace quantscope {

/// By node: why the target's backend leaves it to the CPU, as a sentence. Nothing for the nodes that it runs, for Q and
/// DQ, and for what a runtime computes once as it loads. `graph` needs its types and shapes.
IdVector<NodeId, std::optional<Message>> predictFallbacks(const Graph& graph, const Target& target);

/// The inputs whose shapes are not fixed.
std::vector<ValueId> openInputsOf(const Graph& graph);

} // namespace quantscope
