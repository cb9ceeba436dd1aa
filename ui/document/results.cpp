#include "ui/document/results.h"

#include "core/plan/explain.h"
#include "core/workflow/task_choices.h"

namespace quantscope {

Measurement::Measurement(std::shared_ptr<const Analysis> analysis, const Model& model, const Plan& plan)
    : m_analysis(std::move(analysis)), m_byValue(model.tidied().values().size()),
      m_byNode(model.source().nodes().size()), m_runs(m_byNode.size())
{
    for (const auto* reports : {&m_analysis->tensors, &m_analysis->constants}) {
        for (const TensorReport& report : *reports) {
            if (const ValueId id = model.tidied().findValue(report.name))
                m_byValue[id] = &report;
        }
    }
    for (const NodeId id : model.source().order())
        m_byNode[id] = ofTensor(roundedResultOf(model, plan, id));
    for (const NodeRun& run : m_analysis->verdict.nodes)
        m_runs[run.node] = &run;
}

Measurement::Measurement(const Measurement& other, const Model& model, const Plan& plan)
    : Measurement(other.m_analysis, model, plan)
{
}

Results::Results(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::aboutToOpen, this, [this] {
        m_pinned = nullptr;
        m_comparedFile.clear();
    });
    connect(&document, &Document::opened, this, [this] {
        m_current = nullptr;
        if (m_pinned)
            m_pinned = std::make_shared<const Measurement>(*m_pinned, *m_document.model(), *m_document.plan());
        reset();
    });
    // Results come in bursts, and each view redraws as a whole.
    m_announcement.setSingleShot(true);
    m_announcement.setInterval(50);
    connect(&m_announcement, &QTimer::timeout, this, &Results::sensitivityChanged);
    connect(&document, &Document::planChanged, this, &Results::invalidate);
    connect(&document, &Document::viewChanged, this, &Results::advance);
    connect(&document, &Document::dataChanged, this, &Results::reset);
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_stage = Stage::Idle;
        m_failure = message;
        m_estimate.reset();
        emit changed();
    });
}

void Results::reset()
{
    cancel();

    analyze();
}

void Results::analyze()
{
    m_isWanted = true;
    invalidate();
}

void Results::cancel()
{
    m_jobs.cancel();
    m_stage = Stage::Idle;
    m_isWanted = false;
    setEstimate({});
}

void Results::compareWith(const Path& quantized)
{
    m_comparedFile = quantized;
    m_document.protect(quantized);
    m_comparedRecipe = m_document.recipe();
    analyze();
}

void Results::invalidate()
{
    if (!differOnlyInJudging(m_comparedRecipe, m_document.recipe()))
        m_comparedFile.clear();
    m_isStale = true;
    m_estimate.reset();
    m_hasSensitivity = false;
    m_isSensitivityByTask = false;
    m_sensitivity.clear();
    m_moduleSensitivity.clear();
    m_standIns.clear();
    m_failure.clear();
    m_warnings.clear();
    // Calibration depends on nothing in the recipe, and the choice of methods on no mark, so an edit lets them finish.
    if (m_stage != Stage::Preparing || !m_document.pipeline()->sharesPreparation(m_preparing, m_document.recipe())) {
        m_jobs.cancel();
        m_stage = Stage::Idle;
    }
    advance();
    emit changed();
}

void Results::advance()
{
    if (!m_isWanted || m_stage != Stage::Idle || !m_failure.isEmpty() || !m_document.model())
        return;
    const Pipeline& pipeline = *m_document.pipeline();
    const bool isFloatModel = !m_document.model()->isQuantized();
    const bool followsRecipe = isFloatModel && m_comparedFile.empty();
    if (pipeline.lacksSamples(analysisJob()) || (followsRecipe && m_document.plan()->hasErrors()))
        return;

    const bool wantsSensitivity = m_showsSensitivity || m_document.view().colouring == Colouring::Sensitivity;
    if (followsRecipe && !pipeline.isPrepared(m_document.recipe()))
        startPreparation();
    else if (m_isStale)
        startAnalysis();
    else if (isFloatModel && wantsSensitivity && !m_hasSensitivity)
        startSensitivity();
}

void Results::startPreparation()
{
    m_stage = Stage::Preparing;
    m_preparing = m_document.recipe();
    m_jobs.start([pipeline = m_document.pipeline(), job = jobs::Prepare{m_preparing}](
                     const Progress& progress) { return pipeline->run(job, {progress}); },
                 [this](const Result&) {
                     m_stage = Stage::Idle;
                     m_document.refinePlan();
                     advance();
                 });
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
    m_jobs.launch([this, pipeline = m_document.pipeline(), job = analysisJob(), model = m_document.model(),
                   recipe = m_document.recipe(),
                   plan = m_document.plan()](const Progress& progress, const JobRunner::Post& post) {
        const auto showEstimate = [&](const Snr& estimate) { post([this, estimate] { setEstimate(estimate); }); };
        const Result result = pipeline->run(job, {progress, showEstimate});
        // The job has fixed the shapes from the samples. Once the document follows, the analysis starts again.
        if (result.model && result.model != model && pipeline->planned(recipe).model != model) {
            post([this] { m_document.refinePlan(); });
            return;
        }
        post([this, measurement = std::make_shared<const Measurement>(result.analysis, *model, *plan)] {
            m_current = measurement;
            if (!verdict()->outputs.empty())
                m_document.setGuessedTasks(guessedTasksOf(*verdict()));
            m_estimate.reset();
            m_isStale = false;
            m_stage = Stage::Idle;
            advance();
            emit changed();
        });
    });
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
            m_standIns = ranking.proxyOutputs;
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

void Results::setShowsSensitivity(bool isShown)
{
    m_showsSensitivity = isShown;
    advance();
}

void Results::setPinned(bool isPinned)
{
    m_pinned = isPinned ? m_current : nullptr;
    emit changed();
}

std::optional<double> Results::changeOf(ValueId tidiedValue) const
{
    const TensorReport* now = m_current ? m_current->ofTensor(tidiedValue) : nullptr;
    const TensorReport* before = m_pinned ? m_pinned->ofTensor(tidiedValue) : nullptr;
    if (!now || !before || !now->figures.cumulative.value() || !before->figures.cumulative.value())
        return std::nullopt;
    return now->figures.cumulative.db - before->figures.cumulative.db;
}

} // namespace quantscope
