#include "core/evaluate/latency.h"

#include "core/base/platform.h"
#include "core/evaluate/executor.h"
#include "core/runtime/providers.h"

#include <algorithm>
#include <chrono>

namespace quantscope {

double millisecondsOf(const std::function<void()>& work)
{
    // On a busy machine, the clock on the wall would count other programs' time, and tuning would choose by that.
    if (currentProvider() == "CPU") {
        const double before = platform::threadMilliseconds();
        work();
        return platform::threadMilliseconds() - before;
    }
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

Latency measureLatency(const Executor& floatModel, const Executor& quantizedModel, const Sample& sample,
                       const Progress& progress, std::vector<Latency> earlier)
{
    constexpr std::size_t fewestRuns = 3;
    constexpr std::size_t mostRuns = 41;
    constexpr double enoughMilliseconds = 400;

    std::vector<Latency> runs = std::move(earlier);
    double spent = 0;
    for (const Latency& run : runs)
        spent += run.floatMs + run.quantizedMs;
    while (runs.size() < fewestRuns || (runs.size() < mostRuns && spent < enoughMilliseconds)) {
        const Latency run{floatModel.millisecondsOfRun(sample, progress),
                          quantizedModel.millisecondsOfRun(sample, progress)};
        runs.push_back(run);
        spent += run.floatMs + run.quantizedMs;
    }
    Latency fastest{std::ranges::min(runs, {}, &Latency::floatMs).floatMs,
                    std::ranges::min(runs, {}, &Latency::quantizedMs).quantizedMs};
    std::ranges::sort(runs, {}, &Latency::ratio);
    const std::size_t quarter = runs.size() / 4;
    fastest.spread = {std::min(runs[quarter].ratio(), fastest.ratio()),
                      std::max(runs[runs.size() - 1 - quarter].ratio(), fastest.ratio())};
    return fastest;
}

} // namespace quantscope
