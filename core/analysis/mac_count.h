#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"

namespace quantscope {

/// The shape that each tensor had on one sample. Nothing for one that was not computed.
using TensorDims = IdVector<ValueId, std::optional<Dims>>;
/// The multiply-accumulates (MACs) of each node, for one sample.
using MacCounts = IdVector<NodeId, double>;

/// Those of the constants, and of these tensors on the sample. It runs the graph only if it does not declare them all.
TensorDims dimsOnSample(const Graph& graph, const std::vector<ValueId>& tensors, const Sample& sample,
                        const Progress& progress = {});

/// The MACs of a convolution, a matrix product, a recurrent layer or an attention. Other nodes have none, nor has one
/// whose shapes are not known. Biases do not count.
double macsOfNode(const Graph& graph, const Node& node, const TensorDims& dims);

/// Without a sample, an open batch counts as 1, and there are no counts if any other size is open.
std::optional<MacCounts> countMacs(const Graph& graph, const Sample* sample, const Progress& progress = {});

} // namespace quantscope
