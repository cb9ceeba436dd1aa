#include "core/graph/graph.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"

#include <algorithm>
#include <ranges>

namespace quantscope {

Shape shapeOf(const Dims& dims)
{
    Shape shape;
    for (const std::int64_t size : dims)
        shape.push_back({size});
    return shape;
}

std::optional<Dims> fixedDimsOf(const std::optional<Shape>& shape)
{
    if (!shape || !std::ranges::all_of(*shape, &Dimension::isFixed))
        return std::nullopt;
    Dims dims(shape->size());
    std::ranges::transform(*shape, dims.begin(), &Dimension::size);
    return dims;
}

std::string formatShape(const Shape& shape)
{
    std::vector<std::string> parts;
    for (const Dimension& dimension : shape) {
        if (dimension.isFixed())
            parts.push_back(std::to_string(dimension.size));
        else
            parts.push_back(dimension.symbol.empty() ? "?" : dimension.symbol);
    }
    return shape.empty() ? phrase("scalar") : joined(parts, "×");
}

std::vector<ValueId> Node::dependencies() const
{
    std::vector<ValueId> all = inputs;
    std::erase(all, ValueId());
    all.insert(all.end(), captures.begin(), captures.end());
    return all;
}

const Attribute* Node::findAttribute(std::string_view attributeName) const
{
    const auto found = std::ranges::find(attributes, attributeName, &Attribute::name);
    return found == attributes.end() ? nullptr : &*found;
}

std::vector<ScopeId> Node::bodies() const
{
    std::vector<ScopeId> all;
    for (const Attribute& attribute : attributes) {
        if (const auto* body = std::get_if<ScopeId>(&attribute.value))
            all.push_back(*body);
    }
    return all;
}

Graph::Graph(GraphParts parts) : m_parts(std::move(parts))
{
    m_valueByName.reserve(m_parts.values.size());
    m_nodeByName.reserve(m_parts.nodes.size());
    for (const ValueId id : m_parts.values.ids()) {
        Value& value = m_parts.values[id];
        value.producer = {};
        value.uses.clear();
        value.isInput = value.isOutput = false;
        m_valueByName.emplace(value.name, id);
    }
    indexScopes();
    indexNodes();
    sortNodes();
    appendToOrder(mainScope);
}

void Graph::indexScopes()
{
    for (const NodeId id : m_parts.nodes.ids()) {
        m_parts.nodes[id].captures.clear();
        for (const ScopeId body : m_parts.nodes[id].bodies())
            m_parts.scopes[body].owner = id;
    }
    for (const ScopeId id : m_parts.scopes.ids()) {
        Scope& scope = m_parts.scopes[id];
        scope.nodes.clear();
        for (const ValueId input : scope.inputs)
            m_parts.values[input].isInput = true;
        for (const ValueId output : scope.outputs) {
            m_parts.values[output].isOutput = true;
            noteCapture(output, id);
        }
    }
}

void Graph::indexNodes()
{
    for (const NodeId id : m_parts.nodes.ids()) {
        const Node& node = m_parts.nodes[id];
        m_nodeByName.emplace(node.name, id);
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            if (const ValueId input = node.inputs[slot]) {
                m_parts.values[input].uses.push_back({id, slot});
                noteCapture(input, node.scope);
            }
        }
        for (const ValueId output : node.outputs) {
            if (output)
                m_parts.values[output].producer = id;
        }
    }
}

void Graph::noteCapture(ValueId value, ScopeId from)
{
    while (from != m_parts.values[value].scope && from != mainScope) {
        Node& owner = m_parts.nodes[m_parts.scopes[from].owner];
        if (std::ranges::find(owner.captures, value) == owner.captures.end())
            owner.captures.push_back(value);
        from = owner.scope;
    }
}

// Depth first, so that an order that is already valid stays as it is. Iterative, since graphs can be very deep.
void Graph::sortNodes()
{
    enum class State { Unseen, Open, Placed };
    IdVector<NodeId, State> states(m_parts.nodes.size(), State::Unseen);
    std::vector<NodeId> stack;
    const auto open = [&](NodeId id) {
        states[id] = State::Open;
        const std::vector<ValueId> needed = m_parts.nodes[id].dependencies();
        std::ranges::for_each(needed | std::views::reverse, [&](ValueId value) {
            const NodeId producer = m_parts.values[value].producer;
            if (producer && states[producer] == State::Open)
                throw Error("the graph has a cycle through the node '{}'", m_parts.nodes[producer].name);
            if (producer && states[producer] == State::Unseen)
                stack.push_back(producer);
        });
    };
    for (const NodeId root : m_parts.nodes.ids()) {
        stack.push_back(root);
        while (!stack.empty()) {
            const NodeId id = stack.back();
            if (states[id] == State::Unseen) {
                open(id);
                continue;
            }
            stack.pop_back();
            if (std::exchange(states[id], State::Placed) == State::Open)
                m_parts.scopes[m_parts.nodes[id].scope].nodes.push_back(id);
        }
    }
}

void Graph::appendToOrder(ScopeId scope)
{
    for (const NodeId id : m_parts.scopes[scope].nodes) {
        for (const ScopeId body : m_parts.nodes[id].bodies())
            appendToOrder(body);
        m_order.push_back(id);
    }
}

std::uint64_t Graph::constantBytes() const
{
    std::uint64_t bytes = 0;
    for (const Value& value : values())
        bytes += value.constant ? value.constant->byteCount() : 0;
    for (const Node& node : nodes())
        bytes += isLiteral(node) ? node.attribute("value", Tensor()).byteCount() : 0;
    return bytes;
}

std::int64_t Graph::opset() const
{
    const auto found = header().opsets.find("");
    return found == header().opsets.end() ? 0 : found->second;
}

NodeId Graph::findNode(const std::string& name) const
{
    const auto found = m_nodeByName.find(name);
    return found == m_nodeByName.end() ? NodeId() : found->second;
}

ValueId Graph::findValue(const std::string& name) const
{
    const auto found = m_valueByName.find(name);
    return found == m_valueByName.end() ? ValueId() : found->second;
}

std::vector<ValueId> Graph::requiredInputs() const
{
    std::vector<ValueId> required = main().inputs;
    std::erase_if(required, [&](ValueId input) { return constantOf(input) != nullptr; });
    return required;
}

const Tensor* Graph::constantOf(ValueId id) const
{
    if (!id)
        return nullptr;
    const std::optional<Tensor>& constant = m_parts.values[id].constant;
    return constant ? &*constant : nullptr;
}

NodeId Graph::soleConsumer(ValueId id) const
{
    const Value& value = m_parts.values[id];
    if (value.uses.size() != 1 || value.isOutput)
        return {};
    const NodeId consumer = value.uses.front().node;
    return value.producer && m_parts.nodes[consumer].scope != value.scope ? NodeId() : consumer;
}

std::vector<ValueId> Graph::findValues(const std::vector<std::string>& names) const
{
    std::vector<ValueId> found(names.size());
    std::ranges::transform(names, found.begin(), [&](const std::string& name) { return findValue(name); });
    return found;
}

std::vector<std::string> Graph::namesOf(const std::vector<ValueId>& ids) const
{
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const ValueId id : ids)
        names.push_back(m_parts.values[id].name);
    return names;
}

} // namespace quantscope
