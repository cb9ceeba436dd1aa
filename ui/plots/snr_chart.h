#pragma once

#include "ui/document/workspace.h"
#include "ui/plots/plot.h"
#include "ui/plots/snr_drawing.h"

namespace quantscope {

class EmptyState;

/// Shows where the signal is lost: the SNR along the model's main path. A click selects a tensor or a module.
class SnrChart : public Plot {
    Q_OBJECT

public:
    enum class Subject {
        /// The result on the screen, over the run that it is compared with.
        Result,
        /// Those that showRuns() names.
        Runs,
    };

    explicit SnrChart(Workspace& workspace, Subject subject = Subject::Result, QWidget* parent = nullptr);

    void showRuns(std::vector<int> numbers);

    const SnrContents& contents() const { return m_contents; }
    /// As it was last painted. Null while there is nothing to show.
    const SnrDrawing* drawing() const { return m_drawing.get(); }

protected:
    Table draw(const Theme& theme) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    /// Without their levels.
    std::vector<SnrLine> wantedLines() const;
    std::shared_ptr<const ErrorShares> wantedShares() const;
    /// Draws anew only if there are other figures, since every mark comes here.
    void follow();
    void traceSignal();
    void writeGoalAndRemark();
    void writeWarning();
    void showEmptyState();
    Table tableOfContents() const;
    void setUpAxes();
    void layOut();
    std::vector<bool> selectedPlaces() const;

    /// Of a band or of the remark, whose texts may be cut short. Empty elsewhere.
    QString toolTipAt(const QPoint& position) const;
    void click(const QPoint& position);
    void selectPlace(std::size_t place);
    /// All that its label stands for.
    void selectCulprit(const SnrDrop& drop);
    void zoomWithinBounds();

    Workspace& m_workspace;
    Subject m_subject;
    EmptyState* m_empty;
    std::vector<int> m_runs;
    SnrContents m_contents;
    std::unique_ptr<SnrDrawing> m_drawing;
    std::shared_ptr<const ErrorShares> m_shares;
    Message m_lossSummary;
    std::optional<SignalGain> m_gain;
    /// Of the open model, once they are needed.
    std::optional<std::vector<TopModule>> m_modules;
    QPoint m_pressPosition;
    /// The user has zoomed, and a new result should not undo that.
    bool m_keepsRange = false;
};

} // namespace quantscope
