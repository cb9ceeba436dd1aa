#pragma once

#include "core/analysis/verdict.h"
#include "core/explain/rounded_tensors.h"

namespace quantscope {

/// How many samples measureErrorShares() can take in a few seconds.
std::size_t samplesForShares(const Graph& graph, const Workload& workload, std::size_t roundedTensors);

/// Tries each rounding alone in the float model, on all samples of the testbed. `tensors` is what roundedTensorsOf()
/// gives.
ErrorShares measureErrorShares(const ExplainedModel& subject, const std::vector<RoundedTensor>& tensors,
                               const Testbed& testbed, const Progress& progress);

/// For ErrorShares::beyondSimulation. It is 0 unless that is most of the error.
double shareBeyondSimulation(const Verdict& verdict);

} // namespace quantscope
