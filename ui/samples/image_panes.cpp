// Images and masks from both models.

#include "ui/base/widgets.h"
#include "ui/samples/photo.h"
#include "ui/samples/sample_gallery.h"
#include "ui/samples/sample_pane.h"

#include <QPainter>

namespace quantscope {
namespace {

/// `cover` is stretched over the model's whole input.
SamplePane paneOfPhoto(const QString& caption, const Photo& photo, bool showsRun = false, const QImage& cover = {})
{
    const auto paint = [photo, cover](QPainter& painter, const QRectF& rect, const Theme& theme) {
        painter.drawImage(photo.paint(painter, rect, theme), cover);
    };
    return {caption, paint, photo.aspect(), showsRun};
}

/// The commonest class, which is left without a colour.
std::uint16_t backgroundOf(const std::vector<std::uint16_t>& classes)
{
    std::map<std::uint16_t, std::size_t> counts{{0, 0}};
    for (const std::uint16_t label : classes)
        ++counts[label];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Steps of the golden angle keep neighbouring classes apart. The hues run from green to magenta, since warm is error.
QColor colourOfClass(std::uint16_t label)
{
    constexpr int firstHue = 90;
    constexpr int hues = 230;
    constexpr int goldenStep = 88;
    return QColor::fromHsv(firstHue + label * goldenStep % hues, 190, 235, 150);
}

QImage imageOfMask(const MaskComparison& masks, const std::vector<std::uint16_t>& classes, bool marksChanges)
{
    const std::uint16_t background = backgroundOf(masks.expected);
    const QColor changed = themeOnPhotos().hot;
    QImage image(static_cast<int>(masks.width), static_cast<int>(masks.height), QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    for (std::size_t pixel = 0; pixel < classes.size(); ++pixel) {
        const QPoint place(static_cast<int>(pixel % masks.width), static_cast<int>(pixel / masks.width));
        if (marksChanges && masks.expected[pixel] != masks.actual[pixel])
            image.setPixelColor(place, changed);
        else if (classes[pixel] != background)
            image.setPixelColor(place, colourOfClass(classes[pixel]));
    }
    return image;
}

Photo groundOfMasks(const SampleFigures& sample, const MaskComparison& masks)
{
    // In grey, so that every colour on it is a class.
    if (!sample.photo.rgb.empty())
        return Photo(sample.photo, sample.isBgr).inGrey();
    QImage plain(static_cast<int>(masks.width), static_cast<int>(masks.height), QImage::Format_RGB32);
    plain.fill(themeOnPhotos().divider);
    return Photo(plain);
}

} // namespace

SamplePane photoPane(const SampleFigures& sample)
{
    return paneOfPhoto({}, {sample.photo, sample.isBgr});
}

SamplePanes imagePanes(const PaneSource& source, const PictureComparison& pictures)
{
    const auto photoOf = [&](const Picture& picture) {
        return Photo(source.sample.isBgr ? imageOf(picture).rgbSwapped() : imageOf(picture));
    };
    return {paneOfPhoto(SampleGallery::tr("Float"), photoOf(pictures.reference)),
            paneOfPhoto(source.quantizedCaption, photoOf(pictures.actual), true),
            paneOfPhoto(SampleGallery::tr("Difference ≤ %1").arg(pictures.largestDifference, 0, 'g', 2),
                        photoOf(pictures.difference))};
}

SamplePanes maskPanes(const PaneSource& source, const MaskComparison& masks)
{
    const Photo ground = groundOfMasks(source.sample, masks);
    SamplePanes panes;
    if (!source.isOverlaid)
        panes.push_back(
            paneOfPhoto(SampleGallery::tr("Float"), ground, false, imageOfMask(masks, masks.expected, false)));
    panes.push_back(paneOfPhoto(source.quantizedCaption, ground, true, imageOfMask(masks, masks.actual, true)));
    return panes;
}

} // namespace quantscope
