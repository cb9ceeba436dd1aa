#include "core/analysis/sensitivity.h"

#include "core/analysis/heavy_models.h"

#include <numeric>

namespace quantscope {
namespace {

/// A few seconds of two cores.
constexpr double affordableMacs = 3e11;

/// Each planned node, together with a Relu or Clip that is folded into it, by the node.
std::map<NodeId, std::vector<NodeId>> unitsOf(const Graph& graph, const Plan& plan)
{
    std::map<NodeId, std::vector<NodeId>> units;
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        if (planned.precision != Precision::Float32 && !graph[id].origins.empty())
            units[planned.foldedInto ? planned.foldedInto : id].push_back(id);
    }
    return units;
}

Probe probeOf(const Plan& plan, const QuantizationParameters& parameters, const std::vector<NodeId>& nodes)
{
    const Graph& graph = parameters.floats;
    const std::set<NodeId> members(nodes.begin(), nodes.end());
    Probe probe;
    for (const NodeId id : nodes) {
        const Node& node = graph[id];
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const ValueId input = node.inputs[slot];
            const InputEdge& edge = plan.nodes[id].feeds[slot];
            const bool isRoundedAlready = input && members.contains(graph[input].producer) && edge.quantizer &&
                                          edge.quantizer == plan.values[input].produced;
            const RoundingSite site = siteOfInput(plan, parameters, {id, slot});
            if (site.rounding && !isRoundedAlready && isDataSlot(node, slot))
                (graph.constantOf(input) ? probe.weights : probe.activations).push_back(site);
        }
        for (const ValueId result : node.outputs) {
            if (!result)
                continue;
            if (const RoundingSite site = roundingOfResult(plan, parameters.encodings, result); site.rounding)
                probe.activations.push_back(site);
        }
    }
    return probe;
}

/// Neighbouring units, in graph order.
struct Stretch {
    std::span<const std::vector<NodeId>> units;
    ProbeFigures figures{};
};

std::vector<Stretch> cutUp(const Stretch& whole, std::size_t most)
{
    const std::size_t size = whole.units.size();
    const std::size_t count = std::min(most, size);
    std::vector<Stretch> pieces;
    pieces.reserve(count);
    for (std::size_t piece = 0; piece < count; ++piece)
        pieces.push_back(
            {whole.units.subspan(piece * size / count, (piece + 1) * size / count - piece * size / count)});
    return pieces;
}

void measureStretches(std::vector<Stretch>& stretches, const Plan& plan, const QuantizationParameters& parameters,
                      const Testbed& testbed, const Progress& progress)
{
    std::vector<Probe> probes;
    for (const Stretch& stretch : stretches) {
        std::vector<NodeId> nodes;
        for (const std::vector<NodeId>& unit : stretch.units)
            nodes.insert(nodes.end(), unit.begin(), unit.end());
        Probe& probe = probes.emplace_back(probeOf(plan, parameters, nodes));
        // Telling the two apart takes a second run, which only a single node is worth.
        if (stretch.units.size() > 1)
            std::ranges::move(std::exchange(probe.weights, {}), std::back_inserter(probe.activations));
    }
    const std::vector<ProbeFigures> figures =
        measureProbes(testbed, probes, std::numeric_limits<double>::max(), {}, progress);
    for (std::size_t index = 0; index < stretches.size(); ++index)
        stretches[index].figures = figures[index];
}

} // namespace

void measureSensitivity(const Model& model, const Plan& plan, const QuantizationParameters& parameters,
                        const Testbed& testbed, const SensitivityListener& listener, const Progress& progress)
{
    const Graph& graph = model.tidied();
    std::vector<Probe> probes;
    std::vector<std::vector<Sensitivity>> subjects;
    std::map<std::string, std::vector<NodeId>> modules;
    std::map<std::vector<NodeId>, std::size_t> probeOfNodes;
    const auto add = [&](const std::vector<NodeId>& nodes, const Sensitivity& subject) {
        const auto [entry, isNew] = probeOfNodes.emplace(nodes, probes.size());
        if (isNew) {
            probes.push_back(probeOf(plan, parameters, nodes));
            probes.back().competes = !!subject.node;
            subjects.emplace_back();
        }
        subjects[entry->second].push_back(subject);
    };
    for (const auto& [id, nodes] : unitsOf(graph, plan)) {
        const NodeId origin = graph[nodes.front()].origins.front();
        add(nodes, {.node = origin});
        for (const Selector& module : enclosingModules(model.source()[origin].name))
            std::ranges::copy(nodes, std::back_inserter(modules[formatSelector(module)]));
    }
    for (const auto& [module, nodes] : modules)
        add(nodes, {.module = module});

    const auto report = [&](std::size_t index, const ProbeFigures& figures) {
        for (const Sensitivity& subject : subjects[index])
            listener({subject.node, figures.whole, figures.weights, figures.activations, figures.samples,
                      subject.module, figures.task, figures.taskWeights, figures.taskActivations});
    };
    measureProbes(testbed, probes, affordableMacs, report, progress);
}

std::vector<ErrorSource> findErrorSources(const Plan& plan, const QuantizationParameters& parameters,
                                          const Testbed& testbed, const Progress& progress)
{
    const Graph& graph = parameters.floats;
    // Where one run takes seconds, it follows only the worst stretch, and so needs a third of the runs.
    const bool isHeavy = testbed.workload.total(graph) > macsOfHeavyModel;
    const std::size_t firstPieces = isHeavy ? 6 : 12;
    const std::size_t laterPieces = isHeavy ? 3 : 5;
    const std::size_t followed = isHeavy ? 1 : 3;

    std::map<NodeId, std::vector<NodeId>> byNode = unitsOf(graph, plan);
    std::vector<std::vector<NodeId>> units;
    for (const NodeId id : graph.order()) {
        // What only moves values repeats the rounding of its neighbours, and is not the cause.
        if (byNode.contains(id) && (behaviourOf(graph[id]) != Behaviour::Rearranging || isEmbeddingLookup(graph[id])))
            units.push_back(std::move(byNode[id]));
    }

    std::vector<Stretch> next = cutUp({units}, firstPieces);
    std::vector<Stretch> worst;
    double total = 0;
    std::size_t rounds = 1;
    for (std::size_t pieces = firstPieces; pieces < units.size(); pieces *= laterPieces)
        ++rounds;
    for (std::size_t round = 0; !next.empty(); ++round) {
        progress.report(phrase("Looking for causes"), std::min(round, rounds), rounds);
        measureStretches(next, plan, parameters, testbed, {progress.stop});
        if (total == 0)
            total = std::accumulate(next.begin(), next.end(), 0.0,
                                    [](double sum, const Stretch& one) { return sum + one.figures.noise; });
        std::ranges::move(std::exchange(next, {}), std::back_inserter(worst));
        std::ranges::stable_sort(worst, std::greater(), [](const Stretch& one) { return one.figures.noise; });
        worst.resize(std::min(worst.size(), followed));
        for (const Stretch& stretch : worst) {
            if (stretch.units.size() > 1)
                std::ranges::move(cutUp(stretch, laterPieces), std::back_inserter(next));
        }
        std::erase_if(worst, [](const Stretch& one) { return one.units.size() > 1; });
    }

    std::vector<ErrorSource> sources;
    for (const auto& [unit, figures] : worst) {
        if (figures.noise > 0 && total > 0)
            sources.push_back({unit.front(), std::min(figures.noise / total, 1.0),
                               figures.taskWeights.rank() < figures.taskActivations.rank()});
    }
    return sources;
}

} // namespace quantscope
