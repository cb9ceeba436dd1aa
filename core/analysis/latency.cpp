#include "core/analysis/latency.h"

#include <chrono>

namespace quantscope {

Latency timeInTurn(const Session& reference, const Session& deployed, const Sample& sample, const Progress& progress)
{
    const auto milliseconds = [&](const Session& session) {
        const auto start = std::chrono::steady_clock::now();
        session.run(sample, progress);
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    std::vector<double> floats;
    std::vector<double> integers;
    for (double spent = 0; floats.size() < 3 || (floats.size() < 41 && spent < 500);
         spent += floats.back() + integers.back()) {
        floats.push_back(milliseconds(reference));
        integers.push_back(milliseconds(deployed));
    }
    return {std::ranges::min(floats), std::ranges::min(integers)};
}

} // namespace quantscope
