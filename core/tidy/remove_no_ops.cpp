#include "core/graph/graph_editor.h"
#include "core/ops/op_info.h"
#include "core/tidy/passes.h"

namespace quantscope {
namespace {

bool isNoOp(const Graph& graph, const Node& node)
{
    const Movement movement = infoOf(node).movement;
    // PyTorch writes a Cast for each `.to(dtype)`. One that stayed would be a float node among the integer ones.
    const auto isFloat32 = [&](ValueId id) { return id && graph[id].type == ElementType::Float32; };
    if (movement == Movement::Convert)
        return isFloat32(node.input(0)) && isFloat32(node.output());
    if (movement != Movement::CopyInInference)
        return movement == Movement::Copy;
    const Tensor* training = graph.constantOf(node.input(2));
    const bool isOff =
        !node.input(2) || (training && training->isNumeric() && training->toDoubles() == std::vector{0.0});
    const ValueId mask = node.outputs.size() > 1 ? node.outputs[1] : ValueId();
    return isOff && (!mask || (graph[mask].uses.empty() && !graph[mask].isOutput));
}

} // namespace

Graph removeNoOps(const Graph& graph)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!isNoOp(graph, node) || !node.input(0) || !node.output() || graph[node.output()].isOutput)
            continue;
        for (const Use& use : graph[node.output()].uses)
            editor[use.node].inputs[use.slot] = editor[id].inputs[0];
    }
    return std::move(editor).finish();
}

} // namespace quantscope
