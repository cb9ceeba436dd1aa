#pragma once

#include <cstddef>
#include <functional>
#include <vector>

namespace quantscope {

/// How many threads work at once: as many as there are cores for this process, unless it was set. No result depends on
/// it.
std::size_t threadCount();
/// With 0, all cores again.
void setThreadCount(std::size_t count);

/// Calls `work` once for each index below `count`. All callers share one set of threads, so calls may nest. Of several
/// failures it rethrows the one that a single thread would have met first.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);
/// The same for different tasks.
void inParallel(const std::vector<std::function<void()>>& tasks);

/// The last step of an item. It may be empty.
using Conclusion = std::function<void()>;
/// Takes each item through three steps. `start` is called in order and one at a time, and returns the item's work,
/// which runs beside that of others. That returns a conclusion, which is again called in order and one at a time.
/// Only a few items are under way at once, and fewer if the first shows that they would not fit into memory. Work that
/// is parallel within each item can give `bytesPerThread`, and items that take more than that then get several threads
/// each.
void pipeline(std::size_t count, const std::function<std::function<Conclusion()>(std::size_t)>& start,
              std::size_t mostAtOnce = threadCount(), std::size_t bytesPerThread = 0);

} // namespace quantscope
