#pragma once

#include "core/analysis/verdict.h"
#include "ui/base/theme.h"

#include <QPen>
#include <QRectF>

#include <functional>

class QPainter;

namespace quantscope {

/// One of the views that stand side by side on a sample's card, such as the float model's photo.
struct SamplePane {
    using Painter = std::function<void(QPainter&, const QRectF&, const Theme&)>;

    QString caption{};
    Painter paint{};
    /// A picture's width over its height. It is 0 for text and charts, which take any shape.
    double aspect = 0;
    /// The caption names the run, so the run's marker goes in front of it.
    bool showsRun = false;
    /// For a point in the pane's rectangle.
    std::function<QString(const QPointF&, const QRectF&)> toolTipAt{};
    /// It needs only a few lines, so several rows of such cards may fit.
    bool isLow = false;
};

using SamplePanes = std::vector<SamplePane>;

/// What the panes are made from. They refer to the two structs, which have to outlive them.
struct PaneSource {
    const OutputFigures& output;
    const SampleFigures& sample;
    /// Such as "Quantized, Run 4".
    QString quantizedCaption{};
    /// Both models' results go into one picture.
    bool isOverlaid = false;
};

/// What a line or a colour in the panes means.
struct LegendEntry {
    QString text{};
    QPen pen{Qt::NoPen};
    QColor fill{};
};

SamplePanes panesOf(const PaneSource& source);
/// For all the worst samples of an output.
std::vector<LegendEntry> legendOf(const OutputFigures& output, const Theme& theme);

// Each kind of pane has a file of its own.

SamplePanes boxPanes(const PaneSource& source, const BoxComparison& detections);
/// A model's whole input, with the objects that one model finds in it.
SamplePane objectPane(const Picture& input, const std::vector<Detection>& objects, const ClassNames& names);
std::vector<LegendEntry> boxLegend(const Theme& theme);

SamplePanes imagePanes(const PaneSource& source, const PictureComparison& pictures);
SamplePanes maskPanes(const PaneSource& source, const MaskComparison& masks);
SamplePane photoPane(const SampleFigures& sample);

SamplePane textPane(const PaneSource& source);
std::vector<LegendEntry> textLegend(const Theme& theme);

SamplePane classPane(const PaneSource& source);
SamplePane valuePane(const ValueComparison& values);
std::vector<LegendEntry> chartLegend(const Theme& theme);

} // namespace quantscope
