#include "core/graph/extraction.h"

#include <functional>
#include <set>
#include <unordered_map>

namespace quantscope {
namespace {

/// Copies nodes with their tensors and bodies, and numbers them afresh.
class Copier {
public:
    Copier(const Graph& graph, std::function<bool(NodeId)> isWanted) : m_graph(graph), m_isWanted(std::move(isWanted))
    {
        m_parts.header = graph.header();
    }

    /// `main` stands in for the graph's main scope.
    Graph copy(const Scope& main) &&
    {
        copyScope(mainScope, main);
        return Graph(std::move(m_parts));
    }

private:
    ScopeId copyScope(ScopeId old, const Scope& scope)
    {
        const ScopeId id = m_scopes[old] = m_parts.scopes.add({.extras = scope.extras});
        m_parts.scopes[id].inputs = copyValues(scope.inputs);
        for (const NodeId node : scope.nodes) {
            if (m_isWanted(node))
                copyNode(m_graph[node]);
        }
        m_parts.scopes[id].outputs = copyValues(scope.outputs);
        return id;
    }

    void copyNode(Node node)
    {
        node.scope = m_scopes.at(node.scope);
        node.inputs = copyValues(node.inputs);
        node.outputs = copyValues(node.outputs);
        for (Attribute& attribute : node.attributes) {
            if (auto* body = std::get_if<ScopeId>(&attribute.value))
                *body = copyScope(*body, m_graph[*body]);
        }
        m_parts.nodes.add(std::move(node));
    }

    std::vector<ValueId> copyValues(std::vector<ValueId> ids)
    {
        for (ValueId& id : ids) {
            if (!id)
                continue;
            ValueId& copy = m_copies[id.index()];
            if (!copy) {
                copy = m_parts.values.add(m_graph[id]);
                m_parts.values[copy].scope = m_scopes.at(m_graph[id].scope);
            }
            id = copy;
        }
        return ids;
    }

    const Graph& m_graph;
    std::function<bool(NodeId)> m_isWanted;
    std::unordered_map<std::size_t, ValueId> m_copies;
    std::map<ScopeId, ScopeId> m_scopes;
    GraphParts m_parts;
};

} // namespace

Graph extracted(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& outputs)
{
    const std::set<NodeId> members(nodes.begin(), nodes.end());
    std::set<ValueId> inputs;
    for (const NodeId id : nodes) {
        for (const ValueId input : graph[id].dependencies()) {
            if (!graph.constantOf(input) && !members.contains(graph[input].producer))
                inputs.insert(input);
        }
    }
    return Copier(graph, [](NodeId) { return true; })
        .copy({{inputs.begin(), inputs.end()}, outputs, graph.main().extras, {nodes.begin(), nodes.end()}});
}

Graph withoutDeadNodes(const Graph& graph)
{
    IdVector<NodeId, bool> isLive(graph.nodes().size(), false);
    std::vector<ValueId> needed = graph.main().outputs;
    while (!needed.empty()) {
        const NodeId producer = graph[needed.back()].producer;
        needed.pop_back();
        if (!producer || isLive[producer])
            continue;
        isLive[producer] = true;
        for (const ValueId value : graph[producer].inputs) {
            if (value)
                needed.push_back(value);
        }
        for (const ScopeId body : graph[producer].bodies())
            needed.insert(needed.end(), graph[body].outputs.begin(), graph[body].outputs.end());
    }
    return Copier(graph, [&](NodeId id) -> bool { return isLive[id]; }).copy(graph.main());
}

} // namespace quantscope
