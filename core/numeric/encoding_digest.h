#pragma once

#include "core/numeric/conditioning.h"

namespace quantscope {

/// These differ whenever a tensor would be rounded differently.
std::string digestOf(const Encoding& encoding);
std::string digestOf(const Conditioned& conditioned);

} // namespace quantscope
