#include "core/calibration/statistics.h"

#include "core/base/parallel.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {

Evidence Statistics::evidence() const
{
    Evidence seen(values.size());
    for (const ValueId id : values.ids()) {
        Range range = values[id].extremes();
        // An infinity among the scores is a mask.
        if (values[id].nonFiniteCount() > 0)
            range.low = -std::numeric_limits<double>::infinity();
        if (values[id].count() > 0) {
            seen.extremes[id] = range;
            seen.smallest[id] = values[id].magnitudeQuantile(0.001);
        }
    }
    return seen;
}

std::vector<ValueId> activationsOf(const Graph& graph)
{
    std::vector<ValueId> activations = graph.requiredInputs();
    for (const NodeId id : graph.order()) {
        const Scope& scope = graph[graph[id].scope];
        if (scope.owner && scope.nodes.front() == id)
            activations.insert(activations.end(), scope.inputs.begin(), scope.inputs.end());
        activations.insert(activations.end(), graph[id].outputs.begin(), graph[id].outputs.end());
    }
    std::erase_if(activations, [&](ValueId id) { return !id || graph[id].type != ElementType::Float32; });
    return activations;
}

Statistics calibrate(const Graph& graph, SampleSet& samples, const Progress& progress)
{
    const std::string stage = phrase("Calibrating");
    progress.report(stage, 0, samples.size());
    const std::vector<ValueId> activations = activationsOf(graph);
    const Session session(graph, activations, Optimization::None);
    Statistics statistics{IdVector<ValueId, Histogram>(graph.values().size()), samples.label()};
    statistics.channels = IdVector<ValueId, ChannelStatistics>(graph.values().size());
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(graph);
    const auto hasNonFinite = [&](ValueId id) { return statistics.values[id].nonFiniteCount() > 0; };

    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample sample = samples.load(index);
        const auto results = concerning(samples.nameOf(index), [&] { return session.run(sample, progress); });
        parallelFor(results.size(), [&](std::size_t at) {
            statistics.values[activations[at]].add(results[at].floats());
            statistics.channels[activations[at]].add(results[at], axes[activations[at]]);
        });

        const auto first = std::ranges::find_if(activations, hasNonFinite);
        if (statistics.warnings.empty() && first != activations.end())
            statistics.warnings.push_back(phrase("The float model gives NaN or infinity in '{}' on {}. Ranges cover "
                                                 "the finite values only.",
                                                 graph[*first].name, samples.nameOf(index)));
        progress.report(stage, index + 1, samples.size());
    }
    return statistics;
}

} // namespace quantscope
