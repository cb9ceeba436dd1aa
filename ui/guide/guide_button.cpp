#include "ui/guide/guide_button.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QPainter>

namespace quantscope {

GuideButton::GuideButton(const QString& objectName, const QString& caption, int number) : m_number(number)
{
    named(this, objectName, caption);
    setText(caption);
    setPopupMode(InstantPopup);
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::Fixed);
}

void GuideButton::setValue(const QString& value, bool isSet)
{
    m_value = value;
    m_isSet = isSet;
    setAccessibleDescription(value);
    setToolTip(plainToolTip(value));
    update();
}

void GuideButton::setStateIcon(const QString& icon, QColor Theme::* colour)
{
    m_icon = icon;
    m_iconColour = colour;
    update();
}

void GuideButton::setHighlighted(bool isHighlighted)
{
    m_isHighlighted = isHighlighted;
    update();
}

void GuideButton::setShowsValue(bool showsValue)
{
    m_showsValue = showsValue;
    update();
}

int GuideButton::textStart() const
{
    return scaled(m_number > 0 ? 36 : 8);
}

QSize GuideButton::sizeHint() const
{
    return {textStart() + fontMetrics().horizontalAdvance(text()) + scaled(6), scaled(38)};
}

void GuideButton::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    if (m_isHighlighted)
        paintBox(painter, rect(), theme.accentTint, theme.accent);
    // After a menu has closed, Qt still has the mouse where the menu was opened.
    else if (isEnabled() && (isDown() || (underMouse() && rect().contains(mapFromGlobal(QCursor::pos())))))
        paintBox(painter, rect(), theme.fillOfShare(0));
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect(), theme);

    const QRectF badge(scaled(8), (height() - scaled(20)) / 2.0, scaled(20), scaled(20));
    if (!m_icon.isEmpty())
        paintIcon(painter, badge.adjusted(1, 1, -1, -1), m_icon, theme.*m_iconColour);
    else if (m_number > 0)
        paintStepNumber(painter, badge, m_number, m_isHighlighted, theme);

    const QRect room = rect().adjusted(textStart(), scaled(4), -scaled(4), -scaled(3));
    if (!m_showsValue) {
        painter.setPen(isEnabled() ? theme.ink : theme.faintInk);
        painter.drawText(room, Qt::AlignVCenter, text());
        return;
    }
    painter.setPen(theme.faintInk);
    painter.setFont(fontFor(TextRole::Caption));
    painter.drawText(room, Qt::AlignTop, text());

    QFont font = fontFor(TextRole::Body);
    font.setWeight(m_isSet ? QFont::Medium : QFont::Normal);
    painter.setFont(font);
    painter.setPen((m_isSet && isEnabled()) || m_isHighlighted ? theme.ink : theme.faintInk);
    const bool hasChevron = menu() && isEnabled();
    const int side = scaled(9);
    const QString shown =
        painter.fontMetrics().elidedText(m_value, Qt::ElideRight, room.width() - (hasChevron ? side + 4 : 0));
    QRect written;
    painter.drawText(room, Qt::AlignBottom, shown, &written);
    if (hasChevron)
        paintIcon(painter, QRect(written.right() + 6, written.center().y() - side / 2 + 1, side, side), "chevron-down",
                  theme.faintInk);
}

void paintStepNumber(QPainter& painter, const QRectF& rect, int number, bool isNext, const Theme& theme)
{
    paintBox(painter, rect, isNext ? theme.accent : theme.paper, isNext ? theme.accent : theme.outline,
             rect.height() / 2);
    painter.setFont(fontFor(TextRole::Pill));
    painter.setPen(isNext ? theme.onAccent : theme.faintInk);
    painter.drawText(rect, Qt::AlignCenter, QString::number(number));
}

} // namespace quantscope
