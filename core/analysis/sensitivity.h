#pragma once

#include "core/analysis/snr.h"
#include "core/calibration/statistics.h"
#include "core/plan/plan.h"

namespace quantscope {

struct Sensitivity {
    /// In the source graph.
    NodeId node{};
    /// Of the worst output, simulated, with only this node at its planned precision.
    Snr output{};
};

using SensitivityListener = std::function<void(const Sensitivity&)>;

/// Builds and runs one model for each node that the plan does not leave in float32. It holds all of `samples`.
void measureSensitivity(const Model& model, const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                        SampleSet& samples, const SensitivityListener& listener, const Progress& progress = {});

} // namespace quantscope
