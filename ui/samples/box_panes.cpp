// A detector's photo with its boxes. Kept ones are solid, lost ones dashed and new ones dotted.

#include "core/workflow/sample_text.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/samples/photo.h"
#include "ui/samples/sample_gallery.h"
#include "ui/samples/sample_pane.h"

#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

enum class BoxFate { Lost, New, Kept, InFloat };

struct DrawnBox {
    BoundingBox box{};
    BoxFate fate = BoxFate::Kept;
    /// The short one serves where the full one would be far wider than the box.
    QString fullTag{};
    QString shortTag{};
};

QPen penOfBox(BoxFate fate, const Theme& theme)
{
    QPen pen(theme.ink, fate == BoxFate::InFloat ? 0.75 : 1.5);
    if (fate == BoxFate::Lost) {
        pen = QPen(theme.hot, 2, Qt::CustomDashLine, Qt::FlatCap);
        pen.setDashPattern({2.5, 1.5});
    } else if (fate == BoxFate::New) {
        pen = QPen(theme.isDark ? theme.narrow : theme.accent, 2, Qt::CustomDashLine, Qt::FlatCap);
        pen.setDashPattern({1, 1.25});
    }
    return pen;
}

QString nameOnTag(const Detection& object, const ClassNames& names)
{
    const auto known = names.byLabel.find(object.label);
    return known == names.byLabel.end() ? QString("#%1").arg(object.label) : toQt(known->second);
}

DrawnBox drawnBoxOf(const Detection& object, BoxFate fate, const ClassNames& names)
{
    const QString score = QString::number(object.score, 'f', 2);
    // A class's number right in front of the score would read as part of it.
    const bool isNamed = names.byLabel.contains(object.label);
    const QString full = isNamed ? nameOnTag(object, names) + ' ' + score : score + " · " + nameOnTag(object, names);
    if (fate == BoxFate::Kept)
        return {object.box, fate, full, score};
    const QString word = fate == BoxFate::Lost ? SampleGallery::tr("lost") : SampleGallery::tr("new");
    return {object.box, fate, SampleGallery::tr("%1: %2").arg(word, full), word};
}

QRectF placeOfBox(const BoundingBox& box, const QRectF& input)
{
    // A broken model can put a corner anywhere.
    const auto tamed = [](float share) { return std::isnan(share) ? 0 : std::clamp<double>(share, -1, 2); };
    const auto pointAt = [&](float x, float y) {
        return input.topLeft() + QPointF(tamed(x) * input.width(), tamed(y) * input.height());
    };
    return {pointAt(box.left, box.top), pointAt(box.right, box.bottom)};
}

/// Each tag sits on its box's upper edge. One that would cover an earlier one is left out.
void paintBoxTags(QPainter& painter, const std::vector<DrawnBox>& boxes, const QRectF& input)
{
    // More tags than this would hide the photo.
    constexpr double mostCovered = 0.12;

    const Theme theme = themeOnPhotos();
    const QRectF visible = painter.clipBoundingRect();
    // Where the boxes have less room than this each, only what has changed gets a tag.
    const double leastRoomOfBox = scaled(50) * scaled(50);
    const bool isCrowded = static_cast<double>(boxes.size()) * leastRoomOfBox > visible.width() * visible.height();
    painter.setFont(fontFor(TextRole::Badge));
    const QFontMetricsF metrics(painter.font());
    const auto widthOf = [&](const QString& text) { return metrics.horizontalAdvance(text) + scaled(8); };
    QRegion taken;
    double room = mostCovered * visible.width() * visible.height();
    for (const DrawnBox& drawn : boxes) {
        const QRectF box = placeOfBox(drawn.box, input).intersected(visible);
        const auto tagFor = [&](const QString& words) {
            QRectF place(box.left() - 1, box.top() - scaled(14), widthOf(words), scaled(14));
            place.moveLeft(std::max(visible.left(), std::min(place.left(), visible.right() - place.width())));
            place.moveTop(std::max(visible.top(), place.top()));
            return place;
        };
        const bool isRoomy =
            widthOf(drawn.fullTag) <= std::max(1.6 * box.width(), isCrowded ? 0 : visible.width() / 4) &&
            !taken.intersects(tagFor(drawn.fullTag).toRect());
        const QString& text = isRoomy ? drawn.fullTag : drawn.shortTag;
        const QRectF tag = tagFor(text);
        const bool isOneOfCrowd = isCrowded && drawn.fate == BoxFate::Kept;
        if (text.isEmpty() || isOneOfCrowd || box.isEmpty() || room < 0 || taken.intersects(tag.toRect()))
            continue;
        taken += tag.toRect();
        room -= tag.width() * tag.height();
        const QColor fill = penOfBox(drawn.fate, theme).color();
        paintBox(painter, tag, fill, {}, 2);
        painter.setPen(theme.textOn(fill));
        painter.drawText(tag, Qt::AlignCenter, text);
    }
}

SamplePane paneWithBoxes(const QString& caption, bool showsRun, const Photo& photo, std::vector<DrawnBox> boxes)
{
    const auto paint = [photo, boxes = std::move(boxes)](QPainter& painter, const QRectF& rect, const Theme& theme) {
        const QRectF input = photo.paint(painter, rect, theme);
        const Theme onPhoto = themeOnPhotos();
        // A dark edge keeps each line visible on any photo.
        QColor edge = onPhoto.window;
        edge.setAlphaF(0.55F);
        painter.setBrush(Qt::NoBrush);
        // What was lost comes first in the list, and has to lie on top.
        for (const DrawnBox& drawn : std::vector(boxes.rbegin(), boxes.rend())) {
            const QPen pen = penOfBox(drawn.fate, onPhoto);
            for (const QPen& layer : {QPen(edge, pen.widthF() + 1.5), pen}) {
                painter.setPen(layer);
                painter.drawRoundedRect(placeOfBox(drawn.box, input), 1.5, 1.5);
            }
        }
        paintBoxTags(painter, boxes, input);
    };
    return {caption, paint, photo.aspect(), showsRun};
}

} // namespace

SamplePanes boxPanes(const PaneSource& source, const BoxComparison& detections)
{
    const ClassNames& names = source.output.classNames;
    std::vector<DrawnBox> ofFloat;
    std::vector<DrawnBox> ofQuantized;
    for (const Detection& lost : detections.boxes.lost) {
        ofFloat.push_back(drawnBoxOf(lost, BoxFate::Kept, names));
        ofQuantized.push_back(drawnBoxOf(lost, BoxFate::Lost, names));
        if (const Detection* other = replacementOf(lost, detections.boxes))
            ofQuantized.back().fullTag = ofQuantized.back().shortTag =
                SampleGallery::tr("now %1").arg(nameOnTag(*other, names));
    }
    for (const Detection& added : detections.boxes.added)
        ofQuantized.push_back(drawnBoxOf(added, BoxFate::New, names));
    for (const auto& [expected, actual] : detections.boxes.kept) {
        ofFloat.push_back(drawnBoxOf(expected, BoxFate::Kept, names));
        ofQuantized.push_back(drawnBoxOf(actual, BoxFate::Kept, names));
        if (source.isOverlaid)
            ofQuantized.push_back({expected.box, BoxFate::InFloat});
    }

    const Photo photo(detections.picture, source.sample.isBgr);
    if (source.isOverlaid)
        return {paneWithBoxes(SampleGallery::tr("%1, with the float boxes thin").arg(source.quantizedCaption), true,
                              photo, std::move(ofQuantized))};
    return {paneWithBoxes(SampleGallery::tr("Float"), false, photo, std::move(ofFloat)),
            paneWithBoxes(source.quantizedCaption, true, photo, std::move(ofQuantized))};
}

SamplePane objectPane(const Picture& input, const std::vector<Detection>& objects, const ClassNames& names)
{
    std::vector<DrawnBox> boxes;
    boxes.reserve(objects.size());
    for (const Detection& object : objects)
        boxes.push_back(drawnBoxOf(object, BoxFate::Kept, names));
    return paneWithBoxes({}, false, Photo(imageOf(input)), std::move(boxes));
}

std::vector<LegendEntry> boxLegend(const Theme& theme)
{
    return {{SampleGallery::tr("kept"), penOfBox(BoxFate::Kept, theme)},
            {SampleGallery::tr("lost"), penOfBox(BoxFate::Lost, theme)},
            {SampleGallery::tr("new"), penOfBox(BoxFate::New, theme)}};
}

} // namespace quantscope
