#pragma once

#include "core/recipe/recipe.h"

namespace quantscope {

/// One setting of a recipe as a person reads it, such as "Effort" and "best".
struct SettingInWords {
    Message title{};
    Message value{};
    /// The same for two recipes exactly if the setting is. It is only needed where `value` leaves something out.
    std::string exactValue{};
};

/// The settings of the toolbar, and all others that are not at their defaults. Rules are not among them.
std::vector<SettingInWords> settingsInWords(const Recipe& recipe);

/// "ONNX Runtime CPU", or the path of a target file.
std::string titleOfTarget(const Recipe& recipe);

} // namespace quantscope
