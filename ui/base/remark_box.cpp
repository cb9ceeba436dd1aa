#include "ui/base/remark_box.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr int boxPadding = 10;

} // namespace

RemarkBox::RemarkBox(const QString& objectName, QWidget* parent) : QLabel(parent)
{
    setObjectName(objectName);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    hide();
}

void RemarkBox::showRemark(const QString& headline, const QString& detail)
{
    m_isWarning = false;
    setContentsMargins(boxPadding, 7, boxPadding, 7);
    setTextFormat(Qt::RichText);
    setText(QStringLiteral("<span style='font-weight:600'>%1</span> %2")
                .arg(headline.toHtmlEscaped(), detail.toHtmlEscaped()));
    setVisible(!headline.isEmpty() || !detail.isEmpty());
}

void RemarkBox::showWarning(const QString& warning)
{
    m_isWarning = true;
    setContentsMargins(boxPadding + scaled(22), 7, boxPadding, 7);
    setTextFormat(Qt::PlainText);
    setText(warning);
    setVisible(!warning.isEmpty());
}

void RemarkBox::paintEvent(QPaintEvent* event)
{
    {
        const Theme theme(palette());
        QPainter painter(this);
        paintBox(painter, rect(), m_isWarning ? theme.belowGround : theme.well);
        if (m_isWarning)
            paintIcon(painter, QRectF(boxPadding, 8, scaled(14), scaled(14)), "exclamation-triangle-fill", theme.below);
    }
    QLabel::paintEvent(event);
}

} // namespace quantscope
