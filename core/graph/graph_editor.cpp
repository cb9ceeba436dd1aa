#include "core/graph/graph_editor.h"

#include "core/graph/extraction.h"

namespace quantscope {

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

ValueId GraphEditor::addShape(const std::string& name, const Dims& dims)
{
    const std::vector<double> sizes(dims.begin(), dims.end());
    return addConstant(name, Tensor::fromDoubles(ElementType::Int64, {std::ssize(sizes)}, sizes));
}

ValueId GraphEditor::reshape(ValueId value, const Dims& dims, const std::string& suffix)
{
    const ValueId shape = addShape(m_parts.values[value].name + suffix + "_shape", dims);
    return derive("Reshape", {value, shape}, suffix, m_parts.values[value].type);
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
    return withoutDeadNodes(Graph(std::move(m_parts)));
}

} // namespace quantscope
