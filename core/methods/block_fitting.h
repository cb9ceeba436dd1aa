#pragma once

#include "core/methods/block_rounding.h"
#include "core/methods/method_context.h"

namespace quantscope {

/// Whether the node is a matrix product on float activations, whose 4-bit weight has a scale for each block.
bool hasFourBitBlocks(const Graph& graph, const Plan& plan, NodeId id);
/// Whether such products hold most of the quantized weights of the model's layers.
bool isMostlyFourBitBlocks(const Graph& graph, const Plan& plan);

/// Rounds the weights of those products with GPTQ, a few layers at a time. The result needs no samples any more.
std::unique_ptr<Adjustment> fitBlocks(MethodContext& context, std::span<const Sample> samples);
/// Reads what that adjustment wrote.
std::unique_ptr<Adjustment> readFittedBlocks(BinaryReader& file);

} // namespace quantscope
