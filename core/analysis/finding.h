#pragma once

#include "core/recipe/recipe.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// One step that answers a finding: the recipe or the data as they would be afterwards.
struct Fix {
    std::string title{};
    std::optional<Recipe> recipe{};
    std::optional<DataChoice> data{};
};

/// Something about a result that the user should know.
struct Finding {
    /// Stable, for programs.
    std::string kind{};
    std::vector<std::string> nodes{};
    std::string message{};
    /// The figures behind it.
    std::string evidence{};
    std::optional<Fix> fix{};
    /// It is taken care of, by an automatic rule or otherwise.
    bool isProtected = false;
};

} // namespace quantscope
