#pragma once

#include <QWidget>

namespace quantscope {

class TextLabel;

/// A sentence or two with an icon, on a ground that says what kind of news they are.
class NoticeBox : public QWidget {
public:
    enum class Kind { Hint, Working, Guess, Good, Warning, Problem };

    /// `objectName` is that of its label.
    explicit NoticeBox(const QString& objectName);

    /// It hides itself while it has no text.
    void setNotice(Kind kind, const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Kind m_kind = Kind::Hint;
    TextLabel* m_label;
};

} // namespace quantscope
