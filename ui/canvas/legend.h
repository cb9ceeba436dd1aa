#pragma once

#include "ui/canvas/graph_canvas.h"

namespace quantscope {

/// Says what the canvas's colours and figures mean.
class Legend : public QWidget {
    Q_OBJECT

public:
    Legend(const GraphCanvas& canvas, const Workspace& workspace, QWidget* parent = nullptr);

    /// The words beside the colours.
    QString caption() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<std::pair<QString, QColor>> swatches() const;

    const GraphCanvas& m_canvas;
    const Workspace& m_workspace;
};

} // namespace quantscope
