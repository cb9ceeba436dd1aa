#pragma once

#include "core/analysis/analysis.h"

namespace quantscope {

/// Equalization leaves tensors their names and gives their channels other scales. This finds those scales from a few
/// samples, and sets the counterparts' gains. Returns the names of the tensors.
std::vector<std::string> findRescaledChannels(const Model& model, const Graph& quantized,
                                              std::span<const Sample> samples, Counterparts& counterparts,
                                              const Progress& progress);

} // namespace quantscope
