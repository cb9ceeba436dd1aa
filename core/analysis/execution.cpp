#include "core/analysis/execution.h"

#include "core/base/error.h"
#include "core/numeric/conditioning_nodes.h"
#include "core/numeric/scheme.h"
#include "core/onnx/onnx_tools.h"
#include "core/plan/data_flow.h"
#include "core/validation/fusion.h"
#include "core/validation/stored_encodings.h"
#include <tuple>

namespace quantscope {

namespace {

/// By source node: the node of `graph` that does its main work. Helpers such as guards have the same origins.
IdVector<NodeId, NodeId> workersIn(const Graph& graph, const Graph& source, const Graph& written)
{
    IdVector<NodeId, NodeId> workers(source.nodes().size());
    const auto rank = [&](NodeId id, NodeId origin) {
        const Node& node = graph[id];
        const std::string_view plain = infoOf(source[origin]).plainType;
        return std::tuple(node.op.find(plain.empty() ? source[origin].op : plain) != std::string::npos,
                          isQuantized(executedPrecision(graph, node).value_or(Precision::Float32)),
                          node.name == source[origin].name);
    };
    for (const NodeId id : graph.order()) {
        if (isQuantize(graph[id]) || isDequantize(graph[id]) || isConditioningProduct(graph, graph[id], written))
            continue;
        for (const NodeId origin : graph[id].origins) {
            if (!workers[origin] || rank(id, origin) > rank(workers[origin], origin))
                workers[origin] = id;
        }
    }
    return workers;
}

bool computesOnFloats(const Graph& source, const Node& node)
{
    const auto isFloatValue = [&](ValueId id) { return id && isFloat(source[id].type); };
    // Shape inference does not know the results of the runtime's own operators, nor those of what follows them.
    const bool mayGiveFloats = node.output() && source[node.output()].type == ElementType::Undefined &&
                               (std::ranges::any_of(node.inputs, isFloatValue) || !node.domain.empty() ||
                                behaviourOf(node) != Behaviour::Opaque);
    return !isQuantize(node) && !isDequantize(node) && node.bodies().empty() &&
           (mayGiveFloats || std::ranges::any_of(node.outputs, isFloatValue) || executedPrecision(source, node));
}

} // namespace

std::vector<NodeRun> traceExecution(const Graph& source, const Graph& quantized, const Graph& executed,
                                    const Target& target)
{
    const Graph typed = inferShapes(quantized);
    const IdVector<NodeId, NodeId> written = workersIn(typed, source, quantized);
    IdVector<NodeId, NodeId> running = workersIn(executed, source, quantized);
    const DataFlow flow(source);
    std::vector<NodeRun> runs;
    for (const NodeId id : source.order()) {
        const Node& node = source[id];
        if (!flow.carriesData(id) || !computesOnFloats(source, node))
            continue;
        // A Relu that has vanished lives on in the range of the node before it.
        if (!running[id] && behaviourOf(node) == Behaviour::Clamp && source[node.input(0)].producer)
            running[id] = running[source[node.input(0)].producer];
        NodeRun& run = runs.emplace_back(NodeRun{id});
        if (!running[id])
            continue;
        run.kernel = executed[running[id]].op;
        run.isInteger = isQuantized(executedPrecision(executed, executed[running[id]]).value_or(Precision::Float32));
        if (!run.isInteger && written[id])
            run.setReason(predictFusion(typed, target, written[id]).obstacleMessage);
        if (!run.isInteger && run.reason.empty())
            run.setReason(Message("The runtime did not fuse it with its Q and DQ."));
    }
    return runs;
}

} // namespace quantscope
