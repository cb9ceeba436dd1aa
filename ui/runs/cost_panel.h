#pragma once

#include "core/report/cost_points.h"

#include <QWidget>

class QComboBox;

namespace quantscope {

class PanelHeader;
class TradeOffChart;
class Workspace;

/// The chart of quality against cost, with the choice of both. The table goes by the same figure.
class CostPanel : public QWidget {
    Q_OBJECT

public:
    explicit CostPanel(Workspace& workspace, QWidget* parent = nullptr);

    /// The first run leads.
    void refresh(std::span<const Run* const> runs, const Yardstick& yardstick, int selected);
    /// Nothing until the user has chosen one.
    std::optional<Figure> chosenFigure() const { return m_chosenFigure; }

    TradeOffChart& chart() const { return *m_chart; }
    PanelHeader& header() const { return *m_header; }

signals:
    void choiceChanged();

private:
    Workspace& m_workspace;
    PanelHeader* m_header;
    QComboBox* m_figures;
    QComboBox* m_costs;
    TradeOffChart* m_chart;
    std::optional<Figure> m_chosenFigure;
    std::optional<Cost> m_chosenCost;
};

} // namespace quantscope
