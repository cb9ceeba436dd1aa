#include "core/validation/fusion.h"

#include "core/base/error.h"
#include "core/graph/graph_editor.h"
#include "core/numeric/scheme.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"
#include "core/target/fallbacks.h"
#include "core/validation/stored_encodings.h"
#include <utility>

namespace quantscope {

namespace {

Fusion staysFloat(const Message& obstacle)
{
    return {.why = obstacle.text(), .obstacleMessage = obstacle};
}

std::optional<Encoding> inputEncoding(const Graph& graph, ValueId id)
{
    const Node* conversion = dequantizerOf(graph, id);
    return conversion ? encodingOf(graph, *conversion) : std::nullopt;
}

Fusion predictWeightOnly(const Graph& graph, const Target& target, const Node& node)
{
    const std::optional<Encoding> weight = inputEncoding(graph, node.input(weightSlot));
    const Kernel* kernel = target.kernelFor(graph, node, Precision::Int8, Mode::WeightOnly);
    if (weight && kernel && weight->blockSize > 0 && isStored(graph, node.input(weightSlot)))
        return {kernel, kernel->name};
    const auto isWidened = [&](ValueId id) {
        return id && graph[id].producer && widenedWeightOf(graph, graph[graph[id].producer]);
    };
    if ((weight && hasWeights(node)) || std::ranges::any_of(node.inputs, isWidened))
        return staysFloat(Message("Only its weight is quantized."));
    return staysFloat(Message("Its input does not come from a DQ."));
}

/// The Relu or Clip behind a node, if the kernel can do its work.
NodeId removableClamp(const Graph& graph, const Target& target, const Node& node)
{
    const NodeId next = graph.soleConsumer(node.output());
    if (!next || behaviourOf(graph[next]) != Behaviour::Clamp)
        return {};
    const std::optional<Range> bounds = clampBounds(graph, graph[next]);
    if (!bounds)
        return {};
    if (target.quantizesInputsOnly)
        return next;
    const Node* conversion = quantizerOf(graph, graph[next].output());
    const std::optional<Encoding> encoding = conversion ? encodingOf(graph, *conversion) : std::nullopt;
    constexpr double slack = 1 + 1e-6;
    return encoding && encoding->range().low >= bounds->low * slack && encoding->range().high <= bounds->high * slack
               ? next
               : NodeId();
}

Fusion withOutput(const Graph& graph, const Target& target, const Node& node, const Kernel& kernel,
                  const Encoding& input)
{
    const NodeId clamp = behaviourOf(node) == Behaviour::Rearranging ? NodeId() : removableClamp(graph, target, node);
    if (target.quantizesInputsOnly)
        return {&kernel, kernel.name, {}, clamp};
    const auto isRead = [&](ValueId id) { return id && (graph[id].isOutput || !graph[id].uses.empty()); };
    const auto first = std::ranges::find_if(node.outputs, isRead);
    const Node* conversion = nullptr;
    if (first != node.outputs.end())
        conversion = quantizerOf(graph, clamp ? graph[clamp].output() : *first);
    const std::optional<Encoding> output = conversion ? encodingOf(graph, *conversion) : std::nullopt;
    if (!output && !kernel.floatOutput.empty())
        return {&kernel, kernel.floatOutput};
    const NodeId next = graph.soleConsumer(node.output());
    if (!output && next && behaviourOf(graph[next]) == Behaviour::Clamp)
        return staysFloat(
            Message("The {} behind it cannot be dropped, because no Q clamps in the same way.", graph[next].op));
    if (!output)
        return staysFloat(Message("Its result does not go to one Q alone."));
    if (output->type != input.type)
        return staysFloat(Message("Its input is {}, but its result {}.", nameOf(input.type), nameOf(output->type)));
    if (behaviourOf(node) == Behaviour::Rearranging && *output != input)
        return staysFloat(Message("Its input and its result differ in scale or zero point."));
    return {&kernel, kernel.name, {}, clamp};
}

} // namespace

Fusion predictFusion(const Graph& graph, const Target& target, NodeId id)
{
    const Node& node = graph[id];
    if (behaviourOf(node) == Behaviour::Opaque || !node.output())
        return staysFloat(Message("{} has no integer kernel for it.", target.title));
    const bool mayHaveBareInput = target.quantizesInputsOnly && infoOf(node).algebra == Algebra::Sum;
    std::optional<Encoding> input = inputEncoding(graph, node.input(0));
    if (!input && mayHaveBareInput)
        input = inputEncoding(graph, node.input(1));
    if (!input)
        return predictWeightOnly(graph, target, node);
    if (const std::optional<Message> refusal = target.refusalOf(graph, node))
        return staysFloat(*refusal);
    const Kernel* kernel = target.kernelFor(graph, node, precisionFor(input->type), Mode::Static);
    if (!kernel)
        return staysFloat(Message("{} has no {} kernel for it.", target.title, nameOf(input->type)));
    for (std::size_t slot = 1; slot < node.inputs.size() && !mayHaveBareInput; ++slot) {
        const ValueId other = node.inputs[slot];
        const bool isBias = hasWeights(node) && slot == biasSlot;
        if (other && !isBias && isDataSlot(node, slot) && isFloat(graph[other].type) && !dequantizerOf(graph, other))
            return staysFloat(Message("Its input '{}' does not come from a DQ.", graph[other].name));
    }
    return withOutput(graph, target, node, *kernel, *input);
}

std::string operatorBehind(const Node& node)
{
    return node.domain == predictedDomain ? node.attribute("replaces_layer", node.attribute("replaces", node.op))
                                          : node.op;
}

Graph predictedGraph(const Graph& graph, const Target& target)
{
    return predictedGraph(graph, target,
                          {predictFallbacks(graph, target), IdVector<NodeId, std::size_t>(graph.nodes().size(), 0)});
}

Graph predictedGraph(const Graph& graph, const Target& target, const Placement& placement)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.order()) {
        Node& node = editor[id];
        if (placement.fallbacks[id])
            node.attributes.push_back({std::string(runsOnAttribute), std::string(onCpu)});
        else if (placement.partitions[id] > 0)
            node.attributes.push_back(
                {std::string(runsOnAttribute), fmt::format("partition {}", placement.partitions[id])});
        const Fusion fusion = predictFusion(graph, target, id);
        if (!fusion.kernel || placement.fallbacks[id])
            continue;
        node.op = fusion.name;
        node.domain = predictedDomain;
        node.attributes.push_back({hasWeights(graph[id]) ? "replaces_layer" : "replaces", graph[id].op});
        for (ValueId& input : node.inputs)
            input = dequantizerOf(graph, input) ? dequantizerOf(graph, input)->input(0) : input;
        if (fusion.clamp) {
            node.outputs = std::exchange(editor[fusion.clamp].outputs, {});
            node.origins.insert(node.origins.end(), graph[fusion.clamp].origins.begin(),
                                graph[fusion.clamp].origins.end());
        }
        for (ValueId& output : node.outputs) {
            if (quantizerOf(graph, output))
                output = std::exchange(editor[graph.soleConsumer(output)].outputs, {}).front();
        }
    }
    return std::move(editor).finish();
}

} // namespace quantscope
