#include "core/onnx/onnx_tools.h"

#include "core/base/error.h"
#include "core/onnx/proto.h"
#include "core/onnx/reconcile.h"

#include <onnx/checker.h>
#include <onnx/inliner/inliner.h>
#include <onnx/shape_inference/implementation.h>
#include <onnx/version_converter/convert.h>

namespace quantscope {
namespace {

/// What was inferred before a failure stays in the model.
void tryInference(onnx::ModelProto& model)
{
    try {
        const onnx::ShapeInferenceOptions lenientWithShapeData(false, 0, true);
        onnx::shape_inference::InferShapes(model, onnx::OpSchemaRegistry::Instance(), lenientWithShapeData);
    } catch (const std::exception&) {
        return;
    }
}

/// `proto` was written from `graph`, so their nodes correspond by position.
void copyTypes(const onnx::GraphProto& proto, const Graph& graph, ScopeId scope, GraphParts& parts)
{
    std::unordered_map<std::string, const onnx::TypeProto*> types;
    for (const auto* infos : {&proto.value_info(), &proto.output()}) {
        for (const auto& info : *infos)
            types.emplace(info.name(), &info.type());
    }
    for (int position = 0; position < proto.node_size(); ++position) {
        const Node& node = graph[graph[scope].nodes[position]];
        for (const ValueId output : node.outputs) {
            if (output && types.contains(graph[output].name))
                readType(*types.at(graph[output].name), parts.values[output]);
        }
        for (std::size_t index = 0; index < node.attributes.size(); ++index) {
            if (const auto* body = std::get_if<ScopeId>(&node.attributes[index].value))
                copyTypes(proto.node(position).attribute(static_cast<int>(index)).g(), graph, *body, parts);
        }
    }
}

bool isOlder(const Graph& graph, std::int64_t opset)
{
    return graph.opset() != 0 && graph.opset() < opset;
}

std::int64_t irVersionFor(std::int64_t opset)
{
    return opset >= 21 ? 10 : 7;
}

} // namespace

Graph inferShapes(const Graph& graph)
{
    // A file's own annotations can be stale, so they count only where inference finds nothing.
    GraphParts bare = graph.parts();
    for (Value& value : bare.values) {
        if (value.producer)
            value.shape.reset();
    }
    onnx::ModelProto model = toProto(Graph(std::move(bare)), Detail::Outline);
    tryInference(model);
    GraphParts parts = graph.parts();
    copyTypes(model.graph(), graph, mainScope, parts);
    return Graph(std::move(parts));
}

bool needsConversion(const Graph& graph, std::int64_t opset)
{
    return isOlder(graph, opset) || !graph.header().functions.empty();
}

Graph convertOpset(const Graph& graph, std::int64_t opset)
{
    if (!needsConversion(graph, opset))
        return graph;
    onnx::ModelProto model = toProto(graph, Detail::Outline);
    try {
        if (!graph.header().functions.empty()) {
            onnx::inliner::InlineLocalFunctions(model, true);
            tryInference(model);
        }
        if (isOlder(graph, opset))
            model = onnx::version_conversion::ConvertVersion(model, static_cast<int>(opset));
    } catch (const std::exception& error) {
        throw Error("the model cannot be converted from opset {} to {}: {}", graph.opset(), opset, error.what());
    }
    ExternalData none;
    GraphParts parts = takeGraphParts(model, none);

    // The converter drops much of the header, and only the opsets and the functions have changed.
    onnx::ModelProto extras;
    if (!extras.ParseFromString(graph.header().extras.bytes))
        throw Error("the model's header cannot be read back");
    extras.clear_functions();
    ModelHeader header = graph.header();
    header.opsets = parts.header.opsets;
    header.irVersion = std::max(header.irVersion, irVersionFor(opset));
    header.functions.clear();
    header.extras.bytes = extras.SerializeAsString();
    parts.header = std::move(header);
    return reconcile(Graph(std::move(parts)), graph);
}

std::vector<std::string> inputNamesOf(const Graph& graph, const Node& node)
{
    const auto& opsets = graph.header().opsets;
    const std::int64_t opset = opsets.contains(node.domain) ? opsets.at(node.domain) : 1;
    std::vector<std::string> names(node.inputs.size());
    const onnx::OpSchema* schema = onnx::OpSchemaRegistry::Schema(node.op, static_cast<int>(opset), node.domain);
    // The last name also serves the rest of a variadic input.
    for (std::size_t slot = 0; schema && !schema->inputs().empty() && slot < names.size(); ++slot)
        names[slot] = schema->inputs()[std::min(slot, schema->inputs().size() - 1)].GetName();
    return names;
}

void checkOnnxFile(const Path& path)
{
    try {
        onnx::checker::check_model(toUtf8(path));
    } catch (const std::exception& error) {
        throw Error("ONNX's checker refuses the model: {}", error.what());
    }
}

} // namespace quantscope
