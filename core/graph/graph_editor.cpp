#include "core/graph/graph_editor.h"

namespace quantscope {
namespace {

/// Copies what the main scope's outputs depend on, and in the bodies of those nodes, what theirs do.
class LiveCopy {
public:
    explicit LiveCopy(const Graph& graph)
        : m_graph(graph), m_isLive(graph.nodes().size(), false), m_copies(graph.values().size())
    {
        std::vector<ValueId> needed = graph.main().outputs;
        while (!needed.empty()) {
            const NodeId producer = graph[needed.back()].producer;
            needed.pop_back();
            if (!producer || m_isLive[producer])
                continue;
            m_isLive[producer] = true;
            for (const ValueId value : graph[producer].inputs) {
                if (value)
                    needed.push_back(value);
            }
            for (const ScopeId body : graph[producer].bodies())
                needed.insert(needed.end(), graph[body].outputs.begin(), graph[body].outputs.end());
        }
    }

    GraphParts copy() &&
    {
        m_parts.header = m_graph.header();
        for (std::size_t index = 0; index < m_graph.parts().scopes.size(); ++index)
            m_scopes.add({});
        copyScope(mainScope);
        return std::move(m_parts);
    }

private:
    ScopeId copyScope(ScopeId old)
    {
        const Scope& scope = m_graph[old];
        const ScopeId id = m_scopes[old] = m_parts.scopes.add({.extras = scope.extras});
        m_parts.scopes[id].inputs = copyValues(scope.inputs);
        for (const NodeId node : scope.nodes) {
            if (m_isLive[node])
                copyNode(m_graph[node]);
        }
        m_parts.scopes[id].outputs = copyValues(scope.outputs);
        return id;
    }

    void copyNode(Node node)
    {
        node.scope = m_scopes[node.scope];
        node.inputs = copyValues(node.inputs);
        node.outputs = copyValues(node.outputs);
        for (Attribute& attribute : node.attributes) {
            if (auto* body = std::get_if<ScopeId>(&attribute.value))
                *body = copyScope(*body);
        }
        m_parts.nodes.add(std::move(node));
    }

    std::vector<ValueId> copyValues(std::vector<ValueId> ids)
    {
        for (ValueId& id : ids) {
            if (!id)
                continue;
            if (!m_copies[id]) {
                m_copies[id] = m_parts.values.add(m_graph[id]);
                m_parts.values[m_copies[id]].scope = m_scopes[m_graph[id].scope];
            }
            id = m_copies[id];
        }
        return ids;
    }

    const Graph& m_graph;
    IdVector<NodeId, bool> m_isLive;
    IdVector<ValueId, ValueId> m_copies;
    IdVector<ScopeId, ScopeId> m_scopes;
    GraphParts m_parts;
};

} // namespace

GraphEditor::GraphEditor(const Graph& graph) : m_parts(graph.parts())
{
    for (const Value& value : graph.values())
        m_valueNames.reserve(value.name);
    for (const Node& node : graph.nodes())
        m_nodeNames.reserve(node.name);
}

void GraphEditor::moveTo(ScopeId scope, std::vector<NodeId> origins)
{
    m_scope = scope;
    m_origins = std::move(origins);
}

ValueId GraphEditor::addValue(const std::string& name, ElementType type)
{
    return m_parts.values.add({.name = m_valueNames.make(name), .type = type, .scope = m_scope});
}

ValueId GraphEditor::addConstant(const std::string& name, const Tensor& tensor)
{
    const ValueId id = addValue(name, tensor.type());
    makeConstant(id, tensor);
    m_parts.values[id].isDerived = true;
    return id;
}

NodeId GraphEditor::addNode(Node node)
{
    node.name = m_nodeNames.make(node.name);
    node.scope = m_scope;
    if (node.origins.empty())
        node.origins = m_origins;
    if (!node.domain.empty())
        m_parts.header.opsets.emplace(node.domain, 1);
    return m_parts.nodes.add(std::move(node));
}

ValueId GraphEditor::compute(const std::string& op, std::vector<ValueId> inputs, ValueId result,
                             std::vector<Attribute> attributes, const std::string& domain)
{
    addNode({m_parts.values[result].name + '/' + op, op, std::move(inputs), {result}, std::move(attributes), domain});
    return result;
}

ValueId GraphEditor::derive(const std::string& op, std::vector<ValueId> inputs, const std::string& suffix,
                            ElementType type, std::vector<Attribute> attributes)
{
    const ValueId result = addValue(m_parts.values[inputs.front()].name + suffix, type);
    return compute(op, std::move(inputs), result, std::move(attributes));
}

ValueId GraphEditor::cast(ValueId value, ElementType type, ValueId result)
{
    if (!result)
        result = addValue(m_parts.values[value].name + '_' + nameOf(type), type);
    return compute("Cast", {value}, result, {{"to", static_cast<std::int64_t>(type)}});
}

void GraphEditor::makeConstant(ValueId id, const Tensor& tensor)
{
    Value& value = m_parts.values[id];
    value.type = tensor.type();
    value.shape = shapeOf(tensor.dims());
    value.constant = tensor;
    if (value.producer) {
        for (ValueId& output : m_parts.nodes[value.producer].outputs)
            output = output == id ? ValueId() : output;
    }
}

Graph GraphEditor::finish() &&
{
    const Graph edited(std::move(m_parts));
    return Graph(LiveCopy(edited).copy());
}

} // namespace quantscope
