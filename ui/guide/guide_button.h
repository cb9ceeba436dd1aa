#pragma once

#include "ui/base/theme.h"

#include <QToolButton>

namespace quantscope {

/// A caption above a value. A step of the guide also has its number in front, or an icon once there is more to say.
/// Its width never follows its value.
class GuideButton : public QToolButton {
public:
    /// A setting has the number 0.
    GuideButton(const QString& objectName, const QString& caption, int number = 0);

    const QString& value() const { return m_value; }
    void setValue(const QString& value, bool isSet = true);
    /// An empty name shows the number.
    void setStateIcon(const QString& icon, QColor Theme::* colour = &Theme::good);
    /// It is the step to take next.
    void setHighlighted(bool isHighlighted);
    bool isHighlighted() const { return m_isHighlighted; }
    /// For a narrow window.
    void setShowsValue(bool showsValue);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int textStart() const;

    int m_number;
    QString m_value;
    bool m_isSet = true;
    QString m_icon;
    QColor Theme::* m_iconColour = &Theme::good;
    bool m_isHighlighted = false;
    bool m_showsValue = true;
};

/// A step's number in a ring, or on the accent if it is the next one.
void paintStepNumber(QPainter& painter, const QRectF& rect, int number, bool isNext, const Theme& theme);

} // namespace quantscope
