#pragma once

#include "core/numeric/encoding.h"
#include "core/ops/sum_order.h"

#include <Eigen/Core>

namespace quantscope {

/// What a layer saw, as im2col lays it out: a column for each output position or token.
struct GptqObservations {
    /// In the quantized model, with a row for each reduction index of each group.
    Eigen::MatrixXf inputs{};
    /// The float model's results, less those that the exact weight gives for these inputs.
    Eigen::MatrixXf residuals{};
    /// This many columns at the end come from samples of their own, and only serve to check the result.
    Eigen::Index heldOut = 0;
};

struct GptqWeight {
    const Tensor& values;
    /// Rounded to the nearest.
    const Tensor& nearest;
    /// Where it has a scale for each channel, those are chosen anew, but not below `leastScales`.
    Encoding& encoding;
    std::vector<float> leastScales;
    SumOrder order;
    /// Of a grouped convolution. Each has a Hessian of its own.
    std::size_t groups = 1;
    /// Neighbouring integers may add up to 128 at most.
    bool isSaturationSafe = false;
    /// A bias follows that can take up a constant error.
    bool hasBias = false;
    /// A longer sum is cut into parts, each with a Hessian of its own.
    std::size_t mostTerms = SIZE_MAX / 4;
};

/// Rounds one input's weights at a time, and lets those not yet rounded make up for the error, and for the errors of
/// earlier layers. Each channel keeps round-to-nearest where that does better. The floats are on the grid.
Tensor roundWithGptq(const GptqWeight& weight, GptqObservations seen);

} // namespace quantscope
