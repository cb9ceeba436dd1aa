#pragma once

// Private to this folder: the only place where protobuf's types meet the Graph.

#include "core/base/files.h"
#include "core/graph/graph.h"

#include <onnx/onnx_pb.h>

#include <set>

namespace quantscope {

/// Where a model's external data may lie, and which files were read from there.
struct ExternalData {
    Path folder;
    std::map<Path, MappedFile> files{};
};

/// These two take the data out of the message.
Tensor takeTensor(onnx::TensorProto& proto, ExternalData& external);
GraphParts takeGraphParts(onnx::ModelProto& proto, ExternalData& external);

void readType(const onnx::TypeProto& proto, Value& value);
void writeTensor(const Tensor& tensor, onnx::TensorProto& proto);

/// The contents of a file of external data, as views of the tensors and of the padding between them.
struct DataFile {
    std::string name;
    std::vector<std::string_view> parts{};
    std::uint64_t size = 0;

    void add(const Tensor& tensor, onnx::TensorProto& proto);
};

/// What goes into a file. With `external`, large tensors are only listed there.
onnx::ModelProto toProto(const Graph& graph, DataFile* external = nullptr);

/// For libonnx's tools: with every known shape, and large weights as inputs without data.
onnx::ModelProto toOutline(const Graph& graph);

} // namespace quantscope
