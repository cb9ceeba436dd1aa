#include "ui/canvas/viewport.h"

#include <QGestureEvent>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr double largestZoom = 4;
constexpr double fitMargin = 24;

} // namespace

Viewport::Viewport(QWidget* parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    // Bars that came and went would resize the view, and so move it.
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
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

double Viewport::zoomToFit(const QRectF& area) const
{
    const QSizeF room = (QSizeF(viewport()->size()) - QSizeF(fitMargin, fitMargin)).expandedTo({1, 1});
    return std::min({1.0, room.width() / std::max(area.width(), 1.0), room.height() / std::max(area.height(), 1.0)});
}

void Viewport::setCamera(const Camera& camera)
{
    m_zoom = std::clamp(camera.zoom, std::min(0.2, zoomToFit(m_bounds)), largestZoom);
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

void Viewport::fit(const QRectF& area)
{
    setCamera({zoomToFit(area), area.center().x(), area.center().y()});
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
    // The top edge stays, so that a notice above the view does not push the first nodes out of sight.
    if (event->oldSize().isValid())
        panBy({0, (event->oldSize().height() - event->size().height()) / 2.0});
}

} // namespace quantscope
