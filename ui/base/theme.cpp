#include "ui/base/theme.h"

#include "core/ops/op_info.h"
#include "ui/base/fonts.h"
#include "ui/base/style.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

ThemeChoice appliedChoice = ThemeChoice::System;
bool desktopPrefersDark = false;

QPalette paletteFor(bool isDark)
{
    const Theme theme(QPalette(isDark ? Qt::black : Qt::white));
    QPalette palette(theme.paper, theme.window);
    const auto set = [&palette](std::initializer_list<QPalette::ColorRole> roles, const QColor& colour) {
        for (const QPalette::ColorRole role : roles)
            palette.setColor(role, colour);
    };
    set({QPalette::Base, QPalette::ToolTipBase}, theme.paper);
    set({QPalette::AlternateBase}, theme.stripe);
    set({QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::HighlightedText, QPalette::ToolTipText},
        theme.ink);
    set({QPalette::PlaceholderText}, theme.faintInk);
    set({QPalette::Highlight}, isDark ? QColor(0x2f4168) : QColor(0xdbe6fd));
    set({QPalette::Link, QPalette::LinkVisited}, theme.accent);
    set({QPalette::Mid}, theme.divider);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, theme.outline);
    return palette;
}

} // namespace

void applyTheme(ThemeChoice choice)
{
    // Read before the first palette of our own replaces the platform's.
    static const bool isPlatformDark = Theme(QApplication::palette()).isDark;
    if (!dynamic_cast<FlatStyle*>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
        useInterIfInstalled();
    }
    const bool isDark =
        choice == ThemeChoice::System ? desktopPrefersDark || isPlatformDark : choice == ThemeChoice::Dark;
    QApplication::setPalette(paletteFor(isDark));
    QToolTip::setPalette(QApplication::palette());
    appliedChoice = choice;
}

void setDesktopPrefersDark(bool prefersDark)
{
    desktopPrefersDark = prefersDark;
    applyTheme(appliedChoice);
}

ThemeChoice rememberedTheme()
{
    const std::string name = QSettings().value("theme").toString().toStdString();
    const auto* found = std::ranges::find(themeNames, name, &Named<ThemeChoice>::name);
    return found == themeNames.end() ? ThemeChoice::System : found->value;
}

void rememberTheme(ThemeChoice choice)
{
    QSettings().setValue("theme", QString::fromStdString(nameIn(themeNames, choice)));
}

Theme::Theme(const QPalette& palette) : isDark(palette.color(QPalette::Window).lightness() < 128)
{
    const auto pick = [this](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    window = pick(0xf1f3f6, 0x1a1c21);
    background = pick(0xf8f9fb, 0x1e2025);
    paper = pick(0xffffff, 0x23262c);
    stripe = pick(0xf7f8fa, 0x272a31);
    well = window;
    divider = pick(0xd8dce3, 0x373c45);
    buttonBorder = pick(0xc2c8d2, 0x4a505b);
    ink = pick(0x1b2027, 0xe6e9ee);
    faintInk = pick(0x566070, 0xa3abb8);
    outline = pick(0x77808f, 0x808998);

    accent = pick(0x2257d6, 0x82aaff);
    accentTint = pick(0xe6edfd, 0x283652);
    onAccent = pick(0xffffff, 0x10151f);
    good = pick(0x14693a, 0x74d6a0);
    goodGround = pick(0xe1f4e8, 0x1a3a2b);
    below = pick(0x824600, 0xf5be5b);
    belowGround = pick(0xffebc7, 0x3d3015);
    failed = pick(0xb3261e, 0xff9c91);
    failedGround = pick(0xfde7e4, 0x44211f);
    narrow = pick(0x9fd0f2, 0xa9d7f5);
    wide = pick(0x0a6b5c, 0x12806e);
    floats = 0xac74c8;
    warm = pick(0xfdc066, 0x9a5a12);
    hot = pick(0xa8440a, 0xffb057);

    wire = faintInk;
    frameFill = isDark ? QColor(255, 255, 255, 9) : QColor(40, 80, 150, 12);
    frameOutline = buttonBorder;
    found = pick(0xffd23c, 0xc9a000);
}

QColor Theme::fillOfShare(double share) const
{
    // Shares are written in whole percent, and equal numbers have to get equal colours.
    const long percent = std::lround(100 * share);
    if (percent < 3)
        return isDark ? 0x30343c : 0xe9ecf1;
    if (percent < 10)
        return isDark ? 0x4a3d1c : 0xfff1c9;
    return percent < 30 ? warm : hot;
}

QColor Theme::textOn(const QColor& fill) const
{
    const int luma = (299 * fill.red() + 587 * fill.green() + 114 * fill.blue()) / 1000;
    if (luma <= 135)
        return isDark && fill.lightness() < 70 ? ink : Qt::white;
    return 0x10202c;
}

QColor Theme::fillOf(Precision precision) const
{
    switch (precision) {
    case Precision::Float32:
    case Precision::Float16:
        return floats;
    case Precision::Int16:
        return wide;
    default:
        return narrow;
    }
}

QColor Theme::colourOfRun(std::size_t place) const
{
    const std::array colours{accent, QColor(isDark ? 0xeadb6a : 0x8a6d00), ink};
    return colours[place % colours.size()];
}

QColor colourOfOperator(const std::string& op, bool isDark)
{
    switch (infoOfType(op).category) {
    case OpCategory::Layer:
        return 0x335588;
    case OpCategory::Activation:
        return 0x702921;
    case OpCategory::Pool:
        return 0x335533;
    case OpCategory::Normalization:
    case OpCategory::Transform:
        return 0x335544;
    case OpCategory::Reshaping:
        return 0x6c4f47;
    case OpCategory::Splicing:
        return 0x59423b;
    case OpCategory::Dropout:
        return 0x454770;
    case OpCategory::Resampling:
        return 0x555555;
    case OpCategory::Quantization:
        return 0x502800;
    case OpCategory::Attention:
        return 0x783c00;
    case OpCategory::Other:
        break;
    }
    return isDark ? 0x1f1f1f : 0x333333;
}

} // namespace quantscope
