#include "core/graph/input_shape.h"

#include <algorithm>

namespace quantscope {

bool fitsShape(const Value& input, const Dims& dims)
{
    const auto accepts = [](const Dimension& wanted, std::int64_t size) {
        return !wanted.isFixed() || wanted.size == size;
    };
    return !input.shape || std::ranges::equal(*input.shape, dims, accepts);
}

} // namespace quantscope
