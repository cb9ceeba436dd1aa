#pragma once

#include "core/formats/check.h"

namespace quantscope {

/// Adds a file's entries to a recipe as rules and overrides, and returns what the user should know of that, such as
/// the repairs. Fails on a problem whose repair is not certain, and then leaves the recipe as it was.
std::vector<std::string> importOverrides(const Model& model, const OverrideCheck& check, Recipe& recipe);

/// Marks those nodes float32 for which the recipe's overrides lack a range, and returns their names. It marks none if
/// no integer node would be left.
std::vector<std::string> markNodesWithoutRange(const Model& model, Recipe& recipe);

/// For use without samples. TensorRT runs a layer in float where its calibration table lacks a range, however many
/// do. So for such a table this marks those nodes float32, and returns a note on them. Otherwise it does nothing.
std::optional<std::string> markLayersWithoutRange(const Model& model, const OverrideCheck& check, Recipe& recipe);

} // namespace quantscope
