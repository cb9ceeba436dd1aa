#pragma once

// The report of runs that are kept, from their own figures.

#include "core/report/html_report.h"
#include "core/runs/run.h"

namespace quantscope {

/// Moves the run to the front that a report of these is about: the one in use if it is among them, or else the cheapest
/// that meets the goals, or else the best. Fails if none is of this version of the model.
std::vector<Run> withSubjectFirst(std::vector<Run> runs, int inUse, std::span<const FigureGoal> goals,
                                  const Model& model);

/// The first run is the subject. `model` and `plan` are those of its recipe.
ReportContents reportContentsOf(const std::vector<Run>& runs, const Model& model, const Plan* plan,
                                std::vector<FigureGoal> goals);

/// What the report holds and what it lacks, for the user who has just written it.
Message describeReport(const ReportContents& contents);

} // namespace quantscope
