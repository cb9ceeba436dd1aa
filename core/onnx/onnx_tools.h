#pragma once

#include "core/base/files.h"
#include "core/graph/graph.h"

namespace quantscope {

/// Adds the types and shapes that can be inferred. Keeps every id, and never fails.
Graph inferShapes(const Graph& graph);

/// Whether convertOpset() has anything to do.
bool needsConversion(const Graph& graph, std::int64_t opset);

/// Inlines local functions, and converts the nodes to `opset` if theirs is older.
/// Nodes and tensors keep their names, and new nodes take the origins of the node that they serve.
Graph convertOpset(const Graph& graph, std::int64_t opset);

/// Converts the nodes to an older opset. Fails, with the cause, if one has no form there.
Graph lowerOpset(const Graph& graph, std::int64_t opset);

/// ONNX's names for the input slots of a standard node, such as X, W and B. Empty where they are not known.
std::vector<std::string> inputNamesOf(const Graph& graph, const Node& node);

/// Fails with the verdict of ONNX's checker. Operators that it does not know are left for the runtime to judge.
void checkOnnxFile(const Path& path);

} // namespace quantscope
