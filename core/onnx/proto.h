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
    std::set<Path> files{};
};

/// These two take the data out of the message.
Tensor takeTensor(onnx::TensorProto& proto, ExternalData& external);
GraphParts takeGraphParts(onnx::ModelProto& proto, ExternalData& external);

void readType(const onnx::TypeProto& proto, Value& value);
void writeTensor(const Tensor& tensor, onnx::TensorProto& proto);

enum class Detail {
    /// What goes into a file.
    Complete,
    /// For libonnx's tools: with every known shape, and large weights as inputs without data.
    Outline,
};

onnx::ModelProto toProto(const Graph& graph, Detail detail);

} // namespace quantscope
