#include "core/report/run_report.h"

#include "core/report/cost_points.h"

#include <algorithm>

namespace quantscope {

std::vector<Run> withSubjectFirst(std::vector<Run> runs, int inUse, std::span<const FigureGoal> goals,
                                  const Model& model)
{
    std::vector<const Run*> eligible;
    for (const Run& run : runs) {
        if (run.modelFingerprint == model.fingerprint())
            eligible.push_back(&run);
    }
    if (eligible.empty())
        throw Error("A report needs a run of the model as it is now, and these are of an earlier version. Restore one "
                    "to measure it again.");

    int subject = inUse;
    if (std::ranges::count(eligible, inUse, &Run::number) == 0) {
        const Yardstick yardstick = yardstickFor(verdictsOf(eligible), goals);
        const std::vector<CostPoint> candidates = costPointsOf(eligible, yardstick, usualCostOf(eligible));
        const std::vector<CostPoint> front = frontOf(candidates, yardstick);
        subject = front.empty() ? eligible.front()->number : front.back().run;
        if (const CostPoint* cheapest = cheapestThatMeetsGoals(candidates, yardstick))
            subject = cheapest->run;
    }
    const auto found = std::ranges::find(runs, subject, &Run::number);
    std::rotate(runs.begin(), found, found + 1);
    return runs;
}

ReportContents reportContentsOf(const std::vector<Run>& runs, const Model& model, const Plan* plan,
                                std::vector<FigureGoal> goals)
{
    const Run& subject = runs.front();
    ReportContents contents{model, subject.recipe, subject.data, subject.isOfFile() ? nullptr : plan,
                            *subject.analysis};
    contents.compared = subject.comparedFile;
    contents.shares = subject.shares.get();
    contents.goalsOfRuns = std::move(goals);
    for (const Run& run : runs)
        contents.runs.push_back(&run);
    return contents;
}

Message describeReport(const ReportContents& contents)
{
    const int subject = contents.runs.front()->number;
    std::vector<Message> sentences;
    if (contents.runs.size() > 1)
        sentences.push_back(
            Message("It compares {} runs, and gives the details of run {}.", contents.runs.size(), subject));
    else
        sentences.push_back(
            Message("It is of run {} alone. To compare runs in it, tick them on the Runs page.", subject));
    if (!contents.shares)
        sentences.push_back(Message("It lacks the shares of the error, which were not measured for that run. Restore "
                                    "the run to measure them."));
    if (const Message obstacle = whyNotComparable(contents.runs); !obstacle.empty())
        sentences.push_back(obstacle);
    sentences.push_back(
        Message("The page needs no other file. It includes the worst samples, so check those before you send it."));
    return Message::list(std::move(sentences), " ");
}

} // namespace quantscope
