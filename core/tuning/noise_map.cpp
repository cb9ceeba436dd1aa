#include "core/tuning/noise_map.h"

#include <numeric>

namespace quantscope {
namespace {

std::vector<TensorNoise> roundedTensors(const Graph& graph, const Plan& plan)
{
    std::vector<TensorNoise> tensors;
    std::map<QuantizerId, std::size_t> positions;
    const auto touch = [&](QuantizerId quantizer, NodeId node) {
        if (!quantizer || plan.quantizers[quantizer].role != Quantizer::Role::Activation)
            return;
        if (positions.emplace(quantizer, tensors.size()).second)
            tensors.push_back({quantizer});
        tensors[positions[quantizer]].nodes.push_back(node);
    };
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        if (!planned.isStatic())
            continue;
        for (const Feed& feed : planned.feeds)
            touch(feed.quantizer, id);
        for (const ValueId result : graph[id].outputs) {
            const QuantizerId quantizer = result ? plan.values[result].produced : QuantizerId();
            if (quantizer && behaviourOf(graph[id]) == Behaviour::Rearranging &&
                positions.contains(planned.feeds[0].quantizer))
                positions[quantizer] = positions[planned.feeds[0].quantizer];
            touch(quantizer, id);
        }
    }
    return tensors;
}

} // namespace

double NoiseMap::total() const
{
    double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (const TensorNoise& tensor : tensors)
        sum += tensor.noise;
    return sum;
}

std::vector<RoundingSite> sitesOf(const Graph& graph, const Plan& plan, QuantizerId quantizer, const Encoding& encoding)
{
    const ValueId value = plan.quantizers[quantizer].value;
    if (plan.values[value].produced == quantizer)
        return {{value, {}, {&encoding}}};
    std::vector<RoundingSite> sites;
    for (const Use& use : graph[value].uses) {
        if (plan.nodes[use.node].feeds[use.slot].quantizer == quantizer)
            sites.push_back({value, use, {&encoding}});
    }
    return sites;
}

NoiseMap measureNoise(const Plan& plan, const Numbers& numbers, const Testbed& testbed, double effort,
                      const Progress& progress)
{
    const Graph& graph = numbers.floats;
    NoiseMap map{roundedTensors(graph, plan), IdVector<NodeId, double>(graph.nodes().size())};
    std::vector<Probe> probes;
    probes.reserve(map.tensors.size());
    for (const TensorNoise& tensor : map.tensors)
        probes.push_back({sitesOf(graph, plan, tensor.quantizer, numbers.encodings[tensor.quantizer])});
    std::vector<NodeId> owners;
    for (const NodeId id : graph.order()) {
        Probe probe;
        for (std::size_t slot = 0; isInteger(plan.nodes[id].precision) && slot < graph[id].inputs.size(); ++slot) {
            const RoundingSite site = siteOfInput(plan, numbers, {id, slot});
            if (site.rounding && (site.rounding.isDynamic || graph.constantOf(site.value)))
                probe.weights.push_back(site);
        }
        if (!probe.weights.empty()) {
            probes.push_back(std::move(probe));
            owners.push_back(id);
        }
    }
    const std::vector<ProbeFigures> figures = measureProbes(testbed, probes, effort, true, {}, progress);
    for (std::size_t index = 0; index < figures.size(); ++index)
        (index < map.tensors.size() ? map.tensors[index].noise : map.weights[owners[index - map.tensors.size()]]) =
            figures[index].noise;
    return map;
}

} // namespace quantscope
