#pragma once

#include <string_view>

namespace quantscope {

/// Of Quantscope, such as "0.2.0".
std::string_view programVersion();

} // namespace quantscope
