#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// For each tensor, a digest of all that it is computed from: the nodes before it, their constants, and the names of
/// the model's inputs. Tensors of two graphs with the same lineage hold the same values on the same sample, so what was
/// found out about one need not be found out again after an edit behind it.
using Lineages = IdVector<ValueId, std::string>;

Lineages lineagesOf(const Graph& graph);

} // namespace quantscope
