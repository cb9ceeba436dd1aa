#pragma once

#include "core/analysis/layer_metric.h"

namespace quantscope {

/// A quantized model in the forms in which it is measured.
struct QuantizedForms {
    const Graph& deployed;
    /// May be the same.
    const Graph& simulated;
    /// If there is one, it is loaded in place of `deployed`.
    Path file{};
    /// The target cannot run here.
    bool isPredicted = false;
    /// If there is one, it has loaded `deployed`, and runs in its place.
    std::shared_ptr<const BackendExecutor> backend{};
};

/// Evaluates a quantized model, simulated and as deployed, against the user's own file.
class OutputEvaluation {
public:
    /// Loads the models, and fails if the deployed one does not load. Without a `reference` it loads only that one.
    /// `layers`, if given, observes the simulation.
    OutputEvaluation(const Model& model, const QuantizedForms& forms, const ReferenceSource& reference,
                     LayerMetric* layers);

    /// Adds the outputs, their assessment without goals, the latency and their findings. Without `meanings`, it finds
    /// them from `tasks` and the samples.
    void measure(SampleSet* samples, Verdict& verdict, const Progress& progress, const MeaningSource& meanings = {},
                 const OutputTasks& tasks = {}) const;

private:
    void loadDeployed(const QuantizedForms& forms);
    void loadSimulated(const Graph& simulated);
    void measureSpeed(const Sample& sample, const std::vector<Latency>& times, Verdict& verdict,
                      const Progress& progress) const;

    const Model& m_model;
    LayerMetric* m_layers;
    std::int64_t m_deployedOpset;
    std::shared_ptr<const Reference> m_reference;
    std::unique_ptr<Executor> m_simulated;
    std::shared_ptr<const Executor> m_deployed;
    std::shared_ptr<const BackendExecutor> m_backend;
    std::vector<Finding> m_loadingFindings;
};

/// As evaluateQuantization() in verdict.h, with a metric that observes the simulation.
Verdict evaluateQuantization(const Outcome& outcome, SampleSet* samples, const Path& file, const Progress& progress,
                             LayerMetric* layers);

} // namespace quantscope
