#include "core/calibration/statistics.h"

#include "core/base/parallel.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {

void Statistics::merge(const Statistics& other)
{
    for (const ValueId id : values.ids())
        values[id].merge(other.values[id]);
    data.count += other.data.count;
    data.isRandom = data.isRandom || other.data.isRandom;
    warnings.insert(warnings.end(), other.warnings.begin(), other.warnings.end());
}

std::vector<ValueId> activationsOf(const Graph& graph)
{
    std::vector<ValueId> activations = graph.requiredInputs();
    for (const NodeId id : graph.main().nodes)
        activations.insert(activations.end(), graph[id].outputs.begin(), graph[id].outputs.end());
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
    const auto hasNonFinite = [&](ValueId id) { return statistics.values[id].nonFiniteCount() > 0; };

    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Sample sample = samples.load(index);
        const auto results = concerning(samples.nameOf(index), [&] { return session.run(sample, progress); });
        parallelFor(results.size(),
                    [&](std::size_t at) { statistics.values[activations[at]].add(results[at].floats()); });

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
