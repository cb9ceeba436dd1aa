#pragma once

#include "core/calibration/encoding.h"

namespace quantscope {

/// A matrix as MatMulNBits and GatherBlockQuantized take it: unsigned, a row for each channel, cut into blocks.
struct PackedWeight {
    std::int64_t channels = 0;
    std::int64_t depth = 0;
    std::int64_t blockSize = 0;
    Tensor data{};
    Tensor scales{};
    /// Absent if all are in the middle of the range.
    std::optional<Tensor> zeroPoints{};
};

/// A scale per channel or per tensor is repeated for each block. Padded rows end on a whole block.
PackedWeight packWeight(const Tensor& integers, const Encoding& encoding, std::int64_t channelAxis, bool isPadded);

} // namespace quantscope
