#pragma once

#include "core/runs/history.h"
#include "tests/support/bench.h"

namespace quantscope::test {

/// Analyzes a recipe, or another tool's file, as the window does for a run.
Run measuredRun(Pipeline& pipeline, const Recipe& recipe, const Path& comparedFile = {});

} // namespace quantscope::test
