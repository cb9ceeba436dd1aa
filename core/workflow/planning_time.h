#pragma once

#include "core/tidy/model.h"
#include "core/workflow/project.h"

namespace quantscope {

/// Whether the first plan after such a change may take longer than a user would wait without noticing. That is so for a
/// large model that has to be adapted anew, as after a change of the target, the shapes or the data.
bool isSlowToPlan(const Model& model, const Project& before, const Project& after);

} // namespace quantscope
