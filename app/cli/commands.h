#pragma once

#include "app/options.h"

namespace quantscope {

/// Prints the result or the failure, and returns the exit code.
int runCommand(const Options& options);

} // namespace quantscope
