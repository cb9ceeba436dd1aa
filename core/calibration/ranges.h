#pragma once

#include "core/calibration/histogram.h"
#include "core/recipe/recipe.h"

namespace quantscope {

/// The range, zero included, that `steps` equal steps should cover for these values.
Range chooseRange(const Histogram& values, CalibrationMethod method, double percentile, std::int64_t steps);

/// The steps from a type's lowest value to its highest.
std::int64_t stepsOf(ElementType type);

/// What an error in a tensor costs.
struct ErrorWeights {
    /// What its readers make of the centre of each bin of its histogram, if they are one function of it alone.
    std::vector<float> response{};
    /// Clipping errs the same way every time, so unlike rounding it does not average out in later layers.
    double clipping = 1;
    /// Other samples will go beyond these, by as much as these differ among themselves.
    bool expectsGrowth = false;
};

/// The range with the least squared error of rounding and clipping together.
Range leastSquaresRange(const Histogram& values, std::int64_t steps, const ErrorWeights& weights = {});

} // namespace quantscope
