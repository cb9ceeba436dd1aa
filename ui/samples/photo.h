#pragma once

#include "core/samples/boxes.h"
#include "core/samples/picture.h"
#include "ui/base/theme.h"

#include <QImage>

class QPainter;

namespace quantscope {

/// An image that a model got or gave, as people know it: in its true colours, and without a letterbox.
class Photo {
public:
    /// All of the image.
    explicit Photo(QImage image) : m_image(std::move(image)) {}
    /// A model's input.
    Photo(const Picture& input, bool isBgr);

    Photo inGrey() const;
    double aspect() const;
    /// Draws it as large as fits, on a ground that fills `rect`, and clips the painter to it. Returns where the whole
    /// input lies, letterbox and all.
    QRectF paint(QPainter& painter, const QRectF& rect, const Theme& theme) const;

private:
    QImage m_image;
    /// The part of the input that it is.
    BoundingBox m_area{0, 0, 1, 1};
};

/// Lines and tags on a photo look the same in light and dark.
Theme themeOnPhotos();

} // namespace quantscope
