#pragma once

#include "core/calibration/encoding.h"
#include "core/calibration/statistics.h"
#include "core/plan/plan.h"

namespace quantscope {

using Encodings = IdVector<QuantizerId, Encoding>;

/// The scale and zero point of every quantizer in the plan. It runs no model, so an edit never recalibrates.
Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const Statistics& statistics);

} // namespace quantscope
