#pragma once

#include "core/ops/op_info.h"

namespace quantscope {

/// A stored matrix, kernel or table that a node multiplies by or looks up in.
struct LearntWeight {
    std::size_t slot = 0;
    /// The axis along which it gives separate results, so that each position there can have a scale of its own.
    std::optional<std::int64_t> axis{};
};

/// Wherever they sit, and whether or not any integer kernel could take them. storedWeightSlots() has only those that
/// one could.
std::vector<LearntWeight> learntWeightsOf(const Graph& graph, const Node& node);

/// Of a product with a stored matrix: the axis of that matrix which it sums over.
std::int64_t summedAxisOf(const Graph& graph, NodeId layer);

/// It mixes its input by learnt weights. Looking rows up in a table does not count.
bool isLearntLayer(const Graph& graph, const Node& node);

/// A weight that is stored as 8-bit or 16-bit integers, and made float by a Cast and a Mul by its scales.
struct WidenedWeight {
    ValueId integers{};
    ValueId scales{};
};
/// The one that this node gives, if it is such a Mul.
std::optional<WidenedWeight> widenedWeightOf(const Graph& graph, const Node& node);

/// It is among the "convolutions and matrix products" that reports count.
bool countsAsLayer(const OpInfo& info);

} // namespace quantscope
