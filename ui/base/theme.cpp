#include "ui/base/theme.h"

#include "core/ops/op_info.h"

#include <QApplication>
#include <QSettings>

#include <algorithm>
#include <cmath>
#include <span>

namespace quantscope {
namespace {

ThemeChoice appliedChoice = ThemeChoice::System;
bool desktopPrefersDark = false;

QColor along(std::span<const QRgb> stops, double position)
{
    const double scaled = std::clamp(position, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t index = std::min(static_cast<std::size_t>(scaled), stops.size() - 2);
    const auto mix = [&](int (*part)(QRgb)) {
        return qRound(std::lerp(part(stops[index]), part(stops[index + 1]), scaled - static_cast<double>(index)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QPalette paletteFor(bool isDark)
{
    QPalette palette(QColor(isDark ? 0x3a3a3d : 0xefefef), QColor(isDark ? 0x323235 : 0xefefef));
    palette.setColor(QPalette::Base, isDark ? 0x1b1b1d : 0xffffff);
    palette.setColor(QPalette::AlternateBase, isDark ? 0x252528 : 0xf6f6f6);
    palette.setColor(QPalette::PlaceholderText, isDark ? 0x9a9a9a : 0x707070);
    palette.setColor(QPalette::Highlight, 0x2a72b8);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, isDark ? 0x6db3f2 : 0x0060b0);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, 0x8a8a8a);
    return palette;
}

} // namespace

void applyTheme(ThemeChoice choice)
{
    // A palette that sets no colour hands the choice back to the platform.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(choice == ThemeChoice::System ? unset : paletteFor(choice == ThemeChoice::Dark));
    if (choice == ThemeChoice::System && desktopPrefersDark && !Theme(QApplication::palette()).isDark)
        QApplication::setPalette(paletteFor(true));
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
    background = pick(0xffffff, 0x3c3c3e);
    paper = pick(0xffffff, 0x2a2a2c);
    ink = pick(0x111111, 0xe6e6e6);
    faintInk = pick(0x606060, 0xb0b0b0);
    outline = pick(0x333333, 0x161616);
    wire = pick(0x222222, 0xa8a8a8);
    frameFill = isDark ? QColor(255, 255, 255, 10) : QColor(40, 80, 130, 11);
    frameOutline = pick(0xaab6c4, 0x6c727a);
    terminal = pick(0xeeeeee, 0x55555a);
    module = pick(0xdfe7f1, 0x465366);
    selection = pick(0xdc0000, 0xff6b5e);
    found = pick(0xffd23c, 0xc9a000);
    problem = pick(0xb42800, 0xff9b7a);
    blue = pick(0x0072b2, 0x56b4e9);
    orange = pick(0xd55e00, 0xe69f00);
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

QColor colourOf(Precision precision)
{
    constexpr auto colours = std::to_array<QRgb>({0xe69f00, 0xf0e442, 0x009e73, 0x56b4e9, 0xcc79a7});
    return colours[static_cast<std::size_t>(precision)];
}

QColor heatColour(double heat)
{
    return along(std::to_array<QRgb>({0xfff7d6, 0xfec44f, 0xec7014, 0x993404, 0x4d1500}), heat);
}

QColor divergingColour(double value)
{
    return along(std::to_array<QRgb>({0xb35806, 0xfdb863, 0xe8e8e8, 0x92c5de, 0x2166ac}), (value + 1) / 2);
}

QColor textColourOn(const QColor& fill)
{
    return 299 * fill.red() + 587 * fill.green() + 114 * fill.blue() > 135000 ? Qt::black : Qt::white;
}

} // namespace quantscope
