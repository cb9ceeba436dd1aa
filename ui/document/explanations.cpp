#include "ui/document/explanations.h"

#include "core/explain/outline.h"
#include "core/explain/reasons.h"
#include "core/pipeline/explainer.h"
#include "ui/base/strings.h"
#include "ui/document/results.h"

namespace quantscope {

Explanations::Explanations(Document& document, Runs& runs, Results& results, QObject* parent)
    : QObject(parent), m_document(document), m_runs(runs), m_results(results)
{
    // Views hear of a new model before this does, and must not find the nodes of the old one here.
    connect(&document, &Document::aboutToChangeModel, this, [this] {
        m_jobs.cancel();
        m_structureJobs.cancel();
        m_analysis = nullptr;
        m_earlierExplainer = nullptr;
        m_explainer = nullptr;
        m_shares = nullptr;
        m_headline = nullptr;
        m_structure = nullptr;
        m_outline = nullptr;
        m_failure.clear();
    });
    connect(&document, &Document::opened, this, &Explanations::takeModel);
    connect(&results, &Results::changed, this, &Explanations::followResults);
    connect(&runs, &Runs::changed, this, &Explanations::followResults);
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) { m_failure = message; });
    connect(&m_jobs, &JobRunner::busyChanged, this, [this] {
        if (canMeasure())
            emit changed();
    });
}

Explanations::~Explanations() = default;

void Explanations::takeModel()
{
    m_structureJobs.start(
        [model = m_document.model()](const Progress&) {
            auto found = std::make_shared<const ModelStructure>(structureOf(*model));
            return std::pair(found, std::make_shared<const std::vector<OutlineBox>>(outlineOf(*model, *found)));
        },
        [this](const auto& found) {
            std::tie(m_structure, m_outline) = found;
            announce();
        });
    m_shares = nullptr;
    followResults();
    announce();
}

void Explanations::followResults()
{
    const std::shared_ptr<const Model>& model = m_document.model();
    const Run* shown = m_runs.shown();
    // A run of an earlier version of the model has other nodes.
    if (shown && (!model || model->isQuantized() || shown->modelFingerprint != model->fingerprint()))
        shown = nullptr;
    const bool isCurrent = shown && shown == m_runs.current();

    // Old shares may stand in for those of a changed recipe, but never for those of another file.
    std::shared_ptr<const ErrorShares> known = m_explainedFile == m_results.comparedFile() ? m_shares : nullptr;
    const bool hasOwnShares = shown && shown->shares && shown->shares->fits(model->source());
    if (hasOwnShares)
        known = shown->shares;
    const bool isOutOfDate = !isCurrent || !hasOwnShares;
    const std::shared_ptr<const Analysis> analysis = isCurrent ? shown->analysis : nullptr;
    if (analysis == m_analysis && known == m_shares && isOutOfDate == m_isStale)
        return;

    m_shares = std::move(known);
    m_explainedFile = hasOwnShares ? shown->comparedFile : m_results.comparedFile();
    m_isStale = isOutOfDate;
    m_headline = nullptr;
    if (std::exchange(m_analysis, analysis) != analysis)
        replaceExplainer(isCurrent ? shown : nullptr);
    announce();
}

void Explanations::replaceExplainer(const Run* current)
{
    const std::shared_ptr<Explainer> earlier = m_earlierExplainer;
    if (const std::shared_ptr<Explainer> last = std::exchange(m_explainer, nullptr); last && last->isQuick())
        m_earlierExplainer = last;
    m_failure.clear();
    m_jobs.cancel();
    if (!current)
        return;
    if (earlier && earlier->isOf(*m_document.pipeline(), *current->analysis))
        m_explainer = earlier;
    else
        m_explainer = std::make_shared<Explainer>(m_document.pipeline(), current->recipe, current->comparedFile,
                                                  current->analysis);
    if (m_explainer->isQuick())
        measure();
}

bool Explanations::canMeasure() const
{
    return m_explainer && m_runs.current() && (!m_shares || m_isStale) && !m_jobs.isBusy();
}

void Explanations::measure()
{
    if (!canMeasure())
        return;
    m_failure.clear();
    m_jobs.start(
        [explainer = m_explainer](const Progress& progress) {
            return std::make_shared<const ErrorShares>(explainer->measureShares(progress));
        },
        [this, run = m_runs.current()->number](const std::shared_ptr<const ErrorShares>& measured) {
            m_runs.setShares(run, measured);
        });
}

void Explanations::announce()
{
    m_headline = nullptr;
    if (m_shares && m_structure)
        m_headline =
            std::make_shared<const Headline>(headlineOf(m_document.model()->source(), *m_structure, *m_shares));
    emit changed();
}

QString Explanations::headline() const
{
    return m_headline ? toQt(m_headline->text) : QString();
}

QString Explanations::whyOf(NodeId sourceNode) const
{
    return whyOf(std::span(&sourceNode, 1));
}

QString Explanations::whyOf(std::span<const NodeId> sourceNodes) const
{
    if (!m_shares)
        return {};
    const Suspects suspects = Suspects::of({sourceNodes.begin(), sourceNodes.end()}, *m_shares);
    const Cause* cause = m_shares->causeOf(suspects.worst);
    return cause ? toQt(quantscope::whyOf(suspects.share.total(), *cause).sentence()) : QString();
}

ValueId Explanations::guiltyTensorOf(NodeId sourceNode) const
{
    const Cause* cause = m_shares ? m_shares->causeOf(sourceNode) : nullptr;
    return cause ? m_document.model()->tidied().findValue(cause->tensor) : ValueId();
}

} // namespace quantscope
