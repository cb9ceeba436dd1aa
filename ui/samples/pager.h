#pragma once

#include <QWidget>

class QToolButton;

namespace quantscope {

class TextLabel;

/// "‹ 1–3 of 12 ›".
class Pager : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named with "Previous", "Place" and "Next" behind `objectName`.
    explicit Pager(const QString& objectName);

    /// `shown` items from `first` on, which counts from 0.
    void setRange(std::size_t first, std::size_t shown, std::size_t total);

signals:
    /// -1 or 1.
    void turned(int direction);

private:
    QToolButton* m_previous;
    TextLabel* m_place;
    QToolButton* m_next;
};

} // namespace quantscope
