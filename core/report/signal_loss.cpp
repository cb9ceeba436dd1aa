#include "core/report/signal_loss.h"

#include "core/base/short_name.h"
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
/// If all nodes at the drops have less together, the drops only show error from elsewhere.
constexpr double leastShareOfDrops = 0.2;
/// Error that lies this far below the output's is 0.3% of it, so falls above that level do not count.
constexpr double harmlessAboveOutputDb = 25;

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

/// The places on any way from one station to a later one, ascending and without the first. A branch from elsewhere is
/// left out, so its error is laid at the node where it joins, which is where the line falls.
std::vector<std::size_t> placesLeadingTo(const Graph& source, const SignalPath& path, std::size_t from, std::size_t to)
{
    IdVector<ValueId, bool> isBehindStart(source.values().size());
    isBehindStart[path.values[from]] = true;
    for (const NodeId id : source.order()) {
        if (std::ranges::none_of(feedersOf(source, source[id]),
                                 [&](ValueId value) -> bool { return isBehindStart[value]; }))
            continue;
        for (const ValueId output : source[id].outputs) {
            if (output)
                isBehindStart[output] = true;
        }
    }

    std::set<ValueId> between;
    std::vector<ValueId> open{path.values[to]};
    while (!open.empty()) {
        const ValueId value = open.back();
        open.pop_back();
        if (value != path.values[from] && isBehindStart[value] && between.insert(value).second)
            std::ranges::copy(feedersOf(source, source[source[value].producer]), std::back_inserter(open));
    }
    std::vector<std::size_t> places;
    for (std::size_t place = from + 1; place <= to; ++place) {
        if (between.contains(path.values[place]))
            places.push_back(place);
    }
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
        // The fall from a peak of one station is no loss.
        const double before = std::min({stations[at - 1].level, stations[at > 1 ? at - 2 : 0].level, harmless});
        if (const double lasting = before - bestBehind; lasting >= noticeableDb)
            drops.emplace_back(lasting, at);
    }
    std::ranges::sort(drops, std::greater());
    drops.resize(std::min(drops.size(), mostDrops));
    std::vector<std::size_t> ends;
    std::ranges::transform(drops, std::back_inserter(ends), [](const auto& drop) { return drop.second; });
    std::ranges::sort(ends);
    return ends;
}

std::string shortNameOfNode(const Node& node)
{
    // A bare number says nothing without its operator.
    if (node.name.find_first_not_of("0123456789") == std::string::npos)
        return fmt::format("{} {}", node.op, node.name);
    return shortPathOf(node.name);
}

/// Long names would drown the sentence, and they stand at the drops anyway.
Message culpritsOf(const Graph& source, const SignalPath& path, const std::vector<SnrDrop>& drops)
{
    constexpr std::size_t mostLetters = 44;
    std::vector<std::string> names;
    names.reserve(drops.size());
    for (const SnrDrop& drop : drops)
        names.push_back(shortNameOf(source, path, drop.culprit));
    if (names.size() == 1)
        return Message::verbatim(names[0]);
    if (joined(names).size() > mostLetters)
        return Message("the {} labelled nodes", names.size());
    return names.size() == 2 ? Message("{} and {}", names[0], names[1])
                             : Message("{}, {} and {}", names[0], names[1], names[2]);
}

Message describeFall(const Graph& source, const SignalPath& path, const std::vector<SnrDrop>& drops)
{
    if (path.tensors[drops.back().to]->figures.cumulative.state == Snr::State::NotFinite)
        return Message("The values stop being finite at {}.", shortNameOf(source, path, drops.back().culprit));
    const Message culprits = culpritsOf(source, path, drops);
    if (drops.front().beforeDb >= cleanLevelDb)
        return Message("The SNR falls to {:.0f} dB at {}.", drops.back().afterDb, culprits);
    double lostDb = 0;
    for (const SnrDrop& drop : drops)
        lostDb += drop.beforeDb - drop.afterDb;
    return Message("The SNR falls by {:.0f} dB at {}.", lostDb, culprits);
}

/// Of the way behind the last drop. Empty if there is nothing to say of it.
Message describeRest(const SnrDrop& last, const Station& end)
{
    if (last.to == end.place || last.afterDb <= lostLevelDb)
        return {};
    return last.afterDb - end.level < noticeableDb
               ? Message("The rest of the model adds little error.")
               : Message("The rest of the model loses another {:.0f} dB.", last.afterDb - end.level);
}

/// For drops whose nodes cause little of the error themselves. Empty for any others.
Message describeOrigin(const Graph& source, const ErrorShares& shares, const std::set<NodeId>& nodesAtDrops)
{
    const double atDrops = shares.sumOf(std::vector(nodesAtDrops.begin(), nodesAtDrops.end())).total();
    if (shares.bySourceNode.empty() || atDrops >= leastShareOfDrops)
        return {};
    const auto worst =
        std::ranges::max_element(shares.bySourceNode, {}, [](const auto& entry) { return entry.second.total(); });
    if (nodesAtDrops.contains(worst->first) || worst->second.total() < leastBlamedShare)
        return Message("Only {} of the error arises there, and the rest is spread over the model.", percentOf(atDrops));
    return Message("The error arises elsewhere, most of all at {}.", shortNameOfNode(source[worst->first]));
}

Message describeWithoutDrops(const std::vector<Station>& stations)
{
    const double endDb = stations.back().level;
    if (endDb >= cleanLevelDb)
        return Message("Nowhere. The output has no error to speak of.");
    const auto first = std::ranges::find_if(stations, [](const Station& one) { return one.level < cleanLevelDb; });
    if (first->level - endDb < noticeableDb)
        return Message("No loss lasts to the end. The SNR is {:.0f} dB at the start, and {:.0f} dB at the output.",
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
    std::set<NodeId> nodesAtDrops;
    for (const std::size_t end : largestLastingDrops(stations)) {
        const Station& before = stations[end - 1];
        const Station& after = stations[end];
        const std::vector<std::size_t> places = placesLeadingTo(source, path, before.place, after.place);
        const std::optional<std::size_t> blamed = shares ? placeWithLargestShare(path, places, *shares) : std::nullopt;
        loss.drops.push_back({before.place, after.place, blamed.value_or(noisiestStep(places, levels, before, after)),
                              before.level, after.level});
        for (const std::size_t place : places)
            nodesAtDrops.insert(path.tensors[place]->node);
    }
    if (loss.drops.empty())
        return {.summary = describeWithoutDrops(stations)};

    const Message origin = shares ? describeOrigin(source, *shares, nodesAtDrops) : Message();
    const Message fall = describeFall(source, path, loss.drops);
    const Message rest = origin.empty() ? describeRest(loss.drops.back(), stations.back()) : origin;
    loss.summary = rest.empty() ? fall : Message::list({fall, rest}, " ");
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
                 Message("Their simulated SNRs at the output differ by {:.1f} dB at most.", finalLead)}};

    // A run pulls ahead where it takes a clear lead that it never gives up again.
    const auto leadAt = [&](std::size_t at) { return levelAt(best, at) - levelAt(worst, at); };
    const double clearLead = std::min(noticeableDb, finalLead / 2);
    std::size_t gainedAt = shared.size() - 1;
    // Where noise drowns both runs, no lead can show, so such a layer does not end one.
    const auto isDrowned = [&](std::size_t at) { return levelAt(best, at) < noticeableDb; };
    while (gainedAt > 0 && (leadAt(gainedAt - 1) >= clearLead || isDrowned(gainedAt - 1)))
        --gainedAt;
    while (leadAt(gainedAt) < clearLead)
        ++gainedAt;

    const std::size_t place = shared[gainedAt];
    std::size_t culprit = place;
    if (gainedAt > 0) {
        const Station before{shared[gainedAt - 1], levelAt(worst, gainedAt - 1)};
        culprit = noisiestStep(placesLeadingTo(source, path, before.place, place), worst.levels, before,
                               {place, levelAt(worst, gainedAt)});
    }
    const Message headline =
        Message("Run {} pulls ahead of run {} at {}.", best.number, worst.number, shortNameOf(source, path, culprit));
    const double quotedLead = best.outputDb.value_or(endOf(best)) - worst.outputDb.value_or(endOf(worst));
    Message detail("It leads by {:.1f} dB at the output.", quotedLead);
    if (quotedLead < leastLeadDb)
        detail = Message("That holds only in the simulation, and not when the model runs.");
    else if (endOf(best) >= cleanLevelDb)
        detail = Message("Its output has no error to speak of.");
    else if (place != shared.back() && levelAt(best, gainedAt) < cleanLevelDb)
        detail = Message("It leads by {:.1f} dB there, and by {:.1f} dB at the output.", leadAt(gainedAt), quotedLead);
    return {{headline, detail}, place, best.number};
}

std::string shortNameOf(const Graph& source, const SignalPath& path, std::size_t place)
{
    const std::vector<NodeId> nodes = path.nodesAt(place);
    return nodes.empty() ? path.tensors[place]->name : shortNameOfNode(source[nodes.front()]);
}

std::optional<double> quotedLevelOf(double endLevel, const Verdict& verdict)
{
    constexpr double sameDb = 0.05;
    if (verdict.outputs.empty())
        return std::nullopt;
    const OutputFigures& output = verdict.worstOutput();
    const std::optional<double> simulated = levelOf(output.simulated);
    return simulated && std::abs(*simulated - endLevel) < sameDb ? levelOf(verdict.snrOf(output)) : std::nullopt;
}

RunSignal signalOfRun(int number, const SignalPath& path, const Analysis& analysis)
{
    RunSignal run{number, levelsAlong(path, analysis)};
    if (const std::optional<double> end = path.stations.empty() ? std::nullopt : run.levels[path.stations.back()])
        run.outputDb = quotedLevelOf(*end, analysis.verdict);
    return run;
}

Message describeEndLevel(double level, const Verdict& verdict)
{
    constexpr double visibleDifferenceDb = 0.3;
    if (level >= cleanLevelDb)
        return Message("no error");
    if (level <= lostLevelDb)
        return Message("no signal");
    const double quoted = quotedLevelOf(level, verdict).value_or(level);
    return std::abs(quoted - level) > visibleDifferenceDb ? Message("{:.1f} dB, simulated {:.1f}", quoted, level)
                                                          : Message("{:.1f} dB", quoted);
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
