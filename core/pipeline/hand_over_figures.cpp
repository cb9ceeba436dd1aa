#include "core/pipeline/hand_over_figures.h"

#include "core/analysis/selections.h"
#include "core/formats/import.h"
#include "core/ops/operators.h"
#include "core/pipeline/judging.h"
#include "core/pipeline/measuring.h"
#include "core/pipeline/override_export.h"
#include "core/pipeline/target_findings.h"

namespace quantscope {

namespace {

constexpr std::size_t mostHandOverSamples = 1000;

class HandOverMeter {
public:
    HandOverMeter(Stages& stages, const Draft& draft, const Progress& progress)
        : m_stages(stages), m_draft(draft), m_progress(progress), m_scorer(makeScorer())
    {
    }

    Assessment ofDraft(Stages& stages, const Draft& draft) const
    {
        const Prepared prepared = stages.prepare(draft, m_progress);
        const std::shared_ptr<const QuantizedModel> quantized = stages.quantized(prepared, m_progress);
        m_progress.report(phrase("Measuring the hand-over"));
        const Path runtime = m_stages.runtimeFor(m_draft.recipe);
        const Score score = runtime.empty()
                                ? m_scorer->score(*prepared.plan, quantized->quantization, m_progress)
                                : m_scorer->scoreOn(runtime, *prepared.plan, quantized->quantization, m_progress);
        return assess(score.outputs, m_draft.recipe.goals,
                      scriptFigureOf(m_stages, m_draft.recipe, &quantized->quantization.graph, m_progress));
    }

    /// Does what the other tool will: it takes what the file says, and for the rest plain ranges and nearest rounding.
    Assessment ofFile(const OverrideFile& file) const
    {
        requireLayersWithinReach();
        std::unique_ptr<Stages> ofOtherModel;
        if (file.floatModel) {
            PipelineInputs inputs = m_stages.inputs();
            inputs.data = m_stages.samples().data();
            inputs.statisticsFiles.clear();
            ofOtherModel = std::make_unique<Stages>(
                std::make_shared<const Model>(Model::unsaved(*file.floatModel, file.floatModelPath)),
                std::move(inputs));
        }
        Stages& stages = ofOtherModel ? *ofOtherModel : m_stages;
        const Model& model = *stages.model();

        const TemporaryFile folder;
        const Path path = folder.asFolder() / file.path.filename();
        writeNewFile(path, {file.text}, Durability::SurvivesCrash);
        const OverrideCheck check = checkOverrides(model, path);

        // The command that goes with the file names these settings.
        const Recipe& own = m_draft.recipe;
        Recipe recipe{.target = own.target,
                      .mode = own.mode,
                      .activations = own.activations,
                      .weights = own.weights,
                      .perChannel = own.perChannel,
                      .blockSize = own.blockSize,
                      .usesFullRange = true,
                      .protects = false,
                      .chip = own.chip};
        // TensorRT has a range for every tensor in its cache, and rounds only those that its own kernels need.
        if (check.dialect == "tensorrt-cache")
            recipe = {.target = "tensorrt", .protects = false};
        recipe.setEffort(Effort::Fast);
        importOverrides(model, check, recipe);
        // AIMET does not round a tensor that its file leaves out, where Qualcomm's converter would calibrate it.
        if (check.contents.omitsFloat && m_draft.plan->target.runsHere)
            markNodesWithoutRange(model, recipe);
        else
            markLayersWithoutRange(model, check, recipe);
        return ofDraft(stages, stages.draft(recipe));
    }

private:
    void requireLayersWithinReach() const
    {
        const Graph& graph = m_stages.model()->tidied();
        const auto isLayerInBody = [&](NodeId id) { return graph[id].scope != mainScope && hasWeights(graph[id]); };
        if (const auto count = std::ranges::count_if(graph.order(), isLayerInBody); count > 0)
            throw Error(
                "it says nothing about the {} inside If, Loop or Scan, so the other tool decides what becomes of them",
                countOf(count, "layer", "layers"));
    }

    std::unique_ptr<Scorer> makeScorer() const
    {
        SampleSet samples = openEvaluationSamples(m_stages, m_draft.recipe, m_draft.calibrates(),
                                                  batchesFor(*m_draft.plan), m_progress);
        const Graph& graph = m_stages.model()->tidied();
        // A model with other weights has other tensors inside.
        std::vector<ValueId> evaluated = evaluationTensors(graph, samples.load(0), m_progress);
        std::erase_if(evaluated, [&](ValueId id) { return !graph[id].isOutput; });
        return std::make_unique<Scorer>(
            graph, ScoredTensors{evaluated, {}, *m_stages.meanings(m_draft.recipe.tasks, m_progress)},
            std::move(samples), mostHandOverSamples, m_stages.inputs().budget, m_progress);
    }

    Stages& m_stages;
    const Draft& m_draft;
    const Progress& m_progress;
    std::unique_ptr<Scorer> m_scorer;
};

} // namespace

void measureHandOver(Stages& stages, const Draft& draft, const OverrideOptions& options, OverrideFile& file,
                     const Progress& progress)
{
    const HandOverMeter meter(stages, draft, progress);
    HandOverFigures figures{.own = meter.ofDraft(stages, draft)};
    try {
        figures.asRead = meter.ofFile(file);
        if (file.hasEncodings && !options.withRepairs &&
            stages.methods(draft, progress)->adjustments.changesWeights()) {
            OverrideOptions repairing = options;
            repairing.withRepairs = true;
            figures.withRepairs = meter.ofFile(prepareOverrideFile(stages, draft, repairing, progress));
        }
    } catch (const Error& error) {
        file.warn(Message("The model that this file gives could not be measured: {}.", error.message()));
    }
    file.figures = std::move(figures);
    if (const std::optional<Finding> finding = findCostOfFloatMarks(stages, draft, progress))
        file.warn(Message::list({finding->diagnostic.message, finding->grounds}, " "));
    if (const std::optional<Finding> finding = findUnconfirmedRuntime(stages, draft.recipe))
        file.warn(finding->diagnostic.message);
    else if (!draft.recipe.runtime.empty())
        file.warn(Message("The figures come from {} in {}, and not from the tool that reads this file.",
                          draft.plan->target.fullTitle(), toUtf8(draft.recipe.runtime)));
}

} // namespace quantscope
