#pragma once

#include "ui/canvas/node_facts.h"
#include "ui/canvas/scene.h"

namespace quantscope {

/// The same subject, unfolded down to the node with most of the error if the page has room for that. Where it helps the
/// drawing to fit, the quiet modules are folded. Safe off the UI thread.
Scene buildErrorOverview(const Scene& shown, const QSizeF& page, const Model& model, const NodeAmounts& shares,
                         const Progress& progress);

} // namespace quantscope
