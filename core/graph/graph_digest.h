#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// Of the nodes, their wiring and every stored value. Statistics files hold it, so it has to stay as it is.
std::string digestOf(const Graph& graph);
std::string digestOf(const Sample& sample);
std::string digestOf(const Tensor& tensor);
/// A body does not count.
std::string digestOf(const Attribute& attribute);

} // namespace quantscope
