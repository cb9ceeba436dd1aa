#pragma once

#include "core/workflow/project.h"

#include <QString>

namespace quantscope {

/// The settings that take effect: the plain view overrides some, and shape arithmetic is hidden only among blocks.
ViewSettings asDrawn(ViewSettings view);

/// With a switch turned over from how it is drawn. If another setting would override it, that one gives way.
ViewSettings toggled(ViewSettings view, bool ViewSettings::* setting);

/// MACs, parameters, bytes or time.
bool isCost(Colouring colouring);

QString titleOf(Colouring colouring);

} // namespace quantscope
