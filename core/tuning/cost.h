#pragma once

#include "core/analysis/workload.h"
#include "core/plan/plan.h"

namespace quantscope {

enum class Cost { Latency, Size, BitOperations };

inline constexpr auto costNames = std::to_array<Named<Cost>>({
    {Cost::Latency, "latency"},
    {Cost::Size, "size"},
    {Cost::BitOperations, "bitops"},
});

/// Latency where it can be measured and quantizing is for speed; otherwise size or bit operations.
Cost usualCost(const Plan& plan);

/// The multiplications of all layers, each times the widths of its two factors, as a share of those in float32.
double bitOperationsOf(const Graph& graph, const Plan& plan, const Workload& workload);

/// Estimates what a node or a conversion adds to a cost, as a share of the float model's.
class CostModel {
public:
    /// `pricePerLayer` is added for each layer without an 8-bit kernel.
    CostModel(const Graph& graph, const Workload& workload, Cost cost, double pricePerLayer = 0);

    /// With the types and the kernel in `planned`.
    double ofNode(NodeId id, const NodePlan& planned) const;
    double ofConversion(ValueId id) const;

private:
    double unscaled(NodeId id, const NodePlan& planned, Cost cost) const;

    const Graph& m_graph;
    const Workload& m_workload;
    Cost m_cost;
    double m_pricePerLayer;
    double m_floatCost = 0;
    double m_floatLatency = 0;
};

} // namespace quantscope
