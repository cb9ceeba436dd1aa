#include "core/report/signal_path.h"

#include "core/ops/operators.h"
#include "core/report/cost_points.h"

#include <algorithm>
#include <unordered_map>

namespace quantscope {
namespace {

/// Attention has four layers in a row: queries, scores, the weighted sum and the projection.
constexpr std::size_t mostLayersInResidualBranch = 4;
/// With fewer, every tensor of the main path is a station.
constexpr std::size_t fewestStations = 4;

using PlaceOfValue = IdVector<ValueId, std::optional<std::size_t>>;

/// For each value, the way to it that passes the most measured tensors.
struct LongestWays {
    IdVector<ValueId, std::size_t> length;
    IdVector<ValueId, ValueId> previous;

    LongestWays(const Graph& graph, const PlaceOfValue& places)
        : length(graph.values().size()), previous(graph.values().size())
    {
        for (const ValueId input : graph.main().inputs)
            length[input] = places[input] ? 1 : 0;
        for (const NodeId id : graph.order()) {
            ValueId longest;
            for (const ValueId feeder : feedersOf(graph, graph[id])) {
                if (length[feeder] > lengthOf(longest))
                    longest = feeder;
            }
            for (const ValueId output : graph[id].outputs) {
                if (!output)
                    continue;
                previous[output] = longest;
                length[output] = lengthOf(longest) + (places[output] ? 1 : 0);
            }
        }
    }

    std::size_t lengthOf(ValueId value) const { return value ? length[value] : 0; }

    std::vector<ValueId> wayTo(ValueId end) const
    {
        std::vector<ValueId> way;
        for (ValueId value = end; value; value = previous[value])
            way.push_back(value);
        std::ranges::reverse(way);
        return way;
    }
};

/// The worst output, unless no measured tensor leads to it.
ValueId endOfMainPath(const Graph& graph, const Verdict& verdict, const LongestWays& ways)
{
    const ValueId worst = verdict.outputs.empty() ? ValueId() : graph.findValue(verdict.worstOutput().name);
    if (ways.lengthOf(worst) > 0)
        return worst;
    return ValueId(static_cast<std::size_t>(std::ranges::max_element(ways.length) - ways.length.begin()));
}

bool isResultOfLayer(const Graph& graph, ValueId value)
{
    return graph[value].producer && hasWeights(graph[graph[value].producer]);
}

/// For each step of the way: whether a layer or a residual branch starts from it.
std::vector<bool> findStartsOfLayers(const Graph& graph, const std::vector<ValueId>& way)
{
    std::vector<bool> isStart(way.size());
    std::vector<std::size_t> layersUpTo(way.size());
    std::unordered_map<std::size_t, std::size_t> stepOfValue{{way.front().index(), 0}};
    for (std::size_t step = 1; step < way.size(); ++step) {
        const bool isLayer = isResultOfLayer(graph, way[step]);
        isStart[step - 1] = isLayer;
        layersUpTo[step] = layersUpTo[step - 1] + (isLayer ? 1 : 0);
        for (const ValueId input : graph[graph[way[step]].producer].inputs) {
            const auto fork = stepOfValue.find(input.index());
            const std::size_t bypassed =
                fork == stepOfValue.end() ? 0 : layersUpTo[step - 1] - layersUpTo[fork->second];
            if (bypassed == 0 || bypassed > mostLayersInResidualBranch)
                continue;
            for (std::size_t inside = fork->second; inside < step; ++inside)
                isStart[inside] = inside == fork->second;
        }
        stepOfValue.emplace(way[step].index(), step);
    }
    return isStart;
}

std::vector<std::size_t> findStations(const Graph& graph, const std::vector<ValueId>& way, const PlaceOfValue& places)
{
    const std::vector<bool> isStart = findStartsOfLayers(graph, way);
    std::vector<std::size_t> measured;
    std::set<std::size_t> stations;
    for (std::size_t step = 0; step < way.size(); ++step) {
        if (const std::optional<std::size_t> place = places[way[step]])
            measured.push_back(*place);
        // A tensor that tidying has removed is represented by the one before it.
        if (isStart[step] && !measured.empty())
            stations.insert(measured.back());
    }
    stations.insert({measured.front(), measured.back()});
    if (stations.size() < fewestStations)
        stations.insert(measured.begin(), measured.end());
    return {stations.begin(), stations.end()};
}

std::vector<std::size_t> findBranches(const Graph& graph, const PlaceOfValue& places,
                                      const std::vector<std::size_t>& stations)
{
    std::set<std::size_t> branches;
    for (const Node& node : graph.nodes()) {
        const std::optional<std::size_t> place =
            hasWeights(node) && node.input(0) ? places[node.input(0)] : std::nullopt;
        if (place && !std::ranges::binary_search(stations, *place))
            branches.insert(*place);
    }
    return {branches.begin(), branches.end()};
}

} // namespace

std::vector<ValueId> feedersOf(const Graph& graph, const Node& node)
{
    std::vector<ValueId> feeders = node.dependencies();
    for (const ScopeId body : node.bodies())
        feeders.insert(feeders.end(), graph[body].outputs.begin(), graph[body].outputs.end());
    return feeders;
}

std::vector<NodeId> SignalPath::nodesAt(std::size_t place) const
{
    const NodeId node = tensors[place]->node;
    if (!node)
        return {};
    if (blocks) {
        for (const Block* block : blocks->containing(node)) {
            if (block->kind == BlockKind::Convolution)
                return block->nodes;
        }
    }
    return {node};
}

SignalPath findSignalPath(const Graph& source, const Analysis& analysis, const Blocks* blocks)
{
    SignalPath path{.blocks = blocks};
    PlaceOfValue places(source.values().size());
    for (const TensorReport& tensor : analysis.tensors) {
        const ValueId value = source.findValue(tensor.name);
        if (!value || tensor.figures.cumulative.state == Snr::State::NotComputed)
            continue;
        places[value] = path.tensors.size();
        path.tensors.push_back(&tensor);
        path.values.push_back(value);
    }
    if (path.tensors.empty())
        return path;

    const LongestWays ways(source, places);
    const ValueId end = endOfMainPath(source, analysis.verdict, ways);
    if (ways.lengthOf(end) == 0)
        return path;
    path.stations = findStations(source, ways.wayTo(end), places);
    path.branches = findBranches(source, places, path.stations);
    return path;
}

std::optional<double> levelOf(const Snr& snr)
{
    switch (snr.state) {
    case Snr::State::Measured:
        return std::clamp(snr.db, lostLevelDb, cleanLevelDb);
    case Snr::State::Exact:
        return cleanLevelDb;
    case Snr::State::NotFinite:
        return lostLevelDb;
    default:
        return std::nullopt;
    }
}

SignalLevels levelsAlong(const SignalPath& path, const Analysis& analysis)
{
    std::unordered_map<std::string_view, const TensorReport*> byName;
    for (const TensorReport& tensor : analysis.tensors)
        byName.emplace(tensor.name, &tensor);
    SignalLevels levels;
    levels.reserve(path.tensors.size());
    for (const TensorReport* tensor : path.tensors) {
        const auto found = byName.find(tensor->name);
        levels.push_back(found == byName.end() ? std::nullopt : levelOf(found->second->figures.cumulative));
    }
    return levels;
}

double SnrAxis::heightOf(double level) const
{
    return level >= cleanLevelDb ? 1 : std::clamp((level - span.low) / (span.high - span.low), 0.0, 1.0);
}

std::vector<SnrAxis::Tick> SnrAxis::ticks(std::size_t count) const
{
    const double roomOfTopLabel = endsInClean ? 0.16 * (span.high - span.low) : 0;
    std::vector<Tick> all;
    for (const double db : ticksWithin(span, count)) {
        if (db <= span.high - roomOfTopLabel && db < cleanLevelDb)
            all.push_back({db, Message("{:g} dB", db)});
    }
    if (endsInClean)
        all.push_back({span.high, Message("exact")});
    return all;
}

SnrAxis snrAxisFor(const SignalPath& path, std::span<const SignalLevels> runs, std::optional<double> goalDb)
{
    constexpr double marginDb = 4;
    constexpr double gapBelowCleanDb = 14;
    std::vector<double> shown;
    if (goalDb)
        shown.push_back(*goalDb);
    bool hasCleanStation = false;
    for (const SignalLevels& levels : runs) {
        for (const std::size_t place : path.stations) {
            const std::optional<double> level = levels[place];
            if (level && *level < cleanLevelDb)
                shown.push_back(*level);
            hasCleanStation = hasCleanStation || level == cleanLevelDb;
        }
    }
    if (shown.empty())
        return {{0, cleanLevelDb}, true};
    const auto [lowest, highest] = std::ranges::minmax(shown);
    return {{lowest - 2 * marginDb, highest + (hasCleanStation ? gapBelowCleanDb : marginDb)}, hasCleanStation};
}

} // namespace quantscope
