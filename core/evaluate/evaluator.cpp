#include "core/evaluate/evaluator.h"

#include "core/base/budget.h"
#include "core/base/error.h"
#include "core/evaluate/kept_tensors.h"
#include "core/evaluate/staged_graph.h"
#include "core/samples/padding.h"

#include <atomic>

namespace quantscope {

/// One call of evaluate().
class Evaluator::Pass {
public:
    Pass(const Evaluator& evaluator, const std::vector<const Executor*>& candidates,
         const std::vector<Metric*>& metrics, const Progress& progress)
        : m_evaluator(evaluator), m_candidates(candidates), m_metrics(metrics), m_progress(progress)
    {
    }

    /// Runs all models on a sample, and returns the step that gives their results to the metrics.
    Conclusion run(std::size_t index, const Sample& sample)
    {
        SampleResults results{.index = index, .inputs = sample};
        results.actual.resize(m_candidates.size());
        std::vector<Conclusion> ofLayers;
        const auto runCandidates = [&](std::size_t first, std::size_t end) {
            for (std::size_t candidate = first; candidate < end; ++candidate)
                results.actual[candidate] = runCandidate(candidate, index, sample, ofLayers);
        };

        const std::size_t count = m_candidates.size();
        if (const Executor* floatModel = m_evaluator.m_baseline.outputs.get()) {
            // These two take turns on one thread, so that their times can be compared.
            const auto runTimed = [&] {
                results.times.floatMs =
                    millisecondsOf([&] { results.expected = floatModel->run(sample, m_progress, {}); });
                results.times.quantizedMs = millisecondsOf([&] { runCandidates(count - 1, count); });
            };
            inParallel({[&] { runCandidates(0, count - 1); }, runTimed});
        } else {
            runCandidates(0, count);
        }
        if (!m_evaluator.m_expected.empty())
            results.expected = m_evaluator.m_expected[index];

        return [this, results = std::move(results), ofLayers = std::move(ofLayers)] {
            for (Metric* metric : m_metrics)
                metric->add(results);
            for (const Conclusion& conclude : ofLayers)
                conclude();
            const SampleSet* samples = m_evaluator.m_samples;
            if (samples && results.index + 1 < samples->size() && samples->continuesStream(results.index + 1))
                m_previous = results.actual;
        };
    }

private:
    /// In a stream, each candidate gets its own state back, so that drift shows. Layers are compared without that.
    std::vector<Tensor> runCandidate(std::size_t candidate, std::size_t index, const Sample& sample,
                                     std::vector<Conclusion>& ofLayers) const
    {
        const Executor& executor = *m_candidates[candidate];
        const SampleSet* samples = m_evaluator.m_samples;
        const bool continuesStream = samples && samples->continuesStream(index);
        if (candidate == 0 && m_evaluator.m_baseline.layers) {
            std::vector<Tensor> results = runObserved(executor, sample, ofLayers);
            if (!continuesStream)
                return results;
        }
        if (continuesStream)
            return executor.run(samples->withCarriedState(sample, outputsAmong(m_previous[candidate])), m_progress, {});
        return executor.run(sample, m_progress, {});
    }

    std::vector<Tensor> outputsAmong(const std::vector<Tensor>& results) const
    {
        std::vector<Tensor> outputs;
        outputs.reserve(m_evaluator.m_placesOfOutputs.size());
        for (const std::size_t place : m_evaluator.m_placesOfOutputs)
            outputs.push_back(results[place]);
        return outputs.empty() ? results : outputs;
    }

    std::vector<Tensor> runObserved(const Executor& executor, const Sample& sample,
                                    std::vector<Conclusion>& ofLayers) const
    {
        std::vector<Tensor> expected = m_evaluator.m_baseline.layers->run(sample, m_progress, {});
        const Padding padding(sample);
        return executor.run(sample, m_progress, [&](std::size_t layer, const Tensor& actual) {
            const auto [exact, rounded] = padding.removedFrom(expected[layer], actual);
            for (Metric* metric : m_metrics) {
                if (Conclusion conclusion = metric->observe(layer, exact, rounded))
                    ofLayers.push_back(std::move(conclusion));
            }
            expected[layer] = {};
        });
    }

    const Evaluator& m_evaluator;
    const std::vector<const Executor*>& m_candidates;
    const std::vector<Metric*>& m_metrics;
    const Progress& m_progress;
    /// What each candidate gave for the sample before.
    std::vector<std::vector<Tensor>> m_previous;
};

Evaluator::Evaluator(Baseline baseline, SampleSet& samples, std::string activity)
    : m_baseline(std::move(baseline)), m_samples(&samples), m_activity(std::move(activity))
{
}

Evaluator::Evaluator(Baseline baseline, std::span<const Sample> samples)
    : m_baseline(std::move(baseline)), m_inputs(samples.begin(), samples.end())
{
}

Evaluator Evaluator::withKeptBaseline(const Executor& floatModel, SampleSet& samples, std::uint64_t bytes,
                                      const Progress& progress)
{
    Evaluator evaluator;
    evaluator.m_samples = &samples;
    evaluator.m_samplesAtOnce = samples.independentRuns();
    std::atomic<std::uint64_t> used = 0;
    const auto isFull = [&] { return used > 0 && used >= bytes; };
    samples.forEach(phrase("Running the float model"), progress, [&](std::size_t, const Sample& sample) -> Conclusion {
        if (isFull())
            return {};
        std::vector<Tensor> results = floatModel.run(sample, progress, {});
        std::ranges::transform(results, results.begin(), detached);
        return [&, sample, expected = std::move(results)] {
            if (isFull())
                return;
            used += byteCountOf(evaluator.m_inputs.emplace_back(sample));
            for (const Tensor& tensor : evaluator.m_expected.emplace_back(expected))
                used += tensor.byteCount();
        };
    });
    return evaluator;
}

Evaluator Evaluator::withKeptStages(const StagedGraph& graph, std::span<const Sample> samples, std::uint64_t bytes,
                                    const Progress& progress)
{
    Evaluator evaluator;
    // A stage is specialized for the first shapes that it sees, so the order of samples must not be left to chance.
    evaluator.m_samplesAtOnce = 1;
    std::uint64_t used = 0;
    for (const Sample& sample : samples) {
        const Sample& tensors = evaluator.m_inputs.emplace_back(graph.runAllStages(sample, progress));
        evaluator.m_expected.push_back(graph.resultsIn(tensors));
        used += byteCountOf(tensors);
        if (used >= bytes)
            break;
    }
    return evaluator;
}

void Evaluator::evaluate(const std::vector<const Executor*>& candidates, const std::vector<Metric*>& metrics,
                         const Progress& progress) const
{
    Pass pass(*this, candidates, metrics, progress);
    if (m_samples && m_inputs.empty()) {
        const auto run = [&](std::size_t index, const Sample& sample) { return pass.run(index, sample); };
        // Only with a float model for the outputs does one sample keep several threads busy.
        m_samples->forEach(m_activity, progress, run, /*followsStreams=*/true,
                           m_baseline.outputs ? Budget::activationsPerThread : 0);
        return;
    }
    const auto start = [&](std::size_t index) { return [&, index] { return pass.run(index, m_inputs[index]); }; };
    pipeline(m_inputs.size(), start, m_samplesAtOnce);
}

} // namespace quantscope
