#include "core/analysis/latency.h"

#include <chrono>
#include <limits>

namespace quantscope {

double millisecondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress,
                   std::vector<Latency> earlier)
{
    constexpr std::size_t fewestRuns = 3;
    constexpr std::size_t mostRuns = 41;
    constexpr double enoughMilliseconds = 400;
    Latency fastest{std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
    double spent = 0;
    for (std::size_t run = 0;
         run < std::max(fewestRuns, earlier.size()) || (run < mostRuns && spent < enoughMilliseconds); ++run) {
        const Latency own = run < earlier.size() ? earlier[run]
                                                 : Latency{millisecondsOf([&] { reference.run(sample, progress); }),
                                                           millisecondsOf([&] { deployed.run(sample, progress); })};
        fastest = {std::min(fastest.floatMs, own.floatMs), std::min(fastest.quantizedMs, own.quantizedMs)};
        spent += own.floatMs + own.quantizedMs;
    }
    return fastest;
}

} // namespace quantscope
