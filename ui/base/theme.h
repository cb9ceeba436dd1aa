#pragma once

#include "core/numeric/precision.h"

#include <QColor>
#include <QPalette>

namespace quantscope {

enum class ThemeChoice { System, Light, Dark };

inline constexpr auto themeNames = std::to_array<Named<ThemeChoice>>({
    {ThemeChoice::System, "system"},
    {ThemeChoice::Light, "light"},
    {ThemeChoice::Dark, "dark"},
});

/// Sets the application's style, font and palette.
void applyTheme(ThemeChoice choice);
void setDesktopPrefersDark(bool prefersDark);
ThemeChoice rememberedTheme();
void rememberTheme(ThemeChoice choice);

/// The colours of everything that is painted, light or dark as the palette is. Warm is error, strong blue is selection,
/// and red is failure.
struct Theme {
    explicit Theme(const QPalette& palette);

    /// The fill for a share of the output error: under 3%, up to 10%, up to 30%, and above.
    QColor fillOfShare(double share) const;
    /// For text on any of the fills here.
    QColor textOn(const QColor& fill) const;
    /// `narrow`, `wide` or `floats`.
    QColor fillOf(Precision precision) const;
    /// Of the first, second and third ticked run, and then round again.
    QColor colourOfRun(std::size_t place) const;

    bool isDark;
    /// The grounds of the bars, of the canvas, and of panels and cards.
    QColor window;
    QColor background;
    QColor paper;
    /// Of every other row, and of a box that holds one sentence.
    QColor stripe;
    QColor well;
    QColor divider;
    QColor buttonBorder;
    /// Text, and muted text.
    QColor ink;
    QColor faintInk;
    /// Of nodes, ticks and menus.
    QColor outline;

    /// Selection, focus, links and the filled button.
    QColor accent;
    QColor accentTint;
    QColor onAccent;
    /// A goal is met, a result is below it, or something failed. Each is for text on its ground.
    QColor good;
    QColor goodGround;
    QColor below;
    QColor belowGround;
    QColor failed;
    QColor failedGround;
    /// Up to 8 bits, 16-bit integers, and float.
    QColor narrow;
    QColor wide;
    QColor floats;
    /// The two strongest steps of fillOfShare(). The stronger one also serves for text about an error.
    QColor warm;
    QColor hot;

    QColor wire;
    QColor frameFill;
    QColor frameOutline;
    QColor found;
};

/// Netron's colour for the operator's category.
QColor colourOfOperator(const std::string& op, bool isDark);

} // namespace quantscope
