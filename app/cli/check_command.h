#pragma once

#include "app/options.h"

namespace quantscope {

/// The report, and whether the file, or with --fix the repaired one, is free of problems.
std::pair<std::string, bool> runCheck(const Options& options, const Progress& progress);

} // namespace quantscope
