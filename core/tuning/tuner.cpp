#include "core/tuning/tuner.h"

namespace quantscope {
namespace {

Message nounOf(Cost cost)
{
    if (cost == Cost::BitOperations)
        return Message("bit operations");
    return cost == Cost::Latency ? Message("latency") : Message("size");
}

} // namespace

std::optional<double> TradeOff::valueOf(Figure figure) const
{
    // A goal's figure is that of the worse set of samples, which is what decides.
    for (const GoalOutcome& outcome : assessment.goals) {
        if (outcome.figure && outcome.figure->figure == figure)
            return outcome.figure->value;
    }
    const FigureGoal any{figure, infoOf(figure).better == FigureInfo::Better::Lower};
    const std::optional<TaskFigure> found = assess(score.outputs, {&any, 1}, assessment.script).goals.front().figure;
    return found ? std::optional(found->value) : std::nullopt;
}

Message Goal::message() const
{
    std::vector<Message> parts;
    if (leastSnrDb)
        parts.push_back(Message("at least {:g} dB", *leastSnrDb));
    if (leastAgreement)
        parts.push_back(Message("at least {:g}% agreement", *leastAgreement));
    if (mostTop1Drop)
        parts.push_back(Message("a top-1 drop of at most {:g} points", *mostTop1Drop));
    for (const FigureGoal& figure : figures)
        parts.push_back(figure.message());
    if (budget)
        parts.push_back(Message("at most {:g}× the {}", *budget, nounOf(cost.value_or(Cost::Latency))));
    return Message::list(parts);
}

Message Tuning::message() const
{
    const TradeOff& point = choice();
    const TaskFigures& task = point.score.task;
    std::vector<Message> figures;
    for (const GoalOutcome& outcome : point.assessment.goals) {
        if (outcome.figure)
            figures.push_back(outcome.figure->message());
    }
    if (figures.empty() || goal.leastSnrDb)
        figures.push_back(point.score.snr.message());
    if (task.agreement && goal.leastAgreement)
        figures.push_back(Message("{:.1f}% agreement", 100 * *task.agreement));
    if (const std::optional<double> drop = task.top1Drop(); drop && goal.mostTop1Drop)
        figures.push_back(Message("a top-1 drop of {:.1f} points from {:.1f}%", *drop,
                                  100 * task.floatAccuracy.value_or(Accuracy()).top1));

    std::vector<Message> clauses{Message("{} at {:.3g}× the {}, with {} promoted, on {}", Message::list(figures),
                                         point.cost, nounOf(goal.cost.value_or(Cost::Latency)),
                                         countOf(point.promotedNodes, "node", "nodes"), evaluation.shortMessage())};
    if (calibrationSamples > 0)
        clauses.push_back(Message(" and {}", countOf(calibrationSamples, "calibration sample", "calibration samples")));
    if (point.snrBeforeConfirming)
        clauses.push_back(Message(". Your runtime has confirmed that, where the search had found {}",
                                  point.snrBeforeConfirming->message()));
    if (!standIns.empty())
        clauses.push_back(Message(". For outputs without an SNR, it is measured at {}", someOf(standIns)));
    if (point.promotedNodes > 0)
        clauses.push_back(Message::byAudience(
            {}, Message(". The rules may count fewer nodes, since some follow a marked neighbour")));
    const Message result = Message::list(clauses, "");
    if (point.meetsGoal)
        return Message("The goal of {} is met: {}.", goal.message(), result);
    // Only a few recipes are run on the user's runtime, and the choice is among those.
    if (std::ranges::any_of(points, &TradeOff::meetsGoal))
        return Message("The goal of {} is not met by any recipe that tuning ran on your runtime. The nearest is {}. "
                       "The simulation says that another recipe meets it, but that one was not run there.",
                       goal.message(), result);
    return Message("The goal of {} cannot be met by any quantized model that tuning found. The nearest is {}.",
                   goal.message(), result);
}

} // namespace quantscope
