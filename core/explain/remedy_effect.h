#pragma once

#include "core/analysis/score.h"
#include "core/analysis/verdict.h"

namespace quantscope {

/// What an analysis would probably say after a change to the recipe.
struct RemedyEffect {
    /// The figure that the verdict quotes, unless that is the SNR.
    std::optional<TaskFigure> figure{};
    /// Of the worst output.
    Snr snr{};
    /// By how much the task's loss falls.
    double gainDb = 0;
    /// The share of the MACs that run in float, and of those in 16-bit integers. Nothing if they cannot be counted.
    std::optional<double> floatMacs{};
    std::optional<double> wideMacs{};
    /// The verdict would turn good: the goals would be met, or without any, the usual bounds.
    bool isGoodEnough = false;

    /// The change is too small to be worth a rule.
    bool isNegligible() const;
    /// Why it is the one that bestOf() has picked, or that it hardly helps. Otherwise empty.
    Message remark(bool isBest) const;
};

/// The two scores come from a quicker quantization and from fewer samples than the verdict. So they only say by how
/// much each figure moves, and the verdict says from where.
RemedyEffect effectOf(const Verdict& verdict, std::span<const FigureGoal> goals, const Score& before,
                      const Score& after);

/// The cheapest one that is good enough, or else the one that gains the most for its cost. Effects that are not known
/// do not count. Nothing if none helps.
std::optional<std::size_t> bestOf(std::span<const std::optional<RemedyEffect>> effects);

/// "The goal is cosine at least 0.9990". Empty if nothing decides the verdict.
Message aimOf(const Assessment& assessment);

} // namespace quantscope
