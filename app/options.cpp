#include "app/options.h"

#include "core/formats/import.h"
#include "core/runtime/providers.h"

namespace quantscope {

void Options::setUpRuntime() const
{
    if (!provider.empty())
        useProvider(provider);
    setThreadCount(threads);
}

std::shared_ptr<DiskCache> Options::cache() const
{
    return usesCache ? DiskCache::ofUser() : nullptr;
}

Recipe Options::typedRecipe() const
{
    Recipe typed;
    for (const auto& change : recipeEdits)
        change(typed);
    return typed;
}

FileUse Options::files() const
{
    return {.reads = {recipeFile, overridesFile, compared},
            .writes = {{isDryRun ? Path() : saveRecipeTo, recipeFile}, {screenshot}}};
}

Project Options::appliedTo(Project base) const
{
    if (!recipeFile.empty()) {
        Project stored = openRecipeOrProject(recipeFile);
        base.recipe = std::move(stored.recipe);
        if (base.model.empty())
            base.fingerprint = stored.fingerprint;
        if (stored.data)
            base.data = std::move(stored.data);
    }
    for (const auto& change : recipeEdits)
        change(base.recipe);
    for (const auto& change : dataEdits)
        change(base.data ? *base.data : base.data.emplace());
    // What is not calibrated needs samples only to be measured on.
    const bool calibrates = base.recipe.mode == Mode::Static && compared.empty() && command != Command::Validate;
    if (base.data && !calibrates && !base.data->calibration.namesSamples())
        base.data->calibration.path = base.data->evaluationPath;
    // Statistics, or overrides with their own ranges, can stand in for calibration.
    const bool mayHaveRanges = !statisticsFiles.empty() || !overridesFile.empty() || !base.recipe.overrides.empty();
    if (base.data && !(mayHaveRanges ? base.data->namesSamples() : base.data->calibration.namesSamples()))
        throw Error("The data options need --data PATH or --random-data");
    return base;
}

Recipe Options::recipeFor(const Model& loaded, Recipe base, std::vector<std::string>& notes) const
{
    if (!recipeFile.empty())
        base = openRecipeOrProject(recipeFile).recipe;
    if (!overridesFile.empty())
        std::ranges::move(importOverrides(loaded, checkOverrides(loaded, overridesFile), base),
                          std::back_inserter(notes));
    for (const auto& change : recipeEdits)
        change(base);
    return base;
}

void printError(const std::string& message)
{
    // Our own further lines are indented. Any other line break comes from a name.
    std::vector<std::string> lines = split(message, "\n  ");
    std::ranges::transform(lines, lines.begin(), printableLine);
    // If even this cannot be written, the exit code still tells.
    std::fputs((phrase("error: {}", joined(lines, "\n  ")) + '\n').c_str(), stderr);
}

} // namespace quantscope
