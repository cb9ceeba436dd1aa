#pragma once

#include "core/analysis/layer_memory.h"
#include "core/explain/error_shares.h"
#include "core/pipeline/estimate.h"
#include "core/pipeline/memo.h"
#include "core/pipeline/permissions.h"
#include "core/pipeline/pipeline.h"
#include "core/pipeline/result_store.h"
#include "core/pipeline/sample_source.h"

#include <mutex>

namespace quantscope {

/// A recipe with its plan as far as that is known without running the model.
struct Draft {
    Recipe recipe{};
    std::shared_ptr<const Plan> plan{};

    bool calibrates() const { return plan->needsCalibration() || needsMethods(recipe, *plan); }
    bool operator==(const Draft&) const = default;
};

/// Nothing if the recipe names a target or a chip that cannot be loaded.
std::optional<Target> targetIfLoadable(const Recipe& recipe);

/// Says what the draft needs samples for.
Error needsCalibrationSamples(const Draft& draft, bool hasStatistics);

/// A dynamic range spans the whole batch, so a plan with one is measured on the batches as they are given.
Batches batchesFor(const Plan& plan);

/// A draft with all that quantizing it takes. What it does not need is empty.
struct Prepared {
    Draft draft{};
    std::shared_ptr<const CalibrationResult> calibration{};
    std::shared_ptr<const MethodSelection> methods{};
    /// The one that is carried out.
    std::shared_ptr<const Plan> plan{};

    const Recipe& recipe() const { return draft.recipe; }
    const Statistics& statistics() const { return calibration->statistics; }
};

struct QuantizedModel {
    Quantization quantization;
    /// What the user should know of the methods.
    std::vector<Finding> findings{};
    std::vector<RepairStep> steps{};
};

/// The stages of one model and its data:
///
///     draft → calibration → methods → plan → quantized → analysis, sensitivity
///
/// Each runs those before it as needed, and remembers its latest results. Several threads may use it at once.
class Stages {
public:
    Stages(std::shared_ptr<const Model> model, PipelineInputs inputs,
           std::shared_ptr<Permissions> permissions = std::make_shared<Permissions>());

    const std::shared_ptr<const Model>& model() const { return m_model; }
    const PipelineInputs& inputs() const { return m_inputs; }
    const SampleSource& samples() const { return m_samples; }
    ResultStore& store() { return m_store; }
    /// There are calibration samples or statistics files.
    bool canCalibrate() const { return m_inputs.data.calibration.namesSamples() || !m_inputs.statisticsFiles.empty(); }

    /// From now on, see MethodSubject::isForRepairs.
    void keepToRepairs() { m_isForRepairs = true; }

    /// Never fails: a recipe's errors are part of its plan.
    Draft draft(const Recipe& recipe);
    std::shared_ptr<const CalibrationResult> calibration(const Progress& progress);
    std::shared_ptr<const CalibrationResult> knownCalibration() const { return m_calibration.find({}); }
    /// `onGain` is that of MethodSubject.
    std::shared_ptr<const MethodSelection> methods(const Draft& draft, const Progress& progress,
                                                   const std::function<void(double gainDb)>& onGain = {});
    /// Fails if the plan has errors.
    Prepared prepare(const Draft& draft, const Progress& progress);
    std::shared_ptr<const QuantizedModel> quantized(const Prepared& prepared, const Progress& progress);

    /// These never wait. The plan takes in as much as is known.
    std::shared_ptr<const Plan> knownPlan(const Draft& draft);
    bool isPrepared(const Draft& draft) const;
    static bool sharesMethods(const Draft& one, const Draft& other) { return methodsKeyOf(one) == methodsKeyOf(other); }

    /// The parameters without their reconstruction, which is enough for probing.
    QuantizationParameters quickParameters(const Prepared& prepared) const;
    /// Fits nothing to the samples anew, and so is only close to what quantized() gives.
    Quantization quickQuantization(const Prepared& prepared);
    /// Quicker than an analysis, and close to its worst output. Nothing if there is no quick way.
    std::optional<Snr> estimate(const Prepared& prepared, const Progress& progress);
    /// The user's own model in the runtime.
    std::shared_ptr<const Reference> reference();
    bool keepsReference() const { return m_model->source().constantBytes() <= m_inputs.budget.weightsKeptLoaded; }

    /// Loads the float model and finds the meanings, as any measurement will. It is for a core that is free meanwhile.
    void warmUp(const OutputTasks& tasks, const Progress& progress);
    /// What the latest analysis on these samples has left. Null where keeping that would not pay.
    std::shared_ptr<LayerMemory> layerMemory(SampleSet& samples, const Progress& progress);

    /// What the outputs are for. Every stage judges by the same ones, so what is optimized is what is shown. It needs
    /// samples.
    std::shared_ptr<const OutputMeanings> meanings(const OutputTasks& tasks, const Progress& progress);
    /// Those that the samples give to the inputs whose shapes are open. It needs samples.
    std::shared_ptr<const SampleShapes> sampleShapes(const Progress& progress);
    std::shared_ptr<const SampleShapes> knownSampleShapes() const { return m_sampleShapes.find({}); }

    const std::shared_ptr<Permissions>& permissions() const { return m_permissions; }
    bool allowsCommand(const std::string& command) const { return m_permissions->allowsCommand(command); }
    /// The recipe's runtime if that may be loaded, and otherwise empty.
    Path runtimeFor(const Recipe& recipe) const
    {
        return m_permissions->allowsRuntime(recipe.runtime) ? recipe.runtime : Path();
    }
    /// What an allowed metric command prints for the float model.
    double floatScriptFigure(const std::string& command, const Progress& progress);

    /// What was measured: a draft, or another tool's file with the draft of its target.
    struct MeasuredKey {
        Draft draft{};
        Path foreignFile{};

        bool operator==(const MeasuredKey&) const = default;
    };
    /// Measuring reads the samples anew each time, since files change. The latest results are kept for reports.
    Memo<MeasuredKey, Analysis> analyses{2};
    Memo<MeasuredKey, SensitivityRanking> rankings{2};
    /// Those that a report has measured.
    Memo<MeasuredKey, ErrorShares> shares{2};

private:
    struct DraftKey {
        Recipe recipe{};
        std::string targetDigest{};

        bool operator==(const DraftKey&) const = default;
    };
    struct MethodsKey {
        DraftKey settings{};
        bool usesPreset = true;

        bool operator==(const MethodsKey&) const = default;
    };
    struct PlanKey {
        Draft draft{};
        /// Null until the methods are selected.
        std::shared_ptr<const MethodSelection> methods{};

        bool operator==(const PlanKey&) const = default;
    };

    static MethodsKey methodsKeyOf(const Draft& draft);
    CalibrationResult calibrationFromFiles(const Progress& progress) const;

    std::shared_ptr<const Plan> informedPlan(const PlanKey& key, const Statistics& statistics);
    QuantizationInputs inputsOf(const Prepared& prepared) const;
    std::shared_ptr<const Reconstruction> knownReconstruction(const Prepared& prepared);
    QuantizedModel quantizeAnew(const Prepared& prepared, const Progress& progress);

    std::shared_ptr<const Model> m_model;
    PipelineInputs m_inputs;
    std::shared_ptr<Permissions> m_permissions;
    SampleSource m_samples;
    ResultStore m_store;
    OutputEstimator m_estimator;
    bool m_isForRepairs = false;
    std::shared_ptr<const CalibrationResult> m_noCalibration;
    std::shared_ptr<const MethodSelection> m_noMethods = std::make_shared<const MethodSelection>();

    Memo<DraftKey, Plan> m_drafts{8};
    Memo<std::monostate, CalibrationResult> m_calibration{1};
    Memo<MethodsKey, MethodSelection> m_methods{4};
    Memo<PlanKey, Plan> m_plans{8};
    Memo<PlanKey, QuantizedModel> m_quantized{1};
    Memo<std::monostate, Reference> m_reference{1};
    Memo<OutputTasks, OutputMeanings> m_meanings{4};
    Memo<std::string, double> m_floatScriptFigures{4};

    Memo<std::monostate, SampleShapes> m_sampleShapes{1};
    /// By the digest of the samples.
    Memo<std::string, std::shared_ptr<LayerMemory>> m_layerMemories{1};

    mutable std::mutex m_lock;
    /// A reference that is too large to keep is still shared while anyone uses it.
    std::weak_ptr<const Reference> m_referenceInUse;
};

} // namespace quantscope
