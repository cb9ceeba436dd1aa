#pragma once

#include "core/analysis/workload.h"
#include "core/plan/plan.h"

namespace quantscope {

/// Matrix products that a method has to treat alike, because they share an input or a weight. The queries, keys and
/// values of an attention block are one group, and so are the two branches of a merged decoder.
struct ProductGroup {
    /// In graph order.
    std::vector<NodeId> layers{};
    /// One of them for each distinct input, and one for each distinct weight.
    std::vector<NodeId> readers{};
    std::vector<NodeId> owners{};
    /// The length of the axis that they sum over.
    std::int64_t channels = 0;
    /// A node outside the group reads one of its weights, as an embedding lookup reads a language model's last one.
    bool sharesWeights = false;
};

/// Of the products with a stored matrix that `isWanted`, in the order of their first layers.
std::vector<ProductGroup> productGroupsOf(const Model& model, const std::function<bool(NodeId)>& isWanted);

/// The same for all constants that hold the same numbers.
ValueId firstCopyOf(const Model& model, ValueId weight);

/// Whether products with a stored matrix do much of the model's work, as they do in a transformer.
bool isMostlyProducts(const Graph& graph, const Workload& workload);

} // namespace quantscope
