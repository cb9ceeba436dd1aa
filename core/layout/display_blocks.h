#pragma once

// What a drawing can join or leave out without hiding where the data goes.

#include "core/layout/modules.h"
#include "core/ops/blocks.h"

namespace quantscope {

/// Nodes that are drawn as one card. Only the last one's result is read outside.
struct DisplayBlock {
    /// The layer, or else the last node.
    NodeId main{};
    /// In topological order.
    std::vector<NodeId> nodes{};
    /// Such as "Conv", "BN" and "SiLU".
    std::vector<std::string> steps{};
};

/// A layer with its bias, normalization and activation; a function such as a LayerNorm that is written out; and slices
/// of one tensor that are joined again. They do not overlap, and none takes only a part out of one of `modules`.
std::vector<DisplayBlock> displayBlocksOf(const Graph& graph, const Blocks& patterns, const ModuleTree& modules);

/// "Conv + BN + SiLU", or "8 Slice + Concat".
std::string describeOperators(const Graph& graph, const Blocks& patterns, const std::vector<NodeId>& nodes);

/// By node: it computes sizes or indices from shapes and constants alone, and so carries no data.
IdVector<NodeId, bool> shapeArithmeticOf(const Graph& graph);

} // namespace quantscope
