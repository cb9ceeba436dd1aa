#include "core/findings/next_step.h"

#include "core/base/contains.h"

namespace quantscope {

namespace {

/// The first open finding of these kinds that has a fix.
const Finding* fixableAmong(const Verdict& verdict, const std::function<bool(const Finding&)>& counts)
{
    const auto found = std::ranges::find_if(verdict.findings, [&](const Finding& finding) {
        return finding.fix && !finding.isProtected && counts(finding);
    });
    return found == verdict.findings.end() ? nullptr : &*found;
}

bool isOfData(const Finding& finding)
{
    return finding.is(codes::inputNormalization) || finding.is(codes::imageUnits);
}

/// A model that takes only a moment either way is more likely to be quantized for its size.
bool isWorthSpeedingUp(const Verdict& verdict, const Finding& finding)
{
    constexpr double noticeableMs = 5;
    return finding.is(codes::floatIslands) ||
           (finding.is(codes::slower) && verdict.latency && verdict.latency->floatMs >= noticeableMs);
}

/// It names something that is plainly wrong, and not just a suspect.
bool isOfKnownCause(const Finding& finding)
{
    if (finding.is(codes::floatMarks))
        return true;
    return contains(namesIn(protectionNames), finding.kind) &&
           finding.kind != nameIn(protectionNames, Protection::MixedRanges);
}

NextStep stepOf(const Finding& finding)
{
    return {Message("{}.", finding.fix.value_or(Fix()).label), finding.fix};
}

Message adviceOnUnreachableGoal()
{
    return Message("Choose another goal, since the float model misses this one too.");
}

NextStep stepWithoutVerdict(const Verdict& verdict)
{
    if (verdict.assessment.lacksObjects)
        return {Message("Check the pre-processing, and use images that show the objects which the model knows.")};
    if (verdict.outputs.empty())
        return {Message::byAudience(Message("Give samples with --data or --eval, to measure the model."),
                                    Message("Choose samples, to measure the model."))};
    return {Message::byAudience(
        Message("Say what the outputs are for with --task, or judge the model with --metric-command."),
        Message("Choose a role for each output, or give a metric of your own."))};
}

/// With wrong data, even a good figure means nothing.
std::optional<NextStep> stepForWrongData(const Verdict& verdict)
{
    const Finding* suspect = fixableAmong(verdict, isOfData);
    for (const OutputFigures& output : verdict.outputs) {
        const std::optional<Accuracy> accuracy = output.task.floatAccuracy;
        if (accuracy && accuracy->isImplausible())
            return NextStep{
                Message("Check the labels and the pre-processing, since the float model gets only {:.1f}% right.",
                        100 * accuracy->top1),
                suspect ? suspect->fix : std::nullopt};
        // A model that finds objects, or gets its labels right, shows that it can work with these samples.
        if (accuracy || output.task.find(Figure::BoxF1))
            return std::nullopt;
    }
    if (!suspect || !suspect->fix || !verdict.assessment.headline)
        return std::nullopt;
    return NextStep{
        Message("Check the pre-processing against the model's documentation. A guess: {}.", suspect->fix->label),
        suspect->fix};
}

NextStep stepWhenGood(const Verdict& verdict)
{
    const auto isOfDeployment = [](const Finding& finding) {
        return finding.is(codes::openShapes) || finding.is(codes::floatMarks);
    };
    if (const Finding* better = fixableAmong(verdict, isOfDeployment))
        return stepOf(*better);
    if (std::ranges::any_of(verdict.findings, [](const Finding& finding) { return finding.is(codes::openShapes); }))
        return {Message("Fix the shapes of the inputs, or the model will run on the CPU and not on the target.")};
    const auto isOfSpeed = [&](const Finding& finding) { return isWorthSpeedingUp(verdict, finding); };
    if (const Finding* slow = fixableAmong(verdict, isOfSpeed))
        return stepOf(*slow);
    if (verdict.assessment.isUncertain)
        return {Message("Measure on more samples, to be sure.")};
    if (verdict.evaluation.kinship == DataLabel::Kinship::Same)
        return {Message("Measure on samples that calibration did not see.")};
    if (verdict.latency && verdict.latency->isSlower())
        return {Message("If speed matters more than size, time both models on your own machine before you choose.")};
    return {verdict.isPredicted || (verdict.runtime && verdict.runtime->isSimulator)
                ? Message("Nothing needs repair. Check the model on the target itself.")
                : Message("Nothing needs repair.")};
}

} // namespace

Message adviceOnMissedGoal(const Assessment& tuned)
{
    if (std::ranges::any_of(tuned.goals, &GoalOutcome::isMissedByFloatModel))
        return adviceOnUnreachableGoal();
    return Message("No recipe meets the goal. Ask for less, or calibrate on more samples.");
}

NextStep nextStepFor(const Verdict& verdict, bool isForeign)
{
    const Assessment& assessment = verdict.assessment;
    if (verdict.calibration.isRandom || verdict.evaluation.isRandom)
        return {Message("Use real samples, since random ones say little about the task.")};
    if (std::optional<NextStep> step = stepForWrongData(verdict))
        return std::move(*step);
    if (assessment.grade == Grade::Unknown || !assessment.decisive)
        return stepWithoutVerdict(verdict);
    if (assessment.grade == Grade::Good)
        return stepWhenGood(verdict);
    if (assessment.decisive->isMissedByFloatModel())
        return {adviceOnUnreachableGoal()};
    // One answer that flips is enough to put a few dozen samples below good.
    const Figure figure = assessment.decisive->goal.figure;
    if (assessment.isUncertain && (figure == Figure::Top1Drop || figure == Figure::Top1Agreement) &&
        assessment.grade == Grade::Degraded)
        return {Message("Measure on more samples, to be sure.")};
    if (const Finding* cause = fixableAmong(verdict, isOfKnownCause))
        return stepOf(*cause);
    // The source of the error was measured at the outputs, while clipping may do little harm there. But it was measured
    // in simulation, which says little where the kernels cause three quarters of the error.
    constexpr double gapOfKernelsDb = 6;
    const auto suffersFromKernels = [](const OutputFigures& output) {
        return isJudged(output.meaning.task.role) && output.deployed.rank() < output.simulated.rank() - gapOfKernelsDb;
    };
    std::array likeliestFirst{codes::errorSource, codes::deployedDiffers, codes::clipping};
    if (std::ranges::any_of(verdict.outputs, suffersFromKernels))
        std::swap(likeliestFirst[0], likeliestFirst[1]);
    for (const Code& code : likeliestFirst) {
        if (const Finding* cause = fixableAmong(verdict, [&](const Finding& finding) { return finding.is(code); }))
            return stepOf(*cause);
    }

    FigureGoal goal = assessment.decisive->goal;
    if (goal.figure == Figure::GroupSnrDb)
        goal.figure = Figure::SnrDb;
    if (isForeign)
        return {Message(
            "Give the nodes that the findings name more bits in the other tool, or tune the float model here.")};
    const Message onCommandLine("Run tune with --goal {}, which finds the nodes that need more bits.",
                                shellQuoted(goal.text()));
    return {.advice = Message::byAudience(
                onCommandLine, Message("Tune for {}, which finds the nodes that need more bits.", goal.message())),
            .goal = goal};
}

} // namespace quantscope
