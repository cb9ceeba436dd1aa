#pragma once

#include "core/analysis/verdict.h"
#include "core/analysis/worst_samples.h"
#include "core/evaluate/metric.h"
#include "core/tasks/tally.h"
#include "core/tasks/task_metric.h"

namespace quantscope {

/// The SNR, the task figures and the worst samples of each output. It takes two candidates: the quantized model
/// simulated, and then as it is deployed.
class OutputMetric : public Metric {
public:
    /// With `isPredicted` the target cannot run here, so the simulation is the result that counts.
    OutputMetric(const Model& model, OutputMeanings meanings, const Selections& selections, const SampleSet& samples,
                 bool isPredicted);

    void add(const SampleResults& results) override;

    std::vector<OutputFigures> figures() const;
    /// Of labels that were found, but could not be used.
    std::vector<Finding> findings() const;
    const SampleResults& first() const { return m_first; }
    /// Of the samples that have the first one's shapes.
    const std::vector<Latency>& times() const { return m_times; }

private:
    struct Output {
        ValueId id{};
        SnrMeter simulated{};
        SnrMeter deployed{};
        /// The signal and the error of the one that counts.
        Tally sums{};
        /// Null if the role has no figures.
        std::unique_ptr<TaskMetric> task{};
        WorstSamples worstSamples;
    };

    bool isReordered(std::size_t output, const SampleResults& results) const;
    std::vector<std::int64_t> labelsFor(std::size_t index, const Tensor& scores);

    const Graph& m_source;
    OutputMeanings m_meanings;
    const Selections& m_selections;
    const SampleSet& m_samples;
    bool m_isPredicted;
    std::vector<Output> m_outputs;
    SampleResults m_first;
    std::vector<Latency> m_times;
    Message m_labelObstacle;
    std::size_t m_unlabelledSamples = 0;
};

} // namespace quantscope
