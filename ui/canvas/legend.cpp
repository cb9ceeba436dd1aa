#include "ui/canvas/legend.h"

#include "ui/base/widgets.h"
#include "ui/canvas/scene_painter.h"

#include <QPainter>

#include <cmath>

namespace quantscope {

Legend::Legend(const GraphCanvas& canvas, const Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_canvas(canvas), m_workspace(workspace)
{
    named(this, "legend", tr("Legend"));
    setFixedHeight(fontMetrics().height() + 6);
    connect(&canvas, &GraphCanvas::overlayChanged, this, [this] {
        setAccessibleDescription(caption());
        setToolTip(caption());
        update();
    });
}

QString Legend::caption() const
{
    const Colouring colouring = m_canvas.overlay().colouring;
    const Results& results = m_workspace.results;
    if (colouring == Colouring::Operator || colouring == Colouring::Precision) {
        const QString marks =
            results.current() ? tr("* marked by a rule; dB is the cumulative SNR") : tr("* marked by a rule");
        QStringList parts;
        if (m_canvas.overlay().showsFallbacks)
            parts << tr("CPU: not on the target");
        if (m_canvas.overlay().showsPartitions)
            parts << tr("P1: in partition 1");
        return (parts << marks).join("; ");
    }
    if (!results.current())
        return m_workspace.document.data() ? tr("No figures yet") : tr("Choose data to see this");
    if (results.current()->analysis().verdict.calibration.isRandom)
        return tr("dB, from RANDOM data");
    if (colouring == Colouring::Change)
        return results.pinned() ? tr("dB of cumulative SNR gained since the pinned result")
                                : tr("Pin a result, then change the recipe");
    if (colouring == Colouring::Sensitivity)
        return results.isSensitivityByTask() ? tr("dB of the task's loss with only that node quantized")
                                             : tr("dB at the output with only that node quantized");
    return colouring == Colouring::LocalSnr ? tr("dB of each tensor's own rounding and clipping")
                                            : tr("dB against the float model at each tensor");
}

std::vector<std::pair<QString, QColor>> Legend::swatches() const
{
    std::vector<std::pair<QString, QColor>> all;
    const Colouring colouring = m_canvas.overlay().colouring;
    if (colouring == Colouring::Operator) {
        for (const auto& [text, op] : {std::pair(tr("layer"), "Conv"),
                                       {tr("attention"), "Attention"},
                                       {tr("activation"), "Relu"},
                                       {tr("pool"), "MaxPool"},
                                       {tr("shape"), "Reshape"},
                                       {tr("other"), "Add"}})
            all.emplace_back(text, colourOfOperator(op, Theme(palette()).isDark));
    } else if (colouring == Colouring::Precision) {
        for (const auto& [precision, name] : precisionNames)
            all.emplace_back(QString::fromStdString(nameOf(precision)), colourOf(precision));
    } else {
        const bool isChange = colouring == Colouring::Change;
        for (const double fraction : {0.0, 0.25, 0.5, 0.75, 1.0}) {
            const double figure = isChange ? std::lerp(-largestColouredChange, largestColouredChange, fraction)
                                           : std::lerp(worstColouredSnr, bestColouredSnr, fraction);
            all.emplace_back((isChange && figure > 0 ? "+" : "") + QString::number(figure),
                             colourOfFigure(colouring, figure));
        }
    }
    return all;
}

void Legend::paintEvent(QPaintEvent*)
{
    if (!m_canvas.scene())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(metrics::titleFont());
    QRectF place(6, 2, 0, height() - 4);
    for (const auto& [text, colour] : swatches()) {
        place.setWidth(painter.fontMetrics().horizontalAdvance(text) + 12);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(place, 3, 3);
        painter.setPen(textColourOn(colour));
        painter.drawText(place, Qt::AlignCenter, text);
        place.moveLeft(place.right() + 2);
    }
    place.setRight(width());
    painter.setPen(palette().color(QPalette::WindowText));
    place.adjust(6, 0, 0, 0);
    painter.drawText(place, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(caption(), Qt::ElideRight, static_cast<int>(place.width())));
}

} // namespace quantscope
