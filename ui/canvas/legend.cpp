#include "ui/canvas/legend.h"

#include "core/plan/explain.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/widgets.h"
#include "ui/canvas/view_choices.h"

#include <QEvent>
#include <QPainter>

#include <cmath>

namespace quantscope {
namespace {

constexpr int legendWidth = 272;
constexpr int legendMargin = 12;
constexpr double legendPadding = 10;
constexpr double legendGap = 6;
constexpr int lowestCanvasForLegend = 520;

} // namespace

Legend::Legend(GraphCanvas& canvas, const Workspace& workspace)
    : QAbstractButton(&canvas), m_canvas(canvas), m_workspace(workspace)
{
    named(this, "legend", tr("Legend"));
    setFocusPolicy(Qt::TabFocus);
    setFont(fontFor(TextRole::Caption));
    canvas.viewport()->installEventFilter(this);
    connect(&canvas, &GraphCanvas::overlayChanged, this, &Legend::place);
    connect(this, &Legend::clicked, this, [this] {
        m_isFoldedByUser = !isFolded();
        place();
    });
    hide();
}

bool Legend::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

QString Legend::title() const
{
    const Results& results = m_workspace.results;
    switch (m_canvas.overlay().colouring) {
    case Colouring::Operator:
        return tr("Kind of operator");
    case Colouring::Precision:
        return tr("Width of the arithmetic");
    case Colouring::LocalSnr:
        return tr("dB of each tensor's own rounding and clipping");
    case Colouring::CumulativeSnr:
        return tr("dB against the float model at each tensor");
    case Colouring::Sensitivity:
        return results.isSensitivityByTask() ? tr("dB of the task's loss with only that node quantized")
                                             : tr("dB at the output with only that node quantized");
    case Colouring::Change:
        return tr("dB gained against the run that you compare with");
    case Colouring::ErrorShare:
        return tr("Share of the output error");
    case Colouring::Macs:
        return tr("Share of the MACs");
    case Colouring::Parameters:
        return tr("Share of the parameters");
    case Colouring::Bytes:
        return tr("Share of the weights' bytes");
    case Colouring::Time:
        break;
    }
    return tr("Share of the measured time");
}

QString Legend::shortcoming() const
{
    const Colouring wanted = asDrawn(m_workspace.document.view()).colouring;
    const Results& results = m_workspace.results;
    const bool isMissing = wanted != m_canvas.overlay().colouring;
    if (wanted == Colouring::Operator || wanted == Colouring::Precision)
        return {};
    if (m_canvas.scene()->subject.kind == Subject::Kind::Function)
        return tr("The nodes inside a function have no figures.");
    if (isCost(wanted))
        return isMissing ? shortcomingOfCosts(wanted) : QString();
    if (!results.current() && wanted == Colouring::ErrorShare)
        return isMissing ? tr("After an analysis, the colours show which nodes cause the error.") : QString();
    if (!results.current())
        return m_workspace.document.data() ? tr("No figures yet") : tr("Choose data to see this");
    if (isMissing || (m_canvas.overlay().areAmountsStale && !results.isStale()))
        return shortcomingOfShares();
    if (results.current()->analysis().verdict.calibration.isRandom)
        return tr("These figures come from random data.");
    return wanted == Colouring::Change && !results.baseline() ? tr("Choose a run under “Compare with” to see this.")
                                                              : QString();
}

QString Legend::shortcomingOfShares() const
{
    const Explanations& explanations = m_workspace.explanations;
    if (!explanations.failure().isEmpty())
        return tr("The shares of the error could not be measured: %1").arg(explanations.failure());
    return explanations.canMeasure()
               ? tr("This run has no shares of the error. You can measure them on the Explain page.")
               : tr("The shares of the error are not measured yet.");
}

QString Legend::shortcomingOfCosts(Colouring wanted) const
{
    if (wanted == Colouring::Time)
        return m_workspace.document.plan()->target.runsHere
                   ? tr("Times are measured after an analysis.")
                   : tr("There are no times, because this target does not run on this machine.");
    if (wanted == Colouring::Macs && !m_workspace.costs.plannedShares())
        return tr("MACs cannot be counted without a sample, because the model leaves sizes open.");
    return tr("This model has none to count.");
}

QStringList Legend::notes() const
{
    const Overlay& overlay = m_canvas.overlay();
    QStringList lines;
    if (overlay.showsFallbacks)
        lines << tr("CPU: not on the target");
    if (overlay.showsPartitions)
        lines << tr("P1: in partition 1");
    if (!overlay.weightsOnlyBadge.isEmpty())
        lines << tr("%1: only the weights are integers").arg(overlay.weightsOnlyBadge);
    if (overlay.showsConversions && overlay.plan && conditionsAnyLayer(*overlay.plan))
        lines << tr("O: outliers apart, S: smoothing") << tr("H: Hadamard blocks, T: scales per token");
    const bool hasOwnFigure =
        showsWorstFigure(overlay.colouring) || overlay.colouring == Colouring::Change || isCost(overlay.colouring);
    if (m_workspace.results.current() && !hasOwnFigure)
        lines << (m_canvas.scene()->view.showsBlocks ? tr("dB is the SNR after each block")
                                                     : tr("dB is the SNR after each node"));
    if (overlay.colouring == Colouring::ErrorShare)
        lines << tr("The SNR may fall only after the cause");
    if (!overlay.sampleShapes.empty())
        lines << tr("The shapes are those of one sample");
    return lines;
}

bool Legend::isFolded() const
{
    return m_isFoldedByUser.value_or(m_canvas.viewport()->height() < scaled(lowestCanvasForLegend));
}

void Legend::place()
{
    setVisible(m_canvas.scene() != nullptr);
    if (!m_canvas.scene())
        return;
    QStringList words = notes() << title() << shortcoming();
    words.removeAll({});
    setAccessibleDescription(words.join('\n'));
    setToolTip(isFolded() ? tr("Click to see the whole legend") : tr("Click to fold the legend"));
    resize(scaled(legendWidth), height());
    const int wanted = qRound(draw(nullptr));
    setGeometry(legendMargin, m_canvas.viewport()->height() - wanted - legendMargin, width(), wanted);
    m_canvas.setCoveredArea(geometry());
    update();
}

double Legend::draw(QPainter* painter) const
{
    const Theme theme(palette());
    const Colouring colouring = m_canvas.overlay().colouring;
    const QString reason = shortcoming();
    double y = legendPadding - 5;
    if (!reason.isEmpty())
        y = drawText(painter, y + 3, reason, theme.ink);
    // The operators' colours take several rows, and folded modules have none.
    const bool hasSwatches = colouring != Colouring::Operator || (!isFolded() && !m_canvas.scene()->categories.empty());
    if (hasSwatches || (isFolded() && reason.isEmpty()))
        y = drawText(painter, y + 3, title(), theme.faintInk);
    if (hasSwatches)
        y = drawSwatches(painter, y + legendGap - 2);
    if (!isFolded()) {
        y = drawBadges(painter, y + legendGap + 1) + 2;
        for (const QString& note : notes())
            y = drawText(painter, y + 3, note, theme.faintInk);
    }
    return y + legendPadding - 1;
}

double Legend::drawText(QPainter* painter, double top, const QString& text, const QColor& colour) const
{
    const QRectF room(legendPadding, top, width() - 2 * legendPadding, 1000);
    if (painter) {
        painter->setPen(colour);
        painter->drawText(room, Qt::TextWordWrap, text);
    }
    return top + std::ceil(QFontMetricsF(font()).boundingRect(room, Qt::TextWordWrap, text).height());
}

/// The steps of a scale fill one row. The kinds of operator flow into as many as they need.
double Legend::drawSwatches(QPainter* painter, double top) const
{
    const Theme theme(palette());
    const Colouring colouring = m_canvas.overlay().colouring;
    const std::vector<Swatch> swatches = swatchesOf(*m_canvas.scene(), colouring, theme);
    const QFontMetricsF textSizes(font());
    const double right = width() - legendPadding;
    double spare = right - legendPadding + 1;
    for (const Swatch& swatch : swatches)
        spare -= textSizes.horizontalAdvance(swatch.text) + 1;
    const double padding = colouring == Colouring::Operator ? 12 : spare / static_cast<double>(swatches.size());
    QRectF rect(legendPadding, top, 0, scaled(18));
    for (const Swatch& swatch : swatches) {
        rect.setWidth(textSizes.horizontalAdvance(swatch.text) + padding);
        if (rect.right() > right + 1)
            rect.moveTo(legendPadding, rect.bottom() + 2);
        if (painter) {
            const bool isFaint = std::abs(swatch.fill.lightness() - theme.paper.lightness()) < 10;
            paintBox(*painter, rect, swatch.fill, isFaint ? theme.outline : QColor(), 3);
            painter->setPen(theme.textOn(swatch.fill));
            painter->drawText(rect, Qt::AlignCenter, swatch.text);
        }
        rect.moveLeft(rect.right() + 1);
    }
    return rect.bottom();
}

double Legend::drawBadges(QPainter* painter, double top) const
{
    const Theme theme(palette());
    QRectF rect(legendPadding, top, 0, 0);
    for (const Precision precision : {Precision::Int8, Precision::Int16, Precision::Float16, Precision::Float32}) {
        rect.setSize(pillSize(shortNameOf(precision)) - QSizeF(2, 0));
        if (painter)
            paintPill(*painter, rect, shortNameOf(precision), theme.fillOf(precision), theme);
        rect.moveLeft(rect.right() + 3);
    }
    if (painter) {
        rect.setRight(width());
        painter->setPen(theme.faintInk);
        painter->drawText(rect.adjusted(3, 0, 0, 0), Qt::AlignVCenter, tr("* set by a rule"));
    }
    return rect.bottom();
}

void Legend::paintEvent(QPaintEvent*)
{
    if (!m_canvas.scene())
        return;
    const Theme theme(palette());
    QPainter painter(this);
    paintBox(painter, rect(), theme.paper, theme.divider, cardRadius);
    if (hasFocus())
        paintFocusRing(painter, rect(), theme);
    draw(&painter);
}

} // namespace quantscope
