#include "core/calibration/encoding.h"
#include "core/base/error.h"
#include "core/calibration/channels.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Small enough never to matter, and large enough that the product of two is a normal float.
constexpr double smallestScale = 1e-15;

/// Calls `visit(index, group)` for each element, with the position of its scale.
template <class Visitor>
void forEachElement(const Tensor& tensor, const Encoding& encoding, const Visitor& visit)
{
    const Dims& dims = tensor.dims();
    const std::size_t length = encoding.axis ? dims[*encoding.axis] : 1;
    const std::size_t inner =
        encoding.axis ? elementCount({dims.begin() + *encoding.axis + 1, dims.end()}) : tensor.size();
    const auto block = static_cast<std::size_t>(encoding.blockSize);
    for (std::size_t index = 0, outer = 0; index < tensor.size(); ++outer) {
        for (std::size_t along = 0; along < length; ++along) {
            const std::size_t first =
                block == 0 ? along : (outer * ((length + block - 1) / block) + along / block) * inner;
            for (std::size_t across = 0; across < inner; ++across)
                visit(index++, block == 0 ? first : first + across);
        }
    }
}

/// Calls `store(index, steps from the zero point, group)` for each element.
template <class Store>
void quantizeEach(const Tensor& values, const Encoding& encoding, const Store& store)
{
    const IntegerLimits limits = limitsOf(encoding.type);
    const std::span<const float> floats = values.floats();
    forEachElement(values, encoding, [&](std::size_t index, std::size_t group) {
        const std::int64_t zeroPoint = encoding.zeroPointOf(group);
        store(index,
              std::clamp<double>(std::rint(floats[index] / encoding.scales[group]),
                                 static_cast<double>(limits.lowest - zeroPoint),
                                 static_cast<double>(limits.highest - zeroPoint)),
              group);
    });
}

/// Without blocks.
ChannelLayout layoutOf(const Tensor& values, const Encoding& encoding)
{
    return encoding.axis ? ChannelLayout::of(values.dims(), *encoding.axis) : ChannelLayout{1, values.size()};
}

/// For a type that a float holds exactly, without blocks.
simd::Grids gridsOf(const Tensor& values, const Encoding& encoding)
{
    const IntegerLimits limits = limitsOf(encoding.type);
    simd::Grids grids{layoutOf(values, encoding).runLength, encoding.scales};
    for (std::size_t group = 0; group < encoding.scales.size(); ++group) {
        grids.lowest.push_back(static_cast<float>(limits.lowest - encoding.zeroPointOf(group)));
        grids.highest.push_back(static_cast<float>(limits.highest - encoding.zeroPointOf(group)));
        grids.zeroPoints.push_back(static_cast<float>(encoding.zeroPointOf(group)));
    }
    return grids;
}

float usableScale(double scale)
{
    return static_cast<float>(std::max(scale, smallestScale));
}

} // namespace

void Encoding::setZeroPoints(std::vector<std::int64_t> points)
{
    zeroPoint = points.front();
    zeroPoints =
        std::ranges::count(points, zeroPoint) == std::ssize(points) ? std::vector<std::int64_t>() : std::move(points);
}

Range Encoding::range(std::size_t channel) const
{
    const IntegerLimits limits = limitsOf(type);
    const double scale = scales[channel];
    return {scale * static_cast<double>(limits.lowest - zeroPointOf(channel)),
            scale * static_cast<double>(limits.highest - zeroPointOf(channel))};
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

std::vector<Range> rangesOf(const Tensor& values, const Encoding& layout)
{
    std::vector<Range> ranges(elementCount(parameterDims(values.dims(), layout.axis, layout.blockSize)));
    const std::span<const float> floats = values.floats();
    const auto [channels, length] = layout.blockSize == 0 ? layoutOf(values, layout) : ChannelLayout{1, values.size()};
    const simd::Extents extents = simd::extentsOf(floats, channels, length);
    if (!extents.isFinite)
        throw Error("it holds NaN or infinity");
    const auto extend = [&](std::size_t group, double low, double high) {
        ranges[group] = {std::min(ranges[group].low, low), std::max(ranges[group].high, high)};
    };
    if (layout.blockSize > 0)
        forEachElement(values, layout,
                       [&](std::size_t index, std::size_t group) { extend(group, floats[index], floats[index]); });
    for (std::size_t channel = 0; layout.blockSize == 0 && channel < channels; ++channel)
        extend(channel, extents.lows[channel], extents.highs[channel]);
    return ranges;
}

Encoding encodeRanges(Encoding layout, const std::vector<Range>& ranges, bool reducesRange)
{
    const std::int64_t midpoint = midpointOf(layout.type);
    const auto above =
        static_cast<double>(reducesRange ? 1 << (bitsOf(layout.type) - 2) : limitsOf(layout.type).highest - midpoint);
    // Of 16 values, the one without a positive twin is worth having.
    const double below = bitsOf(layout.type) == 4 && !reducesRange ? above + 1 : above;
    std::vector<std::int64_t> zeroPoints(ranges.size(), midpoint);
    layout.scales.resize(ranges.size());
    for (std::size_t group = 0; group < ranges.size(); ++group) {
        const Range& range = ranges[group];
        if (layout.isSymmetric) {
            layout.scales[group] = usableScale(std::max(-range.low / below, range.high / above));
            continue;
        }
        const Encoding whole = encodeRange(range, layout.type);
        const std::int64_t lowest =
            isSigned(layout.type) && reducesRange ? limitsOf(layout.type).lowest / 2 : limitsOf(layout.type).lowest;
        layout.scales[group] = reducesRange ? 2 * whole.scales[0] : whole.scales[0];
        zeroPoints[group] = lowest + (whole.zeroPoint - limitsOf(layout.type).lowest) / (reducesRange ? 2 : 1);
    }
    layout.setZeroPoints(std::move(zeroPoints));
    return layout;
}

void preventSaturation(const Tensor& weight, const SumOrder& order, Encoding& encoding)
{
    const std::span<const float> values = weight.floats();
    std::vector<float> largest(order.channels);
    order.forEachPair([&](std::size_t channel, std::size_t, std::size_t one, std::size_t other) {
        largest[channel] = std::max(largest[channel], std::abs(values[one] + values[other]));
    });
    // Rounding adds one step at most, so a sum below 128 steps becomes 128 or less, and 255 · 128 fits 16 bits.
    for (std::size_t channel = 0; channel < order.channels; ++channel) {
        float& scale = encoding.scales[channel % encoding.scales.size()];
        scale = std::max(scale, largest[channel] / 127.9F);
    }
}

void narrowByError(const Tensor& weight, Encoding& encoding)
{
    constexpr int candidates = 12;
    constexpr float narrowing = 0.94F;
    const std::span<const float> values = weight.floats();
    std::vector<double> least(encoding.scales.size(), std::numeric_limits<double>::infinity());
    Encoding trial = encoding;
    for (int candidate = 0; candidate < candidates; ++candidate) {
        std::vector<double> errors(least.size());
        const Tensor result = roundTrip(weight, trial);
        const std::span<const float> rounded = result.floats();
        // Weights that are large matter more than their share of the squared error says.
        forEachElement(weight, trial, [&](std::size_t index, std::size_t group) {
            const double error = std::abs(rounded[index] - values[index]);
            errors[group] += error * error * std::sqrt(error);
        });
        for (std::size_t group = 0; group < least.size(); ++group) {
            if (errors[group] < least[group]) {
                least[group] = errors[group];
                encoding.scales[group] = trial.scales[group];
            }
            trial.scales[group] *= narrowing;
        }
    }
}

std::vector<std::uint32_t> scaleIndices(const Tensor& values, const Encoding& encoding)
{
    std::vector<std::uint32_t> indices(values.size());
    forEachElement(values, encoding,
                   [&](std::size_t index, std::size_t group) { indices[index] = static_cast<std::uint32_t>(group); });
    return indices;
}

Tensor quantized(const Tensor& values, const Encoding& encoding)
{
    const int width = bitsOf(encoding.type);
    std::string bytes((values.size() * width + 7) / 8, '\0');
    if (width == 8 && encoding.blockSize == 0)
        simd::roundToGrids(values.floats(), gridsOf(values, encoding), reinterpret_cast<std::uint8_t*>(bytes.data()));
    else
        quantizeEach(values, encoding, [&](std::size_t index, double steps, std::size_t group) {
            putBits(bytes, width, index, static_cast<std::int64_t>(steps) + encoding.zeroPointOf(group));
        });
    return Tensor::fromBytes(encoding.type, values.dims(), std::move(bytes));
}

Tensor roundTrip(const Tensor& values, const Encoding& encoding)
{
    return Tensor::filled(values.dims(), [&](float* floats) {
        if (bitsOf(encoding.type) <= 16 && encoding.blockSize == 0)
            simd::roundToGrids(values.floats(), gridsOf(values, encoding), floats);
        else
            quantizeEach(values, encoding, [&](std::size_t index, double steps, std::size_t group) {
                floats[index] = static_cast<float>(steps) * encoding.scales[group];
            });
    });
}

Tensor dequantized(const Tensor& integers, const Encoding& encoding)
{
    return Tensor::filled(integers.dims(), [&](float* floats) {
        if (bitsOf(integers.type()) == 8 && !encoding.axis) {
            const bool isSigned = integers.type() == ElementType::Int8;
            simd::dequantizeBytes(integers.bytes(), isSigned, static_cast<std::int32_t>(encoding.zeroPointOf(0)),
                                  encoding.scales[0], floats);
            return;
        }
        const auto convert = [&](const auto* stored) {
            forEachElement(integers, encoding, [&](std::size_t index, std::size_t group) {
                floats[index] =
                    static_cast<float>(static_cast<std::int64_t>(stored[index]) - encoding.zeroPointOf(group)) *
                    encoding.scales[group];
            });
        };
        if (integers.type() == ElementType::UInt8)
            convert(reinterpret_cast<const std::uint8_t*>(integers.bytes().data()));
        else if (integers.type() == ElementType::Int8)
            convert(reinterpret_cast<const std::int8_t*>(integers.bytes().data()));
        else
            convert(integers.toDoubles().data());
    });
}

} // namespace quantscope
