#include "ui/explain/remedy_card.h"

#include "core/analysis/costs.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"

#include <QPainter>

namespace quantscope {
namespace {

int wrappedHeight(const QString& text, TextRole role, int width)
{
    constexpr int unlimited = 10000;
    return QFontMetrics(fontFor(role)).boundingRect(0, 0, width, unlimited, Qt::TextWordWrap, text).height();
}

QString capitalized(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

RemedyCard::RemedyCard(const Remedy& remedy, QWidget* parent)
    : QRadioButton(parent), m_cost(toQt(remedy.description)), m_badge(pillTextOf(remedy.badge)), m_colour(remedy.colour)
{
    setText(toQt(remedy.title));
    const Message meaning = remedy.rules.empty() ? remedy.title : meaningOf(remedy.rules.front().mark());
    setToolTip(plainToolTip(tr("%1: %2").arg(m_badge, toQt(meaning))));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setEffect({}, true, false);
}

void RemedyCard::setEffect(const std::optional<RemedyEffect>& effect, bool isEstimating, bool isBest)
{
    const auto about = [](const Message& value) { return tr("about %1").arg(toQt(value)); };
    m_description = m_cost;
    m_figures.clear();
    if (!effect) {
        m_figures.push_back({tr("Effect"), isEstimating ? tr("Estimating…") : tr("Not known")});
    } else {
        if (const std::optional<TaskFigure>& figure = effect->figure)
            m_figures.push_back(
                {capitalized(toQt(infoOf(figure->figure).title)), about(valueOf(figure->figure, figure->value))});
        m_figures.push_back(
            {tr("SNR"), effect->snr.value() ? about(effect->snr.message()) : toQt(effect->snr.message())});
        m_figures.front().isGood = effect->isGoodEnough;
        if (effect->wideMacs > effect->floatMacs)
            m_figures.push_back({tr("16-bit MACs"), toQt(formatPercent(effect->wideMacs.value_or(0)))});
        else if (effect->floatMacs)
            m_figures.push_back({tr("Float MACs"), toQt(formatPercent(*effect->floatMacs))});
        else
            m_figures.push_back({tr("Size"), toQt(byteSize(effect->bytes))});
        if (const Message remark = effect->remark(isBest); !remark.empty())
            m_description += ' ' + toQt(remark);
    }

    QStringList spoken{m_description};
    for (const Figure& figure : m_figures)
        spoken << tr("%1: %2").arg(figure.title, figure.value);
    setAccessibleDescription(spoken.join('\n'));
    updateGeometry();
    update();
}

RemedyCard::Frame RemedyCard::frameFor(int width) const
{
    const int left = scaled(34);
    const int across = width - left - scaled(10);
    const int titleWidth = across - static_cast<int>(pillSize(m_badge).width()) - 4;
    Frame frame;
    frame.title = {left, scaled(10), titleWidth, wrappedHeight(text(), TextRole::Strong, titleWidth)};
    frame.description = {left, frame.title.bottom() + scaled(5), across,
                         wrappedHeight(m_description, TextRole::Body, across)};

    // The figures stand side by side, and go on in the next line where they do not fit.
    const int gap = scaled(12);
    QRect place(left, frame.description.bottom() + scaled(8), 0, scaled(31));
    for (const Figure& figure : m_figures) {
        const int valueWidth = QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(figure.value);
        place.setWidth(std::max(QFontMetrics(fontFor(TextRole::Caption)).horizontalAdvance(figure.title),
                                valueWidth + (figure.isGood ? scaled(16) : 0)) +
                       1);
        if (place.left() > left && place.right() > left + across + scaled(6))
            place.moveTo(left, place.bottom() + scaled(4));
        frame.figures.push_back(place);
        place.moveLeft(place.right() + gap);
    }
    frame.height = place.bottom() + scaled(9);
    return frame;
}

QSize RemedyCard::sizeHint() const
{
    return {scaled(280), heightForWidth(scaled(280))};
}

int RemedyCard::heightForWidth(int width) const
{
    return frameFor(width).height;
}

void RemedyCard::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    const Frame frame = frameFor(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QColor calmBorder = underMouse() ? theme.outline : theme.divider;
    const QColor border = isChecked() ? theme.accent : calmBorder;
    paintBox(painter, rect(), isChecked() ? theme.accentTint : theme.paper, border, cardRadius);
    if (isChecked())
        paintBox(painter, rect().adjusted(1, 1, -1, -1), Qt::NoBrush, border, cardRadius - 1);
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect().adjusted(4, 4, -4, -4), theme);

    const double side = scaled(14);
    const QRectF dot(scaled(12), frame.title.y() + 0.5, side, side);
    paintBox(painter, dot, theme.paper, isChecked() ? theme.accent : theme.outline, side / 2);
    if (isChecked())
        paintBox(painter, dot.adjusted(3, 3, -3, -3), theme.accent, {}, side / 2);
    QRectF pill({}, pillSize(m_badge));
    pill.moveTopRight(QPointF(width() - scaled(10), frame.title.y()));
    paintPill(painter, pill, m_badge, theme.fillOf(m_colour), theme);

    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme.ink);
    painter.drawText(frame.title, Qt::TextWordWrap, text());
    painter.setFont(fontFor(TextRole::Body));
    painter.setPen(theme.faintInk);
    painter.drawText(frame.description, Qt::TextWordWrap, m_description);
    for (std::size_t index = 0; index < m_figures.size(); ++index)
        paintFigure(painter, m_figures[index], frame.figures[index], theme);
}

void RemedyCard::paintFigure(QPainter& painter, const Figure& figure, const QRect& place, const Theme& theme) const
{
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.faintInk);
    painter.drawText(place, Qt::AlignTop, figure.title);
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(isEnabled() ? theme.ink : theme.faintInk);
    painter.drawText(place, Qt::AlignBottom, figure.value);
    if (figure.isGood) {
        const int side = scaled(12);
        const int left = place.x() + painter.fontMetrics().horizontalAdvance(figure.value) + scaled(4);
        paintIcon(painter, QRect(left, place.bottom() - side - 1, side, side), "check-circle-fill", theme.good);
    }
}

} // namespace quantscope
