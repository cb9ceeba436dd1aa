#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/graph/unique_names.h"
#include "core/onnx/proto.h"

#include <algorithm>
#include <ranges>

namespace quantscope {
namespace {

template <class Field>
auto toVector(const Field& field)
{
    return std::vector<typename Field::value_type>(field.begin(), field.end());
}

/// Each function clears the fields that it understands, and keeps the rest of the message verbatim.
class Reader {
public:
    explicit Reader(ExternalData& external) : m_external(external) {}

    GraphParts read(onnx::ModelProto& model) &&
    {
        requireBoundedFunctions(model);
        requireWellFormedNodes(model);
        readScope(*model.mutable_graph());
        model.clear_graph();
        readHeader(model);
        nameNodes();
        nameValues();
        return std::move(m_parts);
    }

private:
    struct OpenScope {
        ScopeId id;
        std::unordered_map<std::string, ValueId> values{};
    };

    void readHeader(onnx::ModelProto& model)
    {
        ModelHeader& header = m_parts.header;
        header.irVersion = model.ir_version();
        for (const auto& entry : model.opset_import()) {
            std::int64_t& version = header.opsets[canonicalDomain(entry.domain())];
            version = std::max(version, entry.version());
        }
        for (const auto& entry : model.metadata_props())
            header.metadata.emplace_back(entry.key(), entry.value());
        header.producer = model.producer_name();
        if (!model.producer_version().empty())
            header.producer += ' ' + model.producer_version();
        for (const auto& function : model.functions())
            header.functions.emplace(function.domain(), function.name());
        model.clear_opset_import();
        model.clear_metadata_props();
        embedExternalData(model, m_external);
        header.extras.bytes = model.SerializeAsString();
    }

    ScopeId readScope(onnx::GraphProto& graph)
    {
        if (m_open.size() > limits::bodyNesting)
            throw Error("its graphs are nested more than {} levels deep", limits::bodyNesting);
        const ScopeId id = m_parts.scopes.add({});
        m_open.push_back({id});
        defineValues(graph);
        for (onnx::NodeProto& node : *graph.mutable_node())
            readNode(node);
        for (const auto& output : graph.output())
            m_parts.scopes[id].outputs.push_back(declare(lookUp(output.name()), output));
        m_open.pop_back();

        graph.clear_node();
        graph.clear_initializer();
        graph.clear_input();
        graph.clear_output();
        graph.clear_value_info();
        embedExternalData(graph, m_external);
        m_parts.scopes[id].extras.bytes = graph.SerializeAsString();
        return id;
    }

    /// All names first, since a file's nodes need not be in order.
    void defineValues(onnx::GraphProto& graph)
    {
        const auto& known = m_open.back().values;
        for (const auto& input : graph.input())
            m_parts.scopes[m_open.back().id].inputs.push_back(declare(define(input.name()), input));
        for (onnx::TensorProto& initializer : *graph.mutable_initializer()) {
            const std::string& name = initializer.name();
            Value& value = m_parts.values[known.contains(name) ? known.at(name) : define(name)];
            const Tensor& tensor = value.constant.emplace(takeTensor(initializer, m_external));
            value.type = tensor.type();
            value.shape = shapeOf(tensor.dims());
        }
        for (const auto& sparse : graph.sparse_initializer())
            define(sparse.values().name());
        for (const auto& node : graph.node()) {
            for (const std::string& output : node.output()) {
                if (!output.empty())
                    define(output);
            }
        }
        for (const auto& info : graph.value_info()) {
            if (known.contains(info.name()))
                readType(info.type(), m_parts.values[known.at(info.name())]);
        }
    }

    ValueId define(const std::string& name)
    {
        const ValueId id = m_parts.values.add({.name = name, .scope = m_open.back().id});
        if (!m_open.back().values.emplace(name, id).second)
            throw Error("the tensor '{}' is defined twice", name);
        return id;
    }

    ValueId declare(ValueId id, const onnx::ValueInfoProto& info)
    {
        readType(info.type(), m_parts.values[id]);
        m_parts.values[id].declaration.bytes = info.SerializeAsString();
        return id;
    }

    ValueId lookUp(const std::string& name) const
    {
        for (const OpenScope& scope : m_open | std::views::reverse) {
            if (const auto found = scope.values.find(name); found != scope.values.end())
                return found->second;
        }
        throw Error("the tensor '{}' is used, but nothing defines it", name);
    }

    void readNode(onnx::NodeProto& proto)
    {
        Node node{.name = proto.name(), .op = proto.op_type()};
        node.domain = canonicalDomain(proto.domain());
        node.nameInFile = proto.name();
        node.scope = m_open.back().id;
        for (const std::string& input : proto.input())
            node.inputs.push_back(input.empty() ? ValueId() : lookUp(input));
        for (const std::string& output : proto.output())
            node.outputs.push_back(output.empty() ? ValueId() : lookUp(output));
        for (onnx::AttributeProto& attribute : *proto.mutable_attribute())
            node.attributes.push_back(readAttribute(attribute));

        proto.clear_name();
        proto.clear_op_type();
        proto.clear_domain();
        proto.clear_input();
        proto.clear_output();
        proto.clear_attribute();
        node.extras.bytes = proto.SerializeAsString();
        m_parts.nodes.add(std::move(node));
    }

    Attribute readAttribute(onnx::AttributeProto& proto)
    {
        const std::string& name = proto.name();
        switch (proto.type()) {
        case onnx::AttributeProto::INT:
            return {name, proto.i()};
        case onnx::AttributeProto::FLOAT:
            return {name, proto.f()};
        case onnx::AttributeProto::STRING:
            return {name, proto.s()};
        case onnx::AttributeProto::INTS:
            return {name, toVector(proto.ints())};
        case onnx::AttributeProto::FLOATS:
            return {name, toVector(proto.floats())};
        case onnx::AttributeProto::STRINGS:
            return {name, toVector(proto.strings())};
        case onnx::AttributeProto::TENSOR:
            return {name, takeTensor(*proto.mutable_t(), m_external)};
        case onnx::AttributeProto::GRAPH:
            return {name, readScope(*proto.mutable_g())};
        default:
            embedExternalData(proto, m_external);
            return {name, Verbatim{proto.SerializeAsString()}};
        }
    }

    /// A node without a name takes that of its first result, and a repeated name gets a number.
    void nameNodes()
    {
        UniqueNames names;
        std::vector<NodeId> unnamed;
        for (const NodeId id : m_parts.nodes.ids()) {
            if (m_parts.nodes[id].name.empty() || !names.reserve(m_parts.nodes[id].name))
                unnamed.push_back(id);
        }
        for (const NodeId id : unnamed) {
            Node& node = m_parts.nodes[id];
            if (node.name.empty())
                node.name = node.output() ? m_parts.values[node.output()].name : node.op;
            node.name = names.make(node.name);
        }
    }

    /// The main scope's tensors come first, and so keep their names.
    void nameValues()
    {
        UniqueNames names;
        std::vector<ValueId> repeated;
        for (const ValueId id : m_parts.values.ids()) {
            if (!names.reserve(m_parts.values[id].name))
                repeated.push_back(id);
        }
        for (const ValueId id : repeated)
            m_parts.values[id].name = names.make(m_parts.values[id].name);
    }

    ExternalData& m_external;
    GraphParts m_parts;
    std::vector<OpenScope> m_open;
};

} // namespace

void readType(const onnx::TypeProto& proto, Value& value)
{
    if (!proto.has_tensor_type() || value.constant)
        return;
    if (proto.tensor_type().elem_type() != 0)
        value.type = static_cast<ElementType>(proto.tensor_type().elem_type());
    if (!proto.tensor_type().has_shape())
        return;
    Shape& shape = value.shape.emplace();
    for (const auto& dim : proto.tensor_type().shape().dim()) {
        // Shape inference invents "unk__" symbols, which say nothing to a reader.
        const bool invented = dim.dim_param().starts_with("unk__");
        shape.push_back({dim.has_dim_value() ? dim.dim_value() : -1, invented ? "" : dim.dim_param()});
    }
}

GraphParts takeGraphParts(onnx::ModelProto& proto, ExternalData& external)
{
    return Reader(external).read(proto);
}

} // namespace quantscope
