#pragma once

#include "ui/panels/details_tree.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace quantscope {

class TensorPlot;

/// The selection: its precision and the reason for it, the plots of one of its tensors, and all other details.
class Inspector : public QWidget {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

private:
    /// What was worked out in the background for a stored tensor.
    struct StoredFigures {
        ValueSummary summary{};
        TensorReport report{};
    };

    void layOut();
    void showSelection();
    void showPrecision();
    void listTensors();
    void chooseTensor();
    void showTensor();
    void askForRange();
    void askForOverride();
    /// The name that an override of the chosen tensor has. Empty if the tensor cannot have one.
    std::string overriddenName() const;
    void setRange(std::optional<Range> range);

    /// The chosen tensor, in the focus's graph and in the tidied one.
    ValueId chosenValue() const;
    ValueId chosenTidiedValue() const;

    Workspace& m_workspace;
    QLabel* m_title;
    QComboBox* m_precision;
    QLabel* m_reason;
    QWidget* m_plots;
    QComboBox* m_tensors;
    QToolButton* m_typeRange;
    QToolButton* m_resetRange;
    QToolButton* m_override;
    TensorPlot* m_values;
    QComboBox* m_errorKind;
    TensorPlot* m_errors;
    DetailsTree* m_details;

    std::vector<ValueId> m_listed;
    std::optional<Tensor> m_stored;
    std::optional<StoredFigures> m_storedFigures;
    JobRunner m_jobs{this};
};

} // namespace quantscope
