#pragma once

#include "app/options.h"

namespace quantscope {

/// Writes the statistics of one shard, or of several files together. Returns what to print.
std::string runCalibrate(const Options& options, const Project& project, const Progress& progress);

} // namespace quantscope
