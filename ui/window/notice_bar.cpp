#include "ui/window/notice_bar.h"

#include "ui/base/theme.h"
#include "ui/base/widgets.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace quantscope {

NoticeBar::NoticeBar(const QString& objectName, QWidget* parent)
    : QFrame(parent), m_text(makePlainLabel(objectName + "Text")), m_button(new QPushButton)
{
    named(this, objectName, tr("Notice"));
    m_button->setObjectName(objectName + "Button");
    auto* close = named(new QToolButton, objectName + "Close", tr("Dismiss"));
    close->setText("✕");
    close->setAutoRaise(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 3, 3, 3);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    layout->addWidget(close);
    hide();

    connect(close, &QToolButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        std::exchange(m_onButton, {})();
    });
}

void NoticeBar::showNotice(const QString& text, const QString& buttonText, std::function<void()> onButton)
{
    m_onButton = std::move(onButton);
    m_text->setText(text);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    setVisible(!text.isEmpty());
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), Theme(palette()).isDark ? 0x54481c : 0xfff3c4);
}

} // namespace quantscope
