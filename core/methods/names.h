#pragma once

#include "core/recipe/recipe.h"

namespace quantscope {

/// In the order in which they are tried.
std::vector<std::string> methodNames();
/// Takes a method's name or one of its aliases, in any case and with `-` for `_`. Fails on any other text.
std::string canonicalMethodName(std::string_view text);
/// "Cross-layer equalization".
Message titleOfMethod(std::string_view name);
/// As the reader knows it: its name on the command line, and its title in the window.
Message nameOfMethod(std::string_view name);
/// The recipe with that method refused, and none of its parts asked for.
Recipe withoutConditioning(Recipe recipe);
/// Whether this effort tries the method where the recipe neither asks for it nor refuses it.
bool presetIncludes(Effort effort, std::string_view name);

} // namespace quantscope
