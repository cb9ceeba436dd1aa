#pragma once

#include "ui/base/text_label.h"

#include <QPushButton>
#include <QToolButton>

class QHBoxLayout;

namespace quantscope {

constexpr int panelPadding = 14;

enum class ButtonKind {
    Plain,
    /// Lower, for a panel's header.
    Small,
    /// At most one on a page.
    Filled,
    Link,
};

/// `icon` is a name for iconNamed(), or empty.
QPushButton* makeButton(const QString& objectName, const QString& text, const QString& icon = {},
                        ButtonKind kind = ButtonKind::Plain);
void setFilled(QPushButton& button, bool isFilled);
/// Only an icon. The title is its tooltip and its accessible name.
QToolButton* makeIconButton(const QString& objectName, const QString& title, const QString& icon);

/// Gives a widget the ground of a panel, which it keeps through a change of theme.
void fillAsPanel(QWidget& widget);
/// A line of one pixel between the parts of a panel.
QWidget* makeDivider(Qt::Orientation orientation = Qt::Horizontal);

/// A panel's title, a muted note behind it, and controls at the right.
class PanelHeader : public QWidget {
public:
    explicit PanelHeader(const QString& title, const QString& note = {}, QWidget* parent = nullptr);

    void setTitle(const QString& title) { m_title->setText(title); }
    void setNote(const QString& note) { m_note->setText(note); }
    /// Behind those that are there.
    void addControl(QWidget* control);

private:
    QHBoxLayout* m_row;
    TextLabel* m_title;
    TextLabel* m_note;
};

/// Stands in for a chart or a list that has nothing to show: one sentence, and a button that helps.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// Its label and its button are named with "Text" and "Button" behind `objectName`.
    explicit EmptyState(const QString& objectName, QWidget* parent = nullptr);

    /// There is no button if it has no text.
    void setMessage(const QString& sentence, const QString& buttonText = {});

signals:
    void clicked();

private:
    TextLabel* m_sentence;
    QPushButton* m_button;
};

} // namespace quantscope
