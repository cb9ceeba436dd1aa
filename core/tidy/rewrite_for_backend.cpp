// Other ways to write what a backend takes and then computes wrongly.

#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/ops/signal_paths.h"
#include "core/tidy/target_passes.h"

namespace quantscope {
namespace {

/// Replaces each node that `applies` to. `write` adds the first steps, and returns the last one's type and inputs.
template <class Applies, class Write>
Rewritten rewriteEach(const Graph& graph, const Applies& applies, const Write& write)
{
    if (std::ranges::none_of(graph.nodes(), applies))
        return {graph};
    GraphEditor editor(graph);
    std::size_t count = 0;
    for (const NodeId id : graph.order()) {
        if (!applies(graph[id]))
            continue;
        editor.moveTo(graph[id].scope, graph[id].origins);
        auto [op, inputs] = write(graph[id], editor);
        editor[id].op = std::move(op);
        editor[id].inputs = std::move(inputs);
        editor[id].attributes.clear();
        ++count;
    }
    return {inferShapes(std::move(editor).finish()), count};
}

using LastStep = std::pair<std::string, std::vector<ValueId>>;

ValueId addStep(GraphEditor& editor, const std::string& name, const std::string& op, std::vector<ValueId> inputs)
{
    return editor.compute(op, std::move(inputs), editor.addValue(name + '_' + op, ElementType::Float32));
}

bool readsFloat32(const Graph& graph, const Node& node)
{
    return node.input(0) && node.output() && graph[node.input(0)].type == ElementType::Float32;
}

} // namespace

Rewritten softenMasks(const Graph& graph)
{
    const IdVector<ValueId, bool> feedsSoftmax = tensorsFeedingSoftmax(graph);
    GraphEditor editor(graph);
    std::size_t count = 0;
    for (const ValueId id : graph.values().ids()) {
        const Tensor mask = feedsSoftmax[id] ? possibleMaskOf(graph, id) : Tensor();
        if (std::ranges::none_of(mask.floats(), [](float value) { return value < mildestMask; }))
            continue;
        const Tensor softened = Tensor::filled(mask.dims(), [&](float* values) {
            std::ranges::transform(mask.floats(), values, [](float value) { return std::max(value, mildestMask); });
        });
        if (graph[id].producer) {
            editor[graph[id].producer].attributes = {{"value", softened}};
        } else {
            editor.makeConstant(id, softened);
            editor[id].isDerived = true;
        }
        ++count;
    }
    return {std::move(editor).finish(), count};
}

Rewritten spellOutSoftplus(const Graph& graph)
{
    const auto applies = [&](const Node& node) {
        return (hasTrait(node, Trait::IsSoftplus) || hasTrait(node, Trait::IsMish)) && readsFloat32(graph, node);
    };
    return rewriteEach(graph, applies, [&](const Node& node, GraphEditor& editor) -> LastStep {
        const ValueId x = node.input(0);
        const auto step = [&](const std::string& op, std::vector<ValueId> inputs) {
            return addStep(editor, graph[node.output()].name, op, std::move(inputs));
        };
        // softplus(x) = max(x, 0) − log σ(|x|), in which nothing can overflow.
        if (hasTrait(node, Trait::IsSoftplus))
            return {"Sub", {step("Relu", {x}), step("Log", {step("Sigmoid", {step("Abs", {x})})})}};
        // With s = σ(−x), tanh(softplus(x)) = (1 − s²) / (1 + s²).
        const ValueId squashed = step("Sigmoid", {step("Neg", {x})});
        const ValueId square = step("Mul", {squashed, squashed});
        const ValueId one = editor.addConstant(node.name + "_one", Tensor::fromFloats({}, {1}));
        return {"Mul", {x, step("Div", {step("Sub", {one, square}), step("Add", {one, square})})}};
    });
}

Rewritten spellOutClips(const Graph& graph)
{
    const auto applies = [&](const Node& node) {
        const auto isStoredOrAbsent = [&](std::size_t slot) {
            return !node.input(slot) || graph.constantOf(node.input(slot));
        };
        return behaviourOf(node) == Behaviour::Clamp && readsFloat32(graph, node) && !clampBounds(graph, node) &&
               isStoredOrAbsent(1) && isStoredOrAbsent(2);
    };
    return rewriteEach(graph, applies, [&](const Node& node, GraphEditor& editor) -> LastStep {
        const ValueId low = node.input(1);
        const ValueId high = node.input(2);
        if (!high)
            return {"Max", {node.input(0), low}};
        return {"Min",
                {low ? addStep(editor, graph[node.output()].name, "Max", {node.input(0), low}) : node.input(0), high}};
    });
}

Rewritten spellOutGroupNorms(const Graph& graph)
{
    const auto applies = [&](const Node& node) {
        return infoOf(node).legacy.kind == LegacyForm::Kind::GainPerGroup && readsFloat32(graph, node) &&
               fixedDimsOf(graph[node.input(0)].shape) && graph.constantOf(node.input(weightSlot)) &&
               graph.constantOf(node.input(biasSlot));
    };
    return rewriteEach(graph, applies, [&](const Node& node, GraphEditor& editor) -> LastStep {
        const std::string& name = graph[node.output()].name;
        const Dims dims = fixedDimsOf(graph[node.input(0)].shape).value_or(Dims());
        const auto groups = node.attribute<std::int64_t>("num_groups", 1);
        const auto filled = [&](const char* suffix, float value) {
            return editor.addConstant(node.name + suffix, Tensor::fromFloats({groups}, std::vector(groups, value)));
        };
        const auto alongChannels = [&](std::size_t slot) {
            Dims broadcast(dims.size() - 1, 1);
            broadcast.front() = dims.at(1);
            const ValueId stored = node.input(slot);
            return editor.addConstant(graph[stored].name + "_channels", graph.constantOf(stored)->reshaped(broadcast));
        };

        const ValueId grouped = editor.reshape(node.input(0), {dims.at(0), groups, -1}, "_grouped");
        const ValueId normalized =
            editor.compute("InstanceNormalization", {grouped, filled("_ones", 1), filled("_zeros", 0)},
                           editor.addValue(name + "_normalized", ElementType::Float32),
                           {{"epsilon", node.attribute("epsilon", 1e-5F)}});
        const ValueId ungrouped = editor.reshape(normalized, dims, "_ungrouped");
        return {"Add", {addStep(editor, name, "Mul", {ungrouped, alongChannels(weightSlot)}), alongChannels(biasSlot)}};
    });
}

} // namespace quantscope
