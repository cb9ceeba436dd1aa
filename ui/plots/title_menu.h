#pragma once

#include <QToolButton>

namespace quantscope {

/// A plot's title. If there are other things to plot, it has a chevron and opens a menu of them.
class TitleMenu : public QToolButton {
    Q_OBJECT

public:
    TitleMenu(const QString& objectName, const QString& accessibleName, QWidget* parent);

    void setChoices(const QString& title, const QStringList& choices, int current);
    const QStringList& choices() const { return m_choices; }

    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showChoices();

    QStringList m_choices;
    int m_current = 0;
};

} // namespace quantscope
