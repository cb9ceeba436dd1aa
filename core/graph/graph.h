#pragma once

#include "core/base/id.h"
#include "core/graph/tensor.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

namespace quantscope {

using NodeId = Id<struct NodeTag>;
using ValueId = Id<struct ValueTag>;
using ScopeId = Id<struct ScopeTag>;

constexpr ScopeId mainScope(0);

/// Serialized protobuf fields that Quantscope carries from file to file without reading them.
struct Verbatim {
    std::string bytes;
};

struct Dimension {
    /// Negative when it is not fixed.
    std::int64_t size = -1;
    std::string symbol{};

    bool isFixed() const { return size >= 0; }
};

using Shape = std::vector<Dimension>;

Shape shapeOf(const Dims& dims);

/// The sizes, if the shape is known and all of them are fixed.
std::optional<Dims> fixedDimsOf(const std::optional<Shape>& shape);

/// "batch×3×?×?", or "scalar".
std::string formatShape(const Shape& shape);

struct Attribute {
    std::string name;
    std::variant<std::int64_t, float, std::string, std::vector<std::int64_t>, std::vector<float>,
                 std::vector<std::string>, Tensor, ScopeId, Verbatim>
        value;
};

struct Use {
    NodeId node;
    std::size_t slot = 0;
};

/// A tensor: an input, a constant or the result of a node.
struct Value {
    /// Unique in the whole model: where bodies repeat a name, the later ones get a number.
    std::string name;
    ElementType type = ElementType::Undefined;
    std::optional<Shape> shape{};
    std::optional<Tensor> constant{};
    ScopeId scope = mainScope;
    /// The constant was computed by tidying, so the user's file does not hold these numbers.
    bool isDerived = false;
    /// How the file declares an input or output.
    Verbatim declaration{};

    // Filled in by Graph. Uses include those inside bodies.
    NodeId producer{};
    std::vector<Use> uses{};
    bool isInput = false;
    bool isOutput = false;
};

struct Node {
    /// Unique in the whole model, even where the file leaves names out or repeats them.
    std::string name;
    std::string op;
    /// An optional input or output that is absent keeps its slot, with an empty id.
    std::vector<ValueId> inputs{};
    std::vector<ValueId> outputs{};
    std::vector<Attribute> attributes{};
    /// Empty for standard ONNX.
    std::string domain{};
    std::string nameInFile{};
    ScopeId scope = mainScope;
    /// In a tidied graph: the nodes of the user's file that this one stands for.
    std::vector<NodeId> origins{};
    Verbatim extras{};

    /// Filled in by Graph: outer values that this node's bodies read.
    std::vector<ValueId> captures{};

    bool is(std::string_view standardOp) const { return domain.empty() && op == standardOp; }
    ValueId input(std::size_t slot) const { return slot < inputs.size() ? inputs[slot] : ValueId(); }
    ValueId output() const { return outputs.empty() ? ValueId() : outputs.front(); }

    /// The inputs that are present, then the captures.
    std::vector<ValueId> dependencies() const;

    const Attribute* findAttribute(std::string_view attributeName) const;
    std::vector<ScopeId> bodies() const;

    template <class T>
    T attribute(std::string_view attributeName, const T& fallback) const
    {
        const Attribute* found = findAttribute(attributeName);
        const T* value = found ? std::get_if<T>(&found->value) : nullptr;
        return value ? *value : fallback;
    }
};

/// The main graph, or the body of an If, Loop or Scan.
struct Scope {
    std::vector<ValueId> inputs{};
    std::vector<ValueId> outputs{};
    Verbatim extras{};

    // Filled in by Graph. Nodes are in topological order.
    std::vector<NodeId> nodes{};
    NodeId owner{};
};

struct ModelHeader {
    std::int64_t irVersion = 0;
    /// By domain; standard ONNX has the empty name.
    std::map<std::string, std::int64_t> opsets{};
    std::string producer{};
    std::vector<std::pair<std::string, std::string>> metadata{};
    /// The domain and name of each local function. Their bodies are among the extras.
    std::set<std::pair<std::string, std::string>> functions{};
    Verbatim extras{};
};

/// The parts that a Graph is made of, while they can still change.
struct GraphParts {
    ModelHeader header{};
    IdVector<NodeId, Node> nodes{};
    IdVector<ValueId, Value> values{};
    IdVector<ScopeId, Scope> scopes{};
};

/// An immutable, indexed ONNX model.
class Graph {
public:
    /// Keeps every id. Fails on a cycle.
    explicit Graph(GraphParts parts);

    const Node& operator[](NodeId id) const { return m_parts.nodes[id]; }
    const Value& operator[](ValueId id) const { return m_parts.values[id]; }
    const Scope& operator[](ScopeId id) const { return m_parts.scopes[id]; }

    const GraphParts& parts() const { return m_parts; }
    const IdVector<NodeId, Node>& nodes() const { return m_parts.nodes; }
    const IdVector<ValueId, Value>& values() const { return m_parts.values; }
    const ModelHeader& header() const { return m_parts.header; }
    const Scope& main() const { return m_parts.scopes[mainScope]; }
    std::int64_t opset() const;
    /// The nodes of all scopes in topological order. A body comes before the node that owns it.
    const std::vector<NodeId>& order() const { return m_order; }
    /// The bytes of all stored tensors, those of Constant nodes included.
    std::uint64_t constantBytes() const;

    NodeId findNode(const std::string& name) const;

    ValueId findValue(const std::string& name) const;
    std::vector<ValueId> findValues(const std::vector<std::string>& names) const;

    /// The inputs that a sample must supply: those without a stored default.
    std::vector<ValueId> requiredInputs() const;

    /// Null if the value is absent or not constant.
    const Tensor* constantOf(ValueId id) const;

    /// The node that reads `id`, if nothing else does, it is not an output, and no body lies between its maker and it.
    NodeId soleConsumer(ValueId id) const;
    /// Deprecated: use soleConsumer().
    NodeId soleReader(ValueId id) const { return soleConsumer(id); }

    std::vector<std::string> namesOf(const std::vector<ValueId>& ids) const;

private:
    void indexScopes();
    void indexNodes();
    void noteCapture(ValueId value, ScopeId from);
    void sortNodes();
    void appendToOrder(ScopeId scope);

    GraphParts m_parts;
    std::vector<NodeId> m_order;
    std::unordered_map<std::string, NodeId> m_nodeByName;
    std::unordered_map<std::string, ValueId> m_valueByName;
};

} // namespace quantscope
