#pragma once

#include "core/workflow/project.h"

#include <QAbstractScrollArea>

namespace quantscope {

/// A window onto a large plane that pans and zooms by wheel, pinch and scroll bars. It knows nothing of graphs.
class Viewport : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    double zoom() const { return m_zoom; }
    Camera camera() const { return {m_zoom, m_centre.x(), m_centre.y()}; }
    QRectF visibleArea() const;
    QPointF toScene(const QPointF& position) const;
    QPointF toView(const QPointF& point) const;

    void setCamera(const Camera& camera);
    void centreOn(const QPointF& point) { setCamera({m_zoom, point.x(), point.y()}); }
    void panBy(const QPointF& pixels) { centreOn(m_centre - pixels / m_zoom); }
    /// Keeps the point under `position` where it is.
    void zoomAt(const QPointF& position, double factor);
    void zoomBy(double factor) { zoomAt(QRectF(viewport()->rect()).center(), factor); }
    void fit(const QRectF& area);
    void fitAll() { fit(m_bounds); }

signals:
    void cameraChanged();

protected:
    void setBounds(const QRectF& bounds) { m_bounds = bounds; }

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    double zoomToFit(const QRectF& area) const;
    void updateScrollBars();

    QRectF m_bounds;
    QPointF m_centre;
    double m_zoom = 1;
    bool m_isUpdatingScrollBars = false;
};

} // namespace quantscope
