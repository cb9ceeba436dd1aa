#include "ui/base/painting.h"

#include "ui/base/fonts.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

#include <algorithm>

namespace quantscope {

void paintBox(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& border, double radius)
{
    const double inset = border.isValid() ? 0.5 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(border.isValid() ? QPen(border) : QPen(Qt::NoPen));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void paintLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode mode)
{
    painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, mode, static_cast<int>(rect.width())));
}

void paintText(QPainter& painter, const QRectF& rect, const QString& text, TextRole role, const QColor& colour,
               Qt::Alignment side)
{
    painter.setFont(fontFor(role));
    painter.setPen(colour);
    // A text that was measured in whole pixels may be a fraction wider.
    painter.drawText(rect, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(rect.width()) + 1));
}

bool hasKeyboardFocus(const QWidget& widget)
{
    return widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void paintFocusRing(QPainter& painter, const QRectF& rect, const Theme& theme, bool isOnAccent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isOnAccent ? theme.onAccent : theme.accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(0.75, 0.75, -0.75, -0.75), controlRadius - 1, controlRadius - 1);
    painter.restore();
}

QString pillTextOf(const std::string& name)
{
    return QString::fromStdString(name).replace("float", "f").replace("uint", "u").replace("int", "i");
}

QString conditioningLettersOf(const Conditioning& conditioning)
{
    QString letters;
    for (const auto& [isUsed, letter] : {std::pair(!conditioning.outliers.empty(), 'O'),
                                         {!conditioning.gains.empty(), 'S'},
                                         {conditioning.hadamardBlock > 0, 'H'},
                                         {conditioning.scalesTokens, 'T'}}) {
        if (isUsed)
            letters += QChar::fromLatin1(letter);
    }
    return letters;
}

QSizeF pillSize(const QString& text)
{
    return {QFontMetricsF(fontFor(TextRole::Pill)).horizontalAdvance(text) + scaled(14),
            static_cast<double>(scaled(16))};
}

void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill, const Theme& theme)
{
    paintBox(painter, rect, fill, {}, rect.height() / 2);
    painter.save();
    painter.setFont(fontFor(TextRole::Pill));
    painter.setPen(theme.textOn(fill));
    painter.drawText(rect, Qt::AlignCenter, text);
    painter.restore();
}

void paintMacBar(QPainter& painter, const QRectF& rect, double narrow, double wide, double floats, const Theme& theme)
{
    constexpr double leastWidth = 3;
    const std::array shares{narrow, wide, floats};
    const std::array colours{theme.narrow, theme.wide, theme.floats};
    const auto parts = static_cast<double>(std::ranges::count_if(shares, [](double share) { return share > 0; }));
    if (parts == 0) {
        paintBox(painter, rect, theme.divider, {}, 2);
        return;
    }
    const double spare = rect.width() - parts * leastWidth - (parts - 1);
    double x = rect.x();
    for (std::size_t index = 0; index < shares.size(); ++index) {
        if (shares[index] <= 0)
            continue;
        const double width = leastWidth + spare * shares[index] / (narrow + wide + floats);
        paintBox(painter, {x, rect.y(), width, rect.height()}, colours[index], {}, 2);
        x += width + 1;
    }
}

void paintGoalBar(QPainter& painter, const QRectF& rect, double value, std::optional<double> goal, const QColor& fill,
                  const QColor& track, const Theme& theme)
{
    const double radius = rect.height() / 2;
    paintBox(painter, rect, track, {}, radius);
    paintBox(painter, {rect.topLeft(), QSizeF(rect.width() * std::clamp(value, 0.0, 1.0), rect.height())}, fill, {},
             radius);
    if (goal) {
        const double x = std::round(rect.x() + (rect.width() - 2) * std::clamp(*goal, 0.0, 1.0));
        painter.fillRect(QRectF(x, rect.y() - 3, 2, rect.height() + 6), theme.ink);
    }
}

void paintRunMarker(QPainter& painter, const QPointF& centre, std::size_t place, const Theme& theme, double side)
{
    constexpr std::size_t shapes = 3;
    const QRectF box(centre - QPointF(side, side) / 2, QSizeF(side, side));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.colourOfRun(place), place < shapes ? 0.5 : 1.5));
    painter.setBrush(place < shapes ? theme.colourOfRun(place) : theme.paper);
    if (place % shapes == 0)
        painter.drawEllipse(box);
    else if (place % shapes == 1)
        painter.drawRect(box);
    else
        painter.drawPolygon(QPolygonF({box.bottomLeft(), box.bottomRight(), {centre.x(), box.top()}}));
    painter.restore();
}

} // namespace quantscope
