#include "core/pipeline/measuring.h"

#include "core/analysis/comparison.h"
#include "core/analysis/foreign_plan.h"
#include "core/analysis/layer_analysis.h"
#include "core/base/contains.h"
#include "core/findings/diagnosis.h"
#include "core/findings/foreign_diagnosis.h"
#include "core/findings/next_step.h"
#include "core/findings/weight_problems.h"
#include "core/onnx/onnx_file.h"
#include "core/pipeline/data_findings.h"
#include "core/pipeline/judging.h"
#include "core/pipeline/model_file.h"
#include "core/pipeline/target_findings.h"
#include "core/plan/explain.h"
#include "core/tasks/shapes.h"
#include "core/tuning/search.h"

namespace quantscope {
namespace {

constexpr std::size_t usualSensitivitySamples = 16;
/// Enough to show the outliers and hazards of a model that another tool has quantized.
constexpr std::size_t samplesForForeignStatistics = 8;

/// Below this, it is worth reading all samples again to look for a cause.
constexpr double doubtfulDb = 20;

void addFindings(std::vector<Finding> findings, Verdict& verdict)
{
    std::ranges::move(findings, std::back_inserter(verdict.findings));
}

bool skipsThroughStream(const DataChoice& data, const SampleSet& samples)
{
    if (data.calibration.carried.empty() || data.evaluationLimit != samples.size())
        return false;
    std::size_t neighbours = 0;
    for (std::size_t index = 1; index < samples.size(); ++index)
        neighbours += samples.continuesStream(index) ? 1 : 0;
    return 2 * (neighbours + 1) < samples.size();
}

void addFindingsOfData(Stages& stages, const CalibrationResult& calibration, SampleSet* samples, Verdict& verdict)
{
    addFindings(findingsOfData(stages, calibration, verdict.evaluation), verdict);
    if (samples && skipsThroughStream(stages.inputs().data, *samples))
        verdict.findings.push_back(Finding::of(
            codes::noDrift,
            Message("The evaluation samples are not neighbours in their stream, so each starts from the float model's "
                    "state, and the figures leave out the drift. Measure on all of them to see it.")));
    // Nobody knows then which samples calibration saw.
    if (!calibration.mismatch.empty())
        verdict.evaluation.kinship = DataLabel::Kinship::Separate;
    if (samples && calibration.statistics.data.count > 0 && verdict.snrOf(verdict.worstOutput()).rank() < doubtfulDb)
        addFindings(findStrayValues(stages, calibration.statistics, *samples), verdict);
}

Outcome outcomeOf(Stages& stages, const Prepared& prepared, const QuantizedModel& quantized, const Progress& progress)
{
    const Recipe& recipe = prepared.recipe();
    return {*stages.model(),
            recipe,
            *prepared.plan,
            prepared.statistics(),
            quantized.quantization,
            [&] { return stages.reference(); },
            [&] { return *stages.meanings(recipe.tasks, progress); },
            stages.runtimeFor(recipe)};
}

Analysis measureLayers(Stages& stages, const Draft& draft, SampleSet& samples, LayerMemory* memory,
                       const Progress& progress)
{
    const Prepared prepared = stages.prepare(draft, progress);
    const std::shared_ptr<const QuantizedModel> quantized = stages.quantized(prepared, progress);
    return analyzeLayers(outcomeOf(stages, prepared, *quantized, progress), samples, memory, progress);
}

/// Quantizes, lets `measure` fill in the analysis, and explains that. `samples` may be null.
Analysis quantizeAndMeasure(Stages& stages, const Draft& draft, SampleSet* samples, bool writesFile,
                            const std::function<Analysis(const Outcome&)>& measure, const Progress& progress)
{
    calibrateAndWarmUp(stages, draft, progress);
    const Prepared prepared = stages.prepare(draft, progress);
    Analysis analysis;
    const auto work = [&] {
        const std::shared_ptr<const QuantizedModel> quantized = stages.quantized(prepared, progress);
        const Outcome outcome = outcomeOf(stages, prepared, *quantized, progress);
        // It runs before any file is in place, since it may fail.
        const std::optional<TaskFigure> script =
            scriptFigureOf(stages, draft.recipe, &quantized->quantization.graph, progress);
        analysis = measure(outcome);
        Verdict& verdict = analysis.verdict;
        verdict.repairs = quantized->steps;
        assessVerdict(stages, draft.recipe, script, verdict);
        verdict.findings.insert(verdict.findings.end(), quantized->findings.begin(), quantized->findings.end());
        addFindings(findWeightProblems(outcome), verdict);
        addFindingsOfData(stages, *prepared.calibration, samples, verdict);
        // The file of an export is in place by now, so that job can no longer be cancelled.
        const Progress explaining = writesFile ? Progress{{}, progress.listener} : progress;
        if (samples) {
            for (const auto find : {findOpenShapes, findCostOfFloatMarks}) {
                if (std::optional<Finding> finding = find(stages, draft, explaining))
                    verdict.findings.push_back(std::move(*finding));
            }
            diagnose(outcome, stages.inputs().data, *samples, analysis, stages.inputs().budget, explaining);
        }
        verdict.nextStep = nextStepFor(verdict, false);
    };
    // Quantizing and writing leave a core free.
    const auto loadReference = [&] {
        if (samples && stages.keepsReference())
            stages.reference();
    };
    inParallel({work, loadReference});
    return analysis;
}

/// Labels that do not fit the model's results should not wait for calibration to end.
void fitLabelsToModel(Stages& stages, const OutputTasks& tasks, SampleSet& samples, const Progress& progress)
{
    if (!samples.hasLabelsFile() && !samples.hasUnnumberedClasses())
        return;
    const std::shared_ptr<const Reference> reference = stages.reference();
    const std::shared_ptr<const OutputMeanings> meanings = stages.meanings(tasks, progress);
    const auto scoresOf = [&](const Sample& sample) {
        const std::vector<Tensor> outputs = reference->session().run(sample, progress);
        const OutputMeaning* labelled = labelledOutputOf(*meanings, outputs);
        return labelled ? asFloats(outputs[labelled->output]) : Tensor();
    };
    const auto [rows, classes] = ClassLayout::ofScores(scoresOf(samples.load(0)));
    if (rows == 0)
        return;
    if (samples.labelObstacle(0, rows, classes).empty() || samples.hasLabelsFile())
        samples.numberClasses([&, width = classes](const Sample& sample) {
            const Tensor scores = scoresOf(sample);
            std::vector<std::int64_t> best;
            for (std::span<const float> rest = scores.floats(); rest.size() >= width; rest = rest.subspan(width))
                best.push_back(std::ranges::max_element(rest.first(width)) - rest.begin());
            return best;
        });
    samples.labelsOf(0, rows, classes);
}

/// Whoever asks for a top-1 figure says that some output holds class scores, even if nothing else shows that.
OutputMeanings meaningsForGoal(Stages& stages, const OutputTasks& tasks, const Goal& goal, SampleSet& samples,
                               const Progress& progress)
{
    OutputMeanings known = *stages.meanings(tasks, progress);
    const auto holdsClasses = [](const OutputMeaning& meaning) {
        return contains(figuresOf(meaning), Figure::Top1Agreement);
    };
    if ((!goal.leastAgreement && !goal.mostTop1Drop) || std::ranges::any_of(known, holdsClasses))
        return known;
    TaskHints hints = stages.samples().hints(progress);
    hints.hasClasses = true;
    return findMeanings(stages.model()->tidied(), *stages.reference()->executor(), samples, tasks, hints, progress);
}

Batches batchesForFile(const Path& file)
{
    const auto spansBatch = [](const Node& node) {
        return hasTrait(node, Trait::RangeSpansBatch) || infoOf(node).integer.weights == WeightKind::Recurrent;
    };
    return std::ranges::any_of(readOnnxFile(file).graph.nodes(), spansBatch) ? Batches::AsGiven : Batches::CutIntoRows;
}

SensitivityRanking probeNodes(const Stages& stages, const OutputMeanings& meanings, const Plan& plan,
                              const QuantizationParameters& parameters, bool isCalibrated,
                              const SensitivityListener& listener, const Progress& progress)
{
    const std::size_t limit = stages.inputs().data.evaluationLimit;
    const std::vector<Sample> samples = stages.samples()
                                            .evaluation(isCalibrated, progress, batchesFor(plan))
                                            .loadSome(limit > 0 ? limit : usualSensitivitySamples, progress);
    const Graph& graph = parameters.floats;
    const std::vector<ValueId> evaluated = evaluationTensors(graph, samples.front(), progress);
    const Workload workload = measureWorkload(graph, samples.front(), progress);

    std::map<std::pair<NodeId, std::string>, Sensitivity> latest;
    const auto keep = [&](const Sensitivity& result) {
        latest[{result.node, result.module}] = result;
        if (listener)
            listener(result);
    };
    measureSensitivity(*stages.model(), plan, parameters,
                       {graph, evaluated, workload, samples, stages.inputs().budget, meanings}, keep, progress);

    SensitivityRanking ranking{.isByTask = Objective(graph, evaluated, meanings).isByTask()};
    for (const auto& [subject, result] : latest)
        ranking.results.push_back(result);
    std::ranges::stable_sort(ranking.results, {}, [](const Sensitivity& result) { return result.task.rank(); });
    for (const ValueId id : evaluated) {
        if (!graph[id].isOutput)
            ranking.proxyOutputs.push_back(graph[id].name);
    }
    return ranking;
}

} // namespace

SampleSet openEvaluationSamples(Stages& stages, const Recipe& recipe, bool isCalibrated, Batches batches,
                                const Progress& progress)
{
    SampleSet samples = stages.samples().evaluation(isCalibrated, progress, batches);
    stages.samples().requireUseOfOptions(samples);
    fitLabelsToModel(stages, recipe.tasks, samples, progress);
    requireJudgeable(stages, recipe, &samples, progress);
    return samples;
}

void calibrateAndWarmUp(Stages& stages, const Draft& draft, const Progress& progress)
{
    if (!draft.plan->hasErrors() && draft.calibrates() && stages.canCalibrate() && !stages.knownCalibration())
        inParallel({[&] { stages.calibration(progress); }, [&] { stages.warmUp(draft.recipe.tasks, progress); }});
}

Analysis analyzeDraft(Stages& stages, const Draft& draft, const Listener& listener)
{
    const Progress& progress = listener.progress;
    draft.plan->requireUsable();
    SampleSet samples =
        openEvaluationSamples(stages, draft.recipe, draft.calibrates(), batchesFor(*draft.plan), progress);
    const std::shared_ptr<LayerMemory> memory = listener.onLayers ? stages.layerMemory(samples, progress) : nullptr;
    const auto reportEstimate = [&] {
        if (!listener.onEstimate)
            return;
        if (const std::optional<Snr> estimate = stages.estimate(stages.prepare(draft, progress), progress))
            listener.onEstimate(*estimate);
    };
    // On a few samples, the exact figures of the layers come too soon to be held up for an estimate.
    const bool estimatesFirst = !memory || samples.size() > OutputEstimator::mostSamples;
    if (estimatesFirst)
        reportEstimate();
    if (memory)
        listener.onLayers(measureLayers(stages, draft, samples, memory.get(), progress));
    if (!estimatesFirst)
        reportEstimate();

    const auto measure = [&](const Outcome& outcome) { return analyze(outcome, samples, memory.get(), progress); };
    return quantizeAndMeasure(stages, draft, &samples, false, measure, progress);
}

Analysis analyzeWithoutMethods(Stages& stages, const Recipe& recipe, const Listener& listener)
{
    const Progress& progress = listener.progress;
    Recipe plain = recipe;
    plain.effort = Effort::Fast;
    plain.methods.clear();
    plain.runtime.clear();
    plain.metricCommand.clear();
    std::erase_if(plain.goals, [](const FigureGoal& goal) { return goal.figure == Figure::Script; });
    const Draft draft = stages.draft(plain);

    // The samples that the methods are tried on are held out here too, so that the final figures are of the same ones.
    const bool isCalibrated = stages.draft(recipe).calibrates();
    SampleSet samples = openEvaluationSamples(stages, plain, isCalibrated, batchesFor(*draft.plan), progress);
    const auto measure = [&](const Outcome& outcome) {
        return listener.onOutputs ? Analysis{evaluateQuantization(outcome, &samples, {}, progress)}
                                  : analyze(outcome, samples, progress);
    };
    // Without samples, nothing looks for causes. Any other advice would be for the plain recipe, and not the user's.
    Analysis analysis = quantizeAndMeasure(stages, draft, nullptr, false, measure, progress);
    analysis.verdict.findings.clear();
    analysis.verdict.nextStep = {};
    if (!listener.onOutputs)
        return analysis;

    listener.onOutputs(analysis);
    Analysis layers = measureLayers(stages, draft, samples, stages.layerMemory(samples, progress).get(), progress);
    layers.verdict = std::move(analysis.verdict);
    return layers;
}

Verdict writeModel(Stages& stages, const Draft& draft, const Path& path, const Progress& progress)
{
    std::unique_ptr<SampleSet> samples;
    if (stages.inputs().data.namesSamples())
        samples = std::make_unique<SampleSet>(
            openEvaluationSamples(stages, draft.recipe, draft.calibrates(), batchesFor(*draft.plan), progress));
    else
        requireJudgeable(stages, draft.recipe, nullptr, progress);
    if (!samples)
        progress.report(phrase("Quantizing"));
    const auto write = [&](const Outcome& outcome) {
        return Analysis{exportModel(outcome, samples.get(), path, progress)};
    };
    return quantizeAndMeasure(stages, draft, samples.get(), true, write, progress).verdict;
}

SensitivityRanking rankSensitivity(Stages& stages, const Draft& draft, const SensitivityListener& listener,
                                   const Progress& progress)
{
    const Prepared prepared = stages.prepare(draft, progress);
    return probeNodes(stages, *stages.meanings(draft.recipe.tasks, progress), *prepared.plan,
                      stages.quickParameters(prepared), draft.calibrates(), listener, progress);
}

Tuning tuneDraft(Stages& stages, const Draft& draft, const Goal& goal, const TuningListener& listener,
                 const Progress& progress)
{
    Recipe judged = draft.recipe;
    std::ranges::copy_if(goal.figures, std::back_inserter(judged.goals),
                         [&](const FigureGoal& one) { return !contains(draft.recipe.goals, one); });
    Goal whole = goal;
    whole.figures = judged.goals;
    SampleSet evaluation = openEvaluationSamples(stages, judged, draft.calibrates(), batchesFor(*draft.plan), progress);
    const Prepared prepared = stages.prepare(draft, progress);
    const CalibrationSummary summary = prepared.methods->adjustments.informed(prepared.statistics().summary());
    // The search changes only marks, so all its recipes share the calibration and the methods.
    const auto marked = [&](const Recipe& recipe, const Plan& plan) {
        const auto shared = std::make_shared<const Plan>(plan);
        return Prepared{{recipe, shared}, prepared.calibration, prepared.methods, shared};
    };
    const TuningProblem problem{
        .model = *stages.model(),
        .recipe = draft.recipe,
        .target = draft.plan->target,
        .summary = draft.calibrates() ? &summary : nullptr,
        .parametersOf = [&](const Recipe& recipe,
                            const Plan& plan) { return stages.quickParameters(marked(recipe, plan)); },
        .quantize = [&](const Recipe& recipe, const Plan& plan,
                        const Progress& quiet) { return stages.quantized(marked(recipe, plan), quiet)->quantization; },
        .budget = stages.inputs().budget,
        .meanings = meaningsForGoal(stages, draft.recipe.tasks, goal, evaluation, progress),
        .scriptOf =
            [&](const Graph& model) {
                return scriptFigureOf(stages, draft.recipe, &model, {progress.stop}).value_or(TaskFigure());
            },
        .runtime = stages.runtimeFor(draft.recipe)};
    return searchMarks(problem, whole, stages.samples().calibration(progress), std::move(evaluation), listener,
                       progress);
}

Analysis analyzeForeignModel(Stages& stages, const Path& file, const Recipe& recipe, const Target& target,
                             const Progress& progress)
{
    const Model& model = *stages.model();
    SampleSet samples = openEvaluationSamples(stages, recipe, false, batchesForFile(file), progress);
    Analysis analysis = compare(
        model, file, target, samples, progress, [&] { return *stages.meanings(recipe.tasks, progress); },
        stages.runtimeFor(recipe));
    assessVerdict(stages, recipe, scriptFigureOf(stages, recipe, file, progress), analysis.verdict);
    addFindingsOfData(stages, {}, nullptr, analysis.verdict);

    SampleSet few = stages.samples().evaluation(false, progress, batchesForFile(file));
    few.thin(samplesForForeignStatistics);
    const Progress looking{progress.stop, [&](const std::string&, std::size_t done, std::size_t total) {
                               progress.report(phrase("Looking for causes"), done, total);
                           }};
    diagnoseForeignModel(model, target, calibrate(model.tidied(), few, looking), stages.inputs().data, samples,
                         analysis, looking);
    analysis.verdict.nextStep = nextStepFor(analysis.verdict, true);
    analysis.comparedFiles.requireUnchanged();
    return analysis;
}

std::vector<NodeId> unreadableLayersOf(const Model& model, const Verdict& comparison, const ForeignPlan& foreign)
{
    std::vector<NodeId> unreadable;
    for (const NodeRun& run : comparison.nodes) {
        const NodeId id = model.tidiedNode(run.node);
        if (!run.isInteger || !id || contains(foreign.rescaledNodes, id))
            continue;
        const Node& node = model.tidied()[id];
        if (hasWeights(node) && model.tidied().constantOf(node.input(weightSlot)) &&
            !isQuantized(foreign.plan.nodes[id].precision))
            unreadable.push_back(run.node);
    }
    return unreadable;
}

SensitivityRanking rankForeignSensitivity(Stages& stages, const Analysis& comparison, const Target& target,
                                          const SensitivityListener& listener, const Progress& progress)
{
    ForeignPlan foreign = describeForeignModel(*stages.model(), target, *comparison.counterparts);
    const Model& model = *stages.model();
    std::vector<std::string> unreadable;
    for (const NodeId id : unreadableLayersOf(model, comparison.verdict, foreign))
        unreadable.push_back(model.source()[id].name);
    for (const NodeId id : foreign.rescaledNodes)
        foreign.plan.nodes[id].precision = Precision::Float32;
    SensitivityRanking ranking =
        probeNodes(stages, comparison.verdict.meanings(), foreign.plan, foreign.parameters, false, listener, progress);
    ranking.leftOut = sourceNamesOf(model, foreign.rescaledNodes);
    ranking.unreadable = std::move(unreadable);
    return ranking;
}

} // namespace quantscope
