#pragma once

// What a front end says about one measured tensor.

#include "core/analysis/analysis.h"

namespace quantscope {

/// "uint8, from -1.2 to 3.4", "int8, a scale for each of 32 channels" or "float32, not rounded".
Message storageMessageOf(const TensorReport& tensor);

/// A channel that reaches far beyond all others.
struct StandoutChannel {
    std::size_t channel = 0;
    /// The values that no other channel reaches, on the side where it goes furthest.
    Range beyondOthers{};
};

/// `channels` has the extremes of each. Nothing unless the widest reaches twice as far as every other.
std::optional<StandoutChannel> standoutChannelOf(const std::vector<Range>& channels);

} // namespace quantscope
