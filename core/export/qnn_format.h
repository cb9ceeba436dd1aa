#pragma once

#include "core/export/overrides.h"

namespace quantscope {

/// Qualcomm's encodings, version 0.6.1. Its converters match tensor names only, and skip other keys silently.
OverrideFile prepareQnnOverrides(const OverrideRequest& request);

} // namespace quantscope
