#include "core/graph/lineage.h"

#include "core/base/digest.h"
#include "core/base/parallel.h"
#include "core/graph/graph_digest.h"
#include "core/graph/traversal.h"

namespace quantscope {
namespace {

std::string lineageOfNode(const Graph& graph, const Node& node, const Lineages& lineages)
{
    Digest digest;
    // The noise of a random operator is seeded by its name.
    digest.add(node.name).add(node.domain).add(node.op);
    for (const Attribute& attribute : node.attributes)
        digest.add(digestOf(attribute));
    for (const ValueId input : node.inputs)
        digest.add(input ? lineages[input] : "");
    for (const ScopeId body : node.bodies()) {
        for (const ValueId result : graph[body].outputs)
            digest.add(lineages[result]);
    }
    return digest.text();
}

} // namespace

Lineages lineagesOf(const Graph& graph)
{
    Lineages lineages(graph.values().size());
    parallelFor(lineages.size(), [&](std::size_t index) {
        const Value& value = graph[ValueId(index)];
        if (!value.producer)
            lineages[ValueId(index)] = value.constant ? digestOf(*value.constant) : digestOfAll(value.name);
    });

    IdVector<NodeId, std::string> ofNodes(graph.nodes().size());
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        ofNodes[id] = lineageOfNode(graph, node, lineages);
        for (std::size_t slot = 0; slot < node.outputs.size(); ++slot) {
            if (node.outputs[slot])
                lineages[node.outputs[slot]] = digestOfAll(ofNodes[id], slot);
        }
    }

    // In a loop, a tensor also depends on what the nodes behind it gave in the round before.
    for (const ValueId id : graph.values().ids()) {
        if (const NodeId owner = graph[graph[id].scope].owner)
            lineages[id] = digestOfAll(lineages[id], ofNodes[outermostNode(graph, owner)]);
    }
    return lineages;
}

} // namespace quantscope
