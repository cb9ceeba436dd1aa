#pragma once

#include "core/analysis/scorer.h"
#include "core/methods/reconstruction.h"

#include <mutex>

namespace quantscope {

/// A quick figure for the worst output, to show while the full analysis runs. It keeps the float model's results, so
/// one takes a single pass of the quantized model over the samples. Several threads may use it at once.
class OutputEstimator {
public:
    static constexpr std::size_t mostSamples = 32;

    /// The model has to outlive it.
    OutputEstimator(const Model& model, const Budget& budget) : m_model(model), m_budget(budget) {}

    /// Nothing if there is no quick way, and `quantize` is then not called.
    std::optional<Snr> estimate(const Plan& plan, const OutputMeanings& meanings,
                                const std::function<Quantization()>& quantize, SampleSet samples,
                                const Progress& progress);

private:
    std::shared_ptr<const Scorer> scorerFor(SampleSet samples, const OutputMeanings& meanings,
                                            const Progress& progress);

    const Model& m_model;
    Budget m_budget;
    std::mutex m_preparing;
    /// Of the samples that the scorer has.
    std::string m_digest;
    /// Null if some output has no SNR.
    std::shared_ptr<const Scorer> m_scorer;
};

/// The biases that were corrected under the defaults, as a stand-in for correcting them under other marks. A layer
/// with a precision of its own no longer makes the error that its bias was to undo, and is left out.
Reconstruction biasesThatStillApply(const Reconstruction& ofDefaults, const Graph& graph, const Plan& plan);

} // namespace quantscope
