#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// It is a constant, perhaps behind conversions and rearrangements.
bool isStored(const Graph& graph, ValueId id);

} // namespace quantscope
