#pragma once

#include "core/calibration/histogram.h"
#include "core/recipe/recipe.h"

namespace quantscope {

/// The range, zero included, that `steps` equal steps should cover for these values.
Range chooseRange(const Histogram& values, CalibrationMethod method, double percentile, std::int64_t steps);

} // namespace quantscope
