#pragma once

#include "core/report/yardstick.h"

#include <QWidget>

class QSplitter;
class QStackedLayout;
class QTabWidget;

namespace quantscope {

class CostPanel;
class DifferencePanel;
class EmptyState;
class PanelHeader;
class RunsPanel;
class SampleGallery;
class SnrChart;
class Workspace;
struct Run;

/// The page that answers "which try was best?": the runs, their quality against their cost, their Layer SNR, the
/// difference between two of them, and the worst samples of the selected one.
class RunsPage : public QWidget {
    Q_OBJECT

public:
    explicit RunsPage(Workspace& workspace, QWidget* parent = nullptr);

    /// Its signals ask for exports.
    RunsPanel& runsPanel() const { return *m_runs; }
    /// Brings the chart with Tune's recipes to the front, where it is a tab.
    void showTradeOffs();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// As room shrinks, first the samples and then the two panels at the right become tabs below the table.
    enum class Arrangement { Roomy, Low, Narrow };

    void buildLayout();
    void arrange(Arrangement arrangement);
    void chainFocus();

    /// While the page is hidden, it only takes note.
    void refreshIfVisible();
    void refresh();
    /// The one on the screen first, and then the others from the newest on.
    std::vector<const Run*> runsByLead() const;
    Yardstick yardstickOf(std::span<const Run* const> runs) const;
    void showSignals();
    void showSamples(const Run* selected, const Run* leading);
    void showEmptyState();

    Workspace& m_workspace;
    RunsPanel* m_runs;
    CostPanel* m_costs;
    DifferencePanel* m_difference;
    QWidget* m_signalPanel;
    PanelHeader* m_signalHeader;
    SnrChart* m_signals;
    SampleGallery* m_samples;
    EmptyState* m_empty;

    QStackedLayout* m_stack;
    QSplitter* m_rows;
    QSplitter* m_columns;
    QSplitter* m_left;
    QSplitter* m_right;
    QTabWidget* m_tabs;
    std::optional<Arrangement> m_arrangement;
    /// The run that was on the screen at the last refresh. The selection follows it when it changes.
    int m_followed = 0;
    bool m_isRefreshing = false;
};

} // namespace quantscope
