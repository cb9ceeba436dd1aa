#pragma once

// What a job needs in order to judge its result: the meanings of the outputs, goals that fit them, and the user's
// metric.

#include "core/pipeline/stages.h"

namespace quantscope {

/// Fails, before anything slow runs, if a task, a goal or the labels do not fit the model's outputs, or if the user's
/// metric does not work on the float model. `samples` are those to measure on, or null.
void requireJudgeable(Stages& stages, const Recipe& recipe, const SampleSet* samples, const Progress& progress);

/// The user's metric of a quantized model, beside the float model's. Nothing unless the recipe has a command that the
/// user has allowed.
std::optional<TaskFigure> scriptFigureOf(Stages& stages, const Recipe& recipe,
                                         const std::variant<Path, const Graph*>& model, const Progress& progress);

/// Assesses the verdict by the recipe's goals.
void assessVerdict(const Stages& stages, const Recipe& recipe, const std::optional<TaskFigure>& script,
                   Verdict& verdict);

/// Nothing if all goals are met.
std::optional<Diagnostic> failureOf(const Assessment& assessment);

/// If the recipe names a runtime that may not be loaded.
std::optional<Finding> findUnconfirmedRuntime(const Stages& stages, const Recipe& recipe);

/// The part of assessVerdict() that needs only the figures, and so can be repeated for other goals.
void assessFigures(const DataChoice& data, std::span<const FigureGoal> goals, const std::optional<TaskFigure>& script,
                   Verdict& verdict);

} // namespace quantscope
