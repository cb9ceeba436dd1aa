#include "core/tuning/cost.h"

#include "core/analysis/plan_costs.h"
#include "core/ops/learnt_weights.h"

namespace quantscope {
namespace {

/// How an integer kernel compares with a float one, in its multiplications and in moving its result.
constexpr double integerProducts = 0.35;
constexpr double integerElements = 0.7;
/// A Q or a DQ, with the change of layout that goes with it, in elements moved.
constexpr double conversionElements = 1.5;
/// Beside another cost, time counts this much, so that no node is promoted and no conversion added for nothing.
constexpr double tieBreaker = 0.02;

} // namespace

Cost usualCost(const Plan& plan)
{
    if (plan.mode == Mode::WeightOnly)
        return Cost::Size;
    return plan.target.runsHere ? Cost::Latency : Cost::BitOperations;
}

double bitOperationsOf(const Graph& graph, const Plan& plan, const Workload& workload)
{
    double operations = 0;
    double inFloat = 0;
    for (const NodeId id : graph.order()) {
        operations += workload.products[id] * bitOperationsPerProduct(plan.nodes[id]);
        inFloat += workload.products[id] * 32 * 32;
    }
    return inFloat > 0 ? operations / inFloat : 1;
}

CostModel::CostModel(const Graph& graph, const Workload& workload, Cost cost, double pricePerLayer)
    : m_graph(graph), m_workload(workload), m_cost(cost), m_pricePerLayer(pricePerLayer)
{
    for (const NodeId id : graph.order()) {
        m_floatCost += unscaled(id, {}, cost);
        m_floatLatency += unscaled(id, {}, Cost::Latency);
    }
    m_floatCost = std::max(m_floatCost, 1.0);
}

double CostModel::unscaled(NodeId id, const NodePlan& planned, Cost cost) const
{
    const Node& node = m_graph[id];
    const double products = m_workload.products[id];
    if (cost == Cost::BitOperations)
        return products * bitOperationsPerProduct(planned);
    if (cost == Cost::Size) {
        double bits = 0;
        for (const auto& [slot, axis] : learntWeightsOf(m_graph, node))
            bits += weightWidthOf(planned) * static_cast<double>(m_graph.constantOf(node.inputs[slot])->size());
        return bits;
    }
    const double moving = m_workload.costOf(m_graph, id) - products;
    if (planned.kernel.empty())
        return products + moving * (planned.precision == Precision::Float32 || planned.storesWeightsOnly
                                        ? 1
                                        : 1 + 2 * conversionElements);
    return integerProducts * products + integerElements * (moving - macsPerNode) + macsPerNode;
}

double CostModel::ofNode(NodeId id, const NodePlan& planned) const
{
    const double time =
        m_cost == Cost::Latency ? 0 : tieBreaker * unscaled(id, planned, Cost::Latency) / m_floatLatency;
    return unscaled(id, planned, m_cost) / m_floatCost + time +
           (hasWeights(m_graph[id]) && !isEightBit(planned.precision) ? m_pricePerLayer : 0);
}

double CostModel::ofConversion(ValueId id) const
{
    const double time = conversionElements * (macsPerNode + macsPerElement * m_workload.elements[id]) / m_floatLatency;
    return m_cost == Cost::Latency ? time : tieBreaker * time;
}

} // namespace quantscope
