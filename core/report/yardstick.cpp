#include "core/report/yardstick.h"

#include "core/workflow/result_summary.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Bars leave this much of their length beyond the outermost value.
constexpr double spareScale = 0.15;

/// How many boxes the float model finds, if that is the same for all results.
std::optional<double> commonBoxTotal(std::span<const Verdict* const> verdicts)
{
    std::set<double> totals;
    for (const Verdict* verdict : verdicts) {
        if (const std::optional<double> kept = figureOf(*verdict, Figure::BoxesKept))
            totals.insert(*kept + figureOf(*verdict, Figure::BoxesLost).value_or(0));
    }
    return totals.size() == 1 && *totals.begin() > 0 ? std::optional(*totals.begin()) : std::nullopt;
}

Figure usualFigureFor(std::span<const Verdict* const> verdicts, std::span<const FigureGoal> goals)
{
    const std::vector<Figure> offered = figuresOfAny(verdicts);
    const auto goal =
        std::ranges::find_if(goals, [&](const FigureGoal& one) { return std::ranges::count(offered, one.figure) > 0; });
    const std::optional<TaskFigure> headline = verdicts.empty() ? std::nullopt : verdicts.front()->assessment.headline;
    const Figure figure = goal != goals.end() ? goal->figure : headline.value_or(TaskFigure()).figure;
    // People count a detector's boxes.
    const bool isAboutBoxes = figure == Figure::BoxRecall || (figure == Figure::BoxF1 && goal == goals.end());
    return isAboutBoxes && commonBoxTotal(verdicts) ? Figure::BoxesKept : figure;
}

std::optional<double> boundOn(const Yardstick& yardstick)
{
    for (const FigureGoal& goal : yardstick.goals) {
        if (goal.figure == yardstick.figure)
            return goal.bound;
        if (goal.figure == Figure::BoxRecall && yardstick.total)
            return boxesNeededFor(goal.bound, *yardstick.total);
    }
    return std::nullopt;
}

void setScale(Yardstick& yardstick, std::vector<double> values)
{
    const FigureInfo& info = infoOf(yardstick.figure);
    if (const std::optional<double> bound = yardstick.bound ? yardstick.bound : yardstick.usualBound)
        values.push_back(*bound);
    if (values.empty())
        return;
    const auto [lowest, highest] = std::ranges::minmax(values);
    if (yardstick.isLowerBetter()) {
        yardstick.full = std::min(info.ofFloatModel.value_or(0), lowest);
        yardstick.empty = highest + 2 * spareScale * (highest - yardstick.full);
    } else if (info.unit == FigureInfo::Unit::Similarity) {
        // All that is usable lies just below 1.
        yardstick.empty = lowest - 2 * spareScale * (1 - lowest);
    } else if (info.unit != FigureInfo::Unit::Percent && info.unit != FigureInfo::Unit::Share) {
        yardstick.empty = std::min(lowest, 0.0);
        yardstick.full = yardstick.total.value_or(highest + spareScale * (highest - yardstick.empty));
    }
}

/// As part of a sentence about the run that has `value`.
Message describeQualityChange(Figure figure, std::optional<double> value, std::optional<double> other)
{
    const Message& title = infoOf(figure).title;
    if (!value || !other)
        return Message("cannot be compared by {}", title);
    if (figure == Figure::BoxesKept) {
        const auto boxes = static_cast<std::size_t>(std::abs(*value - *other));
        if (boxes == 0)
            return Message("keeps as many boxes");
        return Message("keeps {}", *value > *other ? countOf(boxes, "more box", "more boxes")
                                                   : countOf(boxes, "box fewer", "boxes fewer"));
    }
    const Message before = valueOf(figure, *other);
    const Message after = valueOf(figure, *value);
    if (before.text() == after.text())
        return Message("leaves {} at {}", title, after);
    return *value > *other ? Message("raises {} from {} to {}", title, before, after)
                           : Message("lowers {} from {} to {}", title, before, after);
}

/// Rounded to whole percent.
double percentChange(double value, double other)
{
    return other > 0 ? std::round(100 * (value / other - 1)) : 0;
}

Message describeCostChange(double cost, double other)
{
    const double change = percentChange(cost, other);
    if (change == 0)
        return Message("needs as many bit operations");
    if (change >= 100)
        return Message("needs {:.1f} times the bit operations", cost / other);
    return change > 0 ? Message("needs {:.0f}% more bit operations", change)
                      : Message("needs {:.0f}% fewer bit operations", -change);
}

Message describeSnrChange(const Verdict& verdict, const Verdict& other)
{
    if (verdict.outputs.empty() || other.outputs.empty())
        return {};
    const std::optional<double> snr = verdict.snrOf(verdict.worstOutput()).value();
    const std::optional<double> otherSnr = other.snrOf(other.worstOutput()).value();
    if (!snr || !otherSnr)
        return {};
    const double change = std::round(10 * (*snr - *otherSnr)) / 10;
    if (change == 0)
        return Message("Its SNR is the same.");
    return change > 0 ? Message("Its SNR is {:.1f} dB higher.", change)
                      : Message("Its SNR is {:.1f} dB lower.", -change);
}

Message describeSizeChange(const Verdict& verdict, const Verdict& other)
{
    const double change = percentChange(static_cast<double>(verdict.bytes), static_cast<double>(other.bytes));
    if (change == 0)
        return {};
    return change > 0 ? Message("Its file is {:.0f}% larger.", change)
                      : Message("Its file is {:.0f}% smaller.", -change);
}

} // namespace

Message Yardstick::title() const
{
    return total ? Message("{}, of {:.0f}", infoOf(figure).title, *total) : infoOf(figure).title;
}

double Yardstick::fillOf(double value) const
{
    return full == empty ? 1 : std::clamp((value - empty) / (full - empty), 0.0, 1.0);
}

std::optional<double> Yardstick::fillOfBound() const
{
    const std::optional<double> marked = bound ? bound : usualBound;
    return marked ? std::optional(fillOf(*marked)) : std::nullopt;
}

std::optional<FigureGoal> Yardstick::goalMissedBy(const Verdict& verdict) const
{
    for (const GoalOutcome& outcome : assess(verdict.judgedOutputs(), goals, verdict.assessment.script).goals) {
        if (!outcome.isMet())
            return outcome.goal;
    }
    return std::nullopt;
}

bool Yardstick::isMetBy(const Verdict& verdict) const
{
    return !goals.empty() && !goalMissedBy(verdict);
}

Yardstick yardstickFor(std::span<const Verdict* const> verdicts, std::span<const FigureGoal> goals,
                       std::optional<Figure> chosen)
{
    const bool isOffered = chosen && std::ranges::count(figuresOfAny(verdicts), *chosen) > 0;
    Yardstick yardstick{isOffered ? *chosen : usualFigureFor(verdicts, goals), {goals.begin(), goals.end()}};
    if (yardstick.figure == Figure::BoxesKept)
        yardstick.total = commonBoxTotal(verdicts);
    yardstick.bound = boundOn(yardstick);
    if (goals.empty() && !verdicts.empty()) {
        const std::optional<GoalOutcome> usual = assess(verdicts.front()->judgedOutputs()).decisive;
        if (usual && usual->goal.figure == yardstick.figure)
            yardstick.usualBound = usual->goal.bound;
    }
    std::vector<double> values;
    for (const Verdict* verdict : verdicts) {
        if (const std::optional<double> value = figureOf(*verdict, yardstick.figure))
            values.push_back(*value);
    }
    setScale(yardstick, std::move(values));
    return yardstick;
}

std::vector<Figure> figuresOfAny(std::span<const Verdict* const> verdicts)
{
    std::vector<Figure> figures;
    const auto add = [&](Figure figure) {
        if (std::ranges::count(figures, figure) == 0)
            figures.push_back(figure);
    };
    for (const Verdict* verdict : verdicts) {
        for (const OutputFigures& output : verdict->outputs) {
            for (const TaskFigure& figure : output.task.all) {
                if (isJudged(output.meaning.task.role))
                    add(figure.figure);
            }
        }
        if (verdict->assessment.script)
            add(Figure::Script);
    }
    add(Figure::SnrDb);
    return figures;
}

std::optional<double> figureOf(const Verdict& verdict, Figure figure)
{
    const FigureGoal any{figure, infoOf(figure).better == FigureInfo::Better::Lower};
    const std::optional<TaskFigure> found =
        assess(verdict.judgedOutputs(), {&any, 1}, verdict.assessment.script).goals.front().figure;
    return found ? std::optional(found->value) : std::nullopt;
}

Remark compareResults(int number, const Verdict& verdict, const Verdict& other, const Yardstick& yardstick)
{
    const Figure figure = yardstick.figure;
    const Message quality = describeQualityChange(figure, figureOf(verdict, figure), figureOf(other, figure));
    const Message headline = verdict.cost && other.cost
                                 ? Message("Run {} {} and {}.", number, quality,
                                           describeCostChange(verdict.cost->bitOperations, other.cost->bitOperations))
                                 : Message("Run {} {}.", number, quality);
    std::vector<Message> details{figure == Figure::SnrDb ? Message() : describeSnrChange(verdict, other),
                                 describeSizeChange(verdict, other)};
    std::erase_if(details, [](const Message& detail) { return detail.empty(); });
    return {headline, details.empty() ? Message() : Message::list(std::move(details), " ")};
}

} // namespace quantscope
