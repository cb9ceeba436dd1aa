#include "core/analysis/workload.h"

#include "core/analysis/mac_count.h"
#include "core/calibration/statistics.h"
#include "core/runtime/session.h"

namespace quantscope {

double Workload::costOf(const Graph& graph, NodeId id) const
{
    double cost = macsPerNode + products[id];
    for (const ValueId result : graph[id].outputs)
        cost += result ? macsPerElement * elements[result] : 0;
    return cost;
}

double Workload::total(const Graph& graph) const
{
    double sum = 0;
    for (const NodeId id : graph.order())
        sum += costOf(graph, id);
    return sum;
}

Workload measureWorkload(const Graph& graph, const Sample& sample, const Progress& progress)
{
    const std::vector<ValueId> activations = activationsOf(graph);
    Workload workload{IdVector<ValueId, double>(graph.values().size()), IdVector<NodeId, double>(graph.nodes().size())};
    TensorDims dims(graph.values().size());
    Session(graph, {}, Optimization::None, Footprint::Small, activations)
        .run(sample, progress, [&](std::size_t index, const Tensor& tensor) {
            workload.elements[activations[index]] = static_cast<double>(tensor.size());
            if (tensor.type() != ElementType::Undefined)
                dims[activations[index]] = tensor.dims();
        });
    for (const NodeId id : graph.order())
        workload.products[id] = macsOfNode(graph, graph[id], dims);
    return workload;
}

} // namespace quantscope
