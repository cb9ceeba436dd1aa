#include "core/calibration/encoding.h"
#include "core/base/error.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Small enough never to matter, and large enough that the product of two is a normal float.
constexpr double smallestScale = 1e-15;

/// Calls `visit(channel, first, count)` for each run of neighbouring elements that share a channel.
template <class Visitor>
void forEachRun(const Tensor& tensor, std::optional<std::int64_t> axis, const Visitor& visit)
{
    const Dims& dims = tensor.dims();
    const std::size_t channels = axis ? dims[*axis] : 1;
    const std::size_t length = axis ? elementCount({dims.begin() + *axis + 1, dims.end()}) : tensor.size();
    for (std::size_t first = 0, run = 0; first < tensor.size(); first += length, ++run)
        visit(run % channels, first, length);
}

/// Calls `store(index, steps from the zero point, scale)` for each element.
template <class Store>
void quantizeEach(const Tensor& values, const Encoding& encoding, const Store& store)
{
    const IntegerLimits limits = limitsOf(encoding.type);
    const auto lowest = static_cast<double>(limits.lowest - encoding.zeroPoint);
    const auto highest = static_cast<double>(limits.highest - encoding.zeroPoint);
    const std::span<const float> floats = values.floats();
    forEachRun(values, encoding.axis, [&](std::size_t channel, std::size_t first, std::size_t count) {
        const float scale = encoding.scales[channel];
        for (std::size_t index = first; index < first + count; ++index)
            store(index, std::clamp<double>(std::rint(floats[index] / scale), lowest, highest), scale);
    });
}

} // namespace

Range Encoding::range(std::size_t channel) const
{
    const IntegerLimits limits = limitsOf(type);
    const double scale = scales[channel];
    return {scale * static_cast<double>(limits.lowest - zeroPoint),
            scale * static_cast<double>(limits.highest - zeroPoint)};
}

Encoding encodeRange(Range range, ElementType type, std::optional<Range> bounds)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const Range allowed = bounds.value_or(Range{-infinity, infinity});
    range = {std::clamp(range.low, allowed.low, 0.0), std::clamp(range.high, 0.0, allowed.high)};
    // A tensor that was always zero may not be on other data, so it gets an ordinary range.
    if (range.low == range.high)
        range = allowed.high > 0 ? Range{0, std::min(allowed.high, 1.0)} : Range{std::max(allowed.low, -1.0), 0};

    const IntegerLimits limits = limitsOf(type);
    const auto steps = static_cast<double>(limits.highest - limits.lowest);
    const double exactScale = std::max((range.high - range.low) / steps, smallestScale);
    const double stepsBelow = allowed.high == 0 ? steps : std::clamp(std::rint(-range.low / exactScale), 0.0, steps);
    const double stepsAbove = steps - stepsBelow;

    // Rounding the zero point shifts the grid, which must not carry it past the bounds.
    const double widest = std::min(stepsBelow > 0 ? -allowed.low / stepsBelow : infinity,
                                   stepsAbove > 0 ? allowed.high / stepsAbove : infinity);
    auto scale = static_cast<float>(std::min(exactScale, widest));
    if (scale > widest)
        scale = std::nextafter(scale, 0.0F);
    return {type, {scale}, limits.lowest + static_cast<std::int64_t>(stepsBelow)};
}

Encoding encodeWeight(const Tensor& weight, ElementType type, std::optional<std::int64_t> axis,
                      std::optional<std::int64_t> limit)
{
    std::vector<Range> ranges(axis ? weight.dims()[*axis] : 1);
    forEachRun(weight, axis, [&](std::size_t channel, std::size_t first, std::size_t count) {
        for (const double value : weight.floats().subspan(first, count)) {
            if (!std::isfinite(value))
                throw Error("it holds NaN or infinity");
            ranges[channel] = {std::min(ranges[channel].low, value), std::max(ranges[channel].high, value)};
        }
    });
    const IntegerLimits limits = limitsOf(type);
    if (limits.lowest == 0 && !axis)
        return encodeRange(ranges.front(), type);

    Encoding encoding{type, {}, (limits.lowest + limits.highest + 1) / 2, axis, true};
    const auto largest = static_cast<double>(limit.value_or(limits.highest - encoding.zeroPoint));
    for (const Range& range : ranges)
        encoding.scales.push_back(
            static_cast<float>(std::max(std::max(-range.low, range.high) / largest, smallestScale)));
    return encoding;
}

Tensor quantized(const Tensor& values, const Encoding& encoding)
{
    std::vector<double> integers(values.size());
    const auto zeroPoint = static_cast<double>(encoding.zeroPoint);
    quantizeEach(values, encoding,
                 [&](std::size_t index, double steps, float) { integers[index] = steps + zeroPoint; });
    return Tensor::fromDoubles(encoding.type, values.dims(), integers);
}

std::vector<float> roundTrip(const Tensor& values, const Encoding& encoding)
{
    std::vector<float> floats(values.size());
    quantizeEach(values, encoding, [&](std::size_t index, double steps, float scale) {
        floats[index] = static_cast<float>(steps) * scale;
    });
    return floats;
}

} // namespace quantscope
