#include "ui/base/text_label.h"

#include "ui/base/strings.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace quantscope {

TextLabel::TextLabel(const QString& text, TextRole role, QColor Theme::* colour, QWidget* parent)
    : QLabel(parent), m_colour(colour)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setFont(fontFor(role));
}

void TextLabel::setColour(QColor Theme::* colour)
{
    m_colour = colour;
    update();
}

bool TextLabel::isElided() const
{
    return !wordWrap() && fontMetrics().horizontalAdvance(text()) > contentsRect().width();
}

QSize TextLabel::minimumSizeHint() const
{
    return {0, QLabel::minimumSizeHint().height()};
}

bool TextLabel::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty() || !isElided())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void TextLabel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setPen(Theme(palette()).*m_colour);
    const QRect room = contentsRect();
    painter.drawText(room, static_cast<int>(alignment()) | (wordWrap() ? Qt::TextWordWrap : Qt::TextSingleLine),
                     isElided() ? fontMetrics().elidedText(text(), m_elideMode, room.width()) : text());
}

} // namespace quantscope
