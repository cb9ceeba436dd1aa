#include "core/analysis/assessment.h"

#include <algorithm>

namespace quantscope {

namespace {

struct Threshold {
    OutputRole role;
    Figure figure;
    double good;
    double broken;

    FigureGoal goalAt(double bound) const
    {
        return {figure, infoOf(figure).better == FigureInfo::Better::Lower, bound};
    }
    Grade gradeOf(double value) const
    {
        if (goalAt(good).shortfallOf(value) == 0)
            return Grade::Good;
        return goalAt(broken).shortfallOf(value) == 0 ? Grade::Degraded : Grade::Broken;
    }
};

/// The first row whose figure an output has decides. Those of `values` serve any output without a figure of its own.
constexpr auto thresholds = std::to_array<Threshold>({
    {OutputRole::Classes, Figure::Top1Drop, 0.01, 0.10},
    {OutputRole::Classes, Figure::Top1Agreement, 0.95, 0.75},
    {OutputRole::Detections, Figure::BoxF1, 0.95, 0.70},
    {OutputRole::Embedding, Figure::Cosine, 0.99, 0.90},
    {OutputRole::Tokens, Figure::PerplexityRatio, 1.05, 1.5},
    {OutputRole::Tokens, Figure::Kl, 0.05, 0.5},
    {OutputRole::Segmentation, Figure::MeanIou, 0.90, 0.60},
    {OutputRole::Image, Figure::PsnrDb, 35, 22},
    {OutputRole::Audio, Figure::SiSdrDb, 20, 5},
    {OutputRole::Values, Figure::GroupSnrDb, 30, 15},
    {OutputRole::Values, Figure::SnrDb, 30, 15},
});

/// These can only lower the grade, of any output that has the figure.
constexpr auto furtherThresholds = std::to_array<Threshold>({
    // A few dozen answers can all be the same by luck while the scores are far off, and perplexity can fall by luck.
    {OutputRole::Classes, Figure::Kl, 0.1, 1.0},
    {OutputRole::Detections, Figure::ExtrasSnrDb, 20, 10},
});

std::optional<TaskFigure> figureIn(const JudgedOutput& output, Figure figure)
{
    // A model that gets nothing right has nothing to lose.
    if (figure == Figure::Top1Drop && output.task.hasImplausibleLabels())
        return std::nullopt;
    if (const TaskFigure* own = output.task.find(figure))
        return *own;
    const Snr::State state = output.snr.state;
    if (figure != Figure::SnrDb || state == Snr::State::NotFloat || state == Snr::State::NotComputed ||
        state == Snr::State::NoSignal)
        return std::nullopt;
    return TaskFigure{figure, std::clamp(output.snr.rank(), -exactDb, exactDb), std::nullopt, output.task.snrInterval};
}

struct OutputGrade {
    Grade grade = Grade::Unknown;
    GoalOutcome decisive{};
    const JudgedOutput* output = nullptr;
};

OutputGrade gradeBy(const Threshold& threshold, const JudgedOutput& output)
{
    const std::optional<TaskFigure> figure = figureIn(output, threshold.figure);
    if (!figure)
        return {};
    return {threshold.gradeOf(figure->value), {threshold.goalAt(threshold.good), figure, output.name}, &output};
}

bool lacksObjects(const JudgedOutput& output)
{
    return output.task.find(Figure::BoxesKept) && !output.task.find(Figure::BoxF1);
}

bool appliesTo(const Threshold& threshold, const JudgedOutput& output)
{

    if (threshold.role != OutputRole::Values)
        return threshold.role == output.role;
    // Where a detector sees nothing, its SNR is that of the background.
    return output.snr.state != Snr::State::ShapeDiffers && output.snr.state != Snr::State::OrderDiffers &&
           !lacksObjects(output);
}

OutputGrade gradeOf(const JudgedOutput& output)
{
    if (output.snr.state == Snr::State::NotFinite)
        return gradeBy(thresholds.back(), output);
    OutputGrade graded;
    for (const Threshold& threshold : thresholds) {
        if (graded.grade == Grade::Unknown && appliesTo(threshold, output))
            graded = gradeBy(threshold, output);
    }
    for (const Threshold& threshold : furtherThresholds) {
        const OutputGrade further = gradeBy(threshold, output);
        if (further.grade != Grade::Unknown && further.grade > graded.grade)
            graded = further;
    }
    return graded;
}

/// Among equal grades, a task's figure says more than an SNR, and then the one that is nearest to failing.
bool isMoreTelling(const OutputGrade& one, const OutputGrade& other)
{
    const auto keyOf = [](const OutputGrade& graded) {
        return std::pair(graded.grade, graded.output->role != OutputRole::Values);
    };
    if (keyOf(one) != keyOf(other))
        return keyOf(one) > keyOf(other);
    const FigureGoal& goal = one.decisive.goal;
    const double value = one.decisive.figure.value_or(TaskFigure()).value;
    const double otherValue = other.decisive.figure.value_or(TaskFigure()).value;
    const bool areAlike = goal.bound == other.decisive.goal.bound;
    return areAlike && (goal.isUpperBound ? value > otherValue : value < otherValue);
}

GoalOutcome outcomeOfGoal(const FigureGoal& goal, std::span<const JudgedOutput> outputs,
                          const std::optional<TaskFigure>& script)
{
    GoalOutcome worst{goal, goal.figure == Figure::Script ? script : std::nullopt};
    for (const JudgedOutput& output : outputs) {
        std::optional<TaskFigure> figure = isJudged(output.role) ? figureIn(output, goal.figure) : std::nullopt;
        // The whole output's SNR would hide that of its weakest columns.
        if (const TaskFigure* group = output.task.find(Figure::GroupSnrDb);
            figure && group && goal.figure == Figure::SnrDb && group->value < figure->value)
            figure = *group;
        if (figure && (!worst.figure ||
                       (goal.isUpperBound ? figure->value > worst.figure->value : figure->value < worst.figure->value)))
            worst = {goal, figure, output.name};
    }
    return worst;
}

bool spansBound(const Range& interval, const FigureGoal& goal)
{
    return (goal.shortfallOf(interval.low) == 0) != (goal.shortfallOf(interval.high) == 0);
}

void quote(const GoalOutcome& decisive, std::span<const JudgedOutput> outputs, Assessment& assessment)
{
    assessment.decisive = decisive;
    assessment.headline = decisive.figure;
    assessment.output = decisive.output;
    if (!decisive.figure)
        return;
    const std::optional<Range> interval = decisive.figure->interval;
    assessment.isUncertain = interval && spansBound(*interval, decisive.goal);

    // People quote the accuracy itself, beside the float model's.
    const auto output = std::ranges::find(outputs, decisive.output, &JudgedOutput::name);
    if (output != outputs.end() && decisive.goal.figure == Figure::Top1Drop)
        assessment.headline = figureIn(*output, Figure::Top1);
    if (assessment.headline && !assessment.headline->floatValue)
        assessment.headline->floatValue = infoOf(assessment.headline->figure).ofFloatModel;
}

} // namespace

Message titleOf(Grade grade)
{
    switch (grade) {
    case Grade::Good:
        return Message("good");
    case Grade::Degraded:
        return Message("degraded");
    case Grade::Broken:
        return Message("broken");
    case Grade::Unknown:
        break;
    }
    return Message("unknown");
}

double GoalOutcome::shortfall() const
{
    return figure ? goal.shortfallOf(figure->value) : std::numeric_limits<double>::infinity();
}

bool GoalOutcome::isMissedByFloatModel() const
{
    return figure && figure->floatValue && goal.shortfallOf(*figure->floatValue) > 0;
}

bool Assessment::meetsGoals() const
{
    return std::ranges::all_of(goals, &GoalOutcome::isMet);
}

Message Assessment::shortMessage() const
{
    if (!headline)
        return titleOf(grade);
    if (headline->figure == Figure::SnrDb && headline->value <= -exactDb)
        return Message("{}: '{}' cannot be compared, or is not finite", titleOf(grade), output);
    return Message("{}: {} {}", titleOf(grade), infoOf(headline->figure).title,
                   valueOf(headline->figure, headline->value));
}

Message Assessment::message() const
{
    if (!decisive && script)
        return Message("{}: {}. A goal for it would decide the verdict.", titleOf(grade), script->message());
    if (!decisive && lacksObjects)
        return Message("{}: the float model finds no object in these samples.", titleOf(grade));
    if (!decisive)
        return unjudged.empty()
                   ? Message("{}: nothing was measured.", titleOf(grade))
                   : Message("{}: {} cannot be compared with the float model's.", titleOf(grade), someOf(unjudged));
    if (!headline || !decisive->figure)
        return Message("{}: the goal {} cannot be checked, because that figure could not be measured.", titleOf(grade),
                       decisive->goal.text());

    Message figure = shortMessage();
    // That the float model keeps all of its own boxes goes without saying.
    if (headline->floatValue && headline->figure != Figure::BoxRecall)
        figure = Message("{} against the float model's {}", figure, valueOf(headline->figure, *headline->floatValue));
    std::vector<Message> sentences{Message("{}.", figure)};
    if (goals.empty())
        sentences.push_back(Message("Good means {}.", decisive->goal.message()));
    else
        sentences.push_back(decisive->isMet() ? Message("That meets the goal of {}.", decisive->goal.message())
                                              : Message("That misses the goal of {}.", decisive->goal.message()));
    if (const std::optional<Range> interval = decisive->figure->interval;
        interval && spansBound(*interval, decisive->goal)) {
        const Figure kind = decisive->figure->figure;
        sentences.push_back(
            Message("The samples are too few to be sure: on others, the {} could be anywhere from {} to {}.",
                    infoOf(kind).title, valueOf(kind, interval->low), valueOf(kind, interval->high)));
    } else if (isUncertain) {
        sentences.push_back(Message("The samples are too few to be sure."));
    }
    if (script && headline->figure != Figure::Script)
        sentences.push_back(Message("Also: {}.", script->message()));
    if (!unjudged.empty())
        sentences.push_back(Message("This leaves out {}, which cannot be compared.", someOf(unjudged)));
    return Message::list(std::move(sentences), " ");
}

Assessment assess(std::span<const JudgedOutput> outputs, std::span<const FigureGoal> goals,
                  const std::optional<TaskFigure>& script)
{
    Assessment assessment{.script = script};
    OutputGrade worst;
    for (const JudgedOutput& output : outputs) {
        if (!isJudged(output.role) || (output.isCovered && output.snr.state != Snr::State::NotFinite))
            continue;
        assessment.lacksObjects = assessment.lacksObjects || lacksObjects(output);
        const OutputGrade graded = gradeOf(output);
        if (graded.grade == Grade::Unknown)
            assessment.unjudged.push_back(output.name);
        else if (!worst.output || isMoreTelling(graded, worst))
            worst = graded;
    }
    // A detector's other outputs, such as its masks, say nothing good about it.
    if (assessment.lacksObjects && worst.grade == Grade::Good)
        worst = {};
    assessment.grade = worst.grade;
    if (goals.empty()) {
        if (worst.output)
            quote(worst.decisive, outputs, assessment);
        else if (script)
            assessment.headline = script;
        return assessment;
    }

    for (const FigureGoal& goal : goals)
        assessment.goals.push_back(outcomeOfGoal(goal, outputs, script));
    const auto missed = std::ranges::find_if_not(assessment.goals, &GoalOutcome::isMet);
    quote(missed == assessment.goals.end() ? assessment.goals.front() : *missed, outputs, assessment);
    if (missed == assessment.goals.end())
        assessment.grade = Grade::Good;
    else if (worst.grade != Grade::Broken)
        assessment.grade = missed->figure ? Grade::Degraded : Grade::Unknown;
    return assessment;
}

FigureGoal usualGoalOf(OutputRole role)
{
    const auto* const found = std::ranges::find_if(thresholds, [&](const Threshold& threshold) {
        return threshold.role == role && role != OutputRole::Values && !infoOf(threshold.figure).needsLabels;
    });
    const Threshold& threshold = found == thresholds.end() ? thresholds.back() : *found;
    return threshold.goalAt(threshold.good);
}

} // namespace quantscope
