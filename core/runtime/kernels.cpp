#include "core/runtime/kernels.h"

#include "core/onnx/onnx_tools.h"
#include "core/runtime/session.h"

#include <algorithm>
#include <set>

namespace quantscope {
namespace {

bool isIntegerLayer(const Node& node)
{
    static const std::set<std::string> integerLayers = {"QLinearConv",   "QLinearMatMul",        "QGemm",
                                                        "MatMulInteger", "ConvInteger",          "MatMulIntegerToFloat",
                                                        "MatMulNBits",   "DynamicQuantizeMatMul"};
    return integerLayers.contains(node.op);
}

} // namespace

KernelCounts countKernels(const Graph& graph)
{
    static const std::set<std::string> floatLayers = {"Conv",      "FusedConv", "ConvTranspose", "Gemm",
                                                      "FusedGemm", "MatMul",    "FusedMatMul"};
    const Graph executed = optimizedByRuntime(graph);
    KernelCounts counts;
    for (const Node& node : executed.nodes()) {
        ++counts.operators[node.op];
        counts.integerLayers += isIntegerLayer(node) ? 1 : 0;
        counts.floatLayers += floatLayers.count(node.op);
    }
    return counts;
}

Graph executedGraph(const Graph& graph)
{
    GraphParts parts = optimizedByRuntime(graph).parts();
    // Inference cannot see through the runtime's own operators, but most tensors keep their names.
    const Graph typed = inferShapes(graph);
    for (Value& value : parts.values) {
        if (const ValueId twin = typed.findValue(value.name); twin && !value.constant) {
            value.type = typed[twin].type;
            value.shape = typed[twin].shape;
        }
    }
    // A fused node has the name of the one that it replaced, perhaps with a suffix, and the result of the last.

    for (Node& node : parts.nodes) {
        const ValueId result = node.output() ? graph.findValue(parts.values[node.output()].name) : ValueId();
        const NodeId named = graph.findNode(node.name.substr(0, node.name.rfind("_token_")));
        for (const NodeId twin : {named, result ? graph[result].producer : NodeId()}) {
            for (const NodeId origin : twin ? graph[twin].origins : std::vector<NodeId>()) {
                if (std::ranges::find(node.origins, origin) == node.origins.end())
                    node.origins.push_back(origin);
            }
        }
    }
    return inferShapes(Graph(std::move(parts)));
}

std::optional<Precision> executedPrecision(const Graph& executed, const Node& node)
{
    if (node.op == "QuantizeLinear" || node.op == "DequantizeLinear" || node.is("Cast") || !node.output())
        return std::nullopt;
    const ElementType type = executed[node.output()].type;
    if (isIntegerLayer(node) || node.op.starts_with("QLinear") || (isInteger(type) && bitsOf(type) == 8))
        return Precision::Int8;
    if (bitsOf(type) == 16)
        return isInteger(type) ? Precision::Int16 : Precision::Float16;
    return type == ElementType::Float32 ? std::optional(Precision::Float32) : std::nullopt;
}

} // namespace quantscope
