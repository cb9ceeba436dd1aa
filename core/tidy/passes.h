#pragma once

#include "core/graph/graph.h"

// Each pass keeps the model's results, its interface and the names of the tensors that remain.
// They work on the main scope, and do not depend on the recipe.

namespace quantscope {

/// Makes stored constants of Constant nodes, and of initializers that are also listed as inputs.
Graph liftConstants(const Graph& graph);

/// Removes Identity, and Dropout outside training, unless the result is an output of the model.
Graph removeNoOps(const Graph& graph);

/// Computes nodes that only rearrange or combine constants, so that weights behind them can be quantized.
/// Leaves those that would store a large shared tensor twice.
Graph foldConstants(const Graph& graph);

/// Merges BatchNormalization into the Conv, ConvTranspose or Gemm before it, if nothing else reads that.
Graph foldBatchNorm(const Graph& graph);

} // namespace quantscope
