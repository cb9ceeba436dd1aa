#pragma once

#include "core/pipeline/pipeline.h"
#include "core/workflow/project.h"

#include <variant>

namespace quantscope {

enum class Command { Window, Inspect, Quantize, Analyze, Compare, Validate, Export, Check, Tune, Calibrate };

/// What the arguments of either program ask for.
struct Options {
    Command command = Command::Window;
    Path model{};
    Path output{};
    /// The quantized model that `model` is compared with.
    Path compared{};
    std::string provider{};
    /// 0 for all cores.
    std::size_t threads = 0;
    bool usesCache = true;
    std::vector<Path> statisticsFiles{};
    Shard shard{};
    /// Its path is `output`.
    OverrideOptions exporting{};
    bool shouldFix = false;
    bool isDryRun = false;
    bool asJson = false;
    bool withHistograms = false;
    bool withSensitivity = false;
    Path reportFile{};
    /// The command fails if the worst output has fewer decibels.
    std::optional<double> failBelow{};
    Goal goal{};
    bool listNodes = false;
    bool isVerbose = false;
    /// export builds and measures the model that its file gives.
    bool measuresExport = true;
    bool isQuiet = false;
    bool hasJsonProgress = false;
    bool openExample = false;
    Path screenshot{};
    std::string theme{};
    std::string page{};
    /// Of the window, in pixels. Empty for that of last time.
    std::vector<int> windowSize{};

    Path recipeFile{};
    Path overridesFile{};
    Path saveRecipeTo{};
    /// The recipe and data options, in the order in which they apply.
    std::vector<std::function<void(Recipe&)>> recipeEdits{};
    std::vector<std::function<void(DataChoice&)>> dataEdits{};
    /// One sentence for each option that this command accepts but has no use for.
    std::vector<std::string> warnings{};

    /// Puts the provider and the number of threads into effect.
    void setUpRuntime() const;
    /// Null if none is to be used.
    std::shared_ptr<DiskCache> cache() const;

    /// What the recipe options say by themselves. A metric command or a runtime in it was typed, and so may run.
    Recipe typedRecipe() const;
    /// The files that the options name besides those of a job.
    FileUse files() const;
    /// `base`, or what --recipe names, with the options applied. Marks follow its rules, and so win over them.
    Project appliedTo(Project base) const;
    /// The same for the recipe alone, with --overrides imported before the other options. Adds the import's notes.
    Recipe recipeFor(const Model& loaded, Recipe base, std::vector<std::string>& notes) const;
};

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

void printError(const std::string& message);

/// After help or a usage error, which they print, these give the exit code instead.
std::variant<Options, int> parseCliArguments(int argc, const char* const* argv);
std::variant<Options, int> parseWindowArguments(int argc, const char* const* argv);

} // namespace quantscope
