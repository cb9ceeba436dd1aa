#pragma once

#include "core/base/range.h"
#include "core/graph/tensor.h"

#include <Eigen/Core>

namespace quantscope {

/// By channel: the sum of one sample's float results less its quantized ones, and how many results count.
struct ChannelErrors {
    Eigen::ArrayXd sums{};
    Eigen::ArrayXd counts{};
};

/// By channel: the sum of one sample's results, each clamped to some bounds, and how many lay within those.
struct ChannelSums {
    Eigen::ArrayXd sums{};
    Eigen::ArrayXd counts{};
    /// Of all channels together.
    std::size_t values = 0;
};

ChannelSums channelSumsOf(const Tensor& results, std::int64_t axis, Range bounds);
/// Empty if the two differ in shape.
ChannelErrors channelErrorsOf(const ChannelSums& exact, const ChannelSums& actual);

/// What to add to each channel's bias, given the errors of several samples.
std::vector<float> biasCorrectionFrom(std::vector<ChannelErrors> samples, std::size_t channels);

} // namespace quantscope
