#pragma once

#include "core/workflow/project.h"

#include <QAbstractScrollArea>

namespace quantscope {

/// The factor of one step of the zoom.
constexpr double zoomStep = 1.25;

/// A window onto a large plane that pans and zooms by wheel, pinch and keys. It knows nothing of graphs.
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
    /// For a saved camera: it also stays on its point while the window's panels find their sizes.
    void holdCamera(const Camera& camera);
    void centreOn(const QPointF& point) { setCamera({m_zoom, point.x(), point.y()}); }
    void panBy(const QPointF& pixels) { centreOn(m_centre - pixels / m_zoom); }
    /// Keeps the point under `position` where it is.
    void zoomAt(const QPointF& position, double factor);
    void zoomBy(double factor) { zoomAt(QRectF(viewport()->rect()).center(), factor); }
    /// Shows everything, and keeps doing so as the size changes, until the camera is moved.
    void fitAll();
    bool isFitted() const { return m_isFitted; }
    /// The camera is still where startAt() has put it.
    bool isUntouched() const { return m_isUntouched; }
    /// A part of the view that something floats over. fitAll() keeps the drawing clear of it.
    void setCoveredArea(const QRect& area);

signals:
    void cameraChanged();

protected:
    void setBounds(const QRectF& bounds) { m_bounds = bounds; }
    Camera fittingCamera() const;
    /// Without a camera, it shows everything.
    void startAt(const std::optional<Camera>& camera);
    /// Whether anything is drawn in this part of the plane.
    virtual bool hasContentsIn(const QRectF& area) const = 0;

    bool viewportEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    /// The camera that shows everything within a part of the view.
    Camera cameraFor(const QRectF& room) const;
    void moveCamera(const Camera& camera, bool isFitted);
    void updateScrollBars();

    QRectF m_bounds;
    QPointF m_centre;
    double m_zoom = 1;
    QRect m_covered;
    bool m_isHeld = false;
    bool m_isFitted = false;
    bool m_isUntouched = false;
    bool m_isUpdatingScrollBars = false;
};

} // namespace quantscope
