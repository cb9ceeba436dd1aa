#pragma once

#include "core/runs/history.h"
#include "ui/base/job_runner.h"
#include "ui/document/document.h"

namespace quantscope {

/// Every finished analysis of the document, and what the user has chosen among them. Results fills it.
/// A pointer to a run holds until the next changed().
class Runs : public QObject {
    Q_OBJECT

public:
    Runs(Document& document, QObject* parent);

    /// The oldest first.
    const std::vector<Run>& all() const { return m_history.runs; }
    /// These are null if there is none.
    const Run* find(int number) const { return m_history.find(number); }
    /// The one whose figures are on the screen. A preliminary result is no run.
    const Run* shown() const { return find(m_shown); }
    /// The same, unless those figures are out of date.
    const Run* current() const { return m_isCurrent ? shown() : nullptr; }
    /// The one that the figures on the screen are compared with.
    const Run* baseline() const { return find(m_history.baseline); }
    /// The newest first.
    std::vector<const Run*> ticked() const;
    bool isTicked(int number) const { return m_history.ticked.contains(number); }

    void setTicked(int number, bool isTicked);
    /// With 0, nothing is compared.
    void setBaseline(int number);
    /// Ticks the shown run, and compares the next ones with it. If it is the baseline already, that ends.
    void compareWithShown();
    /// An empty name brings back the automatic one.
    void rename(int number, const QString& name);
    /// The run whose figures are on the screen stays.
    bool canRemove(int number) const { return find(number) && number != m_shown; }
    void remove(int number);
    /// Gives the document the run's recipe and data, as one undo step, and shows the run's figures.
    void restore(int number);
    void setShares(int number, std::shared_ptr<const ErrorShares> shares);

    /// Analyzes a recipe in the background, and leaves the document as it is. The result is a ticked run.
    void tryRecipe(const Recipe& recipe, const QString& name = {});
    /// Of that.
    JobRunner& jobs() { return m_jobs; }

    const History& history() const { return m_history; }
    /// The runs of the model that the document is about to open. Without this call, it starts with none.
    void expect(History history) { m_expected = std::move(history); }
    /// For Results: adds a run, or renews the one that it repeats, and returns its number. show() has to follow.
    int record(Run run);
    /// For Results: judges a run by these goals. It is null if the run lacks the figure of one. show() has to follow.
    const Run* rejudge(const Run& run, const std::vector<FigureGoal>& goals);
    /// For Results: says whose figures are on the screen. With 0, they are no run's.
    void show(int number, bool isCurrent);

signals:
    void changed();
    /// Comes before changed(), if there is something new to save.
    void edited();
    /// Comes before changed(), if the user has chosen or deleted the baseline.
    void baselineChanged();
    /// The document has the recipe and the data of this run now.
    void restored(int number);
    void tried(int number);

private:
    void adopt();
    void announceEdit();

    Document& m_document;
    JobRunner m_jobs{this};
    History m_history;
    History m_expected;
    bool m_isOpening = false;
    int m_shown = 0;
    bool m_isCurrent = false;
};

} // namespace quantscope
