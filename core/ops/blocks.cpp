#include "core/ops/blocks.h"

#include "core/base/contains.h"
#include "core/graph/constants.h"
#include "core/ops/normalization_blocks.h"
#include "core/ops/operators.h"

#include <set>

namespace quantscope {
namespace {

/// How far the searches look, which keeps their time linear in the graph's size.
constexpr std::size_t longestActivation = 6;
constexpr std::size_t longestAttentionStretch = 12;
constexpr std::size_t mostNodesInResidualBranch = 256;

bool isComputed(const Graph& graph, ValueId id)
{
    return id && isFloat(graph[id].type) && !storedTensor(graph, id);
}

class BlockFinder {
public:
    explicit BlockFinder(const Graph& graph)
        : m_graph(graph), m_position(graph.nodes().size()), m_activationAt(graph.nodes().size()),
          m_blocks(findNormalizationBlocks(graph))
    {
        std::size_t position = 0;
        for (const NodeId id : graph.order())
            m_position[id] = position++;
    }

    std::vector<Block> run() &&
    {
        // Gates and convolutions need to know the activation functions.
        for (const NodeId id : m_graph.order())
            findActivation(id);
        for (const NodeId id : m_graph.order()) {
            if (const std::optional<BlockKind> fused = infoOf(m_graph[id]).fuses)
                m_blocks.push_back({*fused, {id}});
            findAttention(id);
            findConvolution(id);
            findGate(id);
            findResidual(id);
        }
        for (Block& block : m_blocks)
            std::ranges::sort(block.nodes, {}, [&](NodeId id) { return m_position[id]; });
        return std::move(m_blocks);
    }

private:
    /// SiLU is x·σ(x). GELU is x·Φ(x), with Φ made of Erf or approximated by Tanh or by σ(1.702·x).
    void findActivation(NodeId id)
    {
        const Node& node = m_graph[id];
        if (!node.is("Sigmoid") && !node.is("Erf") && !node.is("Tanh"))
            return;
        // The function's input is the first tensor on the way back from which a product with the result is made.
        ValueId input = node.input(0);
        for (std::size_t step = 0; input && step < longestActivation; ++step) {
            const std::vector<NodeId> nodes = nodesUpToProduct(elementWiseFunctionOf(m_graph, input), id);
            if (!nodes.empty()) {
                addActivation(node, nodes);
                return;
            }
            const NodeId producer = m_graph[input].producer;
            if (!producer || !hasTrait(m_graph[producer], Trait::ElementWise))
                return;
            input = firstComputedInput(m_graph[producer]);
        }
    }

    void addActivation(const Node& squashing, const std::vector<NodeId>& nodes)
    {
        // Tanh times its own input, as in Mish, is neither.
        constexpr std::size_t fewestNodesWithTanh = 6;
        if (squashing.is("Tanh") && nodes.size() < fewestNodesWithTanh)
            return;
        const bool isSilu = squashing.is("Sigmoid") && nodes.size() == 2;
        for (const NodeId member : nodes)
            m_activationAt[member] = m_blocks.size();
        m_blocks.push_back({isSilu ? BlockKind::Silu : BlockKind::Gelu, nodes});
    }

    /// The function's nodes, if one behind `squashing` multiplies two computed tensors, and otherwise none.
    std::vector<NodeId> nodesUpToProduct(const ElementWiseFunction& function, NodeId squashing) const
    {
        const auto gates = [&](NodeId id) {
            return m_position[id] > m_position[squashing] && isProductOfComputed(m_graph[id]) &&
                   !isSquare(m_graph, m_graph[id]);
        };
        const auto product = std::ranges::find_if(function.nodes, gates);
        if (product == function.nodes.end() || !contains(function.nodes, squashing))
            return {};
        std::vector<NodeId> nodes = function.nodes;
        std::erase_if(nodes, [&](NodeId id) { return m_position[id] > m_position[*product]; });
        // GELU's factor of one half may come last.
        const NodeId next = m_graph.soleConsumer(m_graph[*product].output());
        if (!m_graph[squashing].is("Sigmoid") && contains(function.nodes, next) &&
            infoOf(m_graph[next]).algebra == Algebra::Product)
            nodes.push_back(next);
        return nodes;
    }

    bool isProductOfComputed(const Node& node) const
    {
        return infoOf(node).algebra == Algebra::Product && hasComputedOperands(node);
    }

    bool hasComputedOperands(const Node& node) const
    {
        return isComputed(m_graph, node.input(0)) && isComputed(m_graph, node.input(1));
    }

    ValueId firstComputedInput(const Node& node) const
    {
        const auto found = std::ranges::find_if(node.inputs, [&](ValueId id) { return isComputed(m_graph, id); });
        return found == node.inputs.end() ? ValueId() : *found;
    }

    /// Softmax(Q·Kᵀ, scaled and masked)·V, from one product of two computed tensors to the other.
    void findAttention(NodeId softmax)
    {
        if (!hasTrait(m_graph[softmax], Trait::GivesProbabilities))
            return;
        std::vector<NodeId> nodes = pathToScores(m_graph[softmax].input(0));
        if (nodes.empty())
            return;
        nodes.push_back(softmax);
        for (std::size_t step = 0; step < longestAttentionStretch; ++step) {
            const NodeId next = dataReaderOf(m_graph[nodes.back()].output());
            if (!next)
                return;
            nodes.push_back(next);
            if (!hasWeights(m_graph[next]))
                continue;
            if (isMatrixProduct(m_graph[next]) && hasComputedOperands(m_graph[next]))
                m_blocks.push_back({BlockKind::Attention, std::move(nodes)});
            return;
        }
    }

    /// The one node that takes a tensor's values, as opposed to its shape. A test of them, as for NaN, does not count.
    NodeId dataReaderOf(ValueId id) const
    {
        std::set<NodeId> readers;
        for (const Use& use : m_graph[id].uses) {
            const Node& reader = m_graph[use.node];
            const bool isTest = reader.output() && m_graph[reader.output()].type == ElementType::Bool;
            if (!hasTrait(reader, Trait::IgnoresValues) && !isTest)
                readers.insert(use.node);
        }
        return readers.size() == 1 && m_graph[*readers.begin()].output() ? *readers.begin() : NodeId();
    }

    /// The shortest way from a product of two computed tensors to this tensor that passes no layer.
    std::vector<NodeId> pathToScores(ValueId scores) const
    {
        std::vector<std::vector<NodeId>> paths{{m_graph[scores].producer}};
        std::set<NodeId> seen;
        for (std::size_t next = 0; next < paths.size(); ++next) {
            const std::vector<NodeId> path = paths[next];
            if (!path.back() || !seen.insert(path.back()).second || path.size() > longestAttentionStretch)
                continue;
            const Node& node = m_graph[path.back()];
            if (isMatrixProduct(node) && hasComputedOperands(node))
                return path;
            if (hasWeights(node))
                continue;
            for (const ValueId input : node.inputs) {
                if (isComputed(m_graph, input))
                    paths.emplace_back(path).push_back(m_graph[input].producer);
            }
        }
        return {};
    }

    void findConvolution(NodeId id)
    {
        const WeightKind weights = infoOf(m_graph[id]).weights;
        if (weights != WeightKind::Convolution && weights != WeightKind::TransposedConvolution)
            return;
        std::vector<NodeId> nodes{id};
        if (const NodeId next = m_graph.soleConsumer(m_graph[id].output());
            next && infoOf(m_graph[next]).category == OpCategory::Normalization)
            nodes.push_back(next);

        const ValueId result = m_graph[nodes.back()].output();
        const std::vector<Use>& uses = m_graph[result].uses;
        if (const std::optional<std::size_t> written =
                uses.empty() ? std::nullopt : m_activationAt[uses.front().node]) {
            const std::vector<NodeId>& activation = m_blocks[*written].nodes;
            nodes.insert(nodes.end(), activation.begin(), activation.end());
        } else if (const NodeId next = m_graph.soleConsumer(result); next && isActivation(m_graph[next])) {
            nodes.push_back(next);
        }
        m_blocks.push_back({BlockKind::Convolution, std::move(nodes)});
    }

    static bool isActivation(const Node& node)
    {
        return infoOf(node).category == OpCategory::Activation && !hasTrait(node, Trait::NormalizesScores);
    }

    void findGate(NodeId id)
    {
        const Node& node = m_graph[id];
        if (m_activationAt[id] || !isProductOfComputed(node))
            return;
        for (const ValueId input : node.inputs) {
            if (isSquashed(m_graph, input)) {
                m_blocks.push_back({BlockKind::Gate, {m_graph[input].producer, id}});
                return;
            }
        }
    }

    void findResidual(NodeId id)
    {
        const Node& node = m_graph[id];
        if (infoOf(node).algebra != Algebra::Sum || !hasComputedOperands(node))
            return;
        if (leadsThroughLayer(node.input(0), node.input(1)) || leadsThroughLayer(node.input(1), node.input(0)))
            m_blocks.push_back({BlockKind::Residual, {id}});
    }

    bool leadsThroughLayer(ValueId from, ValueId to) const
    {
        const NodeId start = m_graph[from].producer;
        // Each tensor on the way back, and whether a layer lies between it and `to`.
        std::vector<std::pair<ValueId, bool>> pending{{to, false}};
        std::set<std::pair<ValueId, bool>> seen;
        for (std::size_t next = 0; next < pending.size() && next < mostNodesInResidualBranch; ++next) {
            const auto [value, isBehindLayer] = pending[next];
            if (value == from && isBehindLayer)
                return true;
            const NodeId producer = m_graph[value].producer;
            if (!producer || (start && m_position[producer] <= m_position[start]))
                continue;
            for (const ValueId input : m_graph[producer].inputs) {
                const std::pair earlier(input, isBehindLayer || hasWeights(m_graph[producer]));
                if (isComputed(m_graph, input) && seen.insert(earlier).second)
                    pending.push_back(earlier);
            }
        }
        return false;
    }

    const Graph& m_graph;
    IdVector<NodeId, std::size_t> m_position;
    /// The position in `m_blocks` of the GELU or SiLU that a node belongs to.
    IdVector<NodeId, std::optional<std::size_t>> m_activationAt;
    std::vector<Block> m_blocks;
};

} // namespace

Message titleOf(BlockKind kind)
{
    switch (kind) {
    case BlockKind::LayerNorm:
        return Message::verbatim("LayerNorm");
    case BlockKind::RmsNorm:
        return Message::verbatim("RMSNorm");
    case BlockKind::MeanSquare:
        return Message("Mean of squares");
    case BlockKind::Gelu:
        return Message::verbatim("GELU");
    case BlockKind::Silu:
        return Message::verbatim("SiLU");
    case BlockKind::Attention:
        return Message("Attention");
    case BlockKind::Convolution:
        return Message("Convolution");
    case BlockKind::Gate:
        return Message("Gate");
    case BlockKind::Residual:
        break;
    }
    return Message("Residual");
}

Blocks::Blocks(const Graph& graph) : m_blocks(BlockFinder(graph).run()) {}

std::vector<const Block*> Blocks::containing(NodeId id) const
{
    std::vector<const Block*> found;
    for (const Block& block : m_blocks) {
        if (contains(block.nodes, id))
            found.push_back(&block);
    }
    std::ranges::stable_sort(found, {}, [](const Block* block) { return block->nodes.size(); });
    return found;
}

ElementWiseFunction elementWiseFunctionOf(const Graph& graph, ValueId input)
{
    // Activation functions are far shorter. Without a bound, a long chain would be walked once for each of its tensors.
    constexpr std::size_t mostNodes = 64;
    ElementWiseFunction function{.results = {input}};
    const auto isKnown = [&](ValueId id) {
        if (contains(function.results, id))
            return true;
        const std::optional<Tensor> stored = storedTensor(graph, id);
        return stored && stored->size() == 1;
    };
    for (std::size_t next = 0; next < function.results.size() && function.nodes.size() < mostNodes; ++next) {
        for (const Use& use : graph[function.results[next]].uses) {
            const Node& node = graph[use.node];
            if (hasTrait(node, Trait::ElementWise) && node.scope == mainScope && !contains(function.nodes, use.node) &&
                std::ranges::all_of(node.dependencies(), isKnown)) {
                function.nodes.push_back(use.node);
                function.results.push_back(node.output());
            }
        }
    }
    const auto isInside = [&](const Use& use) { return contains(function.nodes, use.node); };
    std::erase_if(function.results,
                  [&](ValueId id) { return !graph[id].isOutput && std::ranges::all_of(graph[id].uses, isInside); });
    return function;
}

} // namespace quantscope
