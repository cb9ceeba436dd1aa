#include "ui/base/panel.h"

#include "ui/base/icons.h"
#include "ui/base/style.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>

namespace quantscope {

QPushButton* makeButton(const QString& objectName, const QString& text, const QString& icon, ButtonKind kind)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setAutoDefault(false);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (!icon.isEmpty())
        button->setIcon(iconNamed(icon));
    if (kind == ButtonKind::Small)
        button->setFixedHeight(scaled(24));
    if (kind == ButtonKind::Filled)
        setFilled(*button, true);
    if (kind == ButtonKind::Link) {
        button->setProperty(linkProperty, true);
        button->setFlat(true);
        button->setCursor(Qt::PointingHandCursor);
    }
    return button;
}

void setFilled(QPushButton& button, bool isFilled)
{
    button.setProperty(filledProperty, isFilled);
    button.setFont(fontFor(isFilled ? TextRole::Strong : TextRole::Body));
    button.update();
}

QToolButton* makeIconButton(const QString& objectName, const QString& title, const QString& icon)
{
    auto* button = named(new QToolButton, objectName, title);
    button->setToolTip(title);
    button->setIcon(iconNamed(icon, &Theme::faintInk));
    button->setAutoRaise(true);
    button->setFixedSize(scaled(26), scaled(24));
    return button;
}

void fillAsPanel(QWidget& widget)
{
    widget.setBackgroundRole(QPalette::Base);
    widget.setAutoFillBackground(true);
}

QWidget* makeDivider(Qt::Orientation orientation)
{
    auto* line = new QWidget;
    line->setBackgroundRole(QPalette::Mid);
    line->setAutoFillBackground(true);
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

PanelHeader::PanelHeader(const QString& title, const QString& note, QWidget* parent)
    : QWidget(parent), m_row(new QHBoxLayout(this)), m_title(new TextLabel(title, TextRole::PanelTitle)),
      m_note(new TextLabel(note, TextRole::Body, &Theme::faintInk))
{
    fillAsPanel(*this);
    setFixedHeight(scaled(34));
    m_row->setContentsMargins(panelPadding, 0, 8, 0);
    m_row->setSpacing(8);
    // The note gives way first.
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_row->addWidget(m_title);
    m_row->addWidget(m_note, 1);
}

void PanelHeader::addControl(QWidget* control)
{
    m_row->addWidget(control);
}

EmptyState::EmptyState(const QString& objectName, QWidget* parent)
    : QWidget(parent), m_sentence(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_button(makeButton(objectName + "Button", {}))
{
    setObjectName(objectName);
    fillAsPanel(*this);
    m_sentence->setObjectName(objectName + "Text");
    m_sentence->setWordWrap(true);
    m_sentence->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(panelPadding, 4, panelPadding, 4);
    layout->setSpacing(8);
    layout->addStretch();
    layout->addWidget(m_sentence);
    layout->addWidget(m_button, 0, Qt::AlignHCenter);
    layout->addStretch();
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, &EmptyState::clicked);
}

void EmptyState::setMessage(const QString& sentence, const QString& buttonText)
{
    m_sentence->setText(sentence);
    m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
}

} // namespace quantscope
