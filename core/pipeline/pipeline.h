#pragma once

#include "core/base/budget.h"
#include "core/base/file_use.h"
#include "core/cache/disk_cache.h"
#include "core/pipeline/jobs.h"

namespace quantscope {

namespace codes {
/// The error of a job that needs samples, where the pipeline has none.
inline constexpr Code needsSamples{"needs_samples"};
/// The failures that a Result can hold.
inline constexpr Code goalNotMet{"goal_not_met"};
inline constexpr Code breaksTargetRules{"breaks_target_rules"};
inline constexpr Code overrideProblems{"override_problems"};
} // namespace codes

/// What a pipeline works with, besides its model.
struct PipelineInputs {
    DataChoice data{};
    /// Needed only for samples that are images.
    PictureDecoder decoder{};
    /// Without it, no result outlives the pipeline.
    std::shared_ptr<DiskCache> cache{};
    /// These stand in for calibration.
    std::vector<Path> statisticsFiles{};
    /// Other files that no job may write over, such as the recipe's.
    std::vector<Path> protectedFiles{};
    Budget budget{};
};

class ModelVariants;

/// Runs jobs on one model and its data. It remembers each stage's result by all that the stage depends on, so a job
/// repeats only what its recipe changes. Several threads may use it at once.
class Pipeline {
public:
    explicit Pipeline(std::shared_ptr<const Model> model, PipelineInputs inputs = {});
    ~Pipeline();
    Pipeline(const Pipeline&) = delete;
    Pipeline& operator=(const Pipeline&) = delete;

    /// Fails with an Error, or with Cancelled, and has then written nothing. It fails with the code fileChanged if the
    /// model's external data is no longer as it was loaded.
    Result run(const Job& job, const Listener& listener = {});
    /// Fails if run() would fail at once: on a plan with errors, on missing samples, or on a file that cannot be
    /// written or is one of the inputs. It runs no model.
    void check(const Job& job) const;
    /// The last of those checks, for jobs that run one after another and for the files that the caller reads and
    /// writes itself.
    void checkFiles(const std::vector<Job>& jobs, const FileUse& others = {}) const;

    /// From what is known now. It never waits and never fails: a recipe's errors are part of its plan. While neither
    /// the recipe nor what is known changes, it returns the same object.
    std::shared_ptr<const Plan> plan(const Recipe& recipe) const;
    /// That plan, with the model whose tidied graph it refers to. A recipe and its target may adapt the model that was
    /// given, and its source keeps its ids then.
    Result planned(const Recipe& recipe) const;
    /// Whether plan() is final, so that a Prepare job would have nothing to do.
    bool isPrepared(const Recipe& recipe) const;
    /// Whether a Prepare job that is under way for one recipe also does what the other needs next.
    bool sharesPreparation(const Recipe& running, const Recipe& wanted) const;
    /// Whether the job needs samples that the pipeline does not have.
    bool lacksSamples(const Job& job) const;
    /// Whether an Export job can give ranges and scales, and not only precisions.
    bool hasEncodings(const Recipe& recipe) const;

    /// Lets jobs run this metric command. Call it only for one that the user has typed or confirmed, never for one that
    /// a file names.
    void allowCommand(const std::string& command);

    /// The same for a runtime, whose libraries then run on this machine.
    void allowRuntime(const Path& runtime);

    /// What the target executes for a quantized graph: as the recipe's runtime tells it, or else as executedGraph()
    /// does.
    Graph executed(const Graph& quantized, const Recipe& recipe, const Progress& progress = {}) const;

    /// As it was given.
    const std::shared_ptr<const Model>& model() const;

    /// Reads all samples.
    SampleShapes sampleShapes(const Progress& progress = {}) const;
    const DataChoice& data() const;
    SampleSet calibrationSamples(const Progress& progress = {}) const;
    /// Those of the evaluation path, or else those that are held out of calibration.
    SampleSet evaluationSamples(const Progress& progress = {}) const;

private:
    friend class Explainer;

    std::unique_ptr<ModelVariants> m_variants;
};

} // namespace quantscope
