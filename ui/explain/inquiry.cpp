#include "ui/explain/inquiry.h"

#include "core/base/contains.h"
#include "ui/base/strings.h"

namespace quantscope {

Inquiry::Inquiry(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    connect(&workspace.explanations, &Explanations::changed, this, &Inquiry::followExplanations);
    // The rows hold the ids of the old model, and other views repaint before the explanations say so.
    connect(&workspace.document, &Document::aboutToChangeModel, this, &Inquiry::followExplanations);
    connect(&workspace.document, &Document::aboutToOpen, this, [this] { m_hasChosenGrouping = false; });
    connect(&workspace.selection, &Selection::changed, this,
            [this](const QObject* origin) { m_hasOutsideSelection = origin != this && !m_isShown; });
    connect(&m_evidenceJobs, &JobRunner::failed, this, [this](const QString& message) {
        m_evidence = nullptr;
        m_evidenceFailure = message;
        emit evidenceChanged();
    });
    connect(&m_remedyJobs, &JobRunner::failed, this, [this](const QString& message) { m_remedyFailure = message; });
    connect(&m_remedyJobs, &JobRunner::busyChanged, this, &Inquiry::effectsChanged);
}

void Inquiry::setShown(bool isShown)
{
    m_isShown = isShown;
    if (isShown && m_shares && std::exchange(m_hasOutsideSelection, false))
        goToNode(Suspects::of(m_workspace.selection.nodes(), *m_shares).worst);
    // The estimates that are done are kept, so little is lost.
    if (!isShown && m_remedyJobs.isBusy()) {
        m_remedyJobs.cancel();
        m_needsRemedies = true;
    }
    fetchWhatIsMissing();
}

void Inquiry::followExplanations()
{
    const Explanations& explanations = m_workspace.explanations;
    const std::shared_ptr<Explainer> explainer =
        explanations.shares() && !explanations.isStale() ? explanations.explainer() : nullptr;
    const bool hasOtherResult = std::exchange(m_explainer, explainer) != explainer;
    if (hasOtherResult) {
        m_evidenceJobs.cancel();
        m_needsEvidence = true;
        forgetRemedies();
    }
    if (m_shares != explanations.sharedShares() || m_structure != explanations.structure()) {
        m_shares = explanations.sharedShares();
        m_structure = explanations.structure();
        if (const Headline* headline = explanations.leadingCauses(); headline && !m_hasChosenGrouping)
            m_grouping = headline->grouping;
        makeRows();
    } else if (hasOtherResult) {
        emit choiceChanged();
    }
    fetchWhatIsMissing();
}

void Inquiry::makeRows()
{
    std::vector<ShareRow> made;
    if (m_shares && m_structure)
        made = shareRowsOf(*m_workspace.source(), *m_structure, *m_shares, m_grouping);
    m_rows = std::make_shared<const std::vector<ShareRow>>(std::move(made));
    m_row = m_rows->size();
    m_layer.reset();
    m_evidenceJobs.cancel();
    m_evidence = nullptr;
    m_rankOfSample = 0;
    forgetRemedies();
    emit rowsChanged();
    if (!goTo(0, {})) {
        emit choiceChanged();
        emit evidenceChanged();
    }
}

void Inquiry::setGrouping(Grouping grouping)
{
    m_hasChosenGrouping = true;
    if (std::exchange(m_grouping, grouping) != grouping)
        makeRows();
    fetchWhatIsMissing();
}

bool Inquiry::goTo(std::size_t index, std::optional<std::size_t> layer)
{
    if (index >= rows().size())
        return false;
    const ShareRow& chosen = rows()[index];
    if (!layer || *layer >= chosen.layers.size()) {
        const auto worst = std::ranges::find(chosen.layers, chosen.whole.worst, &Suspects::worst);
        layer = worst == chosen.layers.end() ? std::nullopt : std::optional<std::size_t>(worst - chosen.layers.begin());
    }
    if (index == m_row && layer == m_layer)
        return false;

    m_layer = layer;
    if (std::exchange(m_row, index) != index) {
        m_selector = selectorAcrossLayers(*m_workspace.source(), m_structure->paths, chosen.nodesByLayer());
        forgetRemedies();
    }
    m_evidenceJobs.cancel();
    m_evidence = nullptr;
    m_evidenceFailure.clear();
    m_needsEvidence = true;
    emit choiceChanged();
    emit evidenceChanged();
    return true;
}

bool Inquiry::goToNode(NodeId sourceNode)
{
    const auto holdsNode = [&](const Suspects& group) { return contains(group.nodes, sourceNode); };
    const auto found = std::ranges::find_if(rows(), holdsNode, &ShareRow::whole);
    if (found == rows().end())
        return false;
    goTo(static_cast<std::size_t>(found - rows().begin()),
         static_cast<std::size_t>(std::ranges::find_if(found->layers, holdsNode) - found->layers.begin()));
    return true;
}

void Inquiry::choose(std::size_t index, std::optional<std::size_t> layer)
{
    goTo(index, layer);
    selectInWorkspace();
    fetchWhatIsMissing();
}

void Inquiry::chooseNode(NodeId sourceNode)
{
    if (goToNode(sourceNode))
        choose(m_row, m_layer);
}

void Inquiry::selectInWorkspace()
{
    if (!row())
        return;
    const std::shared_ptr<const Graph> source = m_workspace.source();
    Focus focus;
    if (row()->whole.nodes.size() == 1)
        focus = {source, row()->whole.worst};
    m_workspace.selection.set({row()->whole.nodes, focus, m_selector}, this);
}

const Cause* Inquiry::cause() const
{
    return row() ? m_shares->causeOf(suspects().worst) : nullptr;
}

QString Inquiry::nameOfWorst() const
{
    if (row()->stack && m_layer)
        return tr("%1 in %2").arg(toQt(row()->name), toQt(m_structure->stacks[*row()->stack].layers[*m_layer].name));
    return toQt((*m_workspace.source())[suspects().worst].name);
}

Why Inquiry::why() const
{
    const double share = row()->whole.share.total();
    if (!cause())
        return whyOf(share, m_shares->causeOf(row()->whole.worst) ? *m_shares->causeOf(row()->whole.worst) : Cause());
    if (row()->stack && m_layer)
        return whyOf(share, m_structure->stacks[*row()->stack].layers[*m_layer].name, suspects().share.total(),
                     *cause());
    const NodeId worst = suspects().worst;
    return whyOf(share, (*m_workspace.source())[worst].name, m_shares->of(worst).total(), *cause());
}

void Inquiry::showSample(std::size_t rank)
{
    m_rankOfSample = rank;
    m_needsEvidence = true;
    fetchWhatIsMissing();
}

void Inquiry::fetchWhatIsMissing()
{
    if (!m_isShown || !m_explainer || !row())
        return;
    if (std::exchange(m_needsEvidence, false) && cause())
        fetchEvidence();
    if (std::exchange(m_needsRemedies, false) && !isOfForeignFile())
        fetchRemedies();
}

void Inquiry::fetchEvidence()
{
    m_evidenceFailure.clear();
    m_evidenceJobs.start(
        [explainer = m_explainer, node = suspects().worst, blamed = *cause(),
         rank = m_rankOfSample](const Progress& progress) {
            return std::make_shared<const TensorEvidence>(explainer->evidenceOf(node, blamed, rank, progress));
        },
        [this](const std::shared_ptr<const TensorEvidence>& fetched) {
            m_evidence = fetched;
            emit evidenceChanged();
        });
}

void Inquiry::forgetRemedies()
{
    m_remedies.clear();
    m_effects.clear();
    m_remedyFailure.clear();
    m_needsRemedies = true;
    emit remediesChanged();
    m_remedyJobs.cancel();
}

void Inquiry::fetchRemedies()
{
    m_remedyJobs.launch([this, explainer = m_explainer, structure = m_structure, shares = m_shares, table = m_rows,
                         index = m_row](const Progress& progress, const JobRunner::Post& post) {
        const std::vector<Remedy> found = explainer->remediesFor(*structure, *shares, *table, index, progress);
        post([this, found] {
            m_remedies = found;
            m_effects.assign(found.size(), std::nullopt);
            emit remediesChanged();
        });
        for (std::size_t at = 0; at < found.size(); ++at) {
            try {
                post([this, at, effect = explainer->estimate(found[at].recipe, progress)] {
                    m_effects[at] = effect;
                    emit effectsChanged();
                });
            } catch (const Error& error) {
                // The other fixes may still work.
                post([this, message = describeFailure(error)] { m_remedyFailure = message; });
            }
        }
    });
}

} // namespace quantscope
