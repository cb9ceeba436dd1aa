#pragma once

#include "core/recipe/tensor_override.h"
#include <QCheckBox>
#include <QDialog>

class QComboBox;
class QDialogButtonBox;

class QLineEdit;
class QSpinBox;

namespace quantscope {

class NoticeBox;

/// Edits the override of one tensor. Whatever is left as it comes stays automatic.
class OverrideDialog : public QDialog {
    Q_OBJECT

public:
    OverrideDialog(const QString& tensor, bool isConstant, const TensorOverride& initial, QWidget* parent);

    /// Nothing if no field is set. Throws if the fields cannot be read, or contradict each other.
    std::optional<TensorOverride> choice() const;

private:
    void showOverride(const TensorOverride& given);
    void check();

    QComboBox* m_type;
    QComboBox* m_symmetry;
    QComboBox* m_scales;
    QSpinBox* m_axis;
    QSpinBox* m_blockSize;
    QComboBox* m_reduction;
    QLineEdit* m_lows;
    QLineEdit* m_highs;
    QLineEdit* m_scaleValues;
    QLineEdit* m_zeroPoints;
    QCheckBox* m_isForFolded;
    NoticeBox* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace quantscope
