#include "ui/base/fonts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>

#include <array>

namespace quantscope {
namespace {

constexpr double bodyPixels = 12;

struct Type {
    int pixels;
    bool isSemibold;
};

/// By TextRole.
constexpr auto types = std::to_array<Type>({{10, true},
                                            {11, false},
                                            {11, true},
                                            {12, false},
                                            {12, true},
                                            {12, false},
                                            {13, true},
                                            {15, true},
                                            {18, true},
                                            {24, true}});

} // namespace

QFont fontFor(TextRole role)
{
    const auto [pixels, isSemibold] = types[static_cast<std::size_t>(role)];
    QFont font = role == TextRole::Pattern ? QFontDatabase::systemFont(QFontDatabase::FixedFont) : QApplication::font();
    font.setPixelSize(scaled(pixels));
    font.setWeight(isSemibold ? QFont::DemiBold : QFont::Normal);
    return font;
}

int scaled(int pixels)
{
    const QFont font = QApplication::font();
    return qRound(pixels * (font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize()) / bodyPixels);
}

void useInterIfInstalled()
{
    QFont font = QApplication::font();
    font.setPixelSize(QFontInfo(font).pixelSize());
    if (QFontDatabase::hasFamily("Inter")) {
        font.setFamilies({"Inter", font.family()});
        // Hinting that moves letters sideways spoils its spacing.
        font.setHintingPreference(QFont::PreferVerticalHinting);
    }
    QApplication::setFont(font);
}

} // namespace quantscope
