#pragma once

#include <QLabel>

namespace quantscope {

/// A sentence or two in a rounded box. It is hidden while it has none.
class RemarkBox : public QLabel {
public:
    explicit RemarkBox(const QString& objectName, QWidget* parent = nullptr);

    /// The headline is bold.
    void showRemark(const QString& headline, const QString& detail);
    void showWarning(const QString& warning);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool m_isWarning = false;
};

} // namespace quantscope
