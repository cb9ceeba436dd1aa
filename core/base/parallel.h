#pragma once

#include <cstddef>
#include <functional>

namespace quantscope {

/// Calls `work` once for each index below `count`, on all cores, and rethrows a failure.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace quantscope
