#include "core/pipeline/stages.h"

#include "core/calibration/statistics_file.h"
#include "core/graph/graph_digest.h"
#include "core/pipeline/sample_shapes.h"
#include "core/pipeline/user_metric.h"
#include "core/settings/method_settings.h"

namespace quantscope {
namespace {

/// Statistics files are of the model as it was loaded. What an adaptation has added has none, and so stays in float.
Statistics carriedOver(const Statistics& statistics, const Graph& from, const Graph& to)
{
    Statistics carried{IdVector<ValueId, Histogram>(to.values().size()), statistics.data, statistics.nonFinite,
                       IdVector<ValueId, ChannelStatistics>(to.values().size())};
    for (const ValueId id : activationsOf(to)) {
        if (const ValueId known = from.findValue(to[id].name)) {
            carried.values[id] = statistics.values[known];
            carried.channels[id] = statistics.channels[known];
        }
    }
    return carried;
}

} // namespace

std::optional<Target> targetIfLoadable(const Recipe& recipe)
{
    try {
        return loadTarget(recipe.target, recipe.chip);
    } catch (const Error&) {
        return std::nullopt;
    }
}

Error needsCalibrationSamples(const Draft& draft, bool hasStatistics)
{
    const std::string effort = nameIn(effortNames, draft.recipe.effort);
    if (!hasStatistics && draft.plan->needsCalibration())
        return {codes::needsSamples, Message("Static quantization needs samples to calibrate on")};
    if (!presetApplies(draft.recipe, *draft.plan))
        return {codes::needsSamples,
                Message::byAudience(
                    Message("The methods that the recipe asks for need calibration samples. Give --data PATH"),
                    Message("The methods that the recipe asks for need calibration samples"))};
    if (!hasStatistics)
        return {codes::needsSamples, Message("The effort best fits weights to samples, and there are none")};
    return {
        codes::needsSamples,
        Message::byAudience(
            Message("The effort {} tries repairs on some calibration samples. Give --data PATH besides the statistics, "
                    "or use --effort fast",
                    effort),
            Message("The effort {} tries repairs on some calibration samples, and there are none", effort))};
}

Batches batchesFor(const Plan& plan)
{
    const auto isDynamic = [](const NodePlan& node) { return node.scheme().activations.isDynamic(); };
    return std::ranges::any_of(plan.nodes, isDynamic) ? Batches::AsGiven : Batches::CutIntoRows;
}

Stages::Stages(std::shared_ptr<const Model> model, PipelineInputs inputs, std::shared_ptr<Permissions> permissions)
    : m_model(std::move(model)), m_inputs(std::move(inputs)), m_permissions(std::move(permissions)),
      m_samples(*m_model, m_inputs.data, m_inputs.decoder), m_store(*m_model, m_inputs.cache),
      m_estimator(*m_model, m_inputs.budget),
      m_noCalibration(std::make_shared<const CalibrationResult>(CalibrationResult{Statistics::none(m_model->tidied())}))
{
}

Draft Stages::draft(const Recipe& recipe)
{
    const std::optional<Target> target = targetIfLoadable(recipe);
    const auto make = [&] {
        if (!target)
            return makePlan(*m_model, recipe);
        Plan plan = makePlan(*m_model, recipe, *target);
        if (!canCalibrate())
            plan = withoutCalibration(*m_model, recipe, std::move(plan));
        warnOfConflictingMethods(recipe, plan);
        // Weights must not be fitted to noise, nor to samples that were given only to be measured on.
        const DataChoice& data = m_inputs.data;
        plan.gainsFromSamples = plan.mode == Mode::WeightOnly && hasFourBitWeights(plan) && !m_isForRepairs &&
                                !data.calibration.isRandom && data.calibration.path != data.evaluationPath &&
                                data.calibration.namesSamples();
        return plan;
    };
    return {recipe, m_drafts.get({recipe, target ? target->digest : ""}, make)};
}

std::shared_ptr<const CalibrationResult> Stages::calibration(const Progress& progress)
{
    return m_calibration.get({}, [&] {
        if (!m_inputs.statisticsFiles.empty())
            return calibrationFromFiles(progress);
        SampleSet samples = m_samples.calibration(progress);
        if (m_inputs.data.calibration.pictures != PictureOptions() ||
            (m_inputs.data.calibration.text != TextOptions() && !samples.holdsText()))
            m_samples.requireUseOfOptions(m_samples.evaluation(true, progress));
        FileWatch sampleFiles(samples.files());
        CalibrationResult result = m_store.calibrate(samples, progress);
        result.sampleFiles = std::move(sampleFiles);
        return result;
    });
}

CalibrationResult Stages::calibrationFromFiles(const Progress& progress) const
{
    const Model& loaded = m_model->unadapted() ? *m_model->unadapted() : *m_model;
    LabelledStatistics read =
        readStatistics(m_inputs.statisticsFiles, digestOf(loaded.source()), loaded.tidied(), progress);
    read.requireWholeSets();
    std::function<SampleSet()> openSamples;
    if (m_inputs.data.calibration.namesSamples())
        openSamples = [&] { return SampleSource(loaded, m_inputs.data, m_inputs.decoder).calibration(progress); };
    Message mismatch = read.mismatchWith(openSamples, progress);
    if (m_model->unadapted())
        read.statistics = carriedOver(read.statistics, loaded.tidied(), m_model->tidied());
    return {.statistics = std::move(read.statistics), .mismatch = std::move(mismatch)};
}

Stages::MethodsKey Stages::methodsKeyOf(const Draft& draft)
{
    const Recipe settings = methodSettingsOf(withoutConflictingMethods(draft.recipe));
    return {{settings, draft.plan->target.digest}, presetApplies(draft.recipe, *draft.plan)};
}

std::shared_ptr<const MethodSelection> Stages::methods(const Draft& draft, const Progress& progress,
                                                       const std::function<void(double gainDb)>& onGain)
{
    if (!needsMethods(draft.recipe, *draft.plan))
        return m_noMethods;
    const std::shared_ptr<const CalibrationResult> calibrated = calibration(progress);
    if (!m_inputs.data.calibration.namesSamples())
        throw needsCalibrationSamples(draft, true);
    const MethodsKey key = methodsKeyOf(draft);
    return m_methods.get(key, [&] {
        const MethodSubject subject{.model = *m_model,
                                    .settings = key.settings.recipe,
                                    .target = draft.plan->target,
                                    .statistics = calibrated->statistics,
                                    .openSamples = [&] { return m_samples.calibration(progress); },
                                    .budget = m_inputs.budget,
                                    .usesPreset = key.usesPreset,
                                    .meanings = [&] { return *meanings(draft.recipe.tasks, progress); },
                                    .onGain = onGain,
                                    .isForRepairs = m_isForRepairs};
        return m_store.selectMethods(subject, calibrated->digest, progress);
    });
}

std::shared_ptr<const Plan> Stages::informedPlan(const PlanKey& key, const Statistics& statistics)
{
    return m_plans.get(key, [&] {
        CalibrationSummary summary = statistics.summary();
        if (key.methods)
            summary = key.methods->adjustments.informed(std::move(summary));
        Plan plan = makePlan(*m_model, key.draft.recipe, key.draft.plan->target, &summary);
        warnOfConflictingMethods(key.draft.recipe, plan);
        return plan;
    });
}

Prepared Stages::prepare(const Draft& draft, const Progress& progress)
{
    draft.plan->requireUsable();
    if (!draft.calibrates())
        return {draft, m_noCalibration, m_noMethods, draft.plan};
    if (!canCalibrate())
        throw needsCalibrationSamples(draft, false);
    Prepared prepared{draft, calibration(progress), methods(draft, progress)};
    prepared.plan = informedPlan({draft, prepared.methods}, prepared.statistics());
    prepared.plan->requireUsable();
    return prepared;
}

std::shared_ptr<const Plan> Stages::knownPlan(const Draft& draft)
{
    const std::shared_ptr<const CalibrationResult> calibrated = knownCalibration();
    if (!calibrated || !draft.calibrates() || draft.plan->hasErrors())
        return draft.plan;
    const bool hasMethods = needsMethods(draft.recipe, *draft.plan);
    return informedPlan({draft, hasMethods ? m_methods.find(methodsKeyOf(draft)) : m_noMethods},
                        calibrated->statistics);
}

bool Stages::isPrepared(const Draft& draft) const
{
    if (needsMethods(draft.recipe, *draft.plan))
        return m_methods.find(methodsKeyOf(draft)) != nullptr;
    return !draft.plan->needsCalibration() || knownCalibration();
}

QuantizationInputs Stages::inputsOf(const Prepared& prepared) const
{
    return {*m_model, *prepared.plan, prepared.recipe(), prepared.statistics()};
}

QuantizationParameters Stages::quickParameters(const Prepared& prepared) const
{
    return prepared.methods->adjustments.parametersFor(inputsOf(prepared));
}

std::shared_ptr<const Reconstruction> Stages::knownReconstruction(const Prepared& prepared)
{
    const std::string key = prepared.methods->adjustments.reconstructionKey(inputsOf(prepared));
    if (prepared.methods->reconstruction->key == key)
        return prepared.methods->reconstruction;
    const MethodCache cache = m_store.cacheFor(prepared.calibration->digest, m_inputs.budget);
    const std::optional<std::string> bytes = cache.find ? cache.find(key) : std::nullopt;
    return bytes ? std::make_shared<const Reconstruction>(parseReconstruction(*bytes)) : nullptr;
}

QuantizedModel Stages::quantizeAnew(const Prepared& prepared, const Progress& progress)
{
    const MethodSelection& methods = *prepared.methods;
    QuantizationParameters parameters = quickParameters(prepared);
    std::vector<Finding> findings = methods.findings;
    if (methods.reconstruction) {
        std::shared_ptr<const Reconstruction> reconstruction = knownReconstruction(prepared);
        if (!reconstruction) {
            reconstruction = std::make_shared<const Reconstruction>(
                methods.adjustments.reconstruct(inputsOf(prepared), parameters, progress));
            if (const MethodCache cache = m_store.cacheFor(prepared.calibration->digest, m_inputs.budget); cache.store)
                cache.store(reconstruction->key, serializeReconstruction(*reconstruction));
        }
        reconstruction->applyTo(parameters);
        std::ranges::move(budgetFindingsOf(reconstruction->limits, m_inputs.budget), std::back_inserter(findings));
    }
    std::vector<RepairStep> steps = stepsInEffect(methods, inputsOf(prepared), findings);
    return {quantize(*prepared.plan, std::move(parameters)), std::move(findings), std::move(steps)};
}

std::shared_ptr<const QuantizedModel> Stages::quantized(const Prepared& prepared, const Progress& progress)
{
    const auto make = [&] { return quantizeAnew(prepared, progress); };
    if (m_model->tidied().constantBytes() > m_inputs.budget.weightsKeptQuantized)
        return std::make_shared<const QuantizedModel>(make());
    return m_quantized.get({prepared.draft, prepared.methods}, make);
}

Quantization Stages::quickQuantization(const Prepared& prepared)
{
    if (const std::shared_ptr<const QuantizedModel> exact = m_quantized.find({prepared.draft, prepared.methods}))
        return exact->quantization;
    QuantizationParameters parameters = quickParameters(prepared);
    if (const std::shared_ptr<const Reconstruction>& ofDefaults = prepared.methods->reconstruction) {
        if (const std::shared_ptr<const Reconstruction> known = knownReconstruction(prepared))
            known->applyTo(parameters);
        else
            biasesThatStillApply(*ofDefaults, m_model->tidied(), *prepared.plan).applyTo(parameters);
    }
    return quantize(*prepared.plan, std::move(parameters));
}

std::optional<Snr> Stages::estimate(const Prepared& prepared, const Progress& progress)
{
    // The weights that GPTQ chose under the defaults say nothing of those under other marks.
    if (prepared.methods->adjustments.fitsWeightsToInputs())
        return std::nullopt;
    const auto quantizeQuickly = [&] { return quickQuantization(prepared); };
    try {
        return m_estimator.estimate(
            *prepared.plan, *meanings(prepared.recipe().tasks, progress), quantizeQuickly,
            m_samples.evaluation(prepared.draft.calibrates(), progress, batchesFor(*prepared.plan)), progress);
    } catch (const Error&) {
        // The analysis meets the same cause, and says more about it.
        return std::nullopt;
    }
}

std::shared_ptr<const Reference> Stages::reference()
{
    if (keepsReference())
        return m_reference.get({}, [&] { return Reference(*m_model, m_inputs.budget); });
    std::unique_lock lock(m_lock);
    if (std::shared_ptr<const Reference> inUse = m_referenceInUse.lock())
        return inUse;
    lock.unlock();
    auto loaded = std::make_shared<const Reference>(*m_model, m_inputs.budget);
    lock.lock();
    m_referenceInUse = loaded;
    return loaded;
}

void Stages::warmUp(const OutputTasks& tasks, const Progress& progress)
{
    if (!m_inputs.data.namesSamples() || m_model->source().constantBytes() > Budget::weightsCopiedFreely)
        return;
    try {
        reference();
        meanings(tasks, {progress.stop});
    } catch (const Error&) {
        // The stage that needs them meets the same cause, in its turn.
        return;
    }
}

std::shared_ptr<LayerMemory> Stages::layerMemory(SampleSet& samples, const Progress& progress)
{
    // The weights of a large model fill the memory already, and in a stream each recipe feeds back other states.
    if (m_model->tidied().constantBytes() > m_inputs.budget.weightsKeptQuantized ||
        !m_inputs.data.calibration.carried.empty())
        return nullptr;
    return *m_layerMemories.get(samples.digest(progress), [&] {
        return std::make_shared<LayerMemory>(m_model->tidied(), samples, m_inputs.budget, progress);
    });
}

std::shared_ptr<const OutputMeanings> Stages::meanings(const OutputTasks& tasks, const Progress& progress)
{
    return m_meanings.get(tasks, [&] {
        SampleSet samples = m_inputs.data.calibration.namesSamples() ? m_samples.calibration(progress)
                                                                     : m_samples.evaluation(false, progress);
        // A large reference would hold a copy of the weights all through the methods, for these few runs.
        const Graph& graph = m_model->tidied();
        const std::shared_ptr<const Executor> floatModel =
            keepsReference() && graph.constantBytes() <= Budget::weightsCopiedFreely
                ? reference()->executor()
                : std::make_shared<RuntimeExecutor>(
                      std::make_shared<Session>(graph, graph.main().outputs, Optimization::None, Footprint::Small));
        return findMeanings(graph, *floatModel, samples, tasks, m_samples.hints(progress), progress);
    });
}

std::shared_ptr<const SampleShapes> Stages::sampleShapes(const Progress& progress)
{
    return m_sampleShapes.get({}, [&] { return findSampleShapes(m_model->source(), m_samples, progress); });
}

double Stages::floatScriptFigure(const std::string& command, const Progress& progress)
{
    return *m_floatScriptFigures.get(command, [&] {
        return m_model->files().empty() ? runUserMetric(command, m_model->source(), progress)
                                        : runUserMetric(command, m_model->path(), progress);
    });
}

} // namespace quantscope
