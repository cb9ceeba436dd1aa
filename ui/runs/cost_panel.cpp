#include "ui/runs/cost_panel.h"

#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/plots/labels.h"
#include "ui/plots/trade_off_chart.h"

#include <QAbstractItemView>
#include <QBoxLayout>

namespace quantscope {
namespace {

/// It is as wide as its present choice needs, and its list as wide as all of them do.
void showChoice(QComboBox& box, int value)
{
    box.setCurrentIndex(box.findData(value));
    box.setFixedSize(std::min(box.fontMetrics().horizontalAdvance(box.currentText()) + scaled(38), scaled(150)),
                     scaled(24));
    box.view()->setMinimumWidth(box.view()->sizeHintForColumn(0) + scaled(32));
    box.setToolTip(box.currentText());
}

} // namespace

CostPanel::CostPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_header(new PanelHeader(tr("Quality against cost"))),
      m_figures(named(new QComboBox, "runFigure", tr("Figure to compare the runs by"))),
      m_costs(named(new QComboBox, "runCost", tr("Cost to compare the runs by"))), m_chart(new TradeOffChart(workspace))
{
    fillAsPanel(*this);
    for (const Cost cost : {Cost::BitOperations, Cost::Size, Cost::Latency})
        m_costs->addItem(toQt(titleOf(cost)), static_cast<int>(cost));
    m_header->addControl(m_figures);
    m_header->addControl(new TextLabel(tr("by"), TextRole::Body, &Theme::faintInk));
    m_header->addControl(m_costs);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 3, 6, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_chart, 1);

    connect(m_figures, &QComboBox::activated, this, [this] {
        m_chosenFigure = static_cast<Figure>(m_figures->currentData().toInt());
        emit choiceChanged();
    });
    connect(m_costs, &QComboBox::activated, this, [this] {
        m_chosenCost = static_cast<Cost>(m_costs->currentData().toInt());
        emit choiceChanged();
    });
    // Tune's recipes are best seen by the goal and the cost that it was given.
    connect(&workspace.tradeOffs, &TradeOffs::started, this, [this] {
        m_chosenFigure.reset();
        m_chosenCost.reset();
    });
}

void CostPanel::refresh(std::span<const Run* const> runs, const Yardstick& yardstick, int selected)
{
    m_figures->clear();
    for (const Figure figure : figuresOfAny(verdictsOf(runs)))
        m_figures->addItem(sentenceCase(toQt(infoOf(figure).title)), static_cast<int>(figure));
    showChoice(*m_figures, static_cast<int>(yardstick.figure));
    const Cost cost = m_chosenCost.value_or(m_workspace.tradeOffs.tuning().goal.cost.value_or(usualCostOf(runs)));
    showChoice(*m_costs, static_cast<int>(cost));
    m_chart->showRuns(runs, yardstick, cost, selected);
}

} // namespace quantscope
