#pragma once

#include "core/tuning/tuner.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QDoubleSpinBox;

namespace quantscope {

/// Asks what tuning should reach, and what it may spend.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    /// `task` tells which floors the model's outputs allow.
    TuneDialog(const Plan& plan, const TaskFigures& task, const Goal& initial, QWidget* parent);

    Goal goal() const;

private:
    /// A number that can be left out.
    struct Limit {
        QCheckBox* isSet = nullptr;
        QDoubleSpinBox* number = nullptr;

        std::optional<double> value() const;
    };

    void updateButtons();

    Limit m_snr;
    Limit m_agreement;
    Limit m_drop;
    Limit m_budget;
    QComboBox* m_cost;
    QDialogButtonBox* m_buttons;
};

} // namespace quantscope
