#include "core/tuning/noise_map.h"

#include "core/analysis/heavy_models.h"

namespace quantscope {
namespace {

/// Each probe reruns the model, so with one for every rounding the time would grow with the square of its size. Beyond
/// this many of a kind, neighbours share one, and what it measures.
/// A model whose runs take seconds gets fewer.
std::size_t mostProbesFor(const Testbed& testbed, double effort)
{
    constexpr double fewest = 32;
    constexpr double most = 400;
    constexpr double timesTheEffort = 20;
    const double macs = testbed.workload.total(testbed.graph);
    const double count = macs > macsOfVeryHeavyModel ? std::clamp(timesTheEffort * effort / macs, fewest, most) : most;
    return static_cast<std::size_t>(count);
}

struct Source {
    std::vector<RoundingSite> sites;
    double* noise;
};

void addProbes(const std::vector<Source>& sources, std::size_t mostProbes, std::vector<Probe>& probes,
               std::vector<std::vector<double*>>& shares)
{
    const std::size_t first = probes.size();
    const std::size_t count = std::min(sources.size(), mostProbes);
    probes.resize(first + count);
    shares.resize(first + count);
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const std::size_t at = first + index * count / sources.size();
        std::ranges::copy(sources[index].sites, std::back_inserter(probes[at].activations));
        shares[at].push_back(sources[index].noise);
    }
}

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
        for (const InputEdge& edge : planned.feeds)
            touch(edge.quantizer, id);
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

std::vector<RoundingSite> sitesOf(const Graph& graph, const Plan& plan, QuantizerId quantizer, const Encoding& encoding)
{
    const ValueId value = plan.quantizers[quantizer].value;
    if (plan.values[value].produced == quantizer)
        return {{value, {}, {&encoding}}};
    std::vector<RoundingSite> sites;
    for (const Use& use : graph[value].uses) {
        if (plan.nodes[use.node].feeds[use.slot].quantizer == quantizer)
            sites.push_back(
                {value, use, {.encoding = &encoding, .conditioned = plan.quantizers[quantizer].conditioned}});
    }
    return sites;
}

NoiseMap measureNoise(const Plan& plan, const QuantizationParameters& numbers, const Testbed& testbed, double effort,
                      const Progress& progress)
{
    const Graph& graph = numbers.floats;
    NoiseMap map{roundedTensors(graph, plan), IdVector<NodeId, double>(graph.nodes().size())};
    std::vector<Source> activations;
    activations.reserve(map.tensors.size());
    for (TensorNoise& tensor : map.tensors)
        activations.push_back(
            {sitesOf(graph, plan, tensor.quantizer, numbers.encodings[tensor.quantizer]), &tensor.noise});
    std::vector<Source> weights;
    for (const NodeId id : graph.order()) {
        Source source{{}, &map.weights[id]};
        for (std::size_t slot = 0; isQuantized(plan.nodes[id].precision) && slot < graph[id].inputs.size(); ++slot) {
            const RoundingSite site = siteOfInput(plan, numbers, {id, slot});
            if (site.rounding && (site.rounding.isDynamic || graph.constantOf(site.value)))
                source.sites.push_back(site);
        }
        if (!source.sites.empty())
            weights.push_back(std::move(source));
    }

    std::vector<Probe> probes;
    std::vector<std::vector<double*>> shares;
    const std::size_t mostProbes = mostProbesFor(testbed, effort);
    addProbes(activations, mostProbes, probes, shares);
    addProbes(weights, mostProbes, probes, shares);
    const std::vector<ProbeFigures> figures = measureProbes(testbed, probes, effort, {}, progress);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        for (double* noise : shares[index])
            *noise = figures[index].noise / static_cast<double>(shares[index].size());
    }
    return map;
}

} // namespace quantscope
