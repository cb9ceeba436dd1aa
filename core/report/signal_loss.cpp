#include "core/report/signal_loss.h"

#include "core/explain/error_shares.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostDrops = 3;
/// A fall of 3 dB doubles the error.
constexpr double noticeableDb = 3;
/// Runs that end closer than this are level.
constexpr double leastLeadDb = 0.5;
/// A node with less of the output's error does not explain a drop.
constexpr double leastBlamedShare = 0.05;
/// Error that lies this far below the output's is a thousandth of it, so falls above that level do not count.
constexpr double harmlessAboveOutputDb = 30;

struct Station {
    std::size_t place = 0;
    double level = 0;
};

std::vector<Station> stationsWithLevels(const SignalPath& path, const SignalLevels& levels)
{
    std::vector<Station> stations;
    for (const std::size_t place : path.stations) {
        if (const std::optional<double> level = levels[place])
            stations.push_back({place, *level});
    }
    return stations;
}

double noiseAtLevel(double level)
{
    return std::pow(10.0, -level / 10);
}

/// The places between two stations that the later one is computed from, itself included.
std::vector<std::size_t> placesLeadingTo(const Graph& source, const SignalPath& path, std::size_t from, std::size_t to)
{
    std::map<ValueId, std::size_t> placeOfValue;
    for (std::size_t place = 0; place <= to; ++place)
        placeOfValue.emplace(source.findValue(path.tensors[place]->name), place);
    std::vector<std::size_t> places;
    std::vector<ValueId> open{source.findValue(path.tensors[to]->name)};
    std::set<ValueId> seen;
    while (!open.empty()) {
        const ValueId value = open.back();
        open.pop_back();
        const auto found = placeOfValue.find(value);
        const bool isMeasured = found != placeOfValue.end();
        if (!seen.insert(value).second || (isMeasured && found->second <= from))
            continue;
        if (isMeasured)
            places.push_back(found->second);
        if (const NodeId producer = source[value].producer)
            std::ranges::copy(source[producer].dependencies(), std::back_inserter(open));
    }
    std::ranges::sort(places);
    return places;
}

/// Of the tensors that lead to a station: the one at which the noise grows most beyond all that came before it. A
/// peak that is gone again by then, as behind a Softmax, counts no more than the station's own noise.
std::size_t noisiestStep(const std::vector<std::size_t>& places, const SignalLevels& levels, const Station& before,
                         const Station& after)
{
    std::size_t worst = after.place;
    double largestGrowth = 0;
    double reached = noiseAtLevel(before.level);
    for (const std::size_t place : places) {
        const double noise = noiseAtLevel(std::max(levels[place].value_or(cleanLevelDb), after.level));
        if (noise - reached > largestGrowth) {
            largestGrowth = noise - reached;
            worst = place;
        }
        reached = std::max(reached, noise);
    }
    return worst;
}

std::optional<std::size_t> placeWithLargestShare(const SignalPath& path, const std::vector<std::size_t>& places,
                                                 const ErrorShares& shares)
{
    std::optional<std::size_t> worst;
    double largest = leastBlamedShare;
    for (const std::size_t place : places) {
        const auto found = shares.bySourceNode.find(path.tensors[place]->node);
        if (found != shares.bySourceNode.end() && found->second.total() > largest) {
            largest = found->second.total();
            worst = place;
        }
    }
    return worst;
}

/// The positions in `stations` that the largest lasting drops end at, ascending.
std::vector<std::size_t> largestLastingDrops(const std::vector<Station>& stations)
{
    const double harmless = stations.back().level + harmlessAboveOutputDb;
    std::vector<std::pair<double, std::size_t>> drops;
    double bestBehind = lostLevelDb;
    for (std::size_t at = stations.size() - 1; at > 0; --at) {
        bestBehind = std::max(bestBehind, stations[at].level);
        if (const double lasting = std::min(stations[at - 1].level, harmless) - bestBehind; lasting >= noticeableDb)
            drops.emplace_back(lasting, at);
    }
    std::ranges::sort(drops, std::greater());
    drops.resize(std::min(drops.size(), mostDrops));
    std::vector<std::size_t> ends;
    std::ranges::transform(drops, std::back_inserter(ends), [](const auto& drop) { return drop.second; });
    std::ranges::sort(ends);
    return ends;
}

Message culpritsOf(const Graph& source, const SignalPath& path, const std::vector<SnrDrop>& drops)
{
    const auto nameAt = [&](std::size_t at) { return shortNameOf(source, *path.tensors[drops[at].culprit]); };
    if (drops.size() == 1)
        return Message::verbatim(nameAt(0));
    return drops.size() == 2 ? Message("{} and {}", nameAt(0), nameAt(1))
                             : Message("{}, {} and {}", nameAt(0), nameAt(1), nameAt(2));
}

Message describeDrops(const Graph& source, const SignalPath& path, const std::vector<SnrDrop>& drops, double endDb)
{
    const Message culprits = culpritsOf(source, path, drops);
    const double reachedDb = drops.back().afterDb;
    if (path.tensors[drops.back().to]->figures.cumulative.state == Snr::State::NotFinite)
        return Message("The values stop being finite at {}.", shortNameOf(source, *path.tensors[drops.back().culprit]));

    double lostDb = 0;
    for (const SnrDrop& drop : drops)
        lostDb += drop.beforeDb - drop.afterDb;
    const Message fall = drops.front().beforeDb >= cleanLevelDb
                             ? Message("The SNR falls to {:.0f} dB at {}.", reachedDb, culprits)
                             : Message("The SNR falls by {:.0f} dB at {}.", lostDb, culprits);
    if (drops.back().to == path.stations.back())
        return fall;
    const Message rest = reachedDb - endDb < noticeableDb
                             ? Message("The rest of the model adds little error.")
                             : Message("The rest of the model loses another {:.0f} dB.", reachedDb - endDb);
    return Message::list({fall, rest}, " ");
}

Message describeWithoutDrops(const std::vector<Station>& stations)
{
    const double endDb = stations.back().level;
    if (endDb >= cleanLevelDb)
        return Message("Nowhere. The output has no error to speak of.");
    const auto first = std::ranges::find_if(stations, [](const Station& one) { return one.level < cleanLevelDb; });
    if (first->level - endDb < noticeableDb)
        return Message("No layer stands out. The SNR is {:.0f} dB at the start, and {:.0f} dB at the output.",
                       first->level, endDb);
    return Message("No layer stands out. The SNR falls in small steps, from {:.0f} to {:.0f} dB.", first->level, endDb);
}

} // namespace

Message SnrDrop::message() const
{
    return beforeDb >= cleanLevelDb ? Message("to {:.1f} dB", afterDb) : Message("−{:.1f} dB", beforeDb - afterDb);
}

SignalLoss findSignalLoss(const Graph& source, const SignalPath& path, const ErrorShares* shares)
{
    SignalLevels levels;
    for (const TensorReport* tensor : path.tensors)
        levels.push_back(levelOf(tensor->figures.cumulative));
    const std::vector<Station> stations = stationsWithLevels(path, levels);
    if (stations.empty())
        return {.summary = Message("No tensor on the way to the output can be compared with the float model's.")};

    SignalLoss loss;
    for (const std::size_t end : largestLastingDrops(stations)) {
        const Station& before = stations[end - 1];
        const Station& after = stations[end];
        const std::vector<std::size_t> places = placesLeadingTo(source, path, before.place, after.place);
        const std::optional<std::size_t> blamed = shares ? placeWithLargestShare(path, places, *shares) : std::nullopt;
        loss.drops.push_back({before.place, after.place, blamed.value_or(noisiestStep(places, levels, before, after)),
                              before.level, after.level});
    }
    loss.summary = loss.drops.empty() ? describeWithoutDrops(stations)
                                      : describeDrops(source, path, loss.drops, stations.back().level);
    return loss;
}

SignalGain compareSignals(const Graph& source, const SignalPath& path, std::span<const RunSignal> runs)
{
    std::vector<std::size_t> shared = path.stations;
    std::erase_if(shared, [&](std::size_t place) {
        return std::ranges::any_of(runs, [place](const RunSignal& run) { return !run.levels[place]; });
    });
    if (shared.empty())
        return {{Message("These runs have no measured tensor in common.")}};

    const auto levelAt = [&](const RunSignal& run, std::size_t at) { return run.levels[shared[at]].value_or(0); };
    const auto endOf = [&](const RunSignal& run) { return levelAt(run, shared.size() - 1); };
    const RunSignal& best = *std::ranges::max_element(runs, {}, endOf);
    const RunSignal& worst = *std::ranges::min_element(runs, {}, endOf);
    const double finalLead = endOf(best) - endOf(worst);
    if (finalLead < leastLeadDb)
        return {{Message("The runs end level."),
                 Message("Their SNRs at the output differ by {:.1f} dB at most.", finalLead)}};

    // As with drops, a lead counts only as far as it lasts to the output.
    const auto leadAt = [&](std::size_t at) { return levelAt(best, at) - levelAt(worst, at); };
    std::size_t gainedAt = 0;
    double largestGain = 0;
    double lasting = finalLead;
    for (std::size_t at = shared.size(); at-- > 0;) {
        const double lastingBefore = at == 0 ? 0 : std::min(lasting, std::max(leadAt(at - 1), 0.0));
        if (lasting - lastingBefore > largestGain) {
            largestGain = lasting - lastingBefore;
            gainedAt = at;
        }
        lasting = lastingBefore;
    }

    const std::size_t place = shared[gainedAt];
    std::size_t culprit = place;
    if (gainedAt > 0) {
        const Station before{shared[gainedAt - 1], levelAt(worst, gainedAt - 1)};
        culprit = noisiestStep(placesLeadingTo(source, path, before.place, place), worst.levels, before,
                               {place, levelAt(worst, gainedAt)});
    }
    const Message headline = Message("Run {} pulls ahead of run {} at {}.", best.number, worst.number,
                                     shortNameOf(source, *path.tensors[culprit]));
    const bool isLeadWorthQuoting = place != shared.back() && levelAt(best, gainedAt) < cleanLevelDb;
    const Message detail = isLeadWorthQuoting ? Message("It leads by {:.1f} dB there, and by {:.1f} dB at the output.",
                                                        leadAt(gainedAt), finalLead)
                                              : Message("It leads by {:.1f} dB at the output.", finalLead);
    return {{headline, endOf(best) < cleanLevelDb ? detail : Message("Its output has no error to speak of.")},
            place,
            best.number};
}

std::string shortNameOf(const Graph& source, const TensorReport& tensor)
{
    constexpr std::size_t longest = 30;
    const std::string& name = tensor.node ? source[tensor.node].name : tensor.name;
    // A bare number says nothing without its operator.
    if (tensor.node && name.find_first_not_of("0123456789") == std::string::npos)
        return fmt::format("{} {}", source[tensor.node].op, name);
    const std::size_t cut = name.size() > longest ? name.find('/', name.size() - longest) : std::string::npos;
    if (cut == std::string::npos)
        return name;
    // The number of a repeated layer is what tells it from the others.
    const std::size_t digit = name.find_last_of("0123456789", cut);
    const std::size_t start = digit == std::string::npos ? cut : name.rfind('/', digit);
    return start == std::string::npos || start == 0 ? name : name.substr(start + 1);
}

Message describeEndLevel(double level, const Verdict& verdict)
{
    constexpr double visibleDifferenceDb = 0.3;
    if (level >= cleanLevelDb)
        return Message("no error");
    if (level <= lostLevelDb)
        return Message("no signal");
    const std::optional<double> quoted =
        verdict.outputs.empty() ? std::nullopt : levelOf(verdict.snrOf(verdict.worstOutput()));
    return quoted && std::abs(*quoted - level) > visibleDifferenceDb ? Message("{:.1f} dB simulated", level)
                                                                     : Message("{:.1f} dB", level);
}

Message describeSnrGoal(double db, bool isUsers)
{
    return isUsers ? Message("Goal {:g} dB", db) : Message("Good from {:g} dB", db);
}

std::optional<double> snrGoalOf(const Assessment& assessment)
{
    for (const GoalOutcome& outcome : assessment.goals) {
        if (outcome.goal.figure == Figure::SnrDb)
            return outcome.goal.bound;
    }
    const std::optional<GoalOutcome>& decisive = assessment.decisive;
    return decisive && decisive->goal.figure == Figure::SnrDb ? std::optional(decisive->goal.bound) : std::nullopt;
}

} // namespace quantscope
