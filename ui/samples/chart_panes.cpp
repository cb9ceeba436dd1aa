// The probabilities of classes, and plain values, from both models.

#include "core/workflow/sample_text.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/samples/sample_gallery.h"
#include "ui/samples/sample_pane.h"

#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

/// Fewer values than this are unrelated numbers rather than a curve.
constexpr std::size_t fewestValuesInCurve = 4;

/// One quantity from both models, as a line of text over two bars.
struct BarPair {
    QString name{};
    QString figures{};
    /// From 0 to 1.
    double expected = 0;
    double actual = 0;
    bool isStressed = false;
};

QRectF paintChartGround(QPainter& painter, const QRectF& rect, const Theme& theme)
{
    paintBox(painter, rect, theme.well);
    return rect.adjusted(scaled(10), scaled(6), -scaled(10), -scaled(6));
}

void paintBarPairs(QPainter& painter, const QRectF& rect, const Theme& theme, std::vector<BarPair> pairs)
{
    const QRectF room = paintChartGround(painter, rect, theme);
    const double textHeight = scaled(16);
    // Without room for all, those that matter stay.
    const auto fitting = static_cast<std::size_t>(std::max(1.0, room.height() / (textHeight + scaled(8))));
    if (pairs.size() > fitting) {
        std::ranges::stable_sort(pairs.begin() + 1, pairs.end(), std::greater(), &BarPair::isStressed);
        pairs.resize(fitting);
    }

    const double step = std::min<double>(room.height() / static_cast<double>(pairs.size()), scaled(48));
    const double thickness = std::clamp((step - textHeight - 4) / 2, 2.0, 7.0);
    QRectF line(room.topLeft(), QSizeF(room.width(), textHeight));
    for (const BarPair& pair : pairs) {
        painter.setFont(fontFor(pair.isStressed ? TextRole::Strong : TextRole::Body));
        painter.setPen(theme.ink);
        const int left = qRound(line.width()) - painter.fontMetrics().horizontalAdvance(pair.figures) - scaled(8);
        painter.drawText(line, Qt::AlignVCenter, painter.fontMetrics().elidedText(pair.name, Qt::ElideRight, left));
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, pair.figures);
        const auto paintBar = [&](double share, double top, const QColor& colour) {
            const double width = std::isfinite(share) ? std::max(2.0, share * line.width()) : 0;
            paintBox(painter, {line.left(), top, width, thickness}, colour, {}, 1.5);
        };
        paintBar(pair.expected, line.bottom(), theme.outline);
        paintBar(pair.actual, line.bottom() + thickness + 1, theme.hot);
        line.translate(0, step);
    }
}

SamplePane paneOfBars(const QString& caption, const std::vector<BarPair>& pairs)
{
    return {caption, [pairs](QPainter& painter, const QRectF& rect, const Theme& theme) {
                paintBarPairs(painter, rect, theme, pairs);
            }};
}

/// Of the finite values of both models, and zero.
Range rangeOfValues(const ValueComparison& values)
{
    Range range;
    for (const std::vector<float>* series : {&values.expected, &values.actual}) {
        for (const double value : *series) {
            if (std::isfinite(value))
                range = {std::min(range.low, value), std::max(range.high, value)};
        }
    }
    return range.high > range.low ? range : Range{0, 1};
}

void paintCurves(QPainter& painter, const QRectF& rect, const Theme& theme, const ValueComparison& values)
{
    const QRectF room = paintChartGround(painter, rect, theme);
    const Range range = rangeOfValues(values);
    const auto heightOf = [&](double value) {
        return room.bottom() - (value - range.low) / (range.high - range.low) * room.height();
    };
    const auto paintCurve = [&](const std::vector<float>& series, const QPen& pen) {
        QPolygonF curve;
        const double step = room.width() / static_cast<double>(series.size() - 1);
        for (std::size_t index = 0; index < series.size(); ++index) {
            if (std::isfinite(series[index]))
                curve << QPointF(room.left() + static_cast<double>(index) * step, heightOf(series[index]));
        }
        painter.setPen(pen);
        painter.drawPolyline(curve);
    };
    painter.setPen(theme.buttonBorder);
    painter.drawLine(QLineF(room.left(), heightOf(0), room.right(), heightOf(0)));
    paintCurve(values.expected, QPen(theme.outline, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    paintCurve(values.actual, QPen(theme.hot, 1.25));
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.faintInk);
    painter.drawText(room, Qt::AlignTop, QString::number(range.high, 'g', 3));
    painter.drawText(room, Qt::AlignBottom, QString::number(range.low, 'g', 3));
}

} // namespace

SamplePane classPane(const PaneSource& source)
{
    const SampleFigures& sample = source.sample;
    const auto nameOfLabel = [&](std::int64_t label) { return toQt(nameOfClass(source.output.classNames, label)); };
    const std::int64_t answer = std::ranges::max(sample.classes, {}, &ClassRating::actual).label;
    std::vector<BarPair> pairs;
    pairs.reserve(sample.classes.size());
    for (const auto& [label, expected, actual] : sample.classes)
        pairs.push_back({nameOfLabel(label),
                         QString("%1% → %2%").arg(100 * expected, 0, 'f', 0).arg(100 * actual, 0, 'f', 0), expected,
                         actual, label == answer});
    return paneOfBars(sample.trueClass ? SampleGallery::tr("The true class is %1").arg(nameOfLabel(*sample.trueClass))
                                       : SampleGallery::tr("Probability of the likeliest classes"),
                      pairs);
}

SamplePane valuePane(const ValueComparison& values)
{
    const std::size_t count = values.expected.size();
    const QString caption = count == values.total ? SampleGallery::tr("All values of the output")
                                                  : SampleGallery::tr("Values %1–%2 of %3, around the largest error")
                                                        .arg(values.first + 1)
                                                        .arg(values.first + count)
                                                        .arg(values.total);
    if (count >= fewestValuesInCurve)
        return {caption, [shown = &values](QPainter& painter, const QRectF& rect, const Theme& theme) {
                    paintCurves(painter, rect, theme, *shown);
                }};

    const Range range = rangeOfValues(values);
    const double largest = std::max(-range.low, range.high);
    std::vector<BarPair> pairs;
    pairs.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        pairs.push_back({SampleGallery::tr("Value %1").arg(index + 1),
                         formatNumber(values.expected[index]) + " → " + formatNumber(values.actual[index]),
                         std::abs(values.expected[index]) / largest, std::abs(values.actual[index]) / largest});
    return paneOfBars(caption, pairs);
}

std::vector<LegendEntry> chartLegend(const Theme& theme)
{
    return {{SampleGallery::tr("float"), Qt::NoPen, theme.outline},
            {SampleGallery::tr("quantized"), Qt::NoPen, theme.hot}};
}

} // namespace quantscope
