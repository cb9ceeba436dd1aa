#pragma once

#include "core/explain/reasons.h"
#include "core/pipeline/explainer.h"
#include "ui/document/workspace.h"

namespace quantscope {

/// What the user is looking into on the Explain page: a row of the table of shares, its guilty tensor and its fixes.
/// The tensor and the fixes are worked out in the background, and only while the page is shown.
class Inquiry : public QObject {
    Q_OBJECT

public:
    Inquiry(Workspace& workspace, QObject* parent);

    Workspace& workspace() const { return m_workspace; }
    void setShown(bool isShown);

    Grouping grouping() const { return m_grouping; }
    void setGrouping(Grouping grouping);
    /// Empty until there are shares.
    const std::vector<ShareRow>& rows() const { return *m_rows; }

    /// Without a layer, it is the row's worst. The nodes become the selection of all other views too.
    void choose(std::size_t index, std::optional<std::size_t> layer = {});
    /// The row, and the layer, that hold this node. Nothing changes if none does.
    void chooseNode(NodeId sourceNode);
    std::size_t rowIndex() const { return m_row; }
    /// Null without rows.
    const ShareRow* row() const { return m_row < m_rows->size() ? &rows()[m_row] : nullptr; }
    /// Only a role has layers.
    std::optional<std::size_t> layer() const { return m_layer; }
    /// The row, or its part in that layer.
    const Suspects& suspects() const { return m_layer ? row()->layers[*m_layer] : row()->whole; }
    /// Of the worst of those. Null if they cause no error.
    const Cause* cause() const;
    /// "output/dense in layer.2", or the name of the worst node.
    QString nameOfWorst() const;
    Why why() const;
    /// Picks exactly the row's nodes.
    const Selector& selector() const { return m_selector; }
    void selectInWorkspace();

    /// Null while it is being fetched.
    const TensorEvidence* evidence() const { return m_evidence.get(); }
    const QString& evidenceFailure() const { return m_evidenceFailure; }
    std::size_t rankOfSample() const { return m_rankOfSample; }
    void showSample(std::size_t rank);

    const std::vector<Remedy>& remedies() const { return m_remedies; }
    /// One for each remedy. They arrive one by one.
    const std::vector<std::optional<RemedyEffect>>& effects() const { return m_effects; }
    bool isEstimating() const { return m_remedyJobs.isBusy(); }
    const QString& remedyFailure() const { return m_remedyFailure; }

    /// The shares are those of the present result, so more can be asked about them.
    bool isCurrent() const { return m_explainer != nullptr; }
    bool isOfForeignFile() const { return !m_workspace.results.comparedFile().empty(); }

signals:
    void rowsChanged();
    /// Also follows rowsChanged().
    void choiceChanged();
    void evidenceChanged();
    void remediesChanged();
    void effectsChanged();

private:
    void followExplanations();
    void makeRows();
    /// These two return whether a row holds the node, and whether anything has changed.
    bool goToNode(NodeId sourceNode);
    bool goTo(std::size_t index, std::optional<std::size_t> layer);
    void fetchWhatIsMissing();
    void fetchEvidence();
    void fetchRemedies();
    void forgetRemedies();

    Workspace& m_workspace;
    JobRunner m_evidenceJobs{this};
    JobRunner m_remedyJobs{this};
    bool m_isShown = false;
    std::shared_ptr<const ErrorShares> m_shares;
    std::shared_ptr<const ModelStructure> m_structure;
    /// Null while the shares are out of date.
    std::shared_ptr<Explainer> m_explainer;

    Grouping m_grouping = Grouping::Node;
    bool m_hasChosenGrouping = false;
    std::shared_ptr<const std::vector<ShareRow>> m_rows = std::make_shared<const std::vector<ShareRow>>();
    std::size_t m_row = 0;
    std::optional<std::size_t> m_layer;
    Selector m_selector;
    /// Another view has selected nodes since the page was last shown.
    bool m_hasOutsideSelection = false;

    std::size_t m_rankOfSample = 0;
    std::shared_ptr<const TensorEvidence> m_evidence;
    bool m_needsEvidence = false;
    QString m_evidenceFailure;

    std::vector<Remedy> m_remedies;
    std::vector<std::optional<RemedyEffect>> m_effects;
    bool m_needsRemedies = false;
    QString m_remedyFailure;
};

} // namespace quantscope
