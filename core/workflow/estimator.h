#pragma once

#include "core/analysis/referee.h"
#include "core/workflow/result_cache.h"

namespace quantscope {

/// A quick figure for the worst output, to show while the full analysis runs. It keeps the float model's results, so
/// one takes a single pass of the quantized model over the samples. Several threads may use it at once.
class Estimator {
public:
    /// Both have to outlive it.
    Estimator(const Model& model, ResultCache& cache) : m_model(model), m_cache(cache) {}

    /// Where biases would have to be corrected anew, it takes those of the defaults. Nothing if there is no quick way.
    std::optional<Snr> estimate(const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                                const Repairs& repairs, SampleSet samples, const Progress& progress);

private:
    std::shared_ptr<const Referee> refereeFor(SampleSet samples, const Progress& progress);

    const Model& m_model;
    ResultCache& m_cache;
    std::mutex m_hiring;
    /// Of the samples that the referee has. It is null if some output has no SNR.
    std::string m_digest;
    std::shared_ptr<const Referee> m_referee;
};

} // namespace quantscope
