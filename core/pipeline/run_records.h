#pragma once

// From a pipeline's results to the runs of a history.

#include "core/pipeline/pipeline.h"
#include "core/runs/run.h"

namespace quantscope {

/// What an analysis would measure, as a run without figures and without its samples' identity. It is quick.
Run runToMeasure(const Pipeline& pipeline, const Recipe& recipe, const Path& comparedFile, const Target& target);

/// Reads the samples. A pipeline calibrates only once, so its calibration samples are not read if they are `known`.
SampleIdentity identifySamples(const Pipeline& pipeline, const std::optional<SampleIdentity>& known,
                               const Progress& progress);

/// The run for the result of an Analyze or a Compare job. It has no number and no name yet.
Run runOfResult(const Pipeline& pipeline, const Result& result, const Path& comparedFile, SampleIdentity samples);

/// The run with the verdict that its figures get under other goals. Nothing if it lacks the figure of one.
std::optional<Run> judgedBy(const std::vector<FigureGoal>& goals, Run run);

} // namespace quantscope
