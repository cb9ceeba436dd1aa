#pragma once

#include "core/report/cost_points.h"
#include "ui/document/workspace.h"
#include "ui/plots/plot.h"

namespace quantscope {

class EmptyState;
class LabelPlacer;

/// The quality and the cost of each run, and of each recipe that Tune has measured. A click picks a run, or applies one
/// of Tune's recipes.
class TradeOffChart : public Plot {
    Q_OBJECT

public:
    explicit TradeOffChart(Workspace& workspace, QWidget* parent = nullptr);

    /// The first run leads. `selected` gets a ring.
    void showRuns(std::span<const Run* const> runs, const Yardstick& yardstick, Cost cost, int selected);

    /// These are in the chart's own coordinates.
    QPoint placeOf(std::size_t tuningPoint) const;
    QPoint placeOfRun(int number) const;

signals:
    void runPicked(int number);

protected:
    Table draw(const Theme& theme) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF pointOf(const CostPoint& candidate) const;
    /// Runs come before Tune's points. Null if none is near.
    const CostPoint* candidateAt(const QPoint& position) const;
    void choose(const CostPoint& candidate);
    QString nameOf(const CostPoint& candidate) const;
    QString labelOfRun(const CostPoint& candidate) const;
    QStringList rowOf(const CostPoint& candidate) const;

    void setUpAxes();
    void paintGoal(QPainter& painter, const Theme& theme) const;
    void paintPoints(QPainter& painter, const Theme& theme) const;
    void paintPoint(QPainter& painter, const CostPoint& candidate, const Theme& theme) const;
    void paintLabels(QPainter& painter, LabelPlacer& placer, const Theme& theme) const;

    Workspace& m_workspace;
    EmptyState* m_empty;
    Yardstick m_yardstick;
    Cost m_cost = Cost::BitOperations;
    int m_selected = 0;
    /// By rising cost.
    std::vector<CostPoint> m_candidates;
};

} // namespace quantscope
