#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/costs.h"
#include "core/analysis/mac_count.h"

namespace quantscope {

/// The bits of the numbers that a node multiplies by: its weights, or else its activations.
double weightWidthOf(const NodePlan& planned);
/// The product of the widths of a MAC's two factors.
double bitOperationsPerProduct(const NodePlan& planned);
/// The places where a tensor passes from one precision to another.
std::size_t conversionsIn(const Graph& graph, const Plan& plan);

/// A layer without an integer kernel counts as float, whatever its tensors are rounded to. Nothing if there are no
/// MACs at all.
std::optional<CostFigures> costFiguresOf(const Graph& graph, const Plan& plan, const MacCounts& macs);

/// Of these nodes of the user's file alone. Nothing if they have no MACs.
std::optional<MacShares> macSharesOf(const Model& model, const Plan& plan, const IdVector<NodeId, NodeCost>& costs,
                                     const std::vector<NodeId>& sourceNodes);

/// As costFiguresOf(), for a model that was run. Where the runtime has left a layer in float, that counts. `samples`
/// may be null.
std::optional<CostFigures> costAsExecuted(const Model& model, const Plan& plan, const std::vector<NodeRun>& runs,
                                          SampleSet* samples, const Progress& progress);
/// The same for another tool's file.
std::optional<CostFigures> costAsExecuted(const Model& model, const Graph& quantized, const Counterparts& counterparts,
                                          const std::vector<NodeRun>& runs, SampleSet& samples,
                                          const Progress& progress);

/// The node of the user's file that does the main work of a tidied or executed node, such as the Conv of a Conv with
/// its BatchNorm. None if it has no origins.
NodeId mainOriginOf(const Graph& source, const Node& node);

/// By source node, and without times. Merged nodes count at their main origin, and a shared weight at its first
/// reader. `macs` are those of the tidied graph, and may be null.
IdVector<NodeId, NodeCost> nodeCostsOf(const Model& model, const Plan& plan, const MacCounts* macs);

} // namespace quantscope
