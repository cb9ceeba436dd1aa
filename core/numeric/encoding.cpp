#include "core/numeric/encoding.h"

#include "core/base/error.h"
#include "core/numeric/grid.h"
#include "core/simd/loops.h"

#include <Eigen/Core>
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

/// Calls `store(index, grid, step, group)` for each element.
template <class Store>
void quantizeEach(const Tensor& values, const Encoding& encoding, const Store& store)
{
    const IntegerLimits limits = limitsOf(encoding.type);
    const std::span<const float> floats = values.floats();
    forEachElement(values, encoding, [&](std::size_t index, std::size_t group) {
        const WideGrid grid(encoding, group, limits);
        store(index, grid, grid.stepOf(floats[index]), group);
    });
}

/// How many neighbouring elements belong to one channel. Without blocks.
std::size_t runLengthOf(const Tensor& values, const Encoding& encoding)
{
    if (!encoding.axis)
        return values.size();
    const Dims& dims = values.dims();
    const std::int64_t axis = *encoding.axis < 0 ? *encoding.axis + std::ssize(dims) : *encoding.axis;
    return elementCount({dims.begin() + axis + 1, dims.end()});
}

/// For a type that a float holds exactly, without blocks.
simd::Grids gridsOf(const Tensor& values, const Encoding& encoding)
{
    const IntegerLimits limits = limitsOf(encoding.type);
    simd::Grids grids{runLengthOf(values, encoding), encoding.scales};
    for (std::size_t group = 0; group < encoding.scales.size(); ++group) {
        const Grid grid(encoding, group, limits);
        grids.lowest.push_back(grid.lowest());
        grids.highest.push_back(grid.highest());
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

NumberFormat Encoding::format() const
{
    return NumberFormat{.element = type, .range = RangeSource::Fixed, .isSymmetric = isSymmetric}.along(axis,
                                                                                                        blockSize);
}

// scale = (high − low) / steps, and the zero point is the step that is nearest to the real zero.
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
    const bool hasBlocks = layout.blockSize > 0;
    const simd::Extents extents = hasBlocks ? simd::extentsOf(floats, 1, values.size())
                                            : simd::extentsOf(floats, ranges.size(), runLengthOf(values, layout));
    if (!extents.isFinite)
        throw Error("it holds NaN or infinity");
    const auto extend = [&](std::size_t group, double low, double high) {
        ranges[group] = {std::min(ranges[group].low, low), std::max(ranges[group].high, high)};
    };
    if (hasBlocks) {
        forEachElement(values, layout,
                       [&](std::size_t index, std::size_t group) { extend(group, floats[index], floats[index]); });
    } else {
        for (std::size_t channel = 0; channel < ranges.size(); ++channel)
            extend(channel, extents.lows[channel], extents.highs[channel]);
    }
    return ranges;
}

Encoding encodeRanges(Encoding layout, const std::vector<Range>& ranges, bool reducesRange)
{
    const NumberFormat format = layout.format();
    const std::int64_t midpoint = midpointOf(layout.type);
    const auto above =
        static_cast<double>(reducesRange ? 1 << (format.bits() - 2) : limitsOf(layout.type).highest - midpoint);
    // Of 16 values, the one without a positive twin is worth having.
    const double below = format.isSubByte() && !reducesRange ? above + 1 : above;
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

// Tries each scale at 100%, 94%, 88% and so on down to half, and keeps the one with the least Σ |error|^2.5.
void narrowByError(const Tensor& weight, Encoding& encoding)
{
    constexpr int candidates = 12;
    constexpr float narrowing = 0.94F;
    using ByCandidate = Eigen::Array<float, candidates, 1>;
    const ByCandidate widths = Eigen::pow(narrowing, ByCandidate::LinSpaced(0, candidates - 1));
    const ByCandidate inverses = widths.inverse();
    const IntegerLimits limits = limitsOf(encoding.type);
    const std::span<const float> values = weight.floats();
    // They are counted in steps of the first scale.
    std::vector<ByCandidate> errors(encoding.scales.size(), ByCandidate::Zero());
    forEachElement(weight, encoding, [&](std::size_t index, std::size_t group) {
        const Grid grid(encoding, group, limits);
        const float steps = values[index] / grid.scale();
        const ByCandidate error =
            ((steps * inverses).rint().max(grid.lowest()).min(grid.highest()) * widths - steps).abs();
        // Weights that are large matter more than their share of the squared error says.
        errors[group] += error.square() * error.sqrt();
    });
    for (std::size_t group = 0; group < errors.size(); ++group)
        encoding.scales[group] *= widths[std::ranges::min_element(errors[group]) - errors[group].begin()];
}

void roundScalesToHalf(Encoding& encoding)
{
    constexpr int mantissaBits = 10;
    constexpr float smallestNormal = 0x1p-14F;
    for (float& scale : encoding.scales) {
        const int lastPlace = std::ilogb(std::max(scale, smallestNormal)) - mantissaBits;
        scale = std::min(std::ldexp(std::ceil(std::ldexp(scale, -lastPlace)), lastPlace), largestHalf);
    }
}

void compactScales(Encoding& encoding)
{
    // From here on, float16 has six bits or more for a scale. The blocks with far smaller ones hardly count.
    constexpr float leastTypicalScale = 0x1p-18F;
    const auto isUsable = [](float scale) { return scale >= leastTypicalScale; };
    if (2 * std::ranges::count_if(encoding.scales, isUsable) > std::ssize(encoding.scales) &&
        std::ranges::max(encoding.scales) <= largestHalf)
        roundScalesToHalf(encoding);
}

float largestRoundingError(const Encoding& encoding)
{
    // The largest values of FP8 lie 32 apart.
    const float widestGap = encoding.type == ElementType::Float8E4M3FN ? 32 : 1;
    return widestGap / 2 * std::ranges::max(encoding.scales);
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
    const NumberFormat format = encoding.format();
    const int width = format.bits();
    std::string bytes((values.size() * width + 7) / 8, '\0');
    if (format.isByteInteger() && !format.hasBlocks())
        simd::roundToGrids(values.floats(), gridsOf(values, encoding), reinterpret_cast<std::uint8_t*>(bytes.data()));
    else
        quantizeEach(values, encoding, [&](std::size_t index, const WideGrid&, double step, std::size_t group) {
            putBits(bytes, width, index,
                    isInteger(encoding.type) ? static_cast<std::int64_t>(step) + encoding.zeroPointOf(group)
                                             : Float8(step).bits());
        });
    return Tensor::fromBytes(encoding.type, values.dims(), std::move(bytes));
}

Tensor roundTrip(const Tensor& values, const Encoding& encoding)
{
    const NumberFormat format = encoding.format();
    return Tensor::filled(values.dims(), [&](float* floats) {
        if (isInteger(format.element) && format.bits() <= 16 && !format.hasBlocks())
            simd::roundToGrids(values.floats(), gridsOf(values, encoding), floats);
        else
            quantizeEach(values, encoding, [&](std::size_t index, const WideGrid& grid, double step, std::size_t) {
                floats[index] = grid.valueOf(step);
            });
    });
}

Tensor roundedTo(const Tensor& values, const NumberFormat& format)
{
    if (format == NumberFormat::float32() || values.floats().empty())
        return values;
    if (format.isDynamic()) {
        const simd::Extents all = simd::extentsOf(values.floats(), 1, values.size());
        return roundTrip(values, encodeRange({all.lows[0], all.highs[0]}, format.element));
    }
    if (format != NumberFormat::float16())
        throw Error("Values cannot be rounded to {} without an encoding", nameOf(format.element));
    return Tensor::filled(values.dims(),
                          [&](float* floats) { std::ranges::transform(values.floats(), floats, roundedToHalf); });
}

Tensor dequantized(const Tensor& integers, const Encoding& encoding)
{
    return Tensor::filled(integers.dims(), [&](float* floats) {
        if (isInteger(integers.type()) && bitsOf(integers.type()) == 8 && !encoding.axis) {
            const bool isSigned = integers.type() == ElementType::Int8;
            simd::dequantizeBytes(integers.bytes(), isSigned, static_cast<std::int32_t>(encoding.zeroPointOf(0)),
                                  encoding.scales[0], floats);
            return;
        }
        const auto convert = [&](const auto* stored) {
            forEachElement(integers, encoding, [&](std::size_t index, std::size_t group) {
                floats[index] = static_cast<float>(static_cast<double>(stored[index]) -
                                                   static_cast<double>(encoding.zeroPointOf(group))) *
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
