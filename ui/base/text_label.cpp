#include "ui/base/text_label.h"

#include "ui/base/strings.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTextLayout>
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

void TextLabel::setLineLimit(int lines)
{
    m_lineLimit = lines;
    updateGeometry();
    update();
}

QStringList TextLabel::shownLines() const
{
    const int room = contentsRect().width();
    QStringList lines;
    QTextLayout layout(text(), font());
    qsizetype start = 0;
    layout.beginLayout();
    while (lines.size() < m_lineLimit - 1 && start < text().size()) {
        QTextLine line = layout.createLine();
        line.setLineWidth(room);
        lines << text().mid(start, line.textLength());
        start += line.textLength();
    }
    layout.endLayout();
    if (const QString rest = text().mid(start); !rest.isEmpty())
        lines << (fontMetrics().horizontalAdvance(rest) > room ? fontMetrics().elidedText(rest, m_elideMode, room)
                                                               : rest);
    return lines;
}

bool TextLabel::isElided() const
{
    return !wordWrap() && shownLines().join(QString()) != text();
}

QSize TextLabel::sizeHint() const
{
    return QLabel::sizeHint() + QSize(0, (m_lineLimit - 1) * fontMetrics().lineSpacing());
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
    if (wordWrap())
        painter.drawText(contentsRect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
    else
        painter.drawText(contentsRect(), static_cast<int>(alignment()),
                         shownLines().replaceInStrings("\n", " ").join('\n'));
}

} // namespace quantscope
