#include "ui/samples/photo.h"

#include "core/samples/preview.h"
#include "ui/base/painting.h"
#include "ui/base/widgets.h"

#include <QPainter>
#include <QPainterPath>

namespace quantscope {

Photo::Photo(const Picture& input, bool isBgr) : m_area(areaInsideLetterbox(input))
{
    if (input.rgb.empty())
        return;
    const QImage whole = isBgr ? imageOf(input).rgbSwapped() : imageOf(input);
    const QRectF shares(QPointF(m_area.left, m_area.top), QPointF(m_area.right, m_area.bottom));
    m_image = whole.copy(QTransform::fromScale(whole.width(), whole.height()).mapRect(shares).toRect());
}

Photo Photo::inGrey() const
{
    Photo grey = *this;
    grey.m_image.convertTo(QImage::Format_Grayscale8);
    return grey;
}

double Photo::aspect() const
{
    return m_image.isNull() ? 1 : static_cast<double>(m_image.width()) / m_image.height();
}

QRectF Photo::paint(QPainter& painter, const QRectF& rect, const Theme& theme) const
{
    paintBox(painter, rect, theme.well);
    QRectF place({}, QSizeF(aspect(), 1).scaled(rect.size(), Qt::KeepAspectRatio));
    place.moveCenter(rect.center());
    QPainterPath outline;
    outline.addRoundedRect(rect, controlRadius, controlRadius);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setClipRect(place, Qt::IntersectClip);

    // Smoothing would blur away the single pixels of a small image, which are what there is to see.
    constexpr double mostSmoothedZoom = 3;
    const QSize pixels = (place.size() * painter.device()->devicePixelRatio()).toSize();
    const bool isSmoothed = pixels.width() < mostSmoothedZoom * m_image.width();
    if (m_image.isNull())
        painter.fillRect(place, themeOnPhotos().divider);
    else
        painter.drawImage(place, m_image.scaled(pixels, Qt::IgnoreAspectRatio,
                                                isSmoothed ? Qt::SmoothTransformation : Qt::FastTransformation));

    const QSizeF whole(place.width() / (m_area.right - m_area.left), place.height() / (m_area.bottom - m_area.top));
    return {place.topLeft() - QPointF(m_area.left * whole.width(), m_area.top * whole.height()), whole};
}

Theme themeOnPhotos()
{
    return Theme(QPalette(Qt::black));
}

} // namespace quantscope
