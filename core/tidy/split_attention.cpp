// ONNX Runtime's Attention operator holds the projection to queries, keys and values, which is a quarter of a BERT's
// weights. Inside the operator that product can have no integer kernel of ours. Outside it is a layer like any other,
// and the runtime's MultiHeadAttention does the rest as one fused operator still.

#include "core/base/contains.h"
#include "core/graph/graph_editor.h"
#include "core/ops/operators.h"
#include "core/tidy/passes.h"

namespace quantscope {
namespace {

constexpr std::size_t attentionMaskSlot = 3;
constexpr std::size_t attentionPastSlot = 4;
constexpr std::size_t attentionBiasSlot = 5;

/// MultiHeadAttention lacks the masks with four axes, and those that give a start as well as an end for each text.
bool takesMask(const Graph& graph, ValueId mask)
{
    if (!mask || !graph[mask].shape)
        return !mask || graph[mask].producer;
    const std::size_t rank = graph[mask].shape.value_or(Shape()).size();
    const NodeId producer = graph[mask].producer;
    return rank == 2 || rank == 3 || (rank == 1 && producer && infoOf(graph[producer]).movement != Movement::Join);
}

} // namespace

void splitAttention(const Graph& graph, NodeId id, GraphEditor& editor)
{
    const Node& node = graph[id];
    const Tensor* weight = graph.constantOf(node.input(weightSlot));
    const bool hasCache = node.input(attentionPastSlot) || node.outputs.size() > 1;
    if (!weight || weight->dims().size() != 2 || hasCache || node.attribute<std::int64_t>("do_rotary", 0) != 0 ||
        !takesMask(graph, node.input(attentionMaskSlot)))
        return;
    const Dims widths = node.attribute("qkv_hidden_sizes", Dims(3, weight->dims()[1] / 3));

    const std::string name = graph[node.output()].name;
    const ValueId projected = editor.addValue(name + "_projected", weight->type());
    std::vector<ValueId> operands;
    for (const char* part : {"_query", "_key", "_value"})
        operands.push_back(editor.addValue(name + part, weight->type()));
    editor.addNode({node.name + "/Split",
                    "Split",
                    {projected, editor.addShape(name + "_widths", widths)},
                    operands,
                    {{"axis", std::int64_t{-1}}}});

    Node heads{node.name + "/MultiHeadAttention", "MultiHeadAttention", operands, node.outputs, node.attributes};
    heads.domain = node.domain;
    heads.inputs.insert(heads.inputs.end(),
                        {node.input(biasSlot), node.input(attentionMaskSlot), node.input(attentionBiasSlot)});
    while (!heads.inputs.back())
        heads.inputs.pop_back();
    std::erase_if(heads.attributes, [](const Attribute& attribute) {
        return !contains(std::array<std::string_view, 4>{"num_heads", "scale", "mask_filter_value", "unidirectional"},
                         attribute.name);
    });
    editor.addNode(std::move(heads));

    Node& layer = editor[id];
    layer.op = infoOf(node).plainType;
    layer.domain.clear();
    layer.inputs.resize(biasSlot);
    layer.outputs = {projected};
    layer.attributes.clear();
}

} // namespace quantscope
