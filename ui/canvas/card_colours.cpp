#include "ui/canvas/card_colours.h"

#include "core/validation/fusion.h"
#include "ui/canvas/view_choices.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Where the steps of each scale meet. Those of the error are the theme's.
constexpr std::array errorSteps{0.03, 0.1, 0.3};
constexpr std::array costSteps{0.01, 0.03, 0.1};
constexpr std::array snrSteps{40.0, 30.0, 20.0};
constexpr std::array changeSteps{-6.0, -1.0, 1.0, 6.0};

QColor blendOf(const QColor& from, const QColor& to, double part)
{
    const auto between = [&](int one, int other) { return qRound(std::lerp(one, other, part)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor fillOfErrorStep(std::size_t step, const Theme& theme)
{
    return theme.fillOfShare(step == 0 ? 0 : errorSteps[step - 1]);
}

/// Grey, since warm colours mean error and blue means selection.
QColor fillOfCostStep(std::size_t step, const Theme& theme)
{
    constexpr std::array parts{0.0, 0.16, 0.38, 0.8};
    return blendOf(theme.fillOfShare(0), theme.ink, parts[step]);
}

QColor fillOfChangeStep(std::size_t step, const Theme& theme)
{
    const std::array fills{theme.hot, theme.warm, theme.fillOfShare(0), blendOf(theme.goodGround, theme.good, 0.25),
                           theme.good};
    return fills[step];
}

template <class Steps, class Order = std::less<>>
std::size_t stepOf(const Steps& steps, double figure, Order order = {})
{
    return static_cast<std::size_t>(std::ranges::upper_bound(steps, figure, order) - steps.begin());
}

QColor fillOfFigures(const Overlay& overlay, const CardLook& look, const Theme& theme)
{
    if (overlay.colouring == Colouring::ErrorShare)
        return theme.fillOfShare(look.amount);
    if (isCost(overlay.colouring))
        return fillOfCostStep(stepOf(costSteps, overlay.shareOf(look.amount)), theme);
    if (!look.figure)
        return look.state == Snr::State::Exact ? theme.fillOfShare(0) : theme.paper;
    if (overlay.colouring == Colouring::Change)
        return fillOfChangeStep(stepOf(changeSteps, *look.figure), theme);
    return fillOfErrorStep(stepOf(snrSteps, *look.figure, std::greater()), theme);
}

QString titleOfCategory(OpCategory category)
{
    switch (category) {
    case OpCategory::Layer:
        return QCoreApplication::translate("Canvas", "layer");
    case OpCategory::Activation:
        return QCoreApplication::translate("Canvas", "activation");
    case OpCategory::Pool:
        return QCoreApplication::translate("Canvas", "pooling");
    case OpCategory::Normalization:
        return QCoreApplication::translate("Canvas", "normalization");
    case OpCategory::Transform:
        return QCoreApplication::translate("Canvas", "axes, gather");
    case OpCategory::Reshaping:
        return QCoreApplication::translate("Canvas", "reshape");
    case OpCategory::Splicing:
        return QCoreApplication::translate("Canvas", "slice, join, pad");
    case OpCategory::Dropout:
        return QCoreApplication::translate("Canvas", "dropout");
    case OpCategory::Resampling:
        return QCoreApplication::translate("Canvas", "resampling");
    case OpCategory::Quantization:
        return QStringLiteral("Q, DQ");
    case OpCategory::Attention:
        return QCoreApplication::translate("Canvas", "attention");
    case OpCategory::Other:
        break;
    }
    return QCoreApplication::translate("Canvas", "other");
}

/// `stepFill` is one of the fills by step above.
std::vector<Swatch> swatchesOfSteps(const QStringList& texts, QColor (*stepFill)(std::size_t, const Theme&),
                                    const Theme& theme)
{
    std::vector<Swatch> swatches;
    for (const QString& text : texts)
        swatches.push_back({text, stepFill(swatches.size(), theme)});
    return swatches;
}

/// For three bounds that rise, or that fall.
QStringList textsOfSteps(const std::array<double, 3>& steps, double factor, const QString& unit)
{
    const auto number = [&](std::size_t index) { return QString::number(steps[index] * factor); };
    const QString under = QCoreApplication::translate("Canvas", "under %1");
    const QString over = QCoreApplication::translate("Canvas", "over %1");
    const bool rises = steps.front() < steps.back();
    const auto between = [&](std::size_t first) {
        return number(rises ? first : first + 1) + "–" + number(rises ? first + 1 : first) + unit;
    };
    return {(rises ? under : over).arg(number(0) + unit), between(0), between(1),
            (rises ? over : under).arg(number(2) + unit)};
}

} // namespace

QColor headerColour(const Scene& scene, const Overlay& overlay, const Theme& theme, std::size_t card)
{
    const Card& shown = scene.cards[card];
    const CardLook& look = overlay.cards[card];
    if (shown.value)
        return theme.paper;
    if (overlay.colouring == Colouring::Operator)
        return shown.node ? colourOfOperator(operatorBehind((*scene.subject.graph)[shown.node]), theme.isDark)
                          : theme.fillOfShare(0);
    if (overlay.colouring == Colouring::Precision) {
        const std::optional<Precision> precision = look.main ? look.main->arithmetic() : look.precision();
        return precision ? theme.fillOf(*precision) : theme.paper;
    }
    const QColor fill = fillOfFigures(overlay, look, theme);
    const bool isStale = overlay.total > 0 ? overlay.areAmountsStale : overlay.isStale;
    return isStale ? QColor::fromHsl(fill.hslHue(), fill.hslSaturation() / 3, fill.lightness()) : fill;
}

QColor frameColour(const Frame& frame, const Theme& theme)
{
    constexpr int deepestShade = 2;
    return blendOf(theme.background, theme.frameFill,
                   std::min(frame.depth, deepestShade) * double{theme.frameFill.alphaF()});
}

QColor colourFromAfar(const Scene& scene, const Overlay& overlay, const Theme& theme, std::size_t card)
{
    const QColor fill = headerColour(scene, overlay, theme, card);
    if (overlay.colouring == Colouring::Operator && theme.isDark)
        return blendOf(fill, theme.ink, 0.4);
    if (fill == theme.fillOfShare(0) || fill == theme.paper)
        return blendOf(theme.buttonBorder, theme.outline, 0.5);
    return fill == fillOfErrorStep(1, theme) ? blendOf(fill, theme.warm, 0.5) : fill;
}

std::vector<Swatch> swatchesOf(const Scene& scene, Colouring colouring, const Theme& theme)
{
    if (colouring == Colouring::Operator) {
        std::vector<Swatch> swatches;
        swatches.reserve(scene.categories.size());
        for (const auto& [category, op] : scene.categories)
            swatches.push_back({titleOfCategory(category), colourOfOperator(op, theme.isDark)});
        if (scene.categories.contains(OpCategory::Other))
            std::ranges::rotate(swatches, swatches.begin() + 1);
        return swatches;
    }
    if (colouring == Colouring::Precision)
        return {{QCoreApplication::translate("Canvas", "8-bit"), theme.narrow},
                {QCoreApplication::translate("Canvas", "16-bit"), theme.wide},
                {QCoreApplication::translate("Canvas", "float"), theme.floats}};
    if (colouring == Colouring::ErrorShare)
        return swatchesOfSteps(textsOfSteps(errorSteps, 100, "%"), fillOfErrorStep, theme);
    if (isCost(colouring))
        return swatchesOfSteps(textsOfSteps(costSteps, 100, "%"), fillOfCostStep, theme);
    if (colouring != Colouring::Change)
        return swatchesOfSteps(textsOfSteps(snrSteps, 1, {}), fillOfErrorStep, theme);
    const auto size = [](std::size_t index) { return QString::number(std::abs(changeSteps[index])); };
    return swatchesOfSteps({"< −" + size(0), "< −" + size(1), "±" + size(2), "> +" + size(2), "> +" + size(3)},
                           fillOfChangeStep, theme);
}

} // namespace quantscope
