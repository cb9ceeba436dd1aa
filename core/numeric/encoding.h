#pragma once

#include "core/base/range.h"
#include "core/graph/tensor.h"
#include "core/numeric/number_format.h"

#include <optional>

namespace quantscope {

/// The quantization parameters of one tensor: real = scale · (integer − zeroPoint).
struct Encoding {
    ElementType type = ElementType::UInt8;
    /// One, or one for each position along `axis`, or for each block.
    std::vector<float> scales{};
    /// Of every channel, unless `zeroPoints` has one for each.
    std::int64_t zeroPoint = 0;
    std::optional<std::int64_t> axis{};
    bool isSymmetric = false;
    std::int64_t blockSize = 0;
    std::vector<std::int64_t> zeroPoints{};

    std::int64_t zeroPointOf(std::size_t channel) const { return zeroPoints.empty() ? zeroPoint : zeroPoints[channel]; }
    /// Takes one for each scale, and keeps just one if they are equal.
    void setZeroPoints(std::vector<std::int64_t> points);

    /// The lowest and highest real values that the type can hold.
    Range range(std::size_t channel = 0) const;
    /// Its range counts as fixed, wherever it came from.
    NumberFormat format() const;

    bool operator==(const Encoding&) const = default;
};

/// Covers `range`, holds zero exactly, and never reaches beyond `bounds`.
Encoding encodeRange(Range range, ElementType type, std::optional<Range> bounds = {});

/// The extremes, zero included, of the values that share each scale of `layout`.
std::vector<Range> rangesOf(const Tensor& values, const Encoding& layout);

/// Gives `layout` a scale and zero point for each range. A reduced range uses half of the type's values.
Encoding encodeRanges(Encoding layout, const std::vector<Range>& ranges, bool reducesRange = false);

/// Narrows each scale to where clipping the largest weights gains the most for the others.
void narrowByError(const Tensor& weight, Encoding& encoding);

/// Widens each scale to the next one that float16 holds exactly.
void roundScalesToHalf(Encoding& encoding);

/// The same, so that a file can store them in half the bytes. Scales that are too small for float16 stay as they are.
void compactScales(Encoding& encoding);

/// The most that rounding can move a value that lies within the range.
float largestRoundingError(const Encoding& encoding);

/// For each element, the position of its scale.
std::vector<std::uint32_t> scaleIndices(const Tensor& values, const Encoding& encoding);

/// The integers that QuantizeLinear would give.
Tensor quantized(const Tensor& values, const Encoding& encoding);

/// The floats that QuantizeLinear and then DequantizeLinear would give.
Tensor roundTrip(const Tensor& values, const Encoding& encoding);

/// The same for a format that needs no stored encoding: a narrower float, or one that takes its range as it runs.
Tensor roundedTo(const Tensor& values, const NumberFormat& format);

/// The floats that DequantizeLinear would give.
Tensor dequantized(const Tensor& integers, const Encoding& encoding);

} // namespace quantscope
