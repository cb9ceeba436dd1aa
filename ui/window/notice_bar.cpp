#include "ui/window/notice_bar.h"

#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/theme.h"
#include "ui/base/widgets.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace quantscope {

NoticeBar::NoticeBar(const QString& objectName, QWidget* parent)
    : QFrame(parent), m_text(makePlainLabel(objectName + "Text")),
      m_button(makeButton(objectName + "Button", {}, {}, ButtonKind::Small))
{
    named(this, objectName, tr("Notice"));
    QToolButton* close = makeIconButton(objectName + "Close", tr("Dismiss"), "x-lg");
    auto* layout = new QHBoxLayout(this);
    // The icon and the gap below the bar are in the margins.
    layout->setContentsMargins(scaled(44), 3, 12, 9);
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

void NoticeBar::offerOnce(const QString& subject, const QString& text, const QString& buttonText,
                          std::function<void()> onButton)
{
    if (std::exchange(m_subject, subject) != subject)
        showNotice(subject.isEmpty() ? QString() : text, buttonText, std::move(onButton));
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const QRect bar = rect().adjusted(8, 0, -8, -6);
    paintBox(painter, bar, theme.accentTint);
    paintIcon(painter, QRect(scaled(21), bar.center().y() - scaled(6), scaled(14), scaled(14)), "info-circle",
              theme.accent);
}

} // namespace quantscope
