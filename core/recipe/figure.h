#pragma once

// The figures by which a model is judged, and goals for them. docs/tasks.md says how each is computed.

#include "core/base/message.h"

#include <optional>
#include <span>
#include <string>

namespace quantscope {

enum class Figure {
    SnrDb,
    GroupSnrDb,
    Top1,
    Top5,
    Top1Drop,
    Top1Agreement,
    Kl,
    BoxF1,
    BoxesKept,
    BoxesLost,
    BoxesNew,
    ScoreError,
    ExtrasSnrDb,
    Map,
    Map50,
    Cosine,
    NeighboursKept,
    Perplexity,
    PerplexityRatio,
    MeanIou,
    PsnrDb,
    Ssim,
    SiSdrDb,
    Script,
    BoxRecall,
};

struct FigureInfo {
    enum class Unit { Decibels, Percent, Share, Similarity, Count, Ratio, Plain };
    enum class Better { Higher, Lower, Unknown };

    Figure figure = Figure::SnrDb;
    /// In goals and in JSON.
    std::string_view name{};
    Message title{};
    Unit unit = Unit::Plain;
    Better better = Better::Higher;
    /// What the float model scores against itself, if that is a fixed number.
    std::optional<double> ofFloatModel{};
    bool needsLabels = false;
};

/// Beyond this, the float runtime's own rounding decides, so no figure in decibels is higher.
constexpr double exactDb = 120;

std::span<const FigureInfo> figureTable();
const FigureInfo& infoOf(Figure figure);
/// With its unit: "31.2 dB", "98.0%".
Message valueOf(Figure figure, double value);

/// A bound that a figure has to keep.
struct FigureGoal {
    Figure figure = Figure::SnrDb;
    bool isUpperBound = false;
    double bound = 0;

    /// By how much the value misses the bound. It is 0 if the value keeps it.
    double shortfallOf(double value) const;
    /// "box F1 at least 0.970".
    Message message() const;
    /// "box_f1>=0.97".
    std::string text() const;
    bool operator==(const FigureGoal&) const = default;
};

/// Reads `METRIC>=VALUE` or `METRIC<=VALUE`. A share runs from 0 to 1, or has a percent sign.
FigureGoal parseFigureGoal(std::string_view text);

} // namespace quantscope
