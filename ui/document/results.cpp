#include "ui/document/results.h"

#include "core/analysis/comparison.h"
#include "core/plan/explain.h"
#include "core/repair/study.h"

namespace quantscope {

Measurement::Measurement(Analysis analysis, const Model& model, const Plan& plan)
    : m_analysis(std::move(analysis)), m_byValue(model.tidied().values().size()),
      m_byNode(model.source().nodes().size()), m_runs(m_byNode.size())
{
    for (const auto* reports : {&m_analysis.tensors, &m_analysis.constants}) {
        for (const TensorReport& report : *reports)
            m_byValue[report.value] = &report;
    }
    for (const NodeId id : model.source().order())
        m_byNode[id] = ofTensor(roundedResultOf(model, plan, id));
    for (const NodeRun& run : m_analysis.verdict.nodes)
        m_runs[run.node] = &run;
}

Results::Results(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::opened, this, [this] {
        m_current = m_pinned = nullptr;
        m_comparedFile.clear();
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
    m_comparedRecipe = m_document.recipe();
    analyze();
}

void Results::invalidate()
{
    if (m_document.recipe() != m_comparedRecipe)
        m_comparedFile.clear();
    m_isStale = true;
    m_estimate.reset();
    m_hasSensitivity = false;
    m_sensitivity.clear();
    m_moduleSensitivity.clear();
    m_standIns.clear();
    m_failure.clear();
    // Calibration depends on nothing in the recipe, and the study of repairs on no mark, so an edit lets them finish.
    const Workbench* workbench = m_document.workbench().get();
    if (m_stage != Stage::Preparing || !workbench ||
        (workbench->evidence(m_document.recipe()) && defaultsOf(m_document.recipe()) != m_preparedDefaults)) {
        m_jobs.cancel();
        m_stage = Stage::Idle;
    }
    advance();
    emit changed();
}

void Results::advance()
{
    const std::shared_ptr<Workbench> workbench = m_document.workbench();
    if (!m_isWanted || m_stage != Stage::Idle || !m_failure.isEmpty() || !m_document.model())
        return;
    const bool followsRecipe = m_comparedFile.empty() && !m_document.model()->isQuantized();
    if (!m_document.model()->isQuantized() && (!workbench || (followsRecipe && !m_document.plan()->errors.empty())))
        return;
    if (followsRecipe && !workbench->isPreparedFor(m_document.recipe(), *m_document.plan())) {
        m_stage = Stage::Preparing;
        m_preparedDefaults = defaultsOf(m_document.recipe());
        m_jobs.start(
            [workbench, recipe = m_document.recipe(), plan = m_document.plan()](const Progress& progress) {
                workbench->statistics(progress);
                return workbench->repairs(recipe, *plan, progress);
            },
            [this](const std::shared_ptr<const Repairs>&) {
                m_stage = Stage::Idle;
                m_document.refinePlan();
                advance();
            });
    } else if (m_isStale) {
        startAnalysis();
    } else if (followsRecipe && !m_hasSensitivity &&
               (m_showsSensitivity || m_document.view().colouring == Colouring::Sensitivity)) {
        startSensitivity();
    }
}

void Results::startAnalysis()
{
    m_stage = Stage::Analyzing;
    m_jobs.launch([this, workbench = m_document.workbench(), model = m_document.model(), recipe = m_document.recipe(),
                   plan = m_document.plan(),
                   compared = m_comparedFile](const Progress& progress, const JobRunner::Post& post) {
        Analysis analysis;
        if (model->isQuantized()) {
            std::optional<SampleSet> samples =
                workbench ? std::optional(workbench->evaluationSamples(progress)) : std::nullopt;
            analysis.verdict = validateModel(*model, plan->target, samples ? &*samples : nullptr, progress);
        } else if (compared.empty()) {
            post([this, estimate = workbench->estimate(recipe, *plan, progress)] { setEstimate(estimate); });
            analysis = workbench->analyze(recipe, *plan, progress);
        } else {
            analysis = workbench->compare(compared, plan->target, progress);
        }
        post([this, measurement = std::make_shared<const Measurement>(std::move(analysis), *model, *plan)] {
            m_current = measurement;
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
    m_stage = Stage::Sensing;
    m_jobs.launch([this, workbench = m_document.workbench(), recipe = m_document.recipe(),
                   plan = m_document.plan()](const Progress& progress, const JobRunner::Post& post) {
        const auto deliver = [&](const Sensitivity& result) {
            post([this, result] {
                (result.node ? m_sensitivity[result.node] : m_moduleSensitivity[result.module]) = result;
                if (!m_announcement.isActive())
                    m_announcement.start();
            });
        };
        post([this, standIns = workbench->measureSensitivity(recipe, *plan, deliver, progress)] {
            m_standIns = standIns;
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
