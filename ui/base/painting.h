#pragma once

// The small figures that the card, the canvas, tables and plots all draw. Each leaves the painter as it was.

#include "core/numeric/conditioning.h"
#include "ui/base/fonts.h"
#include "ui/base/theme.h"

#include <QBrush>
#include <QRectF>

#include <optional>

class QPainter;
class QWidget;

namespace quantscope {

constexpr double controlRadius = 5;
constexpr double cardRadius = 8;

/// A rounded box whose border, if it has one, lies just inside `rect`.
void paintBox(QPainter& painter, const QRectF& rect, const QBrush& fill, const QColor& border = {},
              double radius = controlRadius);

/// One line in the painter's font and pen, centred vertically, and elided if it does not fit.
void paintLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text,
               Qt::TextElideMode mode = Qt::ElideRight);
/// The same in a role's font and in a colour, which the painter keeps. A low `rect` cuts no letter off.
void paintText(QPainter& painter, const QRectF& rect, const QString& text, TextRole role, const QColor& colour,
               Qt::Alignment side = Qt::AlignLeft);

/// It has the focus, and the user is moving that with the keyboard. Only then does a widget show its ring.
bool hasKeyboardFocus(const QWidget& widget);
void paintFocusRing(QPainter& painter, const QRectF& rect, const Theme& theme, bool isOnAccent = false);

/// "i16", "u8" or "f32" for the name of a type or a mark. Others, such as "w8a16", stay as they are.
QString pillTextOf(const std::string& name);
/// A letter for each part: outliers apart, smoothing, Hadamard blocks and token scales.
QString conditioningLettersOf(const Conditioning& conditioning);
/// A word such as "i16" on a colour with round ends.
QSizeF pillSize(const QString& text);
void paintPill(QPainter& painter, const QRectF& rect, const QString& text, const QColor& fill, const Theme& theme);

/// The shares of MACs up to 8 bits, in 16-bit integers and in float, side by side. A tiny share stays visible.
void paintMacBar(QPainter& painter, const QRectF& rect, double narrow, double wide, double floats, const Theme& theme);

/// A track that is filled up to `value`, with a tick at `goal`. Both run from 0 to 1. The tick sticks out of `rect`.
void paintGoalBar(QPainter& painter, const QRectF& rect, double value, std::optional<double> goal, const QColor& fill,
                  const QColor& track, const Theme& theme);

/// A circle, a square or a triangle for the first, second and third ticked run. Further ones are hollow.
void paintRunMarker(QPainter& painter, const QPointF& centre, std::size_t place, const Theme& theme, double side = 9);

} // namespace quantscope
