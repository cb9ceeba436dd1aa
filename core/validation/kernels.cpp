#include "core/validation/kernels.h"

#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/runtime/session.h"

#include "core/base/contains.h"
#include "core/numeric/conditioning_nodes.h"
#include "core/numeric/scheme.h"
#include "core/ops/learnt_weights.h"
#include "core/validation/fusion.h"
#include "core/validation/stored_encodings.h"
#include <algorithm>

namespace quantscope {
namespace {

bool isIntegerLayer(const Node& node)
{
    return infoOf(node).integer.role == IntegerSignature::Role::Layer ||
           (node.domain == predictedDomain && node.findAttribute("replaces_layer"));
}

/// By the first of its inputs that is quantized, since its result may be a float.
Precision precisionOfKernel(const Graph& executed, const Node& node)
{
    const auto quantized =
        std::ranges::find_if(node.inputs, [&](ValueId id) { return id && holdsSteps(executed[id].type); });
    return quantized == node.inputs.end() ? Precision::Int8 : precisionFor(executed[*quantized].type);
}

/// Finds the nodes of `graph` that each node of its optimized form stands for.
class OriginTracer {
public:
    OriginTracer(const Graph& graph, const Graph& optimized)
        : m_graph(graph), m_optimized(optimized), m_isClaimed(graph.nodes().size(), false),
          m_survives(graph.values().size(), false)
    {
        for (const ValueId id : optimized.values().ids()) {
            if (const ValueId match = matchingValueOf(id))
                m_survives[match] = true;
        }
        for (const Node& node : optimized.nodes()) {
            if (const NodeId match = matchingNodeOf(node))
                m_isClaimed[match] = true;
        }
    }

    /// A fused node stands for all that lay between its result and the tensors that still exist.
    std::vector<NodeId> originsOf(const Node& node)
    {
        std::vector<NodeId> origins;
        const bool isConversion = isQuantize(node) || isDequantize(node);
        const NodeId match = matchingNodeOf(node);
        std::vector<NodeId> open = match ? std::vector{match} : std::vector<NodeId>();
        for (const ValueId output : node.outputs)
            visit(matchingValueOf(output), open);
        while (!open.empty()) {
            const Node& covered = m_graph[open.back()];
            open.pop_back();
            if (isConversion || !(isQuantize(covered) || isDequantize(covered)))
                std::ranges::copy_if(covered.origins, std::back_inserter(origins),
                                     [&](NodeId id) { return !contains(origins, id); });
            if (isConversion || isDequantize(covered) || behaviourOf(node) == Behaviour::Rearranging)
                continue;
            for (const ValueId input : covered.inputs) {
                if (input && !m_survives[input])
                    visit(input, open);
            }
        }
        return origins;
    }

private:
    /// A fused node has the name of one that it replaced, perhaps with a suffix.
    NodeId matchingNodeOf(const Node& node) const
    {
        return m_graph.findNode(node.nameInFile.substr(0, node.nameInFile.rfind("_token_")));
    }

    /// Where the runtime moves a Q up to a tensor, that tensor gets a suffix.
    ValueId matchingValueOf(ValueId id) const
    {
        return id ? m_graph.findValue(m_optimized[id].name.substr(0, m_optimized[id].name.rfind("_pre_q"))) : ValueId();
    }

    void visit(ValueId value, std::vector<NodeId>& open)
    {
        const NodeId producer = value ? m_graph[value].producer : NodeId();
        if (producer && !m_isClaimed[producer]) {
            m_isClaimed[producer] = true;
            open.push_back(producer);
        }
    }

    const Graph& m_graph;
    const Graph& m_optimized;
    IdVector<NodeId, bool> m_isClaimed;
    IdVector<ValueId, bool> m_survives;
};

} // namespace

KernelCounts countKernels(const Graph& executed, const Graph& written)
{
    KernelCounts counts;
    for (const Node& node : executed.nodes()) {
        ++counts.operators[node.op];
        counts.hasFloat8 =
            counts.hasFloat8 || (isIntegerLayer(node) && precisionOfKernel(executed, node) == Precision::Float8);
        if (isIntegerLayer(node))
            ++counts.integerLayers;
        else if (countsAsLayer(infoOfType(node.op)) && !isConditioningProduct(executed, node, written))
            ++counts.floatLayers;
    }
    return counts;
}

KernelCounts countKernels(const Graph& executed)
{
    return countKernels(executed, executed);
}

Graph executedGraph(const Graph& graph, const Target& target)
{
    return target.runsHere ? withTracedOrigins(optimizedByRuntime(graph), graph)
                           : predictedGraph(inferShapes(graph), target);
}

Graph withTracedOrigins(const Graph& optimized, const Graph& graph)
{
    const Graph typed = inferShapes(graph);
    GraphParts parts = optimized.parts();
    // Inference cannot see through the runtime's own operators, but most tensors keep their names.
    for (Value& value : parts.values) {
        if (const ValueId match = typed.findValue(value.name);
            match && !value.constant && typed[match].type != ElementType::Undefined) {
            value.type = typed[match].type;
            value.shape = typed[match].shape;
        }
    }
    OriginTracer tracer(graph, optimized);
    for (const NodeId id : optimized.order())
        parts.nodes[id].origins = tracer.originsOf(optimized[id]);
    return inferShapes(Graph(std::move(parts)));
}

std::optional<Precision> executedPrecision(const Graph& executed, const Node& node)
{
    const OpInfo& info = infoOf(node);
    if (isQuantize(node) || isDequantize(node) || info.integer.role == IntegerSignature::Role::DynamicQuantize ||
        info.movement == Movement::Convert)
        return std::nullopt;
    const auto first = std::ranges::find_if(node.outputs, [](ValueId id) { return !!id; });
    const ElementType type = first == node.outputs.end() ? ElementType::Undefined : executed[*first].type;
    if (node.domain == predictedDomain)
        return precisionOfKernel(executed, node);
    if (isIntegerLayer(node) || info.integer.isKernel() || (isInteger(type) && bitsOf(type) == 8))
        return Precision::Int8;
    if (bitsOf(type) == 16)
        return isInteger(type) ? Precision::Int16 : Precision::Float16;
    return type == ElementType::Float32 ? std::optional(Precision::Float32) : std::nullopt;
}

} // namespace quantscope
