#include "core/runs/history.h"

#include "core/runs/run_details.h"

namespace quantscope {
namespace {

bool haveSameSubject(const Run& one, const Run& other)
{
    if (one.modelFingerprint != other.modelFingerprint || one.comparedFile != other.comparedFile ||
        one.provider != other.provider || one.data != other.data || one.recipe.rules != other.recipe.rules)
        return false;
    Recipe withOtherGoals = one.recipe;
    withOtherGoals.goals = other.recipe.goals;
    return withOtherGoals == other.recipe;
}

bool isRepetition(const Run& one, const Run& other)
{
    // A runtime that waited for the user's consent gives other evidence once it has that.
    return haveSameSubject(one, other) && one.samples == other.samples &&
           one.comparedFingerprint == other.comparedFingerprint &&
           one.verdict().runtime.has_value() == other.verdict().runtime.has_value();
}

void renew(Run& earlier, Run repetition)
{
    if (earlier.engine != repetition.engine)
        earlier.shares = nullptr;
    earlier.recipe = std::move(repetition.recipe);
    earlier.analysis = std::move(repetition.analysis);
    earlier.engine = std::move(repetition.engine);
    earlier.date = repetition.date;
    earlier.seconds = repetition.seconds;
    earlier.hasDetails = repetition.hasDetails;
    earlier.bytes = repetition.bytes;
}

} // namespace

const Run* History::find(int number) const
{
    const auto found = std::ranges::find(runs, number, &Run::number);
    return found == runs.end() ? nullptr : &*found;
}

Run* History::find(int number)
{
    const auto found = std::ranges::find(runs, number, &Run::number);
    return found == runs.end() ? nullptr : &*found;
}

const Run* History::findMeasured(const Run& wanted, const std::optional<SampleIdentity>& samples) const
{
    const Run* newest = nullptr;
    for (const Run& run : runs) {
        if (haveSameSubject(run, wanted) && (!samples || run.samples == samples) &&
            (!newest || run.date >= newest->date))
            newest = &run;
    }
    return newest;
}

int History::add(Run run, int parent)
{
    const auto earlier = std::ranges::find_if(runs, [&](const Run& other) { return isRepetition(run, other); });
    if (earlier != runs.end()) {
        renew(*earlier, std::move(run));
        return earlier->number;
    }
    run.number = ++lastNumber;
    describeRun(run, run.isOfFile() ? nullptr : find(parent));
    runs.push_back(std::move(run));
    return lastNumber;
}

void History::remove(int number)
{
    std::erase_if(runs, [&](const Run& run) { return run.number == number; });
    ticked.erase(number);
    if (baseline == number)
        baseline = 0;
    if (latestShown == number)
        latestShown = 0;
}

std::vector<const Run*> History::byWorth(int shown) const
{
    std::vector<const Run*> ranked;
    ranked.reserve(runs.size());
    for (const Run& run : runs)
        ranked.push_back(&run);
    std::ranges::sort(ranked, std::greater(), [&](const Run* run) {
        return std::tuple(run->number == shown, run->number == latestShown, run->number == baseline,
                          run->number == lastNumber, ticked.contains(run->number), run->isNamedByUser, run->number);
    });
    return ranked;
}

void History::trim(int shown, const HistoryLimits& limits)
{
    std::vector<int> dropped;
    std::size_t kept = 0;
    std::size_t bytes = 0;
    for (const Run* ranked : byWorth(shown)) {
        Run& run = *find(ranked->number);
        const bool isShown = run.number == shown;
        // Another tool's graph holds all its weights.
        if (!isShown && run.analysis->compared && run.number != lastNumber)
            run = withoutComparedGraph(std::move(run));
        if (!isShown && run.hasDetails && bytes + run.bytes > limits.bytesWithDetails)
            run = withoutDetails(std::move(run));
        // One huge run in use must not push out all others.
        const std::size_t counted = std::min(run.bytes, limits.bytesWithDetails);
        if (!isShown && (kept >= limits.runs || bytes + counted > limits.bytes)) {
            dropped.push_back(run.number);
            continue;
        }
        ++kept;
        bytes += counted;
    }
    for (const int number : dropped)
        remove(number);
}

} // namespace quantscope
