#pragma once

#include "core/pipeline/jobs.h"
#include "core/pipeline/sample_source.h"

namespace quantscope {

/// Reads all calibration and evaluation samples, for the inputs of `graph` whose shapes are open.
SampleShapes findSampleShapes(const Graph& graph, const SampleSource& samples, const Progress& progress);

} // namespace quantscope
