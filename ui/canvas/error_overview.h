#pragma once

#include "ui/canvas/node_facts.h"
#include "ui/canvas/scene.h"

namespace quantscope {

/// The same subject with the modules unfolded that cause much of the error. If that no longer fits the page in a size
/// that can be read, the quiet modules are folded. Safe off the UI thread.
Scene buildErrorOverview(const Scene& shown, const QSizeF& page, const Model& model, const NodeAmounts& shares,
                         const Progress& progress);

} // namespace quantscope
