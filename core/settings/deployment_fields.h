#pragma once

// The settings of a recipe that say where the model will run.

#include "core/recipe/recipe.h"
#include "core/settings/field.h"

namespace quantscope {

Field<Recipe> chipField();
Field<Recipe> shapesField();
Field<Recipe> lastOpsetField();
Field<Recipe> remainderField();
Field<Recipe> runtimeField();

} // namespace quantscope
