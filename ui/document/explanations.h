#pragma once

#include "core/base/files.h"
#include "core/explain/error_shares.h"
#include "ui/base/job_runner.h"

namespace quantscope {

class Document;
class Explainer;
class Results;
class Runs;
struct Analysis;
struct Headline;
struct ModelStructure;
struct OutlineBox;
struct Run;

/// What causes the error of the result on screen. It is measured in the background once for each run, which keeps it.
class Explanations : public QObject {
    Q_OBJECT

public:
    Explanations(Document& document, Runs& runs, Results& results, QObject* parent);
    ~Explanations() override;

    /// Null until they are measured. After an edit, the last ones stay until there are new ones.
    const ErrorShares* shares() const { return m_shares.get(); }
    const std::shared_ptr<const ErrorShares>& sharedShares() const { return m_shares; }
    /// The shares belong to an earlier recipe, file or analysis.
    bool isStale() const { return m_shares && m_isStale; }
    /// Why they could not be measured.
    const QString& failure() const { return m_failure; }
    /// There is a result without shares, and nothing is measuring them: it was stopped, or the model is very large.
    bool canMeasure() const;
    void measure();

    /// "Three nodes cause 79% of the error". Empty without shares.
    QString headline() const;

    /// The same with their nodes. Null without shares.
    const Headline* leadingCauses() const { return m_headline.get(); }

    /// One sentence. Empty for a node that causes no error.
    QString whyOf(NodeId sourceNode) const;
    /// The same for several nodes together, by the cause of the worst.
    QString whyOf(std::span<const NodeId> sourceNodes) const;
    /// The tensor of the tidied graph whose rounding gives the node most of its share. None if it has no share.
    ValueId guiltyTensorOf(NodeId sourceNode) const;

    /// These two are null for a moment after a model is opened.
    const std::shared_ptr<const ModelStructure>& structure() const { return m_structure; }
    const std::shared_ptr<const std::vector<OutlineBox>>& outline() const { return m_outline; }
    /// For further questions about the result. Null while that is out of date.
    const std::shared_ptr<Explainer>& explainer() const { return m_explainer; }

    JobRunner& jobs() { return m_jobs; }

signals:
    void changed();

private:
    void takeModel();
    void followResults();

    void replaceExplainer(const Run* current);
    void announce();

    Document& m_document;
    Runs& m_runs;
    Results& m_results;
    JobRunner m_jobs{this};
    JobRunner m_structureJobs{this};
    /// Of the current run, which the explainer is for.
    std::shared_ptr<const Analysis> m_analysis;
    std::shared_ptr<Explainer> m_explainer;
    /// That of the run before, whose estimates Undo would otherwise make again.
    std::shared_ptr<Explainer> m_earlierExplainer;
    std::shared_ptr<const ErrorShares> m_shares;
    std::shared_ptr<const ModelStructure> m_structure;
    std::shared_ptr<const std::vector<OutlineBox>> m_outline;
    std::shared_ptr<const Headline> m_headline;
    /// The file that the shares are of, if they are not of a recipe.
    Path m_explainedFile;
    bool m_isStale = false;
    QString m_failure;
};

} // namespace quantscope
