#include "core/target/fallbacks.h"

#include "core/ops/op_info.h"
#include "core/ops/signal_paths.h"

namespace quantscope {
namespace {

/// By tensor: its shape can differ from run to run. A shape that inference merely failed to find does not count.
IdVector<ValueId, bool> tensorsOfOpenShape(const Graph& graph)
{
    IdVector<ValueId, bool> isOpen(graph.values().size(), false);
    IdVector<ValueId, bool> followsOpen(graph.values().size(), false);
    for (const ValueId id : openInputsOf(graph))
        isOpen[id] = followsOpen[id] = true;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const Picking picking = infoOf(node).picking;
        const bool mayVary =
            (picking != Picking::None && picking != Picking::Ranked) || !node.bodies().empty() ||
            std::ranges::any_of(node.dependencies(), [&](ValueId input) { return followsOpen[input]; });
        for (const ValueId output : node.outputs) {
            if (!output)
                continue;
            followsOpen[output] = mayVary;
            isOpen[output] = mayVary && !fixedDimsOf(graph[output].shape);
        }
    }
    return isOpen;
}

} // namespace

std::vector<ValueId> openInputsOf(const Graph& graph)
{
    std::vector<ValueId> inputs = graph.requiredInputs();
    std::erase_if(inputs, [&](ValueId id) { return fixedDimsOf(graph[id].shape).has_value(); });
    return inputs;
}

IdVector<NodeId, std::optional<Message>> predictFallbacks(const Graph& graph, const Target& target)
{
    IdVector<NodeId, std::optional<Message>> reasons(graph.nodes().size());
    if (target.operators.empty())
        return reasons;
    const IdVector<ValueId, bool> isOpen = tensorsOfOpenShape(graph);
    IdVector<NodeId, bool> runs = nodesDependingOnSamples(graph);
    const auto isOpenOrComputed = [&](ValueId id) {
        return isOpen[id] || (graph[id].producer && runs[graph[id].producer]);
    };
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        std::vector<ValueId> tensors = node.dependencies();
        // Arithmetic on an open shape is repeated in each run.
        const bool readsFixedShape = hasTrait(node, Trait::IgnoresValues) && !isOpen[node.input(0)];
        runs[id] = runs[id] || (!readsFixedShape && std::ranges::any_of(tensors, isOpenOrComputed));
        if (!runs[id] || hasTrait(node, Trait::ConvertsWithScale))
            continue;

        std::ranges::copy_if(node.outputs, std::back_inserter(tensors), [](ValueId output) { return !!output; });
        const auto open = std::ranges::find_if(tensors, [&](ValueId tensor) { return isOpen[tensor]; });
        if (node.scope != mainScope)
            reasons[id] = Message("It lies inside an If, Loop or Scan.");
        else if (target.needsFixedShapes && open != tensors.end())
            reasons[id] = Message("Its tensors have no fixed shape.");
        else
            reasons[id] = target.refusalOf(graph, node);
    }
    return reasons;
}

} // namespace quantscope
