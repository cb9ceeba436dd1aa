#include "ui/canvas/viewport.h"

#include <QGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>
#include <utility>

namespace quantscope {
namespace {

constexpr double largestZoom = 4;
constexpr double fitMargin = 8;

} // namespace

Viewport::Viewport(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    // The minimap takes their place. They still turn Page Up and Page Down into movement.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->grabGesture(Qt::PinchGesture);
}

QRectF Viewport::visibleArea() const
{
    return {toScene({0, 0}), QSizeF(viewport()->size()) / m_zoom};
}

QPointF Viewport::toScene(const QPointF& position) const
{
    return m_centre + (position - QRectF(viewport()->rect()).center()) / m_zoom;
}

QPointF Viewport::toView(const QPointF& point) const
{
    return (point - m_centre) * m_zoom + QRectF(viewport()->rect()).center();
}

Camera Viewport::cameraFor(const QRectF& room) const
{
    const QSizeF inner = (room.size() - 2 * QSizeF(fitMargin, fitMargin)).expandedTo({1, 1});
    const double zoom = std::min(
        {1.0, inner.width() / std::max(m_bounds.width(), 1.0), inner.height() / std::max(m_bounds.height(), 1.0)});
    const QPointF centre = m_bounds.center() + (QRectF(viewport()->rect()).center() - room.center()) / zoom;
    return {zoom, centre.x(), centre.y()};
}

/// The drawing gives way to the covered area, upwards or to the right, only as far as it has to.
Camera Viewport::fittingCamera() const
{
    constexpr int steps = 8;
    const QRectF whole = viewport()->rect();
    const Camera largest = cameraFor(whole);
    const auto isClear = [&](const Camera& camera) {
        const QPointF corner = QPointF(camera.x, camera.y) + (m_covered.topLeft() - whole.center()) / camera.zoom;
        return !hasContentsIn({corner, QSizeF(m_covered.size()) / camera.zoom});
    };
    if (m_covered.isEmpty() || isClear(largest))
        return largest;
    Camera best;
    for (int step = 1; step <= steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        for (const QRectF& room : {whole.adjusted(0, 0, 0, part * (m_covered.top() - whole.bottom())),
                                   whole.adjusted(part * m_covered.right(), 0, 0, 0)}) {
            if (const Camera camera = cameraFor(room); camera.zoom > best.zoom && isClear(camera))
                best = camera;
        }
    }
    return best.zoom > largest.zoom / 2 ? best : largest;
}

void Viewport::fitAll()
{
    m_isUntouched = false;
    moveCamera(fittingCamera(), true);
}

void Viewport::startAt(const std::optional<Camera>& camera)
{
    m_isUntouched = true;
    moveCamera(camera ? *camera : fittingCamera(), !camera);
}

void Viewport::setCoveredArea(const QRect& area)
{
    if (std::exchange(m_covered, area) != area && m_isFitted)
        moveCamera(fittingCamera(), true);
}

void Viewport::setCamera(const Camera& camera)
{
    m_isUntouched = false;
    moveCamera(camera, false);
}

void Viewport::holdCamera(const Camera& camera)
{
    setCamera(camera);
    m_isHeld = true;
}

void Viewport::moveCamera(const Camera& camera, bool isFitted)
{
    m_isHeld = false;
    m_isFitted = isFitted;
    m_zoom = std::clamp(camera.zoom, std::min(0.2, cameraFor(viewport()->rect()).zoom / 2), largestZoom);
    m_centre = {camera.x, camera.y};
    if (!isFitted)
        m_centre = {std::clamp(camera.x, m_bounds.left(), m_bounds.right()),
                    std::clamp(camera.y, m_bounds.top(), m_bounds.bottom())};
    updateScrollBars();
    viewport()->update();
    emit cameraChanged();
}

void Viewport::zoomAt(const QPointF& position, double factor)
{
    const QPointF point = toScene(position);
    setCamera({m_zoom * factor, m_centre.x(), m_centre.y()});
    panBy(position - toView(point));
}

void Viewport::updateScrollBars()
{
    m_isUpdatingScrollBars = true;
    const auto set = [&](QScrollBar* bar, double from, double extent, double position, int page) {
        bar->setRange(0, qRound(extent * m_zoom));
        bar->setPageStep(page);
        bar->setSingleStep(24);
        bar->setValue(qRound((position - from) * m_zoom));
    };
    set(horizontalScrollBar(), m_bounds.left(), m_bounds.width(), m_centre.x(), viewport()->width());
    set(verticalScrollBar(), m_bounds.top(), m_bounds.height(), m_centre.y(), viewport()->height());
    m_isUpdatingScrollBars = false;
}

void Viewport::scrollContentsBy(int, int)
{
    if (!m_isUpdatingScrollBars)
        centreOn(m_bounds.topLeft() + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) / m_zoom);
}

bool Viewport::viewportEvent(QEvent* event)
{
    // Touchpads report a pinch natively; on touch screens Qt recognizes it.
    if (const auto* native = dynamic_cast<QNativeGestureEvent*>(event);
        native && native->gestureType() == Qt::ZoomNativeGesture) {
        zoomAt(native->position(), 1 + native->value());
        return true;
    }
    if (const auto* gestures = dynamic_cast<QGestureEvent*>(event)) {
        if (const auto* pinch = qobject_cast<QPinchGesture*>(gestures->gesture(Qt::PinchGesture)))
            zoomAt(viewport()->mapFromGlobal(pinch->centerPoint()), pinch->scaleFactor());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier) {
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
        return;
    }
    const QPointF step =
        event->pixelDelta().isNull() ? QPointF(event->angleDelta()) * 0.75 : QPointF(event->pixelDelta());
    panBy(event->modifiers() & Qt::ShiftModifier ? step.transposed() : step);
}

void Viewport::resizeEvent(QResizeEvent* event)
{
    // Unless all is shown, the top edge stays, so that a notice above does not push the first nodes out of sight.
    if (m_isFitted)
        moveCamera(fittingCamera(), true);
    else if (m_isHeld)
        holdCamera(camera());
    else if (event->oldSize().isValid())
        panBy({0, (event->oldSize().height() - event->size().height()) / 2.0});
}

} // namespace quantscope
