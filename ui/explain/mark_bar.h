#pragma once

#include "ui/explain/inquiry.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace quantscope {

class TextLabel;

/// The pattern that picks the inquiry's row, with the buttons that show and mark it.
class MarkBar : public QWidget {
    Q_OBJECT

public:
    explicit MarkBar(Inquiry& inquiry, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showChoice();
    void offerMarks();
    void copyNames();

    Inquiry& m_inquiry;
    TextLabel* m_pattern;
    TextLabel* m_matches;
    QPushButton* m_copy;
    QPushButton* m_mark;
    QMenu* m_marks;
};

} // namespace quantscope
