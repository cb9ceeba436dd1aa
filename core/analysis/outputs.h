#pragma once

#include "core/analysis/layers.h"
#include "core/analysis/reference.h"

namespace quantscope {

/// A quantized model in the forms in which it is measured.
struct Candidate {
    const Graph& deployed;
    /// May be the same.
    const Graph& simulated;
    /// If there is one, it is loaded in place of `deployed`.
    Path file{};
    /// The target cannot run here.
    bool isPredicted = false;
};

/// Runs the user's model and a quantized one, as written and as deployed, on each sample.
class OutputMeter {
public:
    /// Loads the models, and fails if the deployed one does not load. Without a `reference` it loads only that one.
    OutputMeter(const Model& model, const Candidate& candidate, const ReferenceSource& reference, LayerMeter* layers);

    /// Adds the outputs, the latency and their findings.
    void measure(SampleSet* samples, Verdict& verdict, const Progress& progress) const;

private:
    class Tally;

    void openDeployed(const Candidate& candidate);

    const Model& m_model;
    LayerMeter* m_layers;
    std::shared_ptr<const Reference> m_reference;
    std::unique_ptr<Session> m_asWritten;
    std::unique_ptr<Session> m_asDeployed;
    std::vector<Finding> m_loadingFindings;
};

} // namespace quantscope
