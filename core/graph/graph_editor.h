#pragma once

#include "core/graph/graph.h"
#include "core/graph/unique_names.h"

namespace quantscope {

/// Makes a new Graph out of an old one. Until finish(), the old graph's ids are valid here too.
/// What it adds gets a name that no scope uses.
class GraphEditor {
public:
    explicit GraphEditor(const Graph& graph);

    /// Adding a node or a value invalidates these references.
    Node& operator[](NodeId id) { return m_parts.nodes[id]; }
    Value& operator[](ValueId id) { return m_parts.values[id]; }
    Scope& main() { return m_parts.scopes[mainScope]; }
    ModelHeader& header() { return m_parts.header; }

    /// What is added from now on goes into this scope, and new nodes stand for these nodes of the user's file.
    void moveTo(ScopeId scope, std::vector<NodeId> origins = {});
    ScopeId scope() const { return m_scope; }

    ValueId addValue(const std::string& name, ElementType type);
    ValueId addConstant(const std::string& name, const Tensor& tensor);
    NodeId addNode(Node node);
    /// Adds a node with one result, and names it after that.
    ValueId compute(const std::string& op, std::vector<ValueId> inputs, ValueId result,
                    std::vector<Attribute> attributes = {}, const std::string& domain = {});
    /// The same for a new result, named like the first input with a suffix.
    ValueId derive(const std::string& op, std::vector<ValueId> inputs, const std::string& suffix, ElementType type,
                   std::vector<Attribute> attributes = {});
    ValueId cast(ValueId value, ElementType type, ValueId result = {});
    /// The constant that a Reshape takes.
    ValueId addShape(const std::string& name, const Dims& dims);
    ValueId reshape(ValueId value, const Dims& dims, const std::string& suffix);

    /// Turns a node's result into a stored constant.
    void makeConstant(ValueId id, const Tensor& tensor);

    /// Drops whatever no output depends on, and numbers the rest afresh.
    Graph finish() &&;

private:
    GraphParts m_parts;
    UniqueNames m_valueNames;
    UniqueNames m_nodeNames;
    ScopeId m_scope = mainScope;
    std::vector<NodeId> m_origins;
};

} // namespace quantscope
