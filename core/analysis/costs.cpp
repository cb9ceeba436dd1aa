#include "core/analysis/costs.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace quantscope {

NodeCost& NodeCost::operator+=(const NodeCost& other)
{
    macs += other.macs;
    parameters += other.parameters;
    bytes += other.bytes;
    seconds += other.seconds;
    return *this;
}

std::string formatCount(double count)
{
    constexpr std::array prefixes{"", " k", " M", " G", " T"};
    std::size_t prefix = 0;
    for (; count >= 999.5 && prefix + 1 < prefixes.size(); ++prefix)
        count /= 1000;
    return fmt::format("{:.3g}{}", count, prefixes[prefix]);
}

std::string formatSeconds(double seconds)
{
    if (seconds < 0.9995e-3)
        return fmt::format("{:.0f} µs", seconds * 1e6);
    if (seconds < 0.9995)
        return fmt::format("{:.{}f} ms", seconds * 1e3, seconds < 0.01 ? 1 : 0);
    return fmt::format("{:.1f} s", seconds);
}

std::string formatPercent(double share)
{
    constexpr double roundingError = 1e-9;
    const double percent = 100 * share;
    if (percent < roundingError || percent > 100 - roundingError)
        return fmt::format("{:.0f}%", std::max(percent, 0.0));
    if (percent < 0.1)
        return "<0.1%";
    if (percent < 0.95 || percent >= 99.5)
        return fmt::format("{:.1f}%", std::min(percent, 99.9));
    return fmt::format("{:.0f}%", percent);
}

} // namespace quantscope
