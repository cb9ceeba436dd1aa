#pragma once

// The jobs that measure a quantized model.

#include "core/pipeline/stages.h"

namespace quantscope {

/// With their labels fitted to the model. Fails as requireJudgeable() does.
SampleSet openEvaluationSamples(Stages& stages, const Recipe& recipe, bool isCalibrated, Batches batches,
                                const Progress& progress);

/// Calibrates, if the draft needs that. Meanwhile it loads what measuring will need, on a core that is free at first.
void calibrateAndWarmUp(Stages& stages, const Draft& draft, const Progress& progress);

Analysis analyzeDraft(Stages& stages, const Draft& draft, const Listener& listener);
/// See jobs::Analyze::isPreliminary.
Analysis analyzeWithoutMethods(Stages& stages, const Recipe& recipe, const Listener& listener);
/// Writes the model, and measures it if there are samples.
Verdict writeModel(Stages& stages, const Draft& draft, const Path& path, const Progress& progress);
SensitivityRanking rankSensitivity(Stages& stages, const Draft& draft, const SensitivityListener& listener,
                                   const Progress& progress);
Tuning tuneDraft(Stages& stages, const Draft& draft, const Goal& goal, const TuningListener& listener,
                 const Progress& progress);

/// These two are for a file that any tool quantized from the model. The second takes the result of the first.
Analysis analyzeForeignModel(Stages& stages, const Path& file, const Recipe& recipe, const Target& target,
                             const Progress& progress);
SensitivityRanking rankForeignSensitivity(Stages& stages, const Analysis& comparison, const Target& target,
                                          const SensitivityListener& listener, const Progress& progress);

struct ForeignPlan;

/// The source nodes that such a file runs in integers, although no scales could be read for their weights.
std::vector<NodeId> unreadableLayersOf(const Model& model, const Verdict& comparison, const ForeignPlan& foreign);

} // namespace quantscope
