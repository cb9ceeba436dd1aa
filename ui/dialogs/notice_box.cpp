#include "ui/dialogs/notice_box.h"

#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/text_label.h"

#include <QBoxLayout>
#include <QPainter>

namespace quantscope {
namespace {

struct NoticeLook {
    const char* icon;
    QColor Theme::* ground;
    QColor Theme::* mark;
    QColor Theme::* text;
};

NoticeLook lookOfNotice(NoticeBox::Kind kind)
{
    switch (kind) {
    case NoticeBox::Kind::Working:
        return {"hourglass-split", &Theme::well, &Theme::faintInk, &Theme::faintInk};
    case NoticeBox::Kind::Guess:
        return {"magic", &Theme::accentTint, &Theme::accent, &Theme::ink};
    case NoticeBox::Kind::Good:
        return {"check-circle-fill", &Theme::well, &Theme::good, &Theme::ink};
    case NoticeBox::Kind::Warning:
        return {"exclamation-triangle-fill", &Theme::belowGround, &Theme::below, &Theme::ink};
    case NoticeBox::Kind::Problem:
        return {"x-octagon-fill", &Theme::failedGround, &Theme::failed, &Theme::failed};
    case NoticeBox::Kind::Hint:
        break;
    }
    return {"info-circle", &Theme::well, &Theme::faintInk, &Theme::ink};
}

} // namespace

NoticeBox::NoticeBox(const QString& objectName) : m_label(new TextLabel)
{
    m_label->setObjectName(objectName);
    m_label->setWordWrap(true);
    m_label->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(scaled(34), scaled(8), scaled(10), scaled(8));
    layout->addWidget(m_label);
    hide();
}

void NoticeBox::setNotice(Kind kind, const QString& text)
{
    m_kind = kind;
    m_label->setText(text);
    m_label->setColour(lookOfNotice(kind).text);
    setVisible(!text.isEmpty());
    update();
}

void NoticeBox::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    const NoticeLook look = lookOfNotice(m_kind);
    QPainter painter(this);
    paintBox(painter, rect(), theme.*look.ground);
    paintIcon(painter, QRectF(scaled(11), scaled(9), scaled(14), scaled(14)), look.icon, theme.*look.mark);
}

} // namespace quantscope
