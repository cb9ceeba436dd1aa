#pragma once

#include "core/workflow/workbench.h"

namespace quantscope {

/// The model that an export would write. Without a workbench its activation scales are placeholders, which changes
/// neither where Q and DQ go nor what fuses. A model that is quantized already is its own preview.
Graph previewQuantizedGraph(const Model& model, const Recipe& recipe, const Plan& plan, Workbench* workbench,
                            const Progress& progress);

} // namespace quantscope
