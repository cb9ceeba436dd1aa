#include "core/layout/display_blocks.h"

#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

/// Longer chains of slices are not one operation to a reader.
constexpr std::size_t mostSlicesInARow = 4;

using FunctionOfNode = IdVector<NodeId, const Block*>;

/// The normalization or activation that each node helps to write out, if any.
FunctionOfNode writtenFunctionsOf(const Graph& graph, const Blocks& patterns)
{
    FunctionOfNode functions(graph.nodes().size(), nullptr);
    for (const Block& block : patterns.all()) {
        const bool isFunction = block.kind == BlockKind::LayerNorm || block.kind == BlockKind::RmsNorm ||
                                block.kind == BlockKind::Gelu || block.kind == BlockKind::Silu;
        const bool isFree = std::ranges::none_of(block.nodes, [&](NodeId id) { return functions[id] != nullptr; });
        if (!isFunction || !isFree || block.nodes.size() < 2)
            continue;
        for (const NodeId id : block.nodes)
            functions[id] = &block;
    }
    return functions;
}

/// The names of the operators, each once, with how often it occurs. A whole function counts as one operator.
std::vector<std::pair<std::string, std::size_t>> countedStepsOf(const Graph& graph, const FunctionOfNode& functions,
                                                                const std::vector<NodeId>& nodes)
{
    const std::set<NodeId> present(nodes.begin(), nodes.end());
    std::vector<std::pair<std::string, std::size_t>> steps;
    for (const NodeId id : nodes) {
        const Block* function = functions[id];
        const bool isWhole =
            function && std::ranges::all_of(function->nodes, [&](NodeId other) { return present.contains(other); });
        if (isWhole && id != function->nodes.front())
            continue;
        const std::string op = hasChannelGain(graph[id]) ? "BN" : graph[id].op;
        const std::string name = isWhole ? titleOf(function->kind).text() : op;
        const auto known = std::ranges::find_if(steps, [&](const auto& step) { return step.first == name; });
        if (known == steps.end())
            steps.emplace_back(name, 1);
        else
            ++known->second;
    }
    return steps;
}

class DisplayBlockFinder {
public:
    DisplayBlockFinder(const Graph& graph, const Blocks& patterns, const ModuleTree& modules)
        : m_graph(graph), m_modules(modules), m_functions(writtenFunctionsOf(graph, patterns)),
          m_moduleOf(graph.nodes().size()), m_isTaken(graph.nodes().size())
    {
        for (const ModuleId module : modules.ids()) {
            for (const NodeId id : modules[module].ownNodes)
                m_moduleOf[id] = module;
        }
    }

    std::vector<DisplayBlock> run() &&
    {
        for (const NodeId id : m_modules[rootModule].nodes) {
            if (behaviourOf(m_graph[id]) == Behaviour::Layer)
                addLayer(id);
            else if (m_functions[id] && id == m_functions[id]->nodes.back())
                tryToAdd(id, m_functions[id]->nodes);
            else if (infoOf(m_graph[id]).movement == Movement::Join)
                tryToAdd(id, slicesJoinedBy(id));
        }
        return std::move(m_blocks);
    }

private:
    /// As much of layer, bias, normalization and activation as makes a block.
    void addLayer(NodeId layer)
    {
        std::vector<NodeId> nodes{layer};
        std::vector<std::size_t> earlierSizes;
        const auto append = [&](const std::vector<NodeId>& more) {
            earlierSizes.push_back(nodes.size());
            nodes.insert(nodes.end(), more.begin(), more.end());
        };
        const auto result = [&] { return m_graph[nodes.back()].output(); };
        if (const NodeId next = readerOf(result()); next && addsBias(m_graph[next], result()))
            append({next});
        if (const NodeId next = readerOf(result()); next && infoOf(m_graph[next]).category == OpCategory::Normalization)
            append({next});
        append(activationOf(result()));
        for (; !tryToAdd(layer, nodes) && !earlierSizes.empty(); earlierSizes.pop_back())
            nodes.resize(earlierSizes.back());
    }

    NodeId readerOf(ValueId id) const { return id ? m_graph.soleConsumer(id) : NodeId(); }

    bool addsBias(const Node& node, ValueId data) const
    {
        return infoOf(node).algebra == Algebra::Sum && storedTensor(m_graph, otherOperand(node, data));
    }

    std::vector<NodeId> activationOf(ValueId id) const
    {
        if (!id || m_graph[id].uses.empty())
            return {};
        if (const Block* function = m_functions[m_graph[id].uses.front().node]) {
            const bool isActivation = function->kind == BlockKind::Gelu || function->kind == BlockKind::Silu;
            return isActivation ? function->nodes : std::vector<NodeId>();
        }
        const NodeId next = readerOf(id);
        const bool isActivation = next && infoOf(m_graph[next]).category == OpCategory::Activation &&
                                  !hasTrait(m_graph[next], Trait::NormalizesScores);
        return isActivation ? std::vector{next} : std::vector<NodeId>();
    }

    /// With the join itself. None unless each of its inputs is a slice of one and the same tensor.
    std::vector<NodeId> slicesJoinedBy(NodeId join) const
    {
        std::vector<NodeId> nodes;
        std::set<ValueId> origins;
        for (ValueId value : m_graph[join].inputs) {
            std::vector<NodeId> slices;
            while (slices.size() < mostSlicesInARow && readerOf(value) && m_graph[value].producer &&
                   infoOf(m_graph[m_graph[value].producer]).movement == Movement::Cut) {
                slices.push_back(m_graph[value].producer);
                value = m_graph[slices.back()].input(0);
            }
            if (slices.empty())
                return {};
            nodes.insert(nodes.end(), slices.rbegin(), slices.rend());
            origins.insert(value);
        }
        nodes.push_back(join);
        return origins.size() == 1 ? nodes : std::vector<NodeId>();
    }

    bool tryToAdd(NodeId main, const std::vector<NodeId>& nodes)
    {
        const std::set<NodeId> members(nodes.begin(), nodes.end());
        const auto isFree = [&](NodeId id) { return m_moduleOf[id] && !m_isTaken[id]; };
        if (nodes.size() < 2 || members.size() < nodes.size() || !std::ranges::all_of(nodes, isFree) ||
            !hasOneExit(members, nodes.back()) || !keepsModulesWhole(members))
            return false;
        DisplayBlock& block = m_blocks.emplace_back(DisplayBlock{main, nodes});
        for (const auto& [name, count] : countedStepsOf(m_graph, m_functions, nodes))
            block.steps.push_back(name);
        for (const NodeId id : nodes)
            m_isTaken[id] = true;
        return true;
    }

    /// So the card hides no edge, and makes no cycle.
    bool hasOneExit(const std::set<NodeId>& members, NodeId last) const
    {
        const auto staysInside = [&](ValueId id) {
            const auto isInside = [&](const Use& use) { return members.contains(use.node); };
            return !id || (!m_graph[id].isOutput && std::ranges::all_of(m_graph[id].uses, isInside));
        };
        return std::ranges::all_of(
            members, [&](NodeId id) { return id == last || std::ranges::all_of(m_graph[id].outputs, staysInside); });
    }

    /// Every module that holds a member has to hold all of them, or nothing else.
    bool keepsModulesWhole(const std::set<NodeId>& members) const
    {
        std::map<ModuleId, std::size_t> held;
        for (const NodeId id : members) {
            for (ModuleId module = m_moduleOf[id]; module; module = m_modules[module].parent)
                ++held[module];
        }
        return std::ranges::all_of(held, [&](const auto& entry) {
            return entry.second == members.size() || entry.second == m_modules[entry.first].nodes.size();
        });
    }

    const Graph& m_graph;
    const ModuleTree& m_modules;
    FunctionOfNode m_functions;
    /// The innermost one.
    IdVector<NodeId, ModuleId> m_moduleOf;
    IdVector<NodeId, bool> m_isTaken;
    std::vector<DisplayBlock> m_blocks;
};

/// Sizes pass through floats too, as the scales of a Resize do, but never in more than a list.
bool mayHoldSizes(const Value& value, bool comesFromShape)
{
    if (value.type == ElementType::Int64 || value.type == ElementType::Int32 || value.type == ElementType::Bool)
        return true;
    return comesFromShape && value.shape && value.shape->size() <= 1;
}

} // namespace

std::vector<DisplayBlock> displayBlocksOf(const Graph& graph, const Blocks& patterns, const ModuleTree& modules)
{
    return DisplayBlockFinder(graph, patterns, modules).run();
}

std::string describeOperators(const Graph& graph, const Blocks& patterns, const std::vector<NodeId>& nodes)
{
    std::vector<std::string> parts;
    for (const auto& [name, count] : countedStepsOf(graph, writtenFunctionsOf(graph, patterns), nodes))
        parts.push_back(count == 1 ? name : fmt::format("{} {}", count, name));
    return joined(parts, " + ");
}

IdVector<NodeId, bool> shapeArithmeticOf(const Graph& graph)
{
    IdVector<NodeId, bool> flags(graph.nodes().size(), false);
    const auto isSize = [&](ValueId id) -> bool { return id && graph[id].producer && flags[graph[id].producer]; };
    const auto isKnown = [&](ValueId id) { return !id || isSize(id) || storedTensor(graph, id); };
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const bool comesFromShape = std::ranges::any_of(node.inputs, isSize);
        const auto isOutput = [&](ValueId result) { return result && graph[result].isOutput; };
        if (!node.output() || isConstantNode(graph, id) || std::ranges::any_of(node.outputs, isOutput))
            continue;
        flags[id] = hasTrait(node, Trait::IgnoresValues) ||
                    (node.bodies().empty() && std::ranges::all_of(node.inputs, isKnown) &&
                     mayHoldSizes(graph[node.output()], comesFromShape));
    }
    return flags;
}

} // namespace quantscope
