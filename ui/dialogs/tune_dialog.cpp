#include "ui/dialogs/tune_dialog.h"

#include "ui/base/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPushButton>

namespace quantscope {

TuneDialog::TuneDialog(const Plan& plan, const TaskFigures& task, const Goal& initial, QWidget* parent)
    : QDialog(parent), m_cost(named(new QComboBox, "tuneCost", tr("Cost"))),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Tune"));
    auto* form = new QFormLayout(this);
    QLabel* introduction = makePlainLabel("tuneIntroduction");
    introduction->setText(tr("Finds the cheapest marks that meet your floors, or with only a budget, the most exact "
                             "ones within it. Your own marks stay."));
    form->addRow(introduction);
    const auto add = [&](const QString& name, const QString& title, const QString& unit, std::optional<double> value,
                         double usual, bool isPossible) {
        const Limit limit{named(new QCheckBox(title), name + "IsSet", title), named(new QDoubleSpinBox, name, title)};
        limit.number->setRange(0, 100);
        limit.number->setDecimals(usual < 1 ? 2 : 1);
        limit.number->setSingleStep(usual < 1 ? 0.05 : 1);
        limit.number->setSuffix(unit);
        limit.number->setValue(value.value_or(usual));
        limit.isSet->setEnabled(isPossible);
        limit.isSet->setChecked(value && isPossible);
        limit.number->setEnabled(limit.isSet->isChecked());
        connect(limit.isSet, &QCheckBox::toggled, limit.number, &QWidget::setEnabled);
        connect(limit.isSet, &QCheckBox::toggled, this, &TuneDialog::updateButtons);
        form->addRow(limit.isSet, limit.number);
        return limit;
    };
    m_snr = add("leastSnr", tr("Output &SNR of at least"), tr(" dB"), initial.leastSnrDb, 30, true);
    m_agreement = add("leastAgreement", tr("Top-1 &agreement of at least"), "%", initial.leastAgreement, 99,
                      task.agreement.has_value());
    m_drop = add("mostDrop", tr("Top-1 &drop of at most (needs labels)"), tr(" points"), initial.mostTop1Drop, 0.5,
                 task.accuracy.has_value());
    m_budget = add("budget", tr("&Budget, as a share of the float model"), "×", initial.budget, 0.6, true);
    if (plan.target.runsHere)
        m_cost->addItem(tr("Latency on this machine"), static_cast<int>(Cost::Latency));
    m_cost->addItem(tr("Size"), static_cast<int>(Cost::Size));
    m_cost->addItem(tr("Bit operations"), static_cast<int>(Cost::BitOperations));
    m_cost->setCurrentIndex(std::max(0, m_cost->findData(static_cast<int>(initial.cost.value_or(usualCost(plan))))));
    form->addRow(tr("&Cost"), m_cost);
    form->addRow(m_buttons);
    m_buttons->button(QDialogButtonBox::Ok)->setText(tr("Tune"));
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    updateButtons();
}

std::optional<double> TuneDialog::Limit::value() const
{
    return isSet->isChecked() ? std::optional(number->value()) : std::nullopt;
}

Goal TuneDialog::goal() const
{
    return {m_snr.value(), m_agreement.value(), m_drop.value(), static_cast<Cost>(m_cost->currentData().toInt()),
            m_budget.value()};
}

void TuneDialog::updateButtons()
{
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(goal().hasFloor() || goal().budget);
}

} // namespace quantscope
