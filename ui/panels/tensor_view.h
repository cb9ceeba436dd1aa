#pragma once

#include "ui/panels/selection_tensors.h"
#include "ui/plots/tensor_plot.h"

class QPushButton;

namespace quantscope {

class AwaitedResults;
class FactList;
class TensorTabs;

/// What is known of the one tensor that the inspector shows. The pointers hold until it changes.
struct ShownTensor {
    const TensorReport* measured = nullptr;
    const Tensor* stored = nullptr;
    std::optional<ValueSummary> summary{};
};

/// The tensors of a node, one at a time: its plots, how it is held, and the buttons that change that.
class TensorView : public QWidget {
    Q_OBJECT

public:
    explicit TensorView(Workspace& workspace, QWidget* parent = nullptr);

    /// Lists the tensors of the selection, and opens the one that causes its error, or else its result.
    void showSelection();
    ShownTensor shown() const;
    /// Range, Reset and Override, for the inspector's last row.
    QWidget* buttons() const { return m_buttons; }

signals:
    void changed();

private:
    /// What was worked out in the background for a stored tensor.
    struct StoredFigures {
        ValueSummary summary{};
        TensorReport report{};
    };

    void layOut();
    void followShares();
    const std::vector<ListedTensor>& group() const;
    ListedTensor chosen() const;
    const TensorReport* measured(const ListedTensor& tensor) const;
    void choose(int group, std::size_t place);
    void refresh();
    void showTabFigures();
    void showPlots(const TensorReport* report);
    void showFacts();
    void showButtons();

    bool isRangeEditable() const;
    void askForRange();
    void setRange(std::optional<Range> range);
    /// The name that an override of the chosen tensor has. Empty if the tensor cannot have one.
    std::string overriddenName() const;
    void askForOverride();

    Workspace& m_workspace;
    TensorTabs* m_tabs;
    TensorPlot* m_values;
    TensorPlot* m_errors;
    AwaitedResults* m_awaited;
    FactList* m_facts;
    QWidget* m_buttons;
    QPushButton* m_typeRange;
    QPushButton* m_resetRange;
    QPushButton* m_override;

    SelectionTensors m_tensors;
    /// For each group, the place of the tensor that its tab shows.
    std::array<std::size_t, 3> m_places{};
    /// The user has chosen a tensor, or it is the guilty one, so new shares leave it open.
    bool m_isSettled = false;
    /// What the second plot shows wherever a tensor has that, and all that it can show now.
    TensorPlot::Kind m_preferredKind = TensorPlot::Kind::LocalError;
    std::vector<TensorPlot::Kind> m_kinds;
    std::optional<Tensor> m_stored;
    std::optional<StoredFigures> m_storedFigures;
    JobRunner m_jobs{this};
};

} // namespace quantscope
