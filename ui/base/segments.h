#pragma once

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace quantscope {

/// A row of choices of which at most one is on. Tab reaches it once, and the arrow keys choose.
class Segments : public QWidget {
    Q_OBJECT

public:
    Segments(const QString& objectName, const QString& accessibleName, const QStringList& titles,
             QWidget* parent = nullptr);

    /// -1 for none.
    int current() const;
    /// Emits nothing.
    void setCurrent(int index);
    /// For its title, its tooltip or its visibility, and for tests to click.
    QAbstractButton* button(int index) const;

signals:
    /// By the user, also if it was on already.
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* m_group;
};

} // namespace quantscope
