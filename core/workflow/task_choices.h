#pragma once

// What a front end offers, and picks at first, where the user chooses roles, goals or a hand-over.

#include "core/analysis/verdict.h"
#include "core/formats/overrides.h"
#include "core/workflow/project.h"

namespace quantscope {

/// The roles that a verdict had to guess, for Project::guessedTasks.
OutputTasks guessedTasksOf(const Verdict& verdict);
/// What the user chose for an output. A task without a name counts for those that are not known to be guessed.
std::optional<OutputTask> chosenTaskOf(const Project& project, const std::string& output);
/// The project's recipe with this task for the output. With none, its role is guessed again.
Recipe withOutputTask(const Project& project, const std::string& output, const std::optional<OutputTask>& task);

/// Whether two recipes differ only in how their results are judged.
bool differOnlyInJudging(Recipe one, const Recipe& other);

/// One goal for each figure that the outputs offer, with a bound to start from. The usual goal of the headline output
/// comes first, or for a detector the share of its boxes, and that of the user's own metric last. The verdict may be
/// null.
std::vector<FigureGoal> offeredGoals(const Project& project, const Verdict* verdict);

/// Says that a format is for Qualcomm's hardware while the recipe plans for another target, with a fix that switches.
std::optional<Finding> findBetterTargetFor(const OverrideFormat& format, const Recipe& recipe);

/// The file alone loses some of the quality of Quantscope's own model, and the repaired weights bring it back.
bool shouldHandOverRepairs(const HandOverFigures& figures);

} // namespace quantscope
