#pragma once

#include "core/graph/graph.h"
#include "core/graph/unique_names.h"

namespace quantscope {

/// Makes a new Graph out of an old one. Until finish(), the old graph's ids are valid here too.
/// What it adds goes into the main scope, under a name that no scope uses.
class GraphEditor {
public:
    explicit GraphEditor(const Graph& graph);

    /// Adding a node or a value invalidates these references.
    Node& operator[](NodeId id) { return m_parts.nodes[id]; }
    Value& operator[](ValueId id) { return m_parts.values[id]; }
    Scope& main() { return m_parts.scopes[mainScope]; }
    ModelHeader& header() { return m_parts.header; }

    ValueId addValue(const std::string& name, ElementType type);
    ValueId addConstant(const std::string& name, const Tensor& tensor);
    NodeId addNode(Node node);

    /// Turns a node's result into a stored constant.
    void makeConstant(ValueId id, const Tensor& tensor);

    /// Drops whatever no output depends on, and numbers the rest afresh.
    Graph finish() &&;

private:
    GraphParts m_parts;
    UniqueNames m_valueNames;
    UniqueNames m_nodeNames;
};

} // namespace quantscope
