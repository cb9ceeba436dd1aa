#pragma once

#include "ui/base/job_runner.h"
#include "ui/document/results.h"

namespace quantscope {

/// The latest tuning of the document. Its points stay while the user steps between them.
class TradeOffs : public QObject {
    Q_OBJECT

public:
    TradeOffs(Document& document, Results& results, QObject* parent);

    /// Applies the chosen point when it is done, unless the recipe was edited meanwhile. The goal's figures become
    /// the goals of each point's recipe, and so decide its verdict.
    void tune(const Goal& goal);
    /// One undo step.
    void apply(std::size_t point);

    /// Without points until there is something to show. They arrive one by one.
    const Tuning& tuning() const { return m_tuning; }
    const Goal& lastGoal() const { return m_goal; }
    /// The point whose recipe the document has.
    std::optional<std::size_t> appliedPoint() const;
    /// The recipe has changed in other ways, which a point would take back.
    bool isStale() const { return !m_tuning.points.empty() && m_document.recipe() != m_start && !appliedPoint(); }

    JobRunner& jobs() { return m_jobs; }

signals:
    void started();
    void changed();
    void finished(const QString& summary);

private:
    void forget();

    Document& m_document;
    Results& m_results;
    JobRunner m_jobs{this};
    Goal m_goal;
    Recipe m_start;
    Tuning m_tuning;
};

} // namespace quantscope
