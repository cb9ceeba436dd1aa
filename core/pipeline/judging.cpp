#include "core/pipeline/judging.h"

#include "core/base/contains.h"
#include "core/pipeline/user_metric.h"
#include "core/tasks/tally.h"
#include "core/tasks/task_metric.h"

namespace quantscope {

namespace {

Message notAllowed(const std::string& command)
{
    const Message cause("The metric command {} comes from a file, so it was not run.", shellQuoted(command));
    return Message::byAudience(Message("{} To run it, give it with --metric-command.", cause),
                               Message("{} To run it, confirm it under Analysis > Goal.", cause));
}

void requireScript(const Stages& stages, const Recipe& recipe, const FigureGoal& goal)
{
    if (recipe.metricCommand.empty())
        throw Error("The goal {} needs a command that prints the figure. {}", goal.text(),
                    Message::byAudience(Message("Give --metric-command"), Message("Give one under Analysis > Goal")));
    if (!stages.allowsCommand(recipe.metricCommand))
        throw Error(codes::scriptNotRun,
                    Message("The goal {} cannot be checked. {}", goal.text(), notAllowed(recipe.metricCommand)));
}

void requireFigure(const FigureGoal& goal, const OutputMeanings& meanings, const SampleSet& samples)
{
    std::vector<std::string> offered{std::string(infoOf(Figure::SnrDb).name)};
    std::vector<std::string> roles;
    for (const OutputMeaning& meaning : meanings) {
        roles.push_back(fmt::format("{}={}", meaning.name, meaning.task.text()));
        for (const Figure figure : figuresOf(meaning)) {
            if (const std::string name(infoOf(figure).name); !contains(offered, name))
                offered.push_back(name);
        }
    }
    const FigureInfo& info = infoOf(goal.figure);
    if (!contains(offered, std::string(info.name)))
        throw Error("The goal {} fits no output. Their roles are {}, which give {}. {}", goal.text(), someOf(roles),
                    joined(offered),
                    Message::byAudience(Message("--task changes a role"), Message("The Samples tab changes a role")));
    const bool isOfBoxes = goal.figure == Figure::Map || goal.figure == Figure::Map50;
    if (info.needsLabels && !(isOfBoxes ? samples.hasBoxes() : samples.hasLabels()))
        throw Error("The goal {} needs labels for the evaluation samples", goal.text());
}

} // namespace

void requireJudgeable(Stages& stages, const Recipe& recipe, const SampleSet* samples, const Progress& progress)
{
    for (const FigureGoal& goal : recipe.goals) {
        if (goal.figure == Figure::Script)
            requireScript(stages, recipe, goal);
        else if (!samples)
            throw Error("The goal {} needs samples to measure on", goal.text());
        else
            requireFigure(goal, *stages.meanings(recipe.tasks, progress), *samples);
    }
    if (samples && (!recipe.tasks.empty() || samples->hasBoxesFile()))
        stages.meanings(recipe.tasks, progress);
    if (stages.allowsCommand(recipe.metricCommand))
        stages.floatScriptFigure(recipe.metricCommand, progress);
}

std::optional<TaskFigure> scriptFigureOf(Stages& stages, const Recipe& recipe,
                                         const std::variant<Path, const Graph*>& model, const Progress& progress)
{
    const std::string& command = recipe.metricCommand;
    if (!stages.allowsCommand(command))
        return std::nullopt;
    const double ofFloatModel = stages.floatScriptFigure(command, progress);
    const Path* file = std::get_if<Path>(&model);
    return TaskFigure{Figure::Script,
                      file ? runUserMetric(command, *file, progress)
                           : runUserMetric(command, *std::get<const Graph*>(model), progress),
                      ofFloatModel};
}

void assessFigures(const DataChoice& data, std::span<const FigureGoal> goals, const std::optional<TaskFigure>& script,
                   Verdict& verdict)
{
    verdict.assessment = assess(verdict.judgedOutputs(), goals, script);
    // A sample or two cannot show how much they scatter, and neither can the last frames of one recording.
    const bool isEndOfStream =
        verdict.evaluation.kinship == DataLabel::Kinship::HeldBack && !data.calibration.carried.empty();
    const std::optional<TaskFigure>& headline = verdict.assessment.headline;
    if (headline && headline->figure != Figure::Script &&
        (verdict.evaluation.count < Tally::fewestForInterval || isEndOfStream))
        verdict.assessment.isUncertain = true;
}

void assessVerdict(const Stages& stages, const Recipe& recipe, const std::optional<TaskFigure>& script,
                   Verdict& verdict)
{
    assessFigures(stages.inputs().data, recipe.goals, script, verdict);
    if (!recipe.metricCommand.empty() && !stages.allowsCommand(recipe.metricCommand))
        verdict.findings.push_back(Finding::of(codes::scriptNotRun, notAllowed(recipe.metricCommand)));
    if (std::optional<Finding> finding = findUnconfirmedRuntime(stages, recipe))
        verdict.findings.push_back(std::move(*finding));
    if (!recipe.tasks.empty() && verdict.outputs.empty())
        verdict.findings.push_back(
            Finding::of(codes::idleSetting, Message("Without samples, the roles of the outputs have no effect.")));
}

std::optional<Finding> findUnconfirmedRuntime(const Stages& stages, const Recipe& recipe)
{
    if (stages.runtimeFor(recipe) == recipe.runtime)
        return std::nullopt;
    const Message cause("The runtime {} comes from a file, so it was not loaded, and no figure is from it.",
                        toUtf8(recipe.runtime));
    return Finding::of(codes::runtimeNotLoaded,
                       Message::byAudience(Message("{} To load it, give it with --runtime.", cause),
                                           Message("{} To load it, confirm it under Analysis > Runtime.", cause)));
}

std::optional<Diagnostic> failureOf(const Assessment& assessment)
{
    const auto missed = std::ranges::find_if_not(assessment.goals, &GoalOutcome::isMet);
    if (missed == assessment.goals.end())
        return std::nullopt;
    const std::optional<TaskFigure>& figure = missed->figure;
    return Diagnostic{codes::goalNotMet,
                      figure ? Message("The goal {} is not met: {}", missed->goal.text(), figure->message())
                             : Message("The goal {} cannot be checked, because these samples give no {}",
                                       missed->goal.text(), infoOf(missed->goal.figure).title),
                      Severity::Error};
}

} // namespace quantscope
