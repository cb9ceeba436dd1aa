#include "core/recipe/figure.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace quantscope {

namespace {

bool runsToOne(FigureInfo::Unit unit)
{
    using enum FigureInfo::Unit;
    return unit == Percent || unit == Share || unit == Similarity;
}

const FigureInfo& figureNamed(std::string_view text)
{
    std::string name = lowerCase(trimmed(text));
    std::ranges::replace(name, '-', '_');
    std::vector<std::string> names;
    for (const FigureInfo& info : figureTable()) {
        if (info.name == name || info.name == name + "_db" || (info.figure == Figure::Kl && name == "kl_divergence"))
            return info;
        names.emplace_back(info.name);
    }
    throw Error("'{}' is no metric. The metrics are {}", trimmed(text), joined(names));
}

double boundFor(const FigureInfo& info, std::string_view text)
{
    std::string number = lowerCase(trimmed(text));
    const bool isPercent = number.ends_with('%') && runsToOne(info.unit);
    if (isPercent)
        number.pop_back();
    else if (number.ends_with("db") && info.unit == FigureInfo::Unit::Decibels)
        number.resize(number.size() - 2);

    const std::optional<double> value = numberFrom<double>(trimmed(number));
    if (!value || !std::isfinite(*value))
        throw Error("'{}' is not a number", trimmed(text));
    const double bound = isPercent ? *value / 100 : *value;
    if (runsToOne(info.unit) && (bound < 0 || bound > 1))
        throw Error("{} runs from 0 to 1, so write a share such as 0.97, or 97%", info.name);
    return bound;
}

} // namespace

std::span<const FigureInfo> figureTable()
{
    using enum FigureInfo::Unit;
    using enum FigureInfo::Better;
    static const std::vector<FigureInfo> table{
        {Figure::SnrDb, "snr_db", Message("SNR"), Decibels},
        {Figure::GroupSnrDb, "group_snr_db", Message("SNR of the worst group of columns"), Decibels},
        {Figure::Top1, "top1", Message("top-1"), Percent, Higher, std::nullopt, true},
        {Figure::Top5, "top5", Message("top-5"), Percent, Higher, std::nullopt, true},
        {Figure::Top1Drop, "top1_drop", Message("top-1 drop"), Percent, Lower, 0, true},
        {Figure::Top1Agreement, "top1_agreement", Message("top-1 agreement"), Percent, Higher, 1},
        {Figure::Kl, "kl", Message("KL"), Plain, Lower, 0},
        {Figure::BoxF1, "box_f1", Message("box F1"), Share, Higher, 1},
        {Figure::BoxRecall, "box_recall", Message("share of boxes kept"), Percent, Higher, 1},
        {Figure::BoxesKept, "boxes_kept", Message("boxes kept"), Count},
        {Figure::BoxesLost, "boxes_lost", Message("boxes lost"), Count, Lower, 0},
        {Figure::BoxesNew, "boxes_new", Message("new boxes"), Count, Lower, 0},
        {Figure::ScoreError, "score_error", Message("score error"), Share, Lower, 0},
        {Figure::ExtrasSnrDb, "extras_snr_db", Message("SNR of the objects' further columns"), Decibels},
        {Figure::Map, "map", Message("mAP"), Share, Higher, std::nullopt, true},
        {Figure::Map50, "map50", Message("mAP at IoU 0.5"), Share, Higher, std::nullopt, true},
        {Figure::Cosine, "cosine", Message("cosine"), Similarity, Higher, 1},
        {Figure::NeighboursKept, "neighbours_kept", Message("nearest neighbours kept"), Percent, Higher, 1},
        {Figure::Perplexity, "perplexity", Message("perplexity"), Plain, Lower},
        {Figure::PerplexityRatio, "perplexity_ratio", Message("perplexity ratio"), Ratio, Lower, 1},
        {Figure::MeanIou, "miou", Message("mean IoU"), Share, Higher, 1},
        {Figure::PsnrDb, "psnr_db", Message("PSNR"), Decibels},
        {Figure::Ssim, "ssim", Message("SSIM"), Similarity, Higher, 1},
        {Figure::SiSdrDb, "si_sdr_db", Message("SI-SDR"), Decibels},
        {Figure::Script, "script", Message("your metric"), Plain, Unknown},
    };
    return table;
}

const FigureInfo& infoOf(Figure figure)
{
    return *std::ranges::find(figureTable(), figure, &FigureInfo::figure);
}

Message valueOf(Figure figure, double value)
{
    using enum FigureInfo::Unit;
    switch (infoOf(figure).unit) {
    case Decibels:
        return value >= exactDb ? Message("exact") : Message("{:.1f} dB", value);
    case Percent:
        return Message("{:.1f}%", 100 * value);
    case Share:
    case Ratio:
        return Message("{:.3f}", value);
    case Similarity:
        return Message("{:.4f}", value);
    case Count:
        return Message("{:.0f}", value);
    case Plain:
        break;
    }
    return figure == Figure::Kl ? Message("{:.2g}", value) : Message("{:.5g}", value);
}

double FigureGoal::shortfallOf(double value) const
{
    // Shares of a few samples are not exact in binary.
    constexpr double slack = 1e-9;
    if (std::isnan(value))
        return std::numeric_limits<double>::infinity();
    return std::max((isUpperBound ? value - bound : bound - value) - slack, 0.0);
}

Message FigureGoal::message() const
{
    const Message& title = infoOf(figure).title;
    return isUpperBound ? Message("{} at most {}", title, valueOf(figure, bound))
                        : Message("{} at least {}", title, valueOf(figure, bound));
}

std::string FigureGoal::text() const
{
    return fmt::format("{}{}{:.12g}", infoOf(figure).name, isUpperBound ? "<=" : ">=", bound);
}

FigureGoal parseFigureGoal(std::string_view text)
{
    const std::string plain = joined(split(joined(split(text, "≥"), ">="), "≤"), "<=");
    const std::size_t sign = std::min(plain.find(">="), plain.find("<="));
    if (sign == std::string::npos && plain.find_first_of("<>=") != std::string::npos)
        throw Error("'{}' is not of the form METRIC>=VALUE or METRIC<=VALUE", text);
    // A shell takes > for a redirection, and passes on only what stands before it.
    if (sign == std::string::npos)
        throw Error("'{}' is not of the form METRIC>=VALUE or METRIC<=VALUE. In a shell, put it in quotes", text);

    const FigureInfo& info = figureNamed(plain.substr(0, sign));
    const FigureGoal goal{info.figure, plain[sign] == '<', boundFor(info, plain.substr(sign + 2))};
    if (info.better == FigureInfo::Better::Higher && goal.isUpperBound)
        throw Error("a higher {} is better, so its goal takes >=", info.name);
    if (info.better == FigureInfo::Better::Lower && !goal.isUpperBound)
        throw Error("a lower {} is better, so its goal takes <=", info.name);
    return goal;
}

} // namespace quantscope
