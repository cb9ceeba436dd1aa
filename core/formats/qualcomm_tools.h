#pragma once

#include "core/formats/overrides.h"

namespace quantscope {

/// Writes input_list.txt and a float32 .raw file for each input of each sample, in the layout that `tool` expects.
/// Returns the list's path.
Path writeInputList(const Graph& graph, SampleSet& samples, QualcommTool tool, const Path& folder,
                    const Progress& progress);

} // namespace quantscope
