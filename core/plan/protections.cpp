// The places where integers are known to do harm.

#include "core/plan/steps.h"
#include <cmath>
#include <ranges>

namespace quantscope {

namespace {

using Protections = IdVector<NodeId, std::optional<Reason>>;
using Flags = IdVector<ValueId, bool>;

/// Even this mildest of the usual masks makes an 8-bit step about 39.
constexpr double mildestMask = -1e4;
/// A larger constant is a weight, and reading those would slow the preview.
constexpr std::size_t largestMaskElements = 1U << 22U;
constexpr double mixedRangeRatio = 64;

bool any(const std::vector<ValueId>& ids, const Flags& flags)
{
    return std::ranges::any_of(ids, [&](ValueId id) { return id && flags[id]; });
}

void set(const std::vector<ValueId>& ids, Flags& flags)
{
    for (const ValueId id : ids) {
        if (id)
            flags[id] = true;
    }
}

bool isSoftmax(const Node& node)
{
    return node.is("Softmax") || node.is("LogSoftmax");
}

bool holdsMask(const Planning& planning, ValueId id)
{
    const Value& value = planning.graph[id];
    const bool isFilled = value.producer && planning.graph[value.producer].is("ConstantOfShape");
    const Tensor stored =
        isFilled ? planning.graph[value.producer].attribute("value", Tensor()) : value.constant.value_or(Tensor());
    if (stored.size() <= largestMaskElements &&
        std::ranges::any_of(stored.floats(), [](float number) { return number <= mildestMask; }))
        return true;
    return planning.evidence && (*planning.evidence)[id].value_or(Range()).low <= mildestMask;
}

/// Everything from where a mask arises up to the Softmax that it serves.
void protectMasks(const Planning& planning, Protections& protections)
{
    const Graph& graph = planning.graph;
    Flags feedsSoftmax(graph.values().size(), false);
    const auto leadsOn = [&](const Node& node) {
        return isSoftmax(node) || (!hasWeights(node) && any(node.outputs, feedsSoftmax));
    };
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        for (const std::size_t slot :
             leadsOn(graph[id]) ? floatDataSlots(graph, graph[id]) : std::vector<std::size_t>())
            feedsSoftmax[graph[id].inputs[slot]] = true;
    });
    Flags isMasked(graph.values().size(), false);
    for (const ValueId id : graph.values().ids())
        isMasked[id] = feedsSoftmax[id] && holdsMask(planning, id);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!leadsOn(node) || !any(node.inputs, isMasked))
            continue;
        protections[id] = Reason::Mask;
        if (!isSoftmax(node))
            set(node.outputs, isMasked);
    }
}

bool isSquare(const Graph& graph, const Node& node)
{
    const Tensor* exponent = node.is("Pow") ? graph.constantOf(node.input(1)) : nullptr;
    return (node.is("Mul") && node.input(0) == node.input(1)) ||
           (exponent && exponent->isNumeric() && exponent->toDoubles() == std::vector{2.0});
}

/// A mean of squares, what leads to it, and everything up to where it scales the data.
void protectNormalizations(const Graph& graph, Protections& protections)
{
    const auto isMean = [&](NodeId id) { return id && (graph[id].is("ReduceMean") || graph[id].is("ReduceSum")); };
    Flags isStatistic(graph.values().size(), false);
    Flags isVariance = isStatistic;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const auto isData = [&](std::size_t slot) {
            return !isStatistic[node.inputs[slot]] && !graph.constantOf(node.inputs[slot]);
        };
        if (hasWeights(node) || !(isMean(id) || any(node.inputs, isStatistic)))
            continue;
        const NodeId square = isMean(id) ? graph[node.input(0)].producer : NodeId();
        const bool startsVariance = square && isSquare(graph, graph[square]);
        if (startsVariance || any(node.inputs, isVariance))
            protections[id] = Reason::Normalization;
        if (isMean(id) || std::ranges::none_of(floatDataSlots(graph, node), isData)) {
            set(node.outputs, isStatistic);
            if (startsVariance || any(node.inputs, isVariance))
                set(node.outputs, isVariance);
        }
        if (!startsVariance)
            continue;
        protections[square] = Reason::Normalization;
        const NodeId centring = graph[graph[square].input(0)].producer;
        if (centring && graph[centring].is("Sub") && isMean(graph[graph[centring].input(1)].producer))
            protections[centring] = protections[graph[graph[centring].input(1)].producer] = Reason::Normalization;
    }
}

/// Such as boxes beside scores. Before a layer, the weights have learnt the difference, and float would cost more.
void protectMixedTails(const Graph& graph, const Evidence& evidence, const DataFlow& flow, Protections& protections)
{
    Flags isMixed(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!flow.carriesData(id) || flow.precedesLayer(id) ||
            !(joinsMixedRanges(node, evidence) || any(node.inputs, isMixed)))
            continue;
        protections[id] = Reason::MixedRanges;
        set(node.outputs, isMixed);
    }
}

} // namespace

bool joinsMixedRanges(const Node& node, const Evidence& evidence)
{
    std::vector<double> reaches;
    for (const ValueId input : node.is("Concat") ? node.dependencies() : std::vector<ValueId>()) {
        const Range range = evidence[input].value_or(Range());
        if (const double reach = std::max(-range.low, range.high); reach > 0)
            reaches.push_back(reach);
    }
    return !reaches.empty() && std::ranges::max(reaches) >= mixedRangeRatio * std::ranges::min(reaches);
}

IdVector<NodeId, std::optional<Reason>> findProtections(const Planning& planning, const DataFlow& flow)
{
    Protections protections(planning.graph.nodes().size());
    if (!planning.recipe.protects || planning.plan.mode != Mode::Static)
        return protections;
    if (planning.evidence)
        protectMixedTails(planning.graph, *planning.evidence, flow, protections);
    protectNormalizations(planning.graph, protections);
    protectMasks(planning, protections);
    return protections;
}

} // namespace quantscope
