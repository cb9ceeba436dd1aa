#include "core/analysis/layer_memory.h"

#include "core/evaluate/stage_bounds.h"
#include "core/validation/stored_encodings.h"

#include <ranges>

namespace quantscope {
namespace {

/// The results of layers, as many as fit, and first those that save the most MACs for each value that is kept.
std::vector<ValueId> dearestResults(const Graph& graph, const Workload& workload, double mostBytes)
{
    std::vector<NodeId> layers;
    // Among equals the later ones win, because more edits lie before them.
    std::ranges::copy_if(graph.main().nodes | std::views::reverse, std::back_inserter(layers), [&](NodeId id) {
        return workload.macsOf(id) > 0 && graph[id].outputs.size() == 1 && workload.elements[graph[id].output()] > 0;
    });
    std::ranges::stable_sort(layers, std::greater(),
                             [&](NodeId id) { return workload.macsOf(id) / workload.elements[graph[id].output()]; });

    std::vector<ValueId> results;
    for (const NodeId id : layers) {
        const double bytes = sizeof(float) * workload.elements[graph[id].output()];
        if (bytes <= mostBytes) {
            mostBytes -= bytes;
            results.push_back(graph[id].output());
        }
    }
    return results;
}

std::vector<std::vector<ValueId>> tensorsAtCuts(const Graph& graph, const Workload& workload)
{
    const Lifetimes lifetimes(graph, graph.main().outputs);
    const std::vector<std::size_t> bounds = stageBounds(
        graph, lifetimes, [&](NodeId id) { return workload.costOf(graph, id); },
        [&](ValueId id) { return workload.elements[id]; });

    std::multimap<double, std::vector<ValueId>> bySize;
    for (const std::size_t end : std::span(bounds).subspan(1)) {
        std::vector<ValueId> crossing = lifetimes.resultsOf(0, end);
        std::erase_if(crossing, [&](ValueId id) { return workload.elements[id] == 0; });
        double elements = 0;
        for (const ValueId id : crossing)
            elements += workload.elements[id];
        bySize.emplace(elements, std::move(crossing));
    }
    const auto cuts = bySize | std::views::values;
    return {cuts.begin(), cuts.end()};
}

/// The integers behind a DQ take a quarter of the room.
ValueId smallestFormOf(const Graph& simulated, ValueId id)
{
    const NodeId producer = simulated[id].producer;
    return producer && isDequantize(simulated[producer]) ? simulated[producer].input(0) : id;
}

/// Whether it can stand in for the node that computes it.
bool canBeKept(const Graph& graph, ValueId id)
{
    const Value& value = graph[id];
    return value.producer && graph[value.producer].outputs.size() == 1 && bitsOf(value.type) >= 8;
}

} // namespace

LayerMemory::LayerMemory(const Graph& graph, SampleSet& samples, const Budget& budget, const Progress& progress)
    : m_graph(graph), m_workload(measureWorkload(graph, samples.load(0), progress)),
      m_roundedBytesPerSample(static_cast<double>(budget.keptRoundedActivations) / static_cast<double>(samples.size())),
      m_floats{std::make_shared<KeptTensors>(budget.keptFloatActivations), lineagesOf(graph),
               dearestResults(graph, m_workload,
                              static_cast<double>(budget.keptFloatActivations) / static_cast<double>(samples.size()))},
      m_cuts(tensorsAtCuts(graph, m_workload)), m_rounded(std::make_shared<KeptTensors>(budget.keptRoundedActivations))
{
}

std::unique_ptr<Executor> LayerMemory::floatModel(std::vector<ValueId> results) const
{
    return std::make_unique<ResumingExecutor>(m_graph, std::move(results), Footprint::Usual, std::vector<ValueId>(),
                                              m_floats);
}

Resumption LayerMemory::resumptionOf(const Graph& simulated, Lineages lineages, const Counterparts& counterparts) const
{
    std::set<ValueId> chosen;
    double room = m_roundedBytesPerSample;
    for (const std::vector<ValueId>& cut : m_cuts) {
        std::set<ValueId> added;
        double bytes = 0;
        for (const ValueId id : cut) {
            ValueId held = counterparts[id].value;
            if (m_graph[id].isOutput)
                held = simulated.findValue(m_graph[id].name);
            else if (held)
                held = smallestFormOf(simulated, held);
            if (held && canBeKept(simulated, held) && !chosen.contains(held) && added.insert(held).second)
                bytes += m_workload.elements[id] * bitsOf(simulated[held].type) / 8;
        }
        if (bytes <= room) {
            room -= bytes;
            chosen.merge(added);
        }
    }
    return {m_rounded, std::move(lineages), {chosen.begin(), chosen.end()}};
}

} // namespace quantscope
