#pragma once

#include "core/calibration/encoding.h"
#include "core/calibration/statistics.h"
#include "core/plan/plan.h"

namespace quantscope {

/// Half of int32, which leaves the other half for the sum of products that the bias is added to.
constexpr double largestBias = 0x1p30;

using Encodings = IdVector<QuantizerId, Encoding>;

/// The scale and zero point of every quantizer in the plan. It runs no model, so an edit never recalibrates.
Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const Statistics& statistics);

/// The range of an activation whose plan leaves that open. Several threads call it at once.
using RangeChooser = std::function<Range(const Quantizer&)>;

Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const RangeChooser& rangeOf);

/// A weight as the file will hold it.
struct RoundedWeight {
    Encoding encoding{};
    Tensor integers{};
};
using RoundedWeights = std::map<QuantizerId, RoundedWeight>;

/// The same where a method has rounded some weights in blocks already.
Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const RangeChooser& rangeOf,
                           const RoundedWeights& rounded);
/// For these values in place of the quantizer's own weight. They are not conditioned any further.
Encoding encodeWeight(const Tensor& weight, const Quantizer& quantizer, const Recipe& recipe);
/// The same for one quantizer that is no bias, before biases and ties widen it.
Encoding encode(const Graph& graph, const Quantizer& quantizer, const Recipe& recipe, const RangeChooser& rangeOf);

/// By the recipe's calibration method.
Range calibratedRange(const Histogram& values, const Quantizer& quantizer, const Recipe& recipe);

/// Rounds the scales that the file holds in float16.
void roundHalfScales(const Plan& plan, Encodings& encodings);

} // namespace quantscope
