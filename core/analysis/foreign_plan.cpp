#include "core/analysis/foreign_plan.h"

#include "core/analysis/rescaled_channels.h"

namespace quantscope {
namespace {

void describeValue(const Graph& graph, ValueId id, const Counterpart& counterpart, ForeignPlan& foreign)
{
    const Value& value = graph[id];
    Plan& plan = foreign.plan;
    InputEdge edge{.isHalf = counterpart.isHalf};
    plan.values[id].isHalf = counterpart.isHalf && value.producer;
    if (counterpart.encoding) {
        const Encoding& encoding = *counterpart.encoding;
        edge.quantizer =
            plan.quantizers.add({.role = value.constant ? Quantizer::Role::Weight : Quantizer::Role::Activation,
                                 .value = id,
                                 .type = encoding.type,
                                 .rangeOf = id,
                                 .axis = encoding.axis});
        foreign.parameters.encodings.add(encoding);
        if (value.producer)
            plan.values[id].produced = edge.quantizer;
        else
            plan.values[id].others = {edge.quantizer};
    }
    for (const Use& use : value.uses) {
        std::vector<InputEdge>& edges = plan.nodes[use.node].feeds;
        if (use.slot < edges.size())
            edges[use.slot] = edge;
    }
    if (counterpart.integers && counterpart.encoding)
        foreign.parameters.fitted[id] = counterpart.realValues(*counterpart.integers);
    if (counterpart.gains)
        foreign.parameters.gains[id] = *counterpart.gains;
}

/// Whether every float tensor that the node takes as data, and that the model computes, arrives rounded.
bool takesRoundedData(const Graph& graph, const Node& node, const Counterparts& counterparts)
{
    for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        const ValueId id = node.inputs[slot];
        if (!id || !isDataSlot(node, slot) || graph[id].constant || !isFloat(graph[id].type))
            continue;
        // A tensor without a counterpart lies inside a kernel.
        if (counterparts[id].value && !counterparts[id].encoding)
            return false;
    }
    return true;
}

/// The Relu or Clip behind a quantized node, if the file rounds only behind both.
NodeId clampRoundedWith(const Graph& graph, const Node& node, const Counterparts& counterparts)
{
    if (!node.output() || counterparts[node.output()].encoding)
        return {};
    if (!hasWeights(node) && !takesRoundedData(graph, node, counterparts))
        return {};
    const NodeId next = graph.soleConsumer(node.output());
    if (next && behaviourOf(graph[next]) == Behaviour::Clamp && counterparts[graph[next].output()].encoding)
        return next;
    return {};
}

/// A rounded result alone does not make a node quantized: a float node has one if the next node takes integers.
Precision foreignPrecisionOf(const Graph& graph, NodeId id, const Plan& plan, const Counterparts& counterparts)
{
    const Node& node = graph[id];
    const bool takesIntegers = plan.nodes[id].foldedInto || takesRoundedData(graph, node, counterparts);
    const bool hasStoredWeight = hasWeights(node) && graph.constantOf(node.input(weightSlot));
    std::vector<ValueId> telling = node.outputs;
    if (const NodeId clamp = clampRoundedWith(graph, node, counterparts); clamp && !hasWeights(node))
        telling.push_back(graph[clamp].output());
    if (hasWeights(node))
        telling.push_back(node.input(weightSlot));
    for (const ValueId value : telling) {
        if (!value)
            continue;
        const bool isStoredWeight = hasStoredWeight && value == node.input(weightSlot);
        if (const std::optional<Encoding>& encoding = counterparts[value].encoding;
            encoding && (takesIntegers || isStoredWeight))
            return precisionFor(encoding->type);
        if (counterparts[value].isHalf)
            return Precision::Float16;
    }
    return Precision::Float32;
}

bool touchesRescaledTensor(const Graph& graph, const Node& node, const QuantizationParameters& parameters)
{
    const auto isRescaled = [&](ValueId id) { return parameters.gains.contains(id); };
    if (std::ranges::any_of(node.inputs, isRescaled) || std::ranges::any_of(node.outputs, isRescaled))
        return true;
    // A mild scale shows in a weight, where the noise of the activations hides it.
    const auto stored = parameters.fitted.find(node.input(weightSlot));
    return hasWeights(node) && stored != parameters.fitted.end() &&
           hasRescaledChannels(*graph.constantOf(stored->first), stored->second);
}

} // namespace

ForeignPlan describeForeignModel(const Model& model, const Target& target, const Counterparts& counterparts)
{
    const Graph& graph = model.tidied();
    ForeignPlan foreign{.plan = {.target = target,
                                 .nodes = IdVector<NodeId, NodePlan>(graph.nodes().size()),
                                 .values = IdVector<ValueId, ValuePlan>(graph.values().size())},
                        .parameters = {graph}};

    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        NodePlan& planned = foreign.plan.nodes[id];
        planned.feeds.resize(node.inputs.size());
        planned.precision = foreignPrecisionOf(graph, id, foreign.plan, counterparts);
        if (const NodeId clamp = clampRoundedWith(graph, node, counterparts))
            foreign.plan.nodes[clamp].foldedInto = id;
    }
    for (const ValueId id : graph.values().ids())
        describeValue(graph, id, counterparts[id], foreign);
    for (const NodeId id : graph.order()) {
        const ValueId weight = graph[id].input(weightSlot);
        if (hasWeights(graph[id]) && weight && counterparts[weight].hasDynamicInput)
            foreign.plan.nodes[id].feeds.front().isDynamic = true;
        if (touchesRescaledTensor(graph, graph[id], foreign.parameters))
            foreign.rescaledNodes.push_back(id);
    }
    return foreign;
}

} // namespace quantscope
