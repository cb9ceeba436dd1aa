#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace quantscope {

/// A message below the result card that does not interrupt, with at most one thing to do about it.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar(const QString& objectName, QWidget* parent = nullptr);

    /// An empty text hides the bar.
    void showNotice(const QString& text, const QString& buttonText = {}, std::function<void()> onButton = {});
    /// Shows the notice once for each subject, so that it stays dismissed. An empty subject hides the bar.
    void offerOnce(const QString& subject, const QString& text, const QString& buttonText,
                   std::function<void()> onButton);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    std::function<void()> m_onButton;
    QString m_subject;
};

} // namespace quantscope
