#include "core/explain/remedy_effect.h"

#include <cmath>

namespace quantscope {
namespace {

Snr movedSnr(const Snr& known, const Snr& before, const Snr& after)
{
    if (!known.value() || !before.value() || !after.value())
        return after.state == Snr::State::NotComputed ? known : after;
    return {Snr::State::Measured, known.db + after.db - before.db};
}

/// A figure with an ideal value keeps the same part of its distance from that, so it never passes it.
double movedValue(const TaskFigure& known, double before, double after)
{
    const FigureInfo& info = infoOf(known.figure);
    if (info.ofFloatModel && before != *info.ofFloatModel && known.value != *info.ofFloatModel) {
        const double ideal = *info.ofFloatModel;
        return std::max(0.0, ideal - (ideal - known.value) * (ideal - after) / (ideal - before));
    }
    if (info.unit == FigureInfo::Unit::Count)
        return before > 0 ? known.value * after / before : known.value + after;
    const double moved = known.value + after - before;
    const bool runsToOne = info.unit == FigureInfo::Unit::Percent || info.unit == FigureInfo::Unit::Share ||
                           info.unit == FigureInfo::Unit::Similarity;
    return runsToOne ? std::min(moved, 1.0) : moved;
}

JudgedOutput movedOutput(const JudgedOutput& known, const JudgedOutput& before, const JudgedOutput& after)
{
    JudgedOutput moved{known.name, known.role, movedSnr(known.snr, before.snr, after.snr), {}, known.isCovered};
    for (const TaskFigure& figure : known.task.all) {
        const TaskFigure* was = before.task.find(figure.figure);
        const TaskFigure* is = after.task.find(figure.figure);
        moved.task.add(
            {figure.figure, was && is ? movedValue(figure, was->value, is->value) : figure.value, figure.floatValue});
    }
    return moved;
}

void addCosts(RemedyEffect& effect, const Verdict& verdict, const QuickMeasurement& before,
              const QuickMeasurement& after, std::uint64_t floatBytes)
{
    const double addedBytes = static_cast<double>(after.bytes) - static_cast<double>(before.bytes);
    effect.bytes = static_cast<std::uint64_t>(std::max(static_cast<double>(verdict.bytes) + addedBytes, 0.0));
    effect.burden = addedBytes / std::max(static_cast<double>(floatBytes), 1.0);
    if (!before.cost || !after.cost || before.cost->macs == after.cost->macs)
        return;
    constexpr double weightOfWide = 0.33;
    const MacShares& was = before.cost->macs;
    const MacShares& is = after.cost->macs;
    effect.floatMacs = is.floats;
    effect.wideMacs = is.wide;
    effect.burden += is.floats - was.floats + weightOfWide * (is.wide - was.wide);
}

} // namespace

bool RemedyEffect::isNegligible() const
{
    constexpr double leastGainDb = 0.2;
    return gainDb < leastGainDb;
}

Message RemedyEffect::remark(bool isBest) const
{
    std::vector<Message> sentences;
    if (times)
        sentences.push_back(
            Message("It takes about {:.1f}× the time of float (now {:.1f}×).", times->first, times->second));
    constexpr double clearLossDb = -1;
    if (gainDb < clearLossDb)
        sentences.push_back(Message("It makes the result worse."));
    else if (isNegligible())
        sentences.push_back(Message("It hardly helps."));
    else if (isBest)
        sentences.push_back(isGoodEnough ? Message("It is the cheapest fix that is good enough.")
                                         : Message("It gains the most for its cost."));
    return sentences.empty() ? Message() : Message::list(sentences, " ");
}

RemedyEffect effectOf(const Verdict& verdict, std::span<const FigureGoal> goals, const QuickMeasurement& before,
                      const QuickMeasurement& after, std::uint64_t floatBytes)
{
    const Score& was = before.score;
    const Score& is = after.score;
    RemedyEffect effect{.snr = movedSnr(verdict.snrOf(verdict.worstOutput()), was.snr, is.snr),
                        .gainDb = is.meritDb - was.meritDb};
    addCosts(effect, verdict, before, after, floatBytes);
    std::vector<JudgedOutput> outputs = verdict.judgedOutputs();
    for (std::size_t at = 0; at < std::min({outputs.size(), was.outputs.size(), is.outputs.size()}); ++at)
        outputs[at] = movedOutput(outputs[at], was.outputs[at], is.outputs[at]);
    if (verdict.latency && is.latency)
        effect.times = {is.latency->ratio(), verdict.latency->ratio()};
    effect.isNeedless = verdict.assessment.grade == Grade::Good;
    effect.isGoodEnough = !effect.isNeedless && assess(outputs, goals).grade == Grade::Good;

    const std::optional<TaskFigure>& quoted = verdict.assessment.headline;
    const auto output = std::ranges::find(outputs, verdict.assessment.output, &JudgedOutput::name);
    if (quoted && output != outputs.end()) {
        const TaskFigure* share = quoted->figure == Figure::BoxF1 ? output->task.find(Figure::BoxRecall) : nullptr;
        const bool hasGoalForIt = std::ranges::find(goals, quoted->figure, &FigureGoal::figure) != goals.end();
        // People count boxes, and seldom know their F1.
        if (const TaskFigure* figure = share && !hasGoalForIt ? share : output->task.find(quoted->figure))
            effect.figure = *figure;
    }
    return effect;
}

std::optional<std::size_t> bestOf(std::span<const std::optional<RemedyEffect>> effects)
{
    // Moving all of a model's MACs to float has to gain this much to be worth it.
    constexpr double priceOfFloatDb = 6;
    constexpr double nearlyAll = 0.8;
    const auto worthOf = [](const RemedyEffect& effect) {
        const double burden = effect.burden;
        return std::tuple(effect.isGoodEnough, effect.isGoodEnough ? -burden : effect.gainDb - priceOfFloatDb * burden);
    };
    std::optional<std::size_t> best;
    RemedyEffect bestEffect;
    for (std::size_t index = 0; index < effects.size(); ++index) {
        const RemedyEffect effect = effects[index].value_or(RemedyEffect());
        // Giving up integers altogether always gains the most, and is worth it only to reach the goal.
        const bool givesUp = effect.burden > nearlyAll && !effect.isGoodEnough;
        if (!effect.isNegligible() && !effect.isNeedless && !givesUp &&
            (!best || worthOf(effect) > worthOf(bestEffect)))
            std::tie(best, bestEffect) = std::pair(index, effect);
    }
    return best;
}

Message aimOf(const Assessment& assessment)
{
    if (!assessment.decisive)
        return {};
    const Message bound = assessment.decisive->goal.message();
    if (assessment.grade == Grade::Good)
        return assessment.goals.empty() ? Message("The result is good already") : Message("Your goal is met already");
    return assessment.goals.empty() ? Message("Good means {}", bound) : Message("The goal is {}", bound);
}

} // namespace quantscope
