#include "ui/samples/sample_pane.h"

#include "core/workflow/sample_text.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/samples/sample_gallery.h"

#include <QPainter>

namespace quantscope {
namespace {

/// For a sample that has nothing to draw, as where the shapes of the two results differ.
SamplePane remarkPane(const QString& remark)
{
    return {.paint = [remark](QPainter& painter, const QRectF& rect, const Theme& theme) {
        paintBox(painter, rect, theme.well);
        painter.setFont(fontFor(TextRole::Name));
        painter.setPen(theme.faintInk);
        painter.drawText(rect, Qt::AlignCenter | Qt::TextWordWrap, remark);
    }};
}

} // namespace

SamplePanes panesOf(const PaneSource& source)
{
    const SampleFigures& sample = source.sample;
    if (sample.detections)
        return boxPanes(source, *sample.detections);
    if (sample.masks && sample.masks->isWhole())
        return maskPanes(source, *sample.masks);
    if (sample.pictures && !sample.pictures->reference.rgb.empty())
        return imagePanes(source, *sample.pictures);

    SamplePanes panes;
    if (!sample.photo.rgb.empty())
        panes.push_back(photoPane(sample));
    if (!sample.tokens.empty())
        panes.push_back(textPane(source));
    if (!sample.classes.empty())
        panes.push_back(classPane(source));
    if (sample.values && sample.values->actual.size() == sample.values->expected.size())
        panes.push_back(valuePane(*sample.values));
    if (panes.empty())
        panes.push_back(remarkPane(toQt(resultOfSample(source.output, sample))));
    return panes;
}

std::vector<LegendEntry> legendOf(const OutputFigures& output, const Theme& theme)
{
    if (output.worstSamples.empty())
        return {};
    const SampleFigures& sample = output.worstSamples.front();
    if (sample.detections)
        return boxLegend(theme);
    if (sample.masks)
        return {{SampleGallery::tr("class changes"), Qt::NoPen, theme.hot}};
    if (!sample.classes.empty() || sample.values)
        return chartLegend(theme);
    return scaleOfTokenErrors(output).high > 0 ? textLegend(theme) : std::vector<LegendEntry>();
}

} // namespace quantscope
