#include "core/base/error.h"
#include "core/onnx/proto.h"

#include <algorithm>
#include <onnx/defs/schema.h>

namespace quantscope {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;
using Nodes = google::protobuf::RepeatedPtrField<onnx::NodeProto>;
using Tensors = google::protobuf::RepeatedPtrField<onnx::TensorProto>;
using Imports = google::protobuf::RepeatedPtrField<onnx::OperatorSetIdProto>;

/// Null for a custom operator, and for an opset that libonnx does not know yet.
const onnx::OpSchema* schemaOf(const onnx::NodeProto& node, const Imports& imports)
{
    const std::string domain = canonicalDomain(node.domain());
    std::int64_t opset = 0;
    for (const auto& entry : imports) {
        if (canonicalDomain(entry.domain()) == domain)
            opset = std::max(opset, entry.version());
    }
    const auto& known = onnx::OpSchemaRegistry::DomainToVersionRange::Instance().Map();
    if (!known.contains(domain) || opset > known.at(domain).second)
        return nullptr;
    return onnx::OpSchemaRegistry::Schema(node.op_type(), static_cast<int>(opset), domain);
}

/// The first that is required and not given, or else null.
const onnx::OpSchema::FormalParameter* firstMissing(const std::vector<onnx::OpSchema::FormalParameter>& formals,
                                                    const Names& names)
{
    for (int slot = 0; slot < std::ssize(formals); ++slot) {
        const onnx::OpSchema::FormalParameter& formal = formals[slot];
        const bool isVariadic = formal.GetOption() == onnx::OpSchema::Variadic;
        if (isVariadic ? names.size() < slot + formal.GetMinArity()
                       : formal.GetOption() == onnx::OpSchema::Single && (slot >= names.size() || names[slot].empty()))
            return &formal;
    }
    return nullptr;
}

const std::string& labelOf(const onnx::NodeProto& node)
{
    return node.name().empty() && !node.output().empty() ? node.output(0) : node.name();
}

/// Shape inference divides by these, or counts axes with them.
bool isOutOfRange(const onnx::AttributeProto& attribute)
{
    const std::string& key = attribute.name();
    const bool isFactor = key == "blocksize" || key == "group";
    return (isFactor || key == "batch_dims") && attribute.ref_attr_name().empty() &&
           (attribute.i() < (isFactor ? 1 : 0) || attribute.i() > std::numeric_limits<std::int32_t>::max());
}

void requireFit(const onnx::NodeProto& node, const onnx::OpSchema& schema)
{
    const std::string& name = labelOf(node);
    if (const auto* input = firstMissing(schema.inputs(), node.input()))
        throw Error("the {} '{}' lacks its input {}", node.op_type(), name, input->GetName());
    if (const auto* output = firstMissing(schema.outputs(), node.output()))
        throw Error("the {} '{}' lacks its output {}", node.op_type(), name, output->GetName());
    if (node.input_size() > schema.max_input() || node.output_size() > schema.max_output())
        throw Error("the {} '{}' has more inputs or outputs than its opset allows", node.op_type(), name);
    for (const auto& [key, formal] : schema.attributes()) {
        if (formal.required &&
            std::ranges::find(node.attribute(), key, &onnx::AttributeProto::name) == node.attribute().end())
            throw Error("the {} '{}' lacks its attribute {}", node.op_type(), name, key);
    }
    for (const onnx::AttributeProto& given : node.attribute()) {
        const auto formal = schema.attributes().find(given.name());
        if (formal != schema.attributes().end() && given.ref_attr_name().empty() && given.type() != formal->second.type)
            throw Error("the {} '{}' has the wrong type in its attribute {}", node.op_type(), name, given.name());
        if (isOutOfRange(given))
            throw Error("the {} '{}' has the impossible {} {}", node.op_type(), name, given.name(), given.i());
    }
}

bool isEmpty(const onnx::TensorProto& tensor)
{
    return std::ranges::find(tensor.dims(), 0) != tensor.dims().end();
}

void requireFit(const Nodes& nodes, const Tensors& constants, const Imports& imports)
{
    std::set<std::string_view> empty;
    for (const onnx::TensorProto& constant : constants) {
        if (isEmpty(constant))
            empty.insert(constant.name());
    }
    for (const onnx::NodeProto& node : nodes) {
        if (const onnx::OpSchema* schema = schemaOf(node, imports))
            requireFit(node, *schema);
        // Shape inference reads its first value without looking.
        if (node.op_type() == "OneHot" && node.input_size() > 1 && empty.contains(node.input(1)))
            throw Error("the {} '{}' lacks its input {}", node.op_type(), labelOf(node), "depth");
        for (const onnx::AttributeProto& attribute : node.attribute()) {
            if (attribute.has_g())
                requireFit(attribute.g().node(), attribute.g().initializer(), imports);
            if (node.op_type() == "Constant" && isEmpty(attribute.t()))
                empty.insert(node.output().begin(), node.output().end());
        }
    }
}

void requireResults(const onnx::FunctionProto& function)
{
    std::set<std::string_view> defined(function.input().begin(), function.input().end());
    for (const onnx::NodeProto& node : function.node())
        defined.insert(node.output().begin(), node.output().end());
    for (const std::string& output : function.output()) {
        if (output.empty() || !defined.contains(output))
            throw Error("the function '{}' does not compute its output '{}'", function.name(), output);
    }
}

} // namespace

void requireWellFormedNodes(const onnx::ModelProto& model)
{
    requireFit(model.graph().node(), model.graph().initializer(), model.opset_import());
    for (const onnx::FunctionProto& function : model.functions()) {
        requireFit(function.node(), {}, function.opset_import());
        requireResults(function);
    }
}

} // namespace quantscope
