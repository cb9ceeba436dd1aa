#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// Whether a tensor of this shape can be the input.
bool fitsShape(const Value& input, const Dims& dims);

} // namespace quantscope
