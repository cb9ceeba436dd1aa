#include "core/workflow/planning_time.h"

namespace quantscope {

bool isSlowToPlan(const Model& model, const Project& before, const Project& after)
{
    // Adapting a model of either size takes about a tenth of a second.
    constexpr std::size_t manyNodes = 2000;
    constexpr std::uint64_t manyBytes = 250'000'000;
    const auto causesOf = [](const Project& project) {
        const Recipe& recipe = project.recipe;
        return std::tie(project.data, recipe.target, recipe.chip, recipe.shapes, recipe.lastOpset);
    };
    return causesOf(before) != causesOf(after) &&
           (model.source().nodes().size() >= manyNodes || model.source().constantBytes() >= manyBytes);
}

} // namespace quantscope
