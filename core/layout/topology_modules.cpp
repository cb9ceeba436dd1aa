// Modules for a model in which neither nodes nor weights have useful names.
//
// Each tensor has a level: how often the resolution was lowered on the way to it, less how often it was raised.
// Going through the layers in the file's order, a new stage starts wherever the level changes. The stages up to the
// first rise are the stem, stage1, stage2 and so on. Those at the end that each go back to an earlier tensor are heads,
// and what lies between the two is the neck, or the decoder if there are no heads. Within a stage, all nodes from the
// start of a skip connection to its sum make a residual block.

#include "core/graph/constants.h"
#include "core/layout/derived_modules.h"
#include "core/ops/operators.h"

#include <fmt/format.h>

#include <algorithm>

namespace quantscope::layout {
namespace {

/// Keeps the search for residual blocks linear in the graph's size.
constexpr std::size_t mostNodesInResidualBlock = 256;

struct Stage {
    enum class Start { Lowering, Raising, Branching };

    Start start = Start::Lowering;
    int level = 0;
    /// Its layers, and the nodes that change the resolution.
    std::vector<NodeId> anchors{};
};

/// 1 if the node lowers the resolution, and -1 if it raises it.
int levelChangeOf(const Node& node)
{
    const OpInfo& info = infoOf(node);
    if (info.category == OpCategory::Resampling && !info.has(Trait::SamplesAtCoordinates))
        return -1;
    const auto strides = node.attribute<std::vector<std::int64_t>>("strides", {});
    if (std::ranges::none_of(strides, [](std::int64_t stride) { return stride > 1; }))
        return 0;
    return info.weights == WeightKind::TransposedConvolution ? -1 : 1;
}

std::vector<Stage> stagesOf(const Graph& graph)
{
    IdVector<NodeId, int> levels(graph.nodes().size());
    std::vector<Stage> stages;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        const auto data = std::ranges::find_if(
            node.inputs, [&](ValueId input) { return input && graph[input].producer && !storedTensor(graph, input); });
        const int change = levelChangeOf(node);
        levels[id] = change + (data == node.inputs.end() ? 0 : levels[graph[*data].producer]);
        if (change == 0 && !hasWeights(node))
            continue;
        if (stages.empty() || stages.back().level != levels[id]) {
            const Stage::Start byChange = change > 0 ? Stage::Start::Lowering : Stage::Start::Raising;
            stages.push_back({change == 0 ? Stage::Start::Branching : byChange, levels[id]});
        }
        stages.back().anchors.push_back(id);
    }
    return stages;
}

std::vector<std::string> prefixesOfStages(const std::vector<Stage>& stages)
{
    if (stages.size() < 2)
        return std::vector<std::string>(stages.size());
    std::size_t firstHead = stages.size();
    while (firstHead > 1 && stages[firstHead - 1].start == Stage::Start::Branching)
        --firstHead;
    std::size_t firstRise = 1;
    while (firstRise < firstHead && stages[firstRise].start != Stage::Start::Raising)
        ++firstRise;
    const std::string_view middle = firstHead < stages.size() ? "neck" : "decoder";

    std::vector<std::string> prefixes{"stem/"};
    for (std::size_t index = 1; index < stages.size(); ++index) {
        if (index < firstRise)
            prefixes.push_back(fmt::format("stage{}/", index));
        else if (index < firstHead)
            prefixes.push_back(fmt::format("{0}/{0}{1}/", middle, index - firstRise + 1));
        else
            prefixes.push_back(fmt::format("head/head{}/", index - firstHead + 1));
    }
    return prefixes;
}

class ResidualFinder {
public:
    ResidualFinder(const Graph& graph, Prefixes& prefixes)
        : m_graph(graph), m_prefixes(prefixes), m_ranks(graph.nodes().size())
    {
        std::size_t rank = 0;
        for (const NodeId id : graph.main().nodes)
            m_ranks[id] = ++rank;
    }

    void run()
    {
        std::map<std::string, int> counts;
        for (const NodeId id : m_graph.main().nodes) {
            const std::vector<NodeId> block = blockEndingAt(id);
            const std::string stage = m_prefixes[id].value_or("");
            // The nodes of an earlier block have a longer prefix, so blocks never nest.
            const auto isInStage = [&](NodeId member) { return m_prefixes[member].value_or("") == stage; };
            const auto isLayer = [&](NodeId member) { return hasWeights(m_graph[member]); };
            if (!std::ranges::all_of(block, isInStage) || std::ranges::none_of(block, isLayer))
                continue;
            const std::string prefix = fmt::format("{}residual{}/", stage, ++counts[stage]);
            for (const NodeId member : block)
                m_prefixes[member] = prefix;
        }
    }

private:
    /// The model's inputs come before all nodes.
    std::size_t rankOf(ValueId id) const { return m_graph[id].producer ? m_ranks[m_graph[id].producer] : 0; }

    /// The nodes on the paths from the earlier operand of a sum to that sum.
    std::vector<NodeId> blockEndingAt(NodeId sum) const
    {
        const Node& node = m_graph[sum];
        const auto isComputed = [&](ValueId id) { return id && !storedTensor(m_graph, id); };
        if (infoOf(node).algebra != Algebra::Sum || !isComputed(node.input(0)) || !isComputed(node.input(1)))
            return {};
        const ValueId skip = rankOf(node.input(0)) < rankOf(node.input(1)) ? node.input(0) : node.input(1);
        std::set<ValueId> reached{skip};
        std::vector<NodeId> block;
        for (const NodeId id : nodesLeadingTo(sum, rankOf(skip))) {
            if (std::ranges::none_of(m_graph[id].inputs, [&](ValueId input) { return reached.contains(input); }))
                continue;
            block.push_back(id);
            reached.insert(m_graph[id].outputs.begin(), m_graph[id].outputs.end());
            reached.erase(ValueId());
        }
        return block;
    }

    /// Those behind a rank, in topological order. None if they are too many.
    std::vector<NodeId> nodesLeadingTo(NodeId last, std::size_t behind) const
    {
        std::vector<NodeId> nodes{last};
        std::set<NodeId> seen;
        for (std::size_t next = 0; next < nodes.size(); ++next) {
            if (nodes.size() > mostNodesInResidualBlock)
                return {};
            for (const ValueId input : m_graph[nodes[next]].inputs) {
                if (input && rankOf(input) > behind && seen.insert(m_graph[input].producer).second)
                    nodes.push_back(m_graph[input].producer);
            }
        }
        std::ranges::sort(nodes, {}, [&](NodeId id) { return m_ranks[id]; });
        return nodes;
    }

    const Graph& m_graph;
    Prefixes& m_prefixes;
    IdVector<NodeId, std::size_t> m_ranks;
};

} // namespace

Prefixes prefixesFromTopology(const Graph& graph)
{
    Prefixes prefixes(graph.nodes().size());
    const std::vector<Stage> stages = stagesOf(graph);
    const std::vector<std::string> ofStages = prefixesOfStages(stages);
    for (std::size_t index = 0; index < stages.size(); ++index) {
        for (const NodeId id : stages[index].anchors)
            prefixes[id] = ofStages[index];
    }
    spreadPrefixes(graph, prefixes);
    ResidualFinder(graph, prefixes).run();
    return prefixes;
}

} // namespace quantscope::layout
