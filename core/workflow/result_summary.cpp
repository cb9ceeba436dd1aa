#include "core/workflow/result_summary.h"

#include "core/formats/overrides.h"

#include <algorithm>
#include <cmath>

namespace quantscope {

namespace {

bool hasOpenShapes(const Verdict& verdict)
{
    return std::ranges::any_of(verdict.findings, [](const Finding& finding) { return finding.is(codes::openShapes); });
}

bool isOnRandomData(const Verdict& verdict)
{
    return verdict.calibration.isRandom || verdict.evaluation.isRandom;
}

struct BoxCounts {
    double kept = 0;
    double lost = 0;
    double added = 0;

    double wanted() const { return kept + lost; }
};

std::optional<BoxCounts> boxCountsOf(const Verdict& verdict)
{
    for (const OutputFigures& output : verdict.outputs) {
        const TaskFigure* kept = output.task.find(Figure::BoxesKept);
        const TaskFigure* lost = output.task.find(Figure::BoxesLost);
        const TaskFigure* added = output.task.find(Figure::BoxesNew);
        if (kept && lost && added && kept->value + lost->value > 0)
            return BoxCounts{kept->value, lost->value, added->value};
    }
    return std::nullopt;
}

bool isOfBoxes(Figure figure)
{
    return figure == Figure::BoxF1 || figure == Figure::BoxRecall || figure == Figure::BoxesKept ||
           figure == Figure::BoxesLost || figure == Figure::BoxesNew;
}

/// A share is its own place. Any other figure has no natural ends, so its bound stands at four fifths of the bar.
double placeOnBar(double value, const FigureGoal& goal)
{
    constexpr double placeOfBound = 0.8;
    using enum FigureInfo::Unit;
    const FigureInfo& info = infoOf(goal.figure);
    if ((info.unit == Percent || info.unit == Share) && !goal.isUpperBound)
        return value;
    if (!info.ofFloatModel && !goal.isUpperBound)
        return goal.bound > 0 ? std::clamp(placeOfBound * value / goal.bound, 0.0, 1.0) : 1;
    const double best = info.ofFloatModel.value_or(0);
    const double distance = std::max(goal.isUpperBound ? value - best : best - value, 0.0);
    const double allowed = std::max(std::abs(goal.bound - best), 1e-12);
    return 1 / (1 + (1 / placeOfBound - 1) * distance / allowed);
}

void wordAsBoxes(const BoxCounts& boxes, const GoalOutcome& decisive, TaskSummary& task)
{
    const FigureGoal& goal = decisive.goal;
    task.value = Message("{:.0f} of {:.0f}", boxes.kept, boxes.wanted());
    task.name = Message("boxes kept");
    task.note = Message("{:.0f} lost · {:.0f} new", boxes.lost, boxes.added);
    if (task.goal.empty() || goal.figure == Figure::BoxesKept)
        return;
    task.goal = goal.figure == Figure::BoxRecall
                    ? Message("goal {:.0f}", boxesNeededFor(goal.bound, boxes.wanted()))
                    : Message("goal: {} {}", infoOf(goal.figure).title, valueOf(goal.figure, goal.bound));
}

std::optional<TaskSummary> summarizeTask(const Verdict& verdict)
{
    const Assessment& assessment = verdict.assessment;
    if (!assessment.headline || assessment.headline->value <= -exactDb)
        return std::nullopt;
    const TaskFigure& headline = *assessment.headline;
    TaskSummary task{.value = valueOf(headline.figure, headline.value), .name = infoOf(headline.figure).title};
    if (headline.floatValue)
        task.note = Message("float {}", valueOf(headline.figure, *headline.floatValue));
    if (!assessment.decisive || !assessment.decisive->figure)
        return task;

    const FigureGoal& goal = assessment.decisive->goal;
    task.reach = placeOnBar(assessment.decisive->figure->value, goal);
    task.bound = placeOnBar(goal.bound, goal);
    if (!assessment.goals.empty())
        task.goal = goal.figure == headline.figure
                        ? Message("goal {}", valueOf(goal.figure, goal.bound))
                        : Message("goal: {} {}", infoOf(goal.figure).title, valueOf(goal.figure, goal.bound));
    if (const std::optional<BoxCounts> boxes = boxCountsOf(verdict); boxes && isOfBoxes(headline.figure))
        wordAsBoxes(*boxes, *assessment.decisive, task);
    return task;
}

Message verdictTitleOf(const Assessment& assessment)
{
    switch (assessment.grade) {
    case Grade::Good:
        return assessment.goals.empty() ? Message("Good") : Message("Meets your goal");
    case Grade::Degraded:
        return assessment.goals.empty() ? Message("Degraded") : Message("Below your goal");
    case Grade::Broken:
        return Message("Broken");
    case Grade::Unknown:
        break;
    }
    return Message("No verdict");
}

/// What the decisive figure means for the task.
Message consequenceOf(const Verdict& verdict, const GoalOutcome& decisive, double value)
{
    const Figure figure = decisive.goal.figure;
    if (const std::optional<BoxCounts> boxes = boxCountsOf(verdict); boxes && isOfBoxes(figure))
        return boxes->lost == 0 ? Message("The model keeps every box that the float model finds.")
                                : Message("The model loses {} of the boxes that the float model finds.",
                                          formatPercent(boxes->lost / boxes->wanted()));
    if (figure == Figure::Top1Agreement)
        return value >= 1 ? Message("Every answer is the same as the float model's.")
                          : Message("{} of the answers differ from the float model's.", formatPercent(1 - value));
    if (figure == Figure::NeighboursKept)
        return Message("{} of the nearest neighbours change.", formatPercent(1 - value));
    if (verdict.assessment.goals.empty())
        return Message("Good means {}.", decisive.goal.message());
    return decisive.isMet() ? Message("That meets the goal of {}.", decisive.goal.message())
                            : Message("That misses the goal of {}.", decisive.goal.message());
}

Message sentenceOf(const Verdict& verdict)
{
    const Assessment& assessment = verdict.assessment;
    if (verdict.outputs.empty())
        return Message("There is no float model with samples to compare it with.");
    if (isOnRandomData(verdict))
        return Message("That was measured on RANDOM data.");
    if (assessment.grade == Grade::Good && hasOpenShapes(verdict))
        return Message("But its shapes are open, so it would run on the CPU and not on the target.");
    if (!assessment.decisive || !assessment.decisive->figure || assessment.decisive->figure->value <= -exactDb)
        return assessment.lacksObjects ? Message("The float model finds no object in these samples.")
                                       : assessment.message();
    // The doubt matters more than a consequence that may not hold.
    if (const TaskFigure& figure = *assessment.decisive->figure;
        assessment.grade == Grade::Good && assessment.isUncertain && figure.interval)
        return Message("Few samples, so the {} could be {} to {}.", infoOf(figure.figure).title,
                       valueOf(figure.figure, figure.interval->low), valueOf(figure.figure, figure.interval->high));
    return consequenceOf(verdict, *assessment.decisive, assessment.decisive->figure->value);
}

Evidence evidenceOf(const Verdict& verdict)
{
    Evidence evidence{.hasRun = !verdict.isPredicted && !verdict.outputs.empty()};
    if (verdict.outputs.empty())
        evidence.title = Message("Checked, not run");
    else if (verdict.isPredicted)
        evidence.title = Message("Simulated");
    else
        evidence.title = verdict.runtime && verdict.ranOnBackend() ? Message::verbatim(verdict.runtime->targetTitle)
                                                                   : Message("CPU backend");
    if (!verdict.fallbacks.empty()) {
        evidence.note = Message("{} on the CPU", countOf(verdict.fallbacks.size(), "node", "nodes"));
        evidence.isWarning = true;
    } else if (verdict.runtime && verdict.runtime->isSimulator) {
        evidence.note = Message("Ran on this PC, not a device");
    } else if (verdict.latency) {
        evidence.note = Message("{:.2f}× the time of float", verdict.latency->ratio());
        evidence.isWarning = verdict.latency->isSlower();
    }
    return evidence;
}

NextAction actionOf(const Verdict& verdict)
{
    const Assessment& assessment = verdict.assessment;
    if (verdict.nextStep.fix)
        return NextAction::ApplyFix;
    if (verdict.nextStep.goal)
        return NextAction::Tune;
    if (isOnRandomData(verdict) || assessment.lacksObjects || verdict.outputs.empty())
        return NextAction::ChooseSamples;
    if (!assessment.decisive)
        return NextAction::ChooseRoles;
    if (assessment.grade == Grade::Good)
        return hasOpenShapes(verdict) ? NextAction::FixShapes : NextAction::Export;
    return assessment.decisive->isMissedByFloatModel() || !assessment.decisive->figure ? NextAction::ChooseGoal
                                                                                       : NextAction::ChooseSamples;
}

Message causeOfNextStep(const Verdict& verdict)
{
    const std::optional<Fix>& fix = verdict.nextStep.fix;
    for (const Finding& finding : verdict.findings) {
        if (fix && finding.fix && finding.fix->label == fix->label)
            return finding.diagnostic.message;
    }
    return {};
}

Message snrNoteOf(const Verdict& verdict)
{
    for (const GoalOutcome& outcome : verdict.assessment.goals) {
        if (outcome.goal.figure == Figure::SnrDb)
            return Message("goal {}", valueOf(Figure::SnrDb, outcome.goal.bound));
    }
    return Message("on {}", countOf(verdict.evaluation.count, "sample", "samples"));
}

} // namespace

ResultSummary summarize(const Verdict& verdict)
{
    ResultSummary summary{.grade = verdict.assessment.grade,
                          .title = verdictTitleOf(verdict.assessment),
                          .sentence = sentenceOf(verdict),
                          .task = summarizeTask(verdict),
                          .evidence = evidenceOf(verdict),
                          .action = actionOf(verdict),
                          .cause = causeOfNextStep(verdict)};
    if (!verdict.outputs.empty()) {
        summary.snr = Message::verbatim(verdict.snrOf(verdict.worstOutput()).text());
        summary.snrNote = snrNoteOf(verdict);
    }
    return summary;
}

const Target& qualcommTarget()
{
    return *std::ranges::find(builtInTargets(), canonicalTargetName("qualcomm"), &Target::name);
}

const OverrideFormat* usualFormatFor(const Target& target)
{
    const auto format = std::ranges::find_if(overrideFormats(), &OverrideFormat::isForQualcomm);
    return target.name == qualcommTarget().name ? &*format : nullptr;
}

double boxesNeededFor(double recall, double total)
{
    // The slack keeps 90% of 170 from becoming 154.
    return std::ceil(recall * total - 1e-6);
}

Message shareOfFloatSize(std::uint64_t bytes, std::uint64_t floatBytes)
{
    return Message("{:.0f}% of float", 100 * static_cast<double>(bytes) / static_cast<double>(floatBytes));
}

Message shortMessageOf(std::span<const FigureGoal> goals)
{
    std::vector<Message> parts;
    for (const FigureGoal& goal : goals) {
        if (goal.figure == Figure::BoxRecall)
            parts.emplace_back(Message("{:.4g}% of boxes", 100 * goal.bound));
        else if (goal.figure == Figure::SnrDb)
            parts.emplace_back(Message("{:.4g} dB", goal.bound));
        else
            parts.push_back(Message::list({infoOf(goal.figure).title, valueOf(goal.figure, goal.bound)}, " "));
    }
    return Message::list(std::move(parts));
}

} // namespace quantscope
