#include "core/workflow/task_choices.h"

#include "core/base/contains.h"
#include "core/tasks/task_metric.h"
#include "core/workflow/result_summary.h"

#include <algorithm>
#include <cmath>

namespace quantscope {

namespace {

/// The measured outputs with the headline one first, or else what the project remembers of them.
std::vector<OutputFigures> knownOutputs(const Project& project, const Verdict* verdict)
{
    std::vector<OutputFigures> outputs;
    const auto add = [&](const OutputMeaning& meaning, const TaskFigures& figures) {
        outputs.push_back({.task = figures, .meaning = meaning});
    };
    if (verdict && !verdict->outputs.empty()) {
        add(verdict->headlineOutput().meaning, verdict->headlineOutput().task);
        for (const OutputFigures& output : verdict->outputs)
            add(output.meaning, output.task);
        return outputs;
    }
    for (const OutputTasks* tasks : {&project.recipe.tasks, &project.guessedTasks}) {
        for (const auto& [name, task] : *tasks)
            add({.name = name, .task = task}, {});
    }
    return outputs;
}

/// The usual bound of any role that has one for this figure, or else what the model reaches now.
FigureGoal startingGoalFor(Figure figure, const TaskFigure* measured)
{
    if (figure == Figure::BoxRecall)
        return {figure, false, usualGoalOf(OutputRole::Detections).bound};
    for (const auto& [role, name] : outputRoleNames) {
        if (usualGoalOf(role).figure == figure)
            return usualGoalOf(role);
    }
    const FigureInfo& info = infoOf(figure);
    return {figure, info.better == FigureInfo::Better::Lower,
            measured ? measured->value : info.ofFloatModel.value_or(0)};
}

/// A smaller difference between two models is not worth a second file.
double negligibleChangeOf(const TaskFigure& figure)
{
    constexpr double inDecibels = 0.5;
    constexpr double inShares = 0.005;
    constexpr double relative = 0.05;
    switch (infoOf(figure.figure).unit) {
    case FigureInfo::Unit::Decibels:
        return inDecibels;
    case FigureInfo::Unit::Count:
    case FigureInfo::Unit::Plain:
        return relative * std::abs(figure.value);
    case FigureInfo::Unit::Similarity:
        return relative * (1 - figure.value);
    default:
        return inShares;
    }
}

bool isClearlyWorse(const Assessment& one, const Assessment& other)
{
    if (one.grade != other.grade)
        return one.grade > other.grade;
    if (!one.decisive || !other.decisive)
        return false;
    const std::optional<TaskFigure>& figure = one.decisive->figure;
    const std::optional<TaskFigure>& otherFigure = other.decisive->figure;
    if (!figure || !otherFigure || figure->figure != otherFigure->figure)
        return false;
    const FigureGoal asGoodAsOther{figure->figure, other.decisive->goal.isUpperBound, otherFigure->value};
    return asGoodAsOther.shortfallOf(figure->value) > 0 &&
           std::abs(figure->value - otherFigure->value) > negligibleChangeOf(*otherFigure);
}

} // namespace

OutputTasks guessedTasksOf(const Verdict& verdict)
{
    OutputTasks guessed;
    for (const OutputFigures& output : verdict.outputs) {
        if (output.meaning.isGuessed && !output.name.empty())
            guessed[output.name] = output.meaning.task;
    }
    return guessed;
}

std::optional<OutputTask> chosenTaskOf(const Project& project, const std::string& output)
{
    const OutputTasks& tasks = project.recipe.tasks;
    if (tasks.contains(output))
        return tasks.at(output);
    if (tasks.contains("") && !project.guessedTasks.contains(output))
        return tasks.at("");
    return std::nullopt;
}

Recipe withOutputTask(const Project& project, const std::string& output, const std::optional<OutputTask>& task)
{
    Recipe recipe = project.recipe;
    const bool wasNamed = recipe.tasks.erase(output) > 0;
    if (!wasNamed && (!task || chosenTaskOf(project, output)))
        recipe.tasks.erase("");
    if (task)
        recipe.tasks[output] = *task;
    return recipe;
}

bool differOnlyInJudging(Recipe one, const Recipe& other)
{
    one.tasks = other.tasks;
    one.goals = other.goals;
    one.metricCommand = other.metricCommand;
    one.runtime = other.runtime;
    return one == other;
}

std::vector<FigureGoal> offeredGoals(const Project& project, const Verdict* verdict)
{
    std::vector<FigureGoal> goals;
    const auto offer = [&](Figure figure, const TaskFigure* measured) {
        if (std::ranges::find(goals, figure, &FigureGoal::figure) == goals.end())
            goals.push_back(startingGoalFor(figure, measured));
    };
    for (const OutputFigures& output : knownOutputs(project, verdict)) {
        if (!isJudged(output.meaning.task.role))
            continue;
        const std::vector<Figure> figures = figuresOf(output.meaning);
        const Figure usual = usualGoalOf(output.meaning.task.role).figure;
        // People think in boxes kept, and not in F1.
        if (contains(figures, Figure::BoxRecall))
            offer(Figure::BoxRecall, nullptr);
        if (usual == Figure::SnrDb || contains(figures, usual))
            offer(usual, nullptr);
        for (const Figure figure : figures) {
            const TaskFigure* measured = output.task.find(figure);
            if (measured || !infoOf(figure).needsLabels)
                offer(figure, measured);
        }
    }
    offer(Figure::SnrDb, nullptr);
    offer(Figure::Script, verdict && verdict->assessment.script ? &*verdict->assessment.script : nullptr);
    return goals;
}

std::optional<Finding> findBetterTargetFor(const OverrideFormat& format, const Recipe& recipe)
{
    const std::vector<Target>& targets = builtInTargets();
    const Target& better = qualcommTarget();
    // A target file of the user's own may describe just that hardware.
    const auto present = std::ranges::find(targets, canonicalTargetName(recipe.target), &Target::name);
    if (!format.isForQualcomm || present == targets.end() || present->name == better.name)
        return std::nullopt;

    Recipe switched = recipe;
    switched.target = better.name;
    switched.chip.clear();
    return Finding::of(codes::otherTarget,
                       Message("This file is for {}, but its precisions and figures are those of the target {}.",
                               better.title, present->title))
        .withFix(Fix::ofRecipe(Message("Switch to {}", better.title), std::move(switched)));
}

bool shouldHandOverRepairs(const HandOverFigures& figures)
{
    return figures.withRepairs && isClearlyWorse(figures.asRead, figures.own) &&
           isClearlyWorse(figures.asRead, *figures.withRepairs);
}

} // namespace quantscope
