#pragma once

#include <string>

namespace quantscope {

/// The end of a long path such as "/encoder/layer.11/mlp/fc2/MatMul", for a place with little room.
std::string shortPathOf(const std::string& name);

} // namespace quantscope
