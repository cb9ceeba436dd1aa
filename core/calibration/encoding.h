#pragma once

#include "core/base/range.h"
#include "core/graph/tensor.h"

#include <optional>

namespace quantscope {

/// The numbers of one quantizer: real = scale · (integer − zeroPoint).
struct Encoding {
    ElementType type = ElementType::UInt8;
    /// One, or one for each position along `axis`.
    std::vector<float> scales{};
    /// The same for every channel, which kernels demand.
    std::int64_t zeroPoint = 0;
    std::optional<std::int64_t> axis{};
    bool isSymmetric = false;

    /// The lowest and highest real values that the type can hold.
    Range range(std::size_t channel = 0) const;

    bool operator==(const Encoding&) const = default;
};

/// Covers `range`, holds zero exactly, and never reaches beyond `bounds`.
Encoding encodeRange(Range range, ElementType type, std::optional<Range> bounds = {});

/// Symmetric within ±`limit`, except that one unsigned range for the whole tensor is fitted to both its ends.
Encoding encodeWeight(const Tensor& weight, ElementType type, std::optional<std::int64_t> axis,
                      std::optional<std::int64_t> limit);

/// The integers that QuantizeLinear would give.
Tensor quantized(const Tensor& values, const Encoding& encoding);

/// The floats that QuantizeLinear and then DequantizeLinear would give.
std::vector<float> roundTrip(const Tensor& values, const Encoding& encoding);

} // namespace quantscope
