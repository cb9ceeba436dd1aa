#pragma once

#include "ui/document/workspace.h"
#include "ui/plots/plot.h"

namespace quantscope {

/// The SNR of each tensor along the graph, against the pinned result. A click selects a tensor.
class SnrChart : public Plot {
    Q_OBJECT

public:
    explicit SnrChart(Workspace& workspace, QWidget* parent = nullptr);

protected:
    Table draw(const Theme& theme) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void drawSelection(const std::vector<TensorReport>& tensors, const Theme& theme);

    Workspace& m_workspace;
    QPoint m_pressPosition;
    /// The user has zoomed or panned, and a new result should not undo that.
    bool m_keepsRange = false;
};

} // namespace quantscope
