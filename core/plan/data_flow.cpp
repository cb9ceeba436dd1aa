#include "core/plan/data_flow.h"

#include "core/ops/operators.h"
#include "core/ops/signal_paths.h"

#include <algorithm>
#include <ranges>

namespace quantscope {

DataFlow::DataFlow(const Graph& graph)
    : m_carriesData(nodesDependingOnSamples(graph)), m_precedesLayer(graph.nodes().size(), false),
      m_followsLayer(graph.nodes().size(), false)
{
    const auto isBehindLayer = [&](ValueId id) { return graph[id].producer && m_followsLayer[graph[id].producer]; };
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        m_followsLayer[id] = hasWeights(node) || (!hasTrait(node, Trait::IgnoresValues) &&
                                                  std::ranges::any_of(node.dependencies(), isBehindLayer));
    }

    const auto isUsedAsData = [&](ValueId id) {
        const auto readsData = [&](const Use& use) {
            const Node& consumer = graph[use.node];
            return hasTrait(consumer, Trait::GivesShape) || (isDataSlot(consumer, use.slot) && m_carriesData[use.node]);
        };
        return id && (graph[id].isOutput || !isFloat(graph[id].type) || std::ranges::any_of(graph[id].uses, readsData));
    };
    std::ranges::for_each(graph.order() | std::views::reverse, [&](NodeId id) {
        const Node& node = graph[id];
        m_carriesData[id] = m_carriesData[id] && std::ranges::any_of(node.outputs, isUsedAsData);
        if (!m_carriesData[id] || (!m_precedesLayer[id] && !hasWeights(node)))
            return;
        std::vector<ValueId> sources = node.dependencies();
        for (const ScopeId body : node.bodies())
            sources.insert(sources.end(), graph[body].outputs.begin(), graph[body].outputs.end());
        for (const ValueId input : sources) {
            if (graph[input].producer)
                m_precedesLayer[graph[input].producer] = true;
        }
    });
}

} // namespace quantscope
