#pragma once

#include <string_view>
#include <vector>

namespace quantscope {

/// The text of each file in resources/targets.
const std::vector<std::string_view>& builtInTargetFiles();

} // namespace quantscope
