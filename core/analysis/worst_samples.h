#pragma once

#include "core/analysis/verdict.h"
#include "core/tasks/task_metric.h"

namespace quantscope {

/// Fewer are kept only if the other samples do not change at all.
constexpr std::size_t worstSamplesKept = 12;

/// Keeps the samples on which one output does worst, with all that is needed to show them later.
class WorstSamples {
public:
    /// The samples have to outlive it.
    WorstSamples(const Model& model, const OutputMeaning& meaning, const SampleSet& samples);

    /// Called for each sample, in order.
    void add(std::size_t index, const TaskSample& sample, const Snr& snr, SampleOutcome outcome);
    void report(OutputFigures& figures) const;

private:
    struct RankedSample {
        double severity = 0;
        SampleFigures figures{};
    };

    void illustrate(SampleFigures& figures, const TaskSample& sample, SampleOutcome outcome) const;
    std::vector<TokenChange> tokensOf(std::size_t index, const TaskSample& sample,
                                      const std::vector<PlaceChange>& places) const;

    OutputMeaning m_meaning;
    const SampleSet* m_samples;
    ClassNames m_classNames;
    /// The worst first.
    std::vector<RankedSample> m_worst;
    std::vector<float> m_scores;
};

} // namespace quantscope
