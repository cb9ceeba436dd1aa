#pragma once

#include "ui/canvas/graph_canvas.h"

namespace quantscope {

/// The whole drawing in a corner of the canvas, squeezed to fit. Clicking or dragging in it moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(GraphCanvas& canvas);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void place();
    QTransform sceneToMap() const;
    void drawMap();

    GraphCanvas& m_canvas;
    QPixmap m_map;
};

} // namespace quantscope
