#include "ui/document/results.h"

#include "core/pipeline/run_records.h"
#include "core/plan/explain.h"
#include "core/runs/run_details.h"
#include "core/workflow/task_choices.h"

namespace quantscope {
namespace {

void waitFor(const std::future<void>& event, const Progress& progress)
{
    constexpr std::chrono::milliseconds betweenLooks(20);
    while (event.wait_for(betweenLooks) != std::future_status::ready)
        progress.throwIfCancelled();
}

std::shared_ptr<const Measurement> measurementOfCopy(Analysis analysis, const Model& model, const Plan& plan)
{
    return std::make_shared<const Measurement>(std::make_shared<const Analysis>(std::move(analysis)), model, plan);
}

} // namespace

Measurement::Measurement(std::shared_ptr<const Analysis> analysis, const Model& model, const Plan& plan)
    : m_given(std::move(analysis)), m_analysis(withValuesOf(model, m_given)), m_byValue(model.tidied().values().size()),
      m_byNode(model.source().nodes().size()), m_runs(m_byNode.size())
{
    for (const auto* reports : {&m_analysis->tensors, &m_analysis->constants}) {
        for (const TensorReport& report : *reports)
            m_byValue[report.value] = &report;
    }
    for (const NodeId id : model.source().order())
        m_byNode[id] = ofTensor(roundedResultOf(model, plan, id));
    for (const NodeRun& run : m_analysis->verdict.nodes)
        m_runs[run.node] = &run;
}

Results::Results(Document& document, Runs& runs, QObject* parent) : QObject(parent), m_document(document), m_runs(runs)
{
    connect(&document, &Document::aboutToOpen, this, [this] {
        m_comparedFile.clear();
        m_repeated.reset();
        m_samples.reset();
        m_knownSnr.reset();
    });
    connect(&document, &Document::opened, this, &Results::startOver);
    connect(&document, &Document::planChanged, this, &Results::invalidate);
    connect(&document, &Document::viewChanged, this, &Results::advance);
    connect(&document, &Document::dataChanged, this, &Results::followNewData);
    connect(&runs, &Runs::restored, this, [this](int number) {
        if (const Run* run = m_runs.find(number); run && run != m_runs.current())
            compareWith(run->comparedFile);
    });
    connect(&runs, &Runs::baselineChanged, this, [this] {
        if (followBaseline())
            emit changed();
    });
    // Results come in bursts, and each view redraws as a whole.
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(50);
    connect(&m_announcement, &QTimer::timeout, this, &Results::sensitivityChanged);
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        stopPreliminaryAnalysis();
        m_stage = Stage::Idle;
        m_waiting.invalidate();
        m_failure = message;
        m_estimate.reset();
        emit changed();
    });
}

void Results::startOver()
{
    m_current = nullptr;
    m_baseline = nullptr;
    m_isStale = true;
    m_isWanted = false;
    m_failure.clear();
    m_estimate.reset();
    forgetSensitivity();
    stop();
    m_runs.show(0, false);
    emit changed();
    // Queued, so that every view has taken the new model before a run's figures arrive.
    QMetaObject::invokeMethod(this, &Results::follow, Qt::QueuedConnection);
}

void Results::followNewData()
{
    m_samples.reset();
    m_knownSnr.reset();
    stop();
    follow();
}

void Results::follow()
{
    m_isWanted = true;
    invalidate();
}

void Results::analyze()
{
    m_repeated = m_document.recipe();
    follow();
}

void Results::stop()
{
    m_stage = Stage::Idle;
    m_waiting.invalidate();
    stopPreliminaryAnalysis();
    m_jobs.cancel();
}

void Results::cancel()
{
    m_isWanted = false;
    m_repeated.reset();
    stop();
    setEstimate({});
}

void Results::compareWith(const Path& quantized)
{
    m_comparedFile = quantized;
    m_document.protect(m_comparedFile);
    m_comparedRecipe = m_document.recipe();
    follow();
}

void Results::forgetSensitivity()
{
    m_hasSensitivity = false;
    m_isSensitivityByTask = false;
    m_sensitivity.clear();
    m_moduleSensitivity.clear();

    m_warnings.clear();
}

void Results::invalidate()
{
    if (!m_document.model())
        return;
    const Recipe& recipe = m_document.recipe();
    if (!differOnlyInJudging(m_comparedRecipe, recipe))
        m_comparedFile.clear();
    if (m_repeated != recipe)
        m_repeated.reset();
    m_hasNewLayers = false;
    m_estimate.reset();
    m_failure.clear();
    forgetSensitivity();

    if (m_preliminaryRecipe != recipe)
        stopPreliminaryAnalysis();
    // Calibration depends on nothing in the recipe, and the choice of methods on no mark, so an edit lets them finish.
    if (m_stage != Stage::Idle && (m_stage != Stage::Preparing || !m_comparedFile.empty() ||
                                   !m_document.pipeline()->sharesPreparation(m_preparing, recipe)))
        stop();
    showKnownFigures();
    if (m_isStale && m_isWanted)
        m_estimate = knownSnr();
    advance();
    announce();
}

void Results::showKnownFigures()
{
    const History& history = m_runs.history();
    const Run wanted =
        runToMeasure(*m_document.pipeline(), m_document.recipe(), m_comparedFile, m_document.plan()->target);
    const Run* known = history.findMeasured(wanted, m_samples);
    // Causes are looked for only where a result is not good, so another grade needs its findings renewed.
    bool hasOtherGrade = false;
    if (known && known->recipe.goals != wanted.recipe.goals) {
        const Grade before = known->verdict().assessment.grade;
        known = m_runs.rejudge(*known, wanted.recipe.goals);
        hasOtherGrade = known && known->verdict().assessment.grade != before;
    }
    if (known)
        show(known, m_repeated || isOutdated(*known, wanted));
    else if (!m_current || m_currentFile != m_comparedFile)
        show(m_comparedFile.empty() ? history.find(history.latestShown) : nullptr, true);
    else if (!m_isPreliminary || !m_preliminaryRecipe)
        m_isStale = true;
    m_needsAnalysis = m_isStale || m_isPreliminary || hasOtherGrade || (known && !known->hasDetails);
    followBaseline();
}

bool Results::isOutdated(const Run& run, const Run& wanted) const
{
    const bool mayUseRuntimeNow = run.hasFinding(codes::runtimeNotLoaded) && m_document.usesRuntime();
    const bool mayRunCommandNow = run.hasFinding(codes::scriptNotRun) && !m_document.hasUnconfirmedCommand();
    // The canvas draws another tool's own graph, which only its latest run holds.
    const bool lacksFile =
        run.isOfFile() && (!run.analysis->compared || !run.analysis->comparedFiles.changedFile().empty());
    return run.engine != wanted.engine || mayUseRuntimeNow || mayRunCommandNow || lacksFile;
}

void Results::show(const Run* run, bool isStale)
{
    // Which tensor stands for a node depends on the plan, which may have learnt from calibration since.
    m_current = run ? measurementOf(*run) : nullptr;
    m_shownRun = run ? run->number : 0;
    m_currentFile = m_comparedFile;
    m_isStale = isStale;
    m_isPreliminary = false;
    if (!isStale)
        stopPreliminaryAnalysis();
    if (run && !isStale)
        m_document.setGuessedTasks(guessedTasksOf(run->verdict()));
}

std::shared_ptr<const Measurement> Results::measurementOf(const Run& run) const
{
    return std::make_shared<const Measurement>(run.analysis, *m_document.model(), *m_document.plan());
}

bool Results::followBaseline()
{
    const Run* run = m_runs.baseline();
    if (run ? m_baseline && m_baseline->isOf(*run->analysis) : !m_baseline)
        return false;
    m_baseline = run ? measurementOf(*run) : nullptr;
    return true;
}

void Results::announce()
{
    m_runs.show(m_current ? m_shownRun : 0, !m_isStale);
    emit changed();
}

void Results::advance()
{
    if (!m_isWanted || !m_failure.isEmpty() || !m_document.model())
        return;
    const Pipeline& pipeline = *m_document.pipeline();
    const bool isFloatModel = !m_document.model()->isQuantized();
    const bool followsRecipe = isFloatModel && m_comparedFile.empty();
    if (pipeline.lacksSamples(analysisJob()) || (followsRecipe && m_document.plan()->hasErrors()))
        return;
    if (m_stage == Stage::Preparing && m_repairGainDb)
        startPreliminaryAnalysis();
    if (m_stage != Stage::Idle)
        return;

    const bool wantsSensitivity = m_document.view().colouring == Colouring::Sensitivity;
    if (!m_needsAnalysis && !m_samples && m_shownRun != 0)
        startSampleCheck();
    else if (followsRecipe && !pipeline.isPrepared(m_document.recipe()))
        startPreparation();
    else if (m_needsAnalysis)
        startAnalysis();
    else if (isFloatModel && wantsSensitivity && !m_hasSensitivity)
        startSensitivity();
}

/// A run is shown at once, and is taken back if the files of its samples have changed since.
void Results::startSampleCheck()
{
    m_stage = Stage::CheckingSamples;
    m_jobs.start(
        [pipeline = m_document.pipeline()](const Progress& progress) {
            progress.report(phrase("Checking the samples"));
            return identifySamples(*pipeline, {}, progress);
        },
        [this](const SampleIdentity& samples) {
            m_stage = Stage::Idle;
            m_samples = samples;
            if (m_runs.shown() && m_runs.shown()->samples == samples)
                advance();
            else
                invalidate();
        });
}

void Results::startPreparation()
{
    m_stage = Stage::Preparing;
    m_preparing = m_document.recipe();
    m_repairGainDb.reset();
    if (m_needsAnalysis && !m_waiting.isValid())
        m_waiting.start();
    m_jobs.launch([this, pipeline = m_document.pipeline(),
                   job = jobs::Prepare{m_preparing}](const Progress& progress, const JobRunner::Post& post) {
        bool hasBegun = false;
        const auto showGain = [&](double gainDb) {
            if (!std::exchange(hasBegun, true)) {
                // The first result comes sooner if it has all cores to itself.
                Hold hold = std::make_shared<std::promise<void>>();
                const std::future<void> released = hold->get_future();
                post([this, hold = std::move(hold)] { beginRepairs(hold); });
                waitFor(released, progress);
            }
            post([this, gainDb] {
                m_repairGainDb = gainDb;
                if (isPreliminary())
                    emit estimateChanged();
            });
        };
        pipeline->run(job, {.progress = progress, .onRepairs = showGain});
        post([this] {
            m_stage = Stage::Idle;
            m_document.refinePlan();
            advance();
            // No analysis follows for a known run, and what waits for the final plan has to hear of it.
            if (!m_needsAnalysis)
                emit changed();
        });
    });
}

void Results::beginRepairs(const Hold& hold)
{
    // Calibration is done, and that is all that a plain result needs.
    m_document.refinePlan();
    if (m_stage != Stage::Preparing)
        return;
    m_repairGainDb = 0;
    startPreliminaryAnalysis(hold);
}

/// It fails silently, since the analysis that follows meets the same cause, and says more about it.
void Results::startPreliminaryAnalysis(const Hold& hold)
{
    // The methods keep their memory meanwhile, which a large model cannot afford twice.
    const bool isLarge = m_document.model()->tidied().constantBytes() > Budget().weightsKeptQuantized;
    if (!m_isStale || m_preliminaryRecipe || isLarge)
        return;
    m_preliminaryRecipe = m_document.recipe();
    m_preliminaryJobs.launch([this, pipeline = m_document.pipeline(), job = jobs::Analyze{m_document.recipe(), true},
                              model = m_document.model(), plan = m_document.plan(),
                              hold](const Progress& progress, const JobRunner::Post& post) {
        const auto deliver = [&](const Analysis& analysis) {
            post([this, measurement = measurementOfCopy(analysis, *model, *plan)] { showPreliminary(measurement); });
        };
        deliver(*pipeline->run(job, {.progress = progress, .onOutputs = deliver}).analysis);
    });
}

void Results::showPreliminary(const std::shared_ptr<const Measurement>& measurement)
{
    m_current = measurement;
    m_shownRun = 0;
    m_currentFile.clear();
    m_isStale = false;
    m_isPreliminary = true;
    announce();
}

void Results::stopPreliminaryAnalysis()
{
    m_preliminaryJobs.cancel();
    m_preliminaryRecipe.reset();
}

Job Results::analysisJob() const
{
    const Recipe& recipe = m_document.recipe();
    if (m_document.model()->isQuantized())
        return jobs::Validate::of(recipe);
    if (!m_comparedFile.empty())
        return jobs::Compare::of(m_comparedFile, recipe);
    return jobs::Analyze{recipe};
}

void Results::startAnalysis()
{
    m_stage = Stage::Analyzing;
    if (!m_waiting.isValid())
        m_waiting.start();
    // A figure that was measured is better than any estimate, which is only shown beside earlier figures.
    const bool wantsEstimate = m_current && (m_isStale || m_isPreliminary) && !knownSnr();
    m_jobs.launch([this, pipeline = m_document.pipeline(), job = analysisJob(), model = m_document.model(),
                   recipe = m_document.recipe(), plan = m_document.plan(), file = m_comparedFile, samples = m_samples,
                   wantsEstimate,
                   stale = isStale() ? m_current : nullptr](const Progress& progress, const JobRunner::Post& post) {
        Listener listener{progress};
        // Even with nothing to show them beside, asking for the layers makes the next edit quick.
        listener.onLayers = [&](Analysis layers) {
            if (!stale)
                return;
            layers.verdict = stale->analysis().verdict;
            post(
                [this, measurement = measurementOfCopy(std::move(layers), *model, *plan)] { showLayers(measurement); });
        };
        if (wantsEstimate)
            listener.onEstimate = [&](const Snr& estimate) { post([this, estimate] { setEstimate(estimate); }); };
        const Result result = pipeline->run(job, listener);
        // The job has fixed the shapes from the samples. Once the document follows, the analysis starts again.
        if (result.model && result.model != model && pipeline->planned(recipe).model != model) {
            post([this] { m_document.refinePlan(); });
            return;
        }
        // A model that is quantized already is only checked, and has no figures to keep.
        std::optional<Run> run;
        if (!result.analysis->verdict.outputs.empty())
            run = runOfResult(*pipeline, result, file, identifySamples(*pipeline, samples, progress));
        post([this, run, measurement = std::make_shared<const Measurement>(result.analysis, *model, *plan)] {
            finishAnalysis(measurement, run);
        });
    });
}

void Results::showLayers(const std::shared_ptr<const Measurement>& measurement)
{
    m_current = measurement;
    m_hasNewLayers = true;
    emit changed();
}

void Results::finishAnalysis(const std::shared_ptr<const Measurement>& measurement, std::optional<Run> run)
{
    stopPreliminaryAnalysis();
    m_current = measurement;
    m_shownRun = 0;
    m_currentFile = m_comparedFile;
    m_isStale = false;
    m_hasNewLayers = false;
    m_isPreliminary = false;
    m_needsAnalysis = false;
    m_repeated.reset();
    m_estimate.reset();
    m_stage = Stage::Idle;
    if (run) {
        run->seconds = static_cast<double>(m_waiting.elapsed()) / 1000;
        m_samples = run->samples;
        m_document.setGuessedTasks(guessedTasksOf(run->verdict()));
        m_shownRun = m_runs.record(std::move(*run));
    }
    m_waiting.invalidate();
    followBaseline();
    advance();
    announce();
}

std::optional<Snr> Results::knownSnr() const
{
    if (m_knownSnr && m_comparedFile.empty() && m_knownSnr->first == m_document.recipe())
        return m_knownSnr->second;
    return std::nullopt;
}

void Results::setEstimate(std::optional<Snr> estimate)
{
    m_estimate = estimate;
    emit estimateChanged();
}

void Results::startSensitivity()
{
    m_stage = Stage::Ranking;
    const jobs::RankSensitivity job{m_document.recipe(), m_comparedFile};
    m_jobs.launch([this, pipeline = m_document.pipeline(), job](const Progress& progress, const JobRunner::Post& post) {
        const auto deliver = [&](const Sensitivity& result) {
            post([this, result] {
                (result.node ? m_sensitivity[result.node] : m_moduleSensitivity[result.module]) = result;
                // The ranking says so only at its end.
                m_isSensitivityByTask = m_isSensitivityByTask || result.task.rank() != result.output.rank();
                if (!m_announcement.isActive())
                    m_announcement.start();
            });
        };
        post([this, result = pipeline->run(job, {.progress = progress, .onSensitivity = deliver})] {
            const SensitivityRanking ranking = result.sensitivity.value_or(SensitivityRanking());

            m_isSensitivityByTask = ranking.isByTask;
            m_warnings = result.warnings;
            // The window has a notice of its own for this.
            std::erase_if(m_warnings, [](const Diagnostic& warning) { return warning.code == codes::fileChanged; });
            m_announcement.stop();
            emit sensitivityChanged();
            m_hasSensitivity = true;
            m_stage = Stage::Idle;
        });
    });
}

std::optional<double> Results::changeOf(ValueId tidiedValue) const
{
    const TensorReport* now = m_current ? m_current->ofTensor(tidiedValue) : nullptr;
    const TensorReport* before = m_baseline ? m_baseline->ofTensor(tidiedValue) : nullptr;
    if (!now || !before || !now->figures.cumulative.value() || !before->figures.cumulative.value())
        return std::nullopt;
    return now->figures.cumulative.db - before->figures.cumulative.db;
}

} // namespace quantscope
