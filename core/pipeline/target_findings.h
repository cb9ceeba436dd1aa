#pragma once

// Findings about a target that take more than the one result.

#include "core/pipeline/stages.h"

namespace quantscope {

/// Where the target runs float nodes in float16: what the user's float marks cost against int16, if they cost much.
std::optional<Finding> findCostOfFloatMarks(Stages& stages, const Draft& draft, const Progress& progress);

/// Where the target needs fixed shapes and the model lacks them: what the samples suggest.
std::optional<Finding> findOpenShapes(Stages& stages, const Draft& draft, const Progress& progress);

} // namespace quantscope
