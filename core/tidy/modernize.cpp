#include "core/base/error.h"
#include "core/graph/graph_editor.h"
#include "core/ops/op_info.h"
#include "core/tidy/passes.h"

namespace quantscope {

namespace {

/// Lets the node work on `input`, and gives its result the shape of its old input again.
void runReshaped(const Graph& graph, NodeId id, ValueId input, GraphEditor& editor)
{
    const Node& node = graph[id];
    const ValueId flat = editor.addValue(graph[node.output()].name + "_flat", graph[node.output()].type);
    editor[id].inputs[0] = input;
    editor[id].outputs = {flat};
    editor.compute("Reshape", {flat, editor.derive("Shape", {node.input(0)}, "_shape", ElementType::Int64)},
                   node.output());
}

} // namespace

Graph replaceOutdatedOperators(const Graph& graph)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        editor.moveTo(node.scope, node.origins);
        const LegacyForm legacy = infoOf(node).legacy;
        if (graph.opset() >= legacy.replacedIn)
            continue;
        if (legacy.kind == LegacyForm::Kind::Irreplaceable)
            throw Error(
                "the Scan '{}' is of opset 8, which has no newer equivalent. Export the model with opset 9 or later",
                node.name);
        if (legacy.kind == LegacyForm::Kind::OnFlattenedInput) {
            runReshaped(graph, id,
                        editor.derive("Flatten", {node.input(0)}, "_rows", graph[node.input(0)].type,
                                      {{"axis", node.attribute<std::int64_t>("axis", 1)}}),
                        editor);
            editor[id].attributes = {{"axis", std::int64_t{1}}};
        } else if (legacy.kind == LegacyForm::Kind::GainPerGroup) {
            const Dims grouped{0, node.attribute<std::int64_t>("num_groups", 1), -1};
            runReshaped(graph, id, editor.reshape(node.input(0), grouped, "_grouped"), editor);
            editor[id].op = "InstanceNormalization";
            editor[id].attributes = {{"epsilon", node.attribute("epsilon", 1e-5F)}};
        }
    }
    return std::move(editor).finish();
}

} // namespace quantscope
