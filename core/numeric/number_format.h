#pragma once

#include "core/graph/element_type.h"

#include <optional>

namespace quantscope {

/// Standard Q and DQ have FP8 and float16 scales from the first of these opsets on, and 16 bits, 4 bits and blocks from
/// the second.
inline constexpr std::int64_t float8Opset = 19;
inline constexpr std::int64_t wideTypesOpset = 21;

/// Which elements of a tensor share a scale.
enum class Granularity {
    PerTensor,
    /// Those at one position along an axis.
    PerChannel,
    /// A run of neighbours along an axis.
    PerBlock,
};

/// `blockSize` counts only beside an axis.
Granularity granularityOf(std::optional<std::int64_t> axis, std::int64_t blockSize);

/// Where the range comes from that a tensor's scales cover.
enum class RangeSource {
    /// There is no scale: each element is a float as it stands.
    None,
    /// From running samples through the model.
    Calibration,
    /// From the values of a stored tensor.
    Values,
    /// From the tensor's own values, each time that the model runs.
    Runtime,
    /// The user or a kernel gives it.
    Fixed,
    /// From other tensors' scales, as a bias has the input's times the weight's.
    Derived,
};

/// How the elements of one tensor are held. An Encoding adds the scales and zero points themselves.
///
/// Whether a tensor is quantized depends on its having a scale, not on its elements being integers. So FP8 is an
/// `element` with a `range`, and a microscaling format is one with blocks and another `scaleType`.
struct NumberFormat {
    ElementType element = ElementType::Float32;
    RangeSource range = RangeSource::None;
    Granularity granularity = Granularity::PerTensor;
    /// The elements in a block, and 0 with any other granularity.
    std::int64_t blockSize = 0;
    /// The zero point lies in the middle of the element type's values.
    bool isSymmetric = false;
    ElementType scaleType = ElementType::Float32;

    static constexpr NumberFormat float32() { return {}; }
    static constexpr NumberFormat float16() { return {ElementType::Float16}; }
    static constexpr NumberFormat calibrated(ElementType type) { return {type, RangeSource::Calibration}; }
    static constexpr NumberFormat stored(ElementType type) { return {type, RangeSource::Values}; }
    /// What DynamicQuantizeLinear gives.
    static constexpr NumberFormat dynamic() { return {ElementType::UInt8, RangeSource::Runtime}; }

    /// The same with the scales that an axis and a block size describe.
    NumberFormat along(std::optional<std::int64_t> axis, std::int64_t elementsInBlock = 0) const;

    /// It has a scale, so a Q makes it and a DQ reads it.
    constexpr bool isQuantized() const { return range != RangeSource::None; }
    /// It is a narrower float without a scale, so a Cast makes it and reads it.
    constexpr bool isCast() const { return !isQuantized() && element != ElementType::Float32; }
    constexpr bool isDynamic() const { return range == RangeSource::Runtime; }
    constexpr bool hasBlocks() const { return granularity == Granularity::PerBlock; }

    int bits() const { return bitsOf(element); }
    /// Several elements share a byte.
    bool isSubByte() const { return bits() < 8; }
    /// Each element is an integer in one byte, as the oldest and the fastest kernels need it.
    bool isByteInteger() const { return isInteger(element) && bits() == 8; }

    bool operator==(const NumberFormat&) const = default;
};

} // namespace quantscope
