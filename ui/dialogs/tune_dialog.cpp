#include "ui/dialogs/tune_dialog.h"

#include "ui/base/panel.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QGridLayout>

namespace quantscope {
namespace {

/// In percent of the float model. A model that is all 8-bit has 6.25% of its bit operations.
double usualBudgetFor(Cost cost)
{
    if (cost == Cost::BitOperations)
        return 10;
    return cost == Cost::Size ? 40 : 60;
}

} // namespace

TuneDialog::TuneDialog(const Plan& plan, GoalOffers offers, const Goal& initial, QWidget* parent)
    : QDialog(parent), m_goals(new GoalList(std::move(offers), initial.figures)),
      m_hasBudget(named(new QCheckBox(tr("&Spend at most")), "budgetIsSet", tr("Budget"))),
      m_budget(named(new QDoubleSpinBox, "budget", tr("Budget"))), m_budgetUnit(new TextLabel),
      m_cost(named(new QComboBox, "tuneCost", tr("Cost"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Tune"));
    setMinimumWidth(scaled(560));
    if (plan.target.runsHere)
        m_cost->addItem(tr("Latency on this machine"), static_cast<int>(Cost::Latency));
    m_cost->addItem(tr("Size"), static_cast<int>(Cost::Size));
    m_cost->addItem(tr("Bit operations"), static_cast<int>(Cost::BitOperations));
    m_cost->setItemData(m_cost->count() - 1,
                        tr("Each MAC times the widths of its two factors, which stands for the time on an NPU."),
                        Qt::ToolTipRole);
    m_cost->setCurrentIndex(std::max(0, m_cost->findData(static_cast<int>(initial.cost.value_or(usualCost(plan))))));
    m_hasBudget->setChecked(initial.budget.has_value());
    m_budget->setRange(0, 10'000);
    m_budget->setDecimals(1);
    m_budget->setSuffix("%");
    m_budget->setValue(initial.budget ? 100 * *initial.budget : usualBudgetFor(cost()));

    auto* costLabel = new QLabel(tr("&Minimize"));
    costLabel->setBuddy(m_cost);
    auto* spending = new QGridLayout;
    spending->setSpacing(8);
    spending->addWidget(costLabel, 0, 0);
    spending->addWidget(m_cost, 0, 1, 1, 2, Qt::AlignLeft);
    spending->addWidget(m_hasBudget, 1, 0);
    spending->addWidget(m_budget, 1, 1);
    spending->addWidget(m_budgetUnit, 1, 2);
    spending->setColumnStretch(2, 1);

    QVBoxLayout* body =
        frameDialog(*this, tr("Find the cheapest marks that meet your goal"),
                    tr("Tune measures several recipes that give more bits to the nodes which need them, "
                       "and applies the best. Your own marks stay, and Undo takes the result back."),
                    *m_buttons, tr("Tune"));
    body->addWidget(m_goals);
    body->addWidget(makeDivider());
    body->addLayout(spending);
    body->addStretch();
    connect(m_goals, &GoalList::changed, this, &TuneDialog::updateControls);
    connect(m_hasBudget, &QCheckBox::toggled, this, &TuneDialog::updateControls);
    connect(m_cost, &QComboBox::currentIndexChanged, this, [this] {
        if (!m_hasBudget->isChecked())
            m_budget->setValue(usualBudgetFor(cost()));
        updateControls();
    });
    updateControls();
}

Cost TuneDialog::cost() const
{
    return static_cast<Cost>(m_cost->currentData().toInt());
}

Goal TuneDialog::goal() const
{
    return {.cost = cost(),
            .budget = m_hasBudget->isChecked() ? std::optional(m_budget->value() / 100) : std::nullopt,
            .figures = m_goals->goals()};
}

void TuneDialog::updateControls()
{
    const QStringList unitsByCost{tr("of the float model's latency"), tr("of the float model's size"),
                                  tr("of the float model's bit operations")};
    m_budgetUnit->setText(unitsByCost.at(static_cast<int>(cost())));
    m_budget->setEnabled(m_hasBudget->isChecked());
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(goal().hasFloor() || goal().budget);
}

} // namespace quantscope
