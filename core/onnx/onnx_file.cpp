#include "core/onnx/onnx_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/onnx/proto.h"

#include <onnx/defs/parser.h>

#include <algorithm>
#include <limits>

namespace quantscope {
namespace {

constexpr std::size_t largestMessage = std::numeric_limits<std::int32_t>::max();

onnx::ModelProto parseModel(const Path& path)
{
    if (fileSize(path) > largestMessage)
        throw Error("the file is larger than 2 GB, which no ONNX file can be");
    const std::string bytes = readFile(path);
    if (bytes.empty())
        throw Error("the file is empty");
    if (bytes.starts_with("version https://git-lfs"))
        throw Error("this is a Git LFS pointer, not the model itself. Run 'git lfs pull' to fetch it");
    onnx::ModelProto model;
    if (!model.ParseFromString(bytes) || !model.has_graph() || model.ir_version() <= 0)
        throw Error("this is not an ONNX model, or the file is cut short");
    return model;
}

} // namespace

OnnxFile readOnnxFile(const Path& path)
{
    return concerning(toUtf8(path), [&] {
        onnx::ModelProto model = parseModel(path);
        ExternalData external{folderOf(path)};
        OnnxFile file{Graph(takeGraphParts(model, external)), {path}};
        for (const auto& entry : external.files)
            file.files.push_back(entry.first);
        return file;
    });
}

Graph parseOnnxText(const std::string& text)
{
    onnx::ModelProto model;
    if (const auto status = onnx::OnnxParser::Parse(model, text.c_str()); !status.IsOK())
        throw Error("{}", status.ErrorMessage());
    ExternalData external{std::filesystem::current_path()};
    return Graph(takeGraphParts(model, external));
}

std::optional<Graph> functionBody(const Graph& graph, const Node& call)
{
    onnx::ModelProto model;
    if (!graph.header().functions.contains({call.domain, call.op}) ||
        !model.ParseFromString(graph.header().extras.bytes))
        return std::nullopt;
    const auto function = std::ranges::find_if(model.functions(), [&](const onnx::FunctionProto& candidate) {
        return candidate.domain() == call.domain && candidate.name() == call.op;
    });
    if (function == model.functions().end())
        return std::nullopt;
    onnx::GraphProto& body = *model.mutable_graph();
    *body.mutable_node() = function->node();
    *model.mutable_opset_import() = function->opset_import();
    for (const std::string& name : function->input())
        body.add_input()->set_name(name);
    for (const std::string& name : function->output())
        body.add_output()->set_name(name);

    ExternalData none;
    GraphParts parts = takeGraphParts(model, none);
    const std::vector<ValueId>& inputs = parts.scopes[mainScope].inputs;
    for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
        if (const ValueId argument = call.input(slot)) {
            parts.values[inputs[slot]].type = graph[argument].type;
            parts.values[inputs[slot]].shape = graph[argument].shape;
        }
    }
    return Graph(std::move(parts));
}

NamedTensor readTensorFile(const Path& path)
{
    onnx::TensorProto proto;
    if (!proto.ParseFromString(readFile(path)) || proto.data_type() == 0)
        throw Error("this is not an ONNX tensor, or the file is cut short");
    ExternalData external{folderOf(path)};
    return {proto.name(), takeTensor(proto, external)};
}

std::string serializeOnnx(const Graph& graph)
{
    if (needsExternalData(graph))
        throw Error("the model takes {}, which does not fit into one message", formatBytes(graph.constantBytes()));
    return toProto(graph).SerializeAsString();
}

bool needsExternalData(const Graph& graph)
{
    // The rest is room for the nodes.
    return graph.constantBytes() > largestMessage / 10 * 9;
}

std::uint64_t serializedSize(const Graph& graph)
{
    DataFile data;
    const std::uint64_t message = toProto(graph, needsExternalData(graph) ? &data : nullptr).ByteSizeLong();
    return message + data.size;
}

Path dataFileOf(const Path& model)
{
    return Path(model) += ".data";
}

void writeOnnxFile(const Graph& graph, const Path& path, bool withExternalData, Durability durability)
{
    DataFile data{toUtf8(dataFileOf(path).filename())};
    const std::string bytes =
        toProto(graph, withExternalData || needsExternalData(graph) ? &data : nullptr).SerializeAsString();
    if (data.size > 0)
        writeNewFile(dataFileOf(path), data.parts, durability);
    writeNewFile(path, {bytes}, durability);
}

} // namespace quantscope
