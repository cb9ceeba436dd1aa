#pragma once

#include "core/tuning/tuner.h"
#include "ui/dialogs/goal_list.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;
class QLabel;

namespace quantscope {

/// Asks what tuning should reach, and what it may spend.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(const Plan& plan, GoalOffers offers, const Goal& initial, QWidget* parent);

    Goal goal() const;

private:
    Cost cost() const;
    void updateControls();

    GoalList* m_goals;
    QCheckBox* m_hasBudget;
    QDoubleSpinBox* m_budget;
    QLabel* m_budgetUnit;
    QComboBox* m_cost;
    QDialogButtonBox* m_buttons;
};

} // namespace quantscope
