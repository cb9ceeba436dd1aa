// Float16 ends at 65,504, which a sum of squares passes easily. Calibration shows where that would happen.
//
// Many operators are homogeneous: scaling their inputs by 2ᵏ scales their result by a known power of that, and changes
// no digit. So a tensor that overflows can be held divided by a power of two, as long as every node that makes or reads
// it is such an operator. Each of those nodes gets a multiplication on its inputs or its result, so that the tensors
// which do not overflow keep their true values. Where any other node is involved, all of them leave float16 instead.

#include "core/plan/steps.h"

#include <cmath>

namespace quantscope {
namespace {

/// Other samples will go beyond those that were seen.
constexpr double largestSafeHalf = largestHalf / 2;
/// The factors themselves have to be float16 values.
constexpr int largestShift = 14;

/// Tensors that overflow, joined by the float16 nodes that make or read them.
struct OverflowRegion {
    std::vector<ValueId> tensors{};
    std::vector<NodeId> nodes{};
    /// Nothing but those nodes touches the tensors.
    bool isClosed = true;
};

struct NodeShifts {
    /// By slot.
    std::map<std::size_t, int> inputs{};
    int result = 0;
};

class OverflowFinder {
public:
    OverflowFinder(const Planning& planning, const DataFlow& flow)
        : m_graph(planning.graph), m_plan(planning.plan), m_flow(flow), m_exponents(m_graph.values().size(), 0)
    {
        const bool hasHalf = std::ranges::any_of(m_graph.order(), [&](NodeId id) { return isHalf(id); });
        if (!planning.summary || !hasHalf)
            return;
        const IdVector<NodeId, bool> hasMask = nodesWithMask(planning, flow);
        for (const ValueId id : m_graph.values().ids()) {
            const double excess = planning.summary->absMaxOf(id) / largestSafeHalf;
            // A mask does its work as minus infinity too.
            const bool isMask =
                std::ranges::any_of(m_graph[id].uses, [&](const Use& use) { return hasMask[use.node]; });
            // An even exponent stays whole under a square root.
            if (excess > 1 && std::isfinite(excess) && !isMask)
                m_exponents[id] = 2 * static_cast<int>(std::ceil(std::log2(excess) / 2));
        }
    }

    int exponentOf(ValueId id) const { return m_exponents[id]; }

    std::vector<OverflowRegion> regions() const
    {
        std::vector<OverflowRegion> found;
        IdVector<ValueId, bool> isSeen(m_graph.values().size(), false);
        for (const ValueId start : m_graph.values().ids()) {
            if (m_exponents[start] == 0 || isSeen[start])
                continue;
            if (OverflowRegion region = regionAround(start, isSeen); !region.nodes.empty())
                found.push_back(std::move(region));
        }
        return found;
    }

    bool canScale(const OverflowRegion& region) const
    {
        return region.isClosed &&
               std::ranges::all_of(region.nodes, [&](NodeId id) { return shiftsOf(id).has_value(); });
    }

    /// Nothing if the node is not homogeneous, or a factor would be too large.
    std::optional<NodeShifts> shiftsOf(NodeId id) const
    {
        const Node& node = m_graph[id];
        if (m_plan.nodes[id].isQuantized() || node.outputs.size() != 1)
            return std::nullopt;
        const int wanted = m_exponents[node.output()];
        const Algebra algebra = infoOf(node).algebra;
        std::optional<NodeShifts> shifts;
        if (const std::optional<double> degree = degreeOf(m_graph, node))
            shifts = shiftsOfDegree(node, *degree, wanted);
        else if (algebra == Algebra::Product || algebra == Algebra::Quotient ||
                 (isMatrixProduct(node) && !node.input(biasSlot)))
            shifts = shiftsOfProduct(node, algebra == Algebra::Quotient ? -1 : 1, wanted);

        const auto isTooLarge = [](const auto& entry) { return std::abs(entry.second) > largestShift; };
        if (shifts && (std::abs(shifts->result) > largestShift || std::ranges::any_of(shifts->inputs, isTooLarge)))
            return std::nullopt;
        return shifts;
    }

private:
    bool isHalf(NodeId id) const { return m_flow.carriesData(id) && computesInHalf(m_plan, id); }

    OverflowRegion regionAround(ValueId start, IdVector<ValueId, bool>& isSeen) const
    {
        OverflowRegion region{{start}};
        isSeen[start] = true;
        std::set<NodeId> nodes;
        const auto include = [&](NodeId id) {
            if (!id || !isHalf(id)) {
                region.isClosed = false;
                return;
            }
            nodes.insert(id);
            for (const std::vector<ValueId>* tensors : {&m_graph[id].inputs, &m_graph[id].outputs}) {
                for (const ValueId other : *tensors) {
                    if (other && m_exponents[other] > 0 && !isSeen[other]) {
                        isSeen[other] = true;
                        region.tensors.push_back(other);
                    }
                }
            }
        };
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows meanwhile.
        for (std::size_t next = 0; next < region.tensors.size(); ++next) {
            const Value& tensor = m_graph[region.tensors[next]];
            region.isClosed = region.isClosed && !tensor.isOutput;
            include(tensor.producer);
            for (const Use& use : tensor.uses) {
                if (!hasTrait(m_graph[use.node], Trait::IgnoresValues))
                    include(use.node);
            }
        }
        region.nodes.assign(nodes.begin(), nodes.end());
        return region;
    }

    /// All inputs go to one exponent, which is high enough for each of them and for the result.
    NodeShifts shiftsOfDegree(const Node& node, double degree, int wanted) const
    {
        const std::vector<std::size_t> slots = floatDataSlots(m_graph, node);
        int common = degree > 0 ? static_cast<int>(std::ceil(wanted / degree)) : 0;
        for (const std::size_t slot : slots)
            common = std::max(common, m_exponents[node.inputs[slot]]);
        NodeShifts shifts{.result = static_cast<int>(common * degree) - wanted};
        for (const std::size_t slot : slots)
            shifts.inputs[slot] = m_exponents[node.inputs[slot]] - common;
        // Only a larger input makes a reciprocal smaller.
        if (degree < 0 && wanted > 0)
            shifts.result = largestShift + 1;
        return shifts;
    }

    /// The exponents add up, or for a quotient subtract. The first computed operand makes up for what is missing.
    NodeShifts shiftsOfProduct(const Node& node, int signOfSecond, int wanted) const
    {
        const int natural = m_exponents[node.input(0)] + signOfSecond * m_exponents[node.input(1)];
        const std::size_t slot = signOfSecond > 0 && m_graph.constantOf(node.input(0)) ? 1 : 0;
        return {{{slot, std::min(natural - wanted, 0)}}, std::max(natural - wanted, 0)};
    }

    const Graph& m_graph;
    const Plan& m_plan;
    const DataFlow& m_flow;
    IdVector<ValueId, int> m_exponents;
};

void applyShifts(const OverflowFinder& finder, const OverflowRegion& region, const Graph& graph, Plan& plan)
{
    for (const ValueId id : region.tensors)
        plan.values[id].halfExponent = finder.exponentOf(id);
    for (const NodeId id : region.nodes) {
        const NodeShifts shifts = finder.shiftsOf(id).value_or(NodeShifts());
        for (const auto& [slot, shift] : shifts.inputs)
            plan.nodes[id].feeds[slot].shift = shift;
        plan.values[graph[id].output()].shift = shifts.result;
    }
}

} // namespace

bool protectOverflows(const Planning& planning, const DataFlow& flow)
{
    Plan& plan = planning.plan;
    const OverflowFinder finder(planning, flow);
    AutomaticRule rule{.kind = Protection::Overflow,
                       .precision = saferPrecision(plan.target),
                       .isEnabled = planning.recipe.applies(Protection::Overflow)};
    IdVector<NodeId, bool> overflows(planning.graph.nodes().size(), false);
    for (const OverflowRegion& region : finder.regions()) {
        if (finder.canScale(region))
            continue;
        for (const NodeId id : region.nodes)
            overflows[id] = !plan.nodes[id].isQuantized();
    }
    std::ranges::copy_if(planning.graph.order(), std::back_inserter(rule.nodes),
                         [&](NodeId id) { return overflows[id]; });
    if (rule.nodes.empty())
        return false;
    plan.automatic.push_back(rule);
    return rule.isEnabled;
}

void scaleOverflows(const Planning& planning, const DataFlow& flow)
{
    Plan& plan = planning.plan;
    const Graph& graph = planning.graph;
    const OverflowFinder finder(planning, flow);
    for (const OverflowRegion& region : finder.regions()) {
        if (finder.canScale(region)) {
            applyShifts(finder, region, graph, plan);
            continue;
        }
        std::vector<std::string> exposed;
        for (const NodeId id : region.nodes) {
            plan.nodes[id].hasHalfSurroundings = false;
            if (computesInHalf(plan, id))
                exposed.push_back(graph[id].name);
        }
        const auto absMaxOf = [&](ValueId id) { return planning.summary->absMaxOf(id); };
        const ValueId largest = std::ranges::max(region.tensors, {}, absMaxOf);
        if (!exposed.empty())
            plan.warn(codes::float16Overflow,
                      Message("'{}' reaches {:.0f}, and float16 ends at 65504, so {} can overflow. Mark {} there.",
                              graph[largest].name, absMaxOf(largest), someOf(exposed),
                              nameOf(saferPrecision(plan.target))));
    }
}

} // namespace quantscope
