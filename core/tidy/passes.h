#pragma once

#include "core/graph/graph.h"

// Each pass keeps the model's results, its interface and the names of the tensors that remain.
// They work on all scopes, and do not depend on the recipe.

namespace quantscope {

/// Makes stored constants of Constant nodes, and of initializers that are also listed as inputs.
Graph liftConstants(const Graph& graph);

/// Spells out the old Hardmax and GroupNormalization, whose meaning libonnx's converter would change.
Graph replaceOutdatedOperators(const Graph& graph);

/// Writes ONNX Runtime's FusedConv, FusedGemm and FusedMatMul, and CastLike, as the standard operators that they are.
/// The opset has to be 13 or later.
Graph spellOutOperators(const Graph& graph);
class GraphEditor;
/// Its step for the runtime's Attention, which becomes a MatMul and a MultiHeadAttention. One with a cache stays whole.
void splitAttention(const Graph& graph, NodeId id, GraphEditor& editor);

/// Removes Identity, and Dropout outside training, unless the result is an output of the model.
Graph removeNoOps(const Graph& graph);

/// Computes nodes that only rearrange or combine constants, so that weights behind them can be quantized.
/// Leaves those that would store a large shared tensor twice, unless storeConstantsOnce() can undo that.
Graph foldConstants(const Graph& graph);

/// Computes the weights of layers that any longer formula makes of constants, such as a weight norm or a low-rank
/// update. Leaves those that would then take more room than their parts.
Graph foldComputedWeights(const Graph& graph);

/// Multiplies a Gemm's weight by its alpha and its bias by its beta, and gives the bias a value for each channel.
/// Integer kernels take no other bias.
Graph foldGemmFactors(const Graph& graph);

/// Merges BatchNormalization, and a Mul or Add per channel, into the Conv, ConvTranspose, Gemm or BatchNormalization
/// before it, if nothing else reads that. A BatchNormalization that remains is reduced to a gain and a shift.
Graph foldBatchNorm(const Graph& graph);

/// Whether a layer computes in float16 or bfloat16.
bool computesInHalf(const Graph& graph);
/// Makes the model compute in float32 between casts at its inputs and outputs.
Graph widenToFloat32(const Graph& graph);

} // namespace quantscope
