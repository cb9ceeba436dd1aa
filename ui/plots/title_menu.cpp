#include "ui/plots/title_menu.h"

#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>

namespace quantscope {

TitleMenu::TitleMenu(const QString& objectName, const QString& accessibleName, QWidget* parent) : QToolButton(parent)
{
    named(this, objectName, accessibleName);
    setFont(fontFor(TextRole::Strong));
    connect(this, &QToolButton::clicked, this, &TitleMenu::showChoices);
}

void TitleMenu::setChoices(const QString& title, const QStringList& choices, int current)
{
    m_choices = choices;
    m_current = current;
    setText(title);
    setEnabled(choices.size() > 1);
    setToolTip(isEnabled() ? plainToolTip(accessibleName() + ": " + choices.value(current)) : QString());
    setAccessibleDescription(choices.value(current));
    resize(sizeHint());
    update();
}

QSize TitleMenu::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(text()) + scaled(m_choices.size() > 1 ? 18 : 2), scaled(18)};
}

void TitleMenu::paintEvent(QPaintEvent*)
{
    const Theme theme(parentWidget()->palette());
    QPainter painter(this);
    painter.setPen(isEnabled() && underMouse() ? theme.accent : theme.ink);
    painter.drawText(rect(), Qt::AlignLeft | Qt::AlignVCenter, text());
    const int side = scaled(10);
    if (isEnabled())
        paintIcon(painter, QRect(width() - side - 3, (height() - side) / 2 + 1, side, side), "chevron-down",
                  theme.faintInk);
    if (hasKeyboardFocus(*this))
        paintFocusRing(painter, rect(), theme);
}

void TitleMenu::showChoices()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    auto* group = new QActionGroup(menu);
    for (int index = 0; index < m_choices.size(); ++index) {
        QAction* action = menu->addAction(plainMenuText(m_choices[index]), this, [this, index] { emit chosen(index); });
        action->setCheckable(true);
        action->setChecked(index == m_current);
        group->addAction(action);
    }
    menu->popup(mapToGlobal(rect().bottomLeft()));
}

} // namespace quantscope
