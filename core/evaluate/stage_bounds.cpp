#include "core/evaluate/stage_bounds.h"

#include "core/ops/operators.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::size_t usualMostStages = 24;
/// A probe loads its own stage anew, which takes longer than running the nodes does where their tensors are small.
constexpr std::size_t mostNodesPerStage = 24;
constexpr std::size_t nodesPerStage = 6;
/// A cut before anything but a layer may keep the runtime from fusing. It counts as this many more crossing tensors.
constexpr std::size_t penaltyForUnfusing = 2;

struct StageCut {
    std::size_t crossingTensors = 0;
    std::size_t position = 0;

    auto operator<=>(const StageCut&) const = default;
};

/// By position: far more values cross it than cross the positions before and behind it, as in the middle of attention.
std::vector<bool> bulgesOf(const Graph& graph, const Lifetimes& lifetimes, const std::function<double(ValueId)>& sizeOf)
{
    constexpr std::size_t reach = 16;
    constexpr double leastRatio = 6;
    const std::vector<NodeId>& nodes = graph.main().nodes;
    std::vector<double> crossing(nodes.size() + 1);
    for (std::size_t position = 0; sizeOf && position < nodes.size(); ++position) {
        for (const ValueId result : lifetimes.resultsOf(position, position + 1)) {
            std::size_t end = position + 1;
            for (const Use& use : graph[result].uses)
                end = std::max(end, lifetimes.positionOf(use.node) + 1);
            crossing[position + 1] += sizeOf(result);
            crossing[end] -= sizeOf(result);
        }
    }
    std::partial_sum(crossing.begin(), crossing.end(), crossing.begin());
    std::vector<bool> bulges(nodes.size());
    const std::span<const double> all = crossing;
    for (std::size_t position = 1; position < nodes.size(); ++position) {
        const double before = std::ranges::min(all.first(position).last(std::min(reach, position)));
        const double behind = std::ranges::min(all.subspan(position).first(std::min(reach, nodes.size() - position)));
        bulges[position] = before > 0 && crossing[position] > leastRatio * std::max(before, behind);
    }
    return bulges;
}

} // namespace

std::vector<std::size_t> stageBounds(const Graph& graph, const Lifetimes& lifetimes,
                                     const std::function<double(NodeId)>& costOf,
                                     const std::function<double(ValueId)>& sizeOf)
{
    const std::vector<bool> bulges = bulgesOf(graph, lifetimes, sizeOf);
    const std::vector<NodeId>& nodes = graph.main().nodes;
    std::vector<double> costBefore(nodes.size() + 1);
    for (const NodeId id : graph.order())
        costBefore[lifetimes.positionOf(id) + 1] += costOf(id);
    std::partial_sum(costBefore.begin(), costBefore.end(), costBefore.begin());

    const std::size_t stages = std::max(std::clamp<std::size_t>(nodes.size() / nodesPerStage, 1, usualMostStages),
                                        nodes.size() / mostNodesPerStage);
    std::map<std::size_t, StageCut> bestCuts;
    for (std::size_t position = 1; position < nodes.size(); ++position) {
        const double share = costBefore[position] / costBefore.back();
        const auto stage = static_cast<std::size_t>(std::rint(share * static_cast<double>(stages)));
        const std::optional<std::size_t> crossing = lifetimes.crossingAt(position);
        if (!crossing || bulges[position] || stage == 0 || stage == stages)
            continue;
        const StageCut cut{*crossing + (hasWeights(graph[nodes[position]]) ? 0 : penaltyForUnfusing), position};
        StageCut& best = bestCuts.try_emplace(stage, cut).first->second;
        best = std::min(best, cut);
    }

    std::vector<std::size_t> bounds{0};
    for (const auto& [stage, cut] : bestCuts)
        bounds.push_back(cut.position);
    bounds.push_back(nodes.size());
    return bounds;
}

} // namespace quantscope
