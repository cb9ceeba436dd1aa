#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/sensitivity.h"
#include "core/formats/check.h"
#include "core/tuning/tuner.h"

#include <variant>

namespace quantscope {

/// What a Pipeline can be asked to do. Each job is a plain value, and says all that it writes.
namespace jobs {

/// Plans without running the model. Gives `plan`.
struct Inspect {
    Recipe recipe{};
};

/// Writes the statistics of one shard of the samples, or merges the pipeline's statistics files. Gives `statistics`.
struct Calibrate {
    Path output{};
    Shard shard{};
};

/// Calibrates and selects the methods, as the jobs below would on their way. Gives the final `plan`.
struct Prepare {
    Recipe recipe{};
};

/// Gives `graph`, which is the model that Quantize would write. Without samples its activation scales are
/// placeholders, which changes neither where Q and DQ go nor what fuses. A quantized model is its own preview.
struct Preview {
    Recipe recipe{};
};

/// Writes the quantized model, after checking it, loading it and measuring it on any samples. Gives `plan` and the
/// verdict in `analysis`.
struct Quantize {
    Recipe recipe{};
    Path output{};
};

/// Measures every tensor and output. Gives `plan` and `analysis`.
struct Analyze {
    Recipe recipe{};
    /// Gives a quick result to show while the methods are tried: without those, without findings, and without the
    /// user's runtime and metric command.
    bool isPreliminary = false;
};

/// The same for a file that any tool quantized from the pipeline's model. It gives no plan.
struct Compare {
    Path quantized{};
    std::string target = Recipe().target;
    /// As in a recipe.
    OutputTasks tasks{};
    std::vector<FigureGoal> goals{};
    std::string metricCommand{};
    std::string chip{};
    std::map<std::string, Dims> shapes{};
    std::optional<std::int64_t> lastOpset{};
    Path runtime{};

    /// With as much of the recipe as applies.
    static Compare of(Path quantized, const Recipe& recipe)
    {
        return {std::move(quantized), recipe.target, recipe.tasks,     recipe.goals,  recipe.metricCommand,
                recipe.chip,          recipe.shapes, recipe.lastOpset, recipe.runtime};
    }
    Recipe recipe() const
    {
        return {.target = target,
                .tasks = tasks,
                .goals = goals,
                .metricCommand = metricCommand,
                .chip = chip,
                .shapes = shapes,
                .lastOpset = lastOpset,
                .runtime = runtime};
    }
};

/// Measures the outputs with only one node or module quantized at a time. Gives `sensitivity`.
struct RankSensitivity {
    Recipe recipe{};
    /// If set, the roundings are those of this file, and of the recipe only forJudging() counts.
    Path quantized{};
};

/// Writes an HTML page of the latest Analyze or Compare, and of any RankSensitivity, with these arguments. It runs the
/// first of those if there was none. Gives the same as that.
struct Report {
    Recipe recipe{};
    Path quantized{};
    Path output{};
};

/// Checks the pipeline's model, which is a quantized one, against a target. Gives the verdict in `analysis`.
struct Validate {
    std::string target = Recipe().target;
    std::string chip{};
    Path runtime{};

    static Validate of(const Recipe& recipe) { return {recipe.target, recipe.chip, recipe.runtime}; }
    Recipe recipe() const { return {.target = target, .chip = chip, .runtime = runtime}; }
};

/// Searches for marks that meet the goal. Gives `tuning`, and the chosen `recipe` with its `plan`.
struct Tune {
    Recipe recipe{};
    Goal goal{};
};

/// Writes an override file for another tool. Gives `overrides`.
struct Export {
    Recipe recipe{};
    OverrideOptions options{};
    /// Nothing is written.
    bool isDryRun = false;
    /// If there are samples, the model that the file gives is built and measured. A goal is then held against that one.
    bool measures = false;
};

/// Holds an override file against the model. Gives `check`.
struct Check {
    Path overrides{};
    /// If set, the repaired file goes there.
    Path output{};
};

} // namespace jobs

using Job = std::variant<jobs::Inspect, jobs::Calibrate, jobs::Prepare, jobs::Preview, jobs::Quantize, jobs::Analyze,
                         jobs::Compare, jobs::RankSensitivity, jobs::Report, jobs::Validate, jobs::Tune, jobs::Export,
                         jobs::Check>;

/// What the samples give to the inputs whose shapes are open.
struct SampleShapes {
    /// By input: the shape with the most elements.
    std::map<std::string, Dims> largest{};
    /// All samples have those shapes.
    bool areEqual = true;
    /// They are tokens with an attention mask, so shorter ones can be filled up.
    bool canBePadded = true;
};

/// What a Calibrate job wrote.
struct WrittenStatistics {
    DataLabel samples{};
    /// The samples that were left out of calibration to measure on.
    std::size_t heldOut = 0;
    std::vector<Shard> shards{};
    std::uint64_t bytes = 0;
};

struct SensitivityRanking {
    /// Of nodes and of modules, the worst first.
    std::vector<Sensitivity> results{};
    /// The tensors at which it was measured in place of outputs without an SNR.
    std::vector<std::string> proxyOutputs{};
    /// The nodes of another tool's file that could not be measured, because it has rescaled their channels.
    std::vector<std::string> leftOut{};
    /// The same for its integer layers whose scales could not be read.
    std::vector<std::string> unreadable{};
    /// The results are ranked by a task's loss, which differs from the plain SNR.
    bool isByTask = false;
};

/// What a job found out. Each job says which members it gives, and the others stay empty.
struct Result {
    /// The job's own, or the one that tuning chose.
    Recipe recipe{};
    Target target{};
    std::shared_ptr<const Plan> plan{};
    std::shared_ptr<const Analysis> analysis{};
    std::optional<SensitivityRanking> sensitivity{};
    std::optional<Tuning> tuning{};
    std::shared_ptr<const Graph> graph{};
    std::optional<OverrideFile> overrides{};
    std::optional<OverrideCheck> check{};
    std::optional<WrittenStatistics> statistics{};
    /// What the user should know of the job, besides the plan's warnings and the verdict's findings.
    std::vector<Diagnostic> warnings{};
    /// The job ran to its end, and its answer is no: a goal is not met, a target's rules are broken, or an override
    /// file still has problems.
    std::optional<Diagnostic> failure{};
    /// The plan and the analysis refer to its tidied graph. It is the pipeline's model, as the recipe has adapted it.
    std::shared_ptr<const Model> model{};
};

/// Hears of a job while it runs. Each member may be left empty.
struct Listener {
    Progress progress{};
    /// Analyze: a quick figure for the worst output, ahead of the full analysis, if there is a quick way to one.
    std::function<void(const Snr&)> onEstimate{};
    /// RankSensitivity: each sensitivity as it arrives, and again if it is measured on more samples.
    SensitivityListener onSensitivity{};
    /// Tune: the points so far.
    TuningListener onTuning{};
    /// Export: the file, just before it is written.
    std::function<void(const OverrideFile&)> beforeWriting{};
    /// Prepare: the decibels that the methods have gained so far at the worst output, on some calibration samples. It
    /// comes before the first method is tried, and after each that is kept. It never comes if the cache has them all.
    std::function<void(double gainDb)> onRepairs{};
    /// Analyze: the exact figures of every tensor and constant, with an empty verdict, before the deployed model runs.
    /// With it the pipeline keeps activations, within its budget, so that the next analysis starts where its recipe
    /// differs. It does not come for a large model, a stream, or a preliminary analysis.
    std::function<void(const Analysis&)> onLayers{};
    /// A preliminary Analyze: the verdict, before the tensors are measured.
    std::function<void(const Analysis&)> onOutputs{};
};

} // namespace quantscope
