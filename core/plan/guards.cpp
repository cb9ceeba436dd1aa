// ONNX Runtime fuses any operator that it finds between a DQ and a Q, quantizing float weights as it loads, and it
// moves Q and DQ across rearranging operators to find more. A guard is an exact copy that it cannot see through.

#include "core/plan/steps.h"
#include "core/target/operators.h"

#include <algorithm>
#include <ranges>

namespace quantscope {
namespace {

/// The runtime widens stored weights as it loads, and then sees a float node.
bool looksFloat(const NodePlan& node)
{
    return !isQuantized(node.precision) || node.storesWeightsOnly;
}

/// The runtime can drop such a node, or carry a Q or DQ across it.
bool isTransparent(const Node& node)
{
    const Behaviour behaviour = behaviourOf(node);
    return behaviour == Behaviour::Rearranging || behaviour == Behaviour::Clamp ||
           infoOf(node).movement == Movement::Border || infoOf(node).movement == Movement::Convert;
}

/// By tensor: a Q reads it, directly or behind transparent float nodes that get no guard of their own.
IdVector<ValueId, bool> reachesQuantizer(const Graph& graph, const Plan& plan)
{
    IdVector<ValueId, bool> reaches(graph.values().size(), false);
    for (const ValueId id : graph.values().ids())
        reaches[id] = !plan.values[id].others.empty();
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        const bool isPlainFloat = looksFloat(plan.nodes[id]) && !plan.nodes[id].isMarkedFloat();
        if (isPlainFloat && isTransparent(node) && node.input(0) && node.output() && reaches[node.output()])
            reaches[node.input(0)] = true;
    });
    return reaches;
}

/// The runtime has a kernel for the operator, though the target may not use it for this node.
bool isFusable(const Plan& plan, const Node& node)
{
    return hasTrait(node, Trait::OrtFusesUnlisted) ||
           plan.target.integers.at(Precision::Int8).kernels.contains(node.op);
}

void guardInputs(NodePlan& node)
{
    for (InputEdge& edge : node.feeds)
        edge.isGuarded = !!edge.quantizer;
}

/// A Q that the runtime carries back across the node would round that output of the model too.
bool readsFloatOutput(const Graph& graph, const Plan& plan, const Node& node)
{
    const ValueId input = node.input(0);
    return input && graph[input].isOutput && graph[input].producer && !plan.values[input].produced;
}

/// A backend with a list of operators makes an integer unit of nearly anything between a DQ and a Q, or fails on it.
bool isGuardedOnBackend(const Graph& graph, const Plan& plan, NodeId id)
{
    const Node& node = graph[id];
    if (plan.target.operators.empty() || hasTrait(node, Trait::IgnoresValues))
        return false;
    // A comparison or an ArgMax gives the same answer on the integers themselves, where it takes their type.
    const auto isFloatResult = [&](ValueId result) { return result && isFloat(graph[result].type); };
    const auto isSignedInput = [&](const InputEdge& edge) {
        return edge.quantizer && isSigned(plan.quantizers[edge.quantizer].type);
    };
    return std::ranges::any_of(node.outputs, isFloatResult) ||
           std::ranges::any_of(plan.nodes[id].feeds, isSignedInput) || infoOf(node).movement == Movement::Convert;
}

/// The backend would merge the node into the float16 layer before it, as a table that is ten times coarser.
bool wouldBecomeCoarse(const Graph& graph, const Plan& plan, NodeId id)
{
    const BackendOperator* known = plan.target.operatorOf(graph[id]);
    if (!known || !known->isCoarseBehindLayer || !computesInHalf(plan, id))
        return false;
    const NodeId producer = graph[graph[id].input(0)].producer;
    // The Add of a bias becomes part of its layer.
    return producer && computesInHalf(plan, producer) &&
           (hasWeights(graph[producer]) || infoOf(graph[producer]).algebra == Algebra::Sum);
}

bool wouldFuse(const Graph& graph, const Plan& plan, NodeId id, bool reachesQ)
{
    const Node& node = graph[id];
    const Behaviour behaviour = behaviourOf(node);
    if (behaviour == Behaviour::Layer || (isTransparent(node) && behaviour != Behaviour::Clamp))
        return true;
    const auto isDequantized = [&](std::size_t slot) { return !!plan.nodes[id].feeds[slot].quantizer; };
    return isFusable(plan, node) && reachesQ && std::ranges::all_of(floatDataSlots(graph, node), isDequantized);
}

/// Keeps the backend from merging the Sigmoid and the Mul of a 16-bit SiLU.
void guardGate(const Graph& graph, Plan& plan, NodeId id)
{
    const Node& node = graph[id];
    NodePlan& planned = plan.nodes[id];
    if (infoOf(node).algebra != Algebra::Product || planned.precision != Precision::Int16 || planned.kernel.empty())
        return;
    for (std::size_t slot = 0; slot < 2; ++slot) {
        const NodeId gate = graph[node.input(slot)].producer;
        const BackendOperator* known = gate ? plan.target.operatorOf(graph[gate]) : nullptr;
        if (known && known->needsGuardAsGate && graph[gate].input(0) == node.input(1 - slot) &&
            plan.nodes[gate].precision == Precision::Int16 &&
            graph[node.input(slot)].shape.value_or(Shape()).size() <= 4)
            planned.feeds[slot].isGuarded = true;
    }
}

void guardQuantizedNode(const Graph& graph, Plan& plan, NodeId id)
{
    const Node& node = graph[id];
    NodePlan& planned = plan.nodes[id];
    ValuePlan& output = plan.values[node.output()];
    // A layer with a float result would be merged with a float Add or Transpose behind it, and lose its kernel.
    output.isGuarded = planned.isStatic() && (plan.form == Form::Qdq || planned.kernel.empty()) && !output.produced &&
                       !absorbedClampOf(graph, plan, node.output()) && !graph[node.output()].uses.empty();
    // The node that adds the outliers' product, or that applies the scales of the tokens, does a guard's work.
    if (planned.conditioning && (!planned.conditioning->outliers.empty() || planned.conditioning->scalesTokens))
        output.isGuarded = false;
    const bool mayFuse = planned.mode == Mode::WeightOnly ? isMatrixProduct(node) : isFusable(plan, node);
    // Newer runtimes make a kernel of narrow weights alone, which rounds the wide activations to 8 bits again.
    const bool hasNarrowWeights = planned.reason == Reason::Marked && isMatrixProduct(node) &&
                                  isInteger(planned.weights) && bitsOf(planned.weights) < 16;
    if (planned.kernel.empty() && mayFuse && (planned.precision == Precision::Int8 || hasNarrowWeights))
        guardInputs(planned);
    guardGate(graph, plan, id);
}

} // namespace

void placeGuards(const Graph& graph, Plan& plan)
{
    const IdVector<ValueId, bool> reachesQ = reachesQuantizer(graph, plan);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        NodePlan& planned = plan.nodes[id];
        if (!node.output())
            continue;
        ValuePlan& output = plan.values[node.output()];
        if (!looksFloat(planned)) {
            guardQuantizedNode(graph, plan, id);
            continue;
        }
        if (planned.isMarkedFloat() || isGuardedOnBackend(graph, plan, id) ||
            wouldFuse(graph, plan, id, reachesQ[node.output()]))
            guardInputs(planned);
        if (wouldBecomeCoarse(graph, plan, id))
            planned.feeds[0].isGuarded = true;
        output.isGuarded = isTransparent(node) && reachesQ[node.output()] &&
                           (planned.isMarkedFloat() || readsFloatOutput(graph, plan, node));
    }
}

} // namespace quantscope
