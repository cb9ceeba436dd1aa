#pragma once

#include "core/graph/graph_editor.h"

namespace quantscope {

/// Writes a HardSigmoid or a HardSwish as Mul, Add and Clip. The node becomes the last step, and so keeps its name.
/// Any other node stays as it is.
void spellOutHardSigmoid(GraphEditor& editor, NodeId id);

} // namespace quantscope
