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
    /// The share of the MACs that run in float, and of those in 16-bit integers. Nothing if they stay as they are, or
    /// cannot be counted.
    std::optional<double> floatMacs{};
    std::optional<double> wideMacs{};
    /// Of the file.
    std::uint64_t bytes = 0;
    /// What it adds to the work and to the size. It is 1 for moving all MACs from 8 bits to float, or for adding the
    /// float model's size.
    double burden = 0;
    /// The verdict would turn good: the goals would be met, or without any, the usual bounds.
    bool isGoodEnough = false;

    /// The verdict is good as it is, so no fix is the best.
    bool isNeedless = false;
    /// Its time over the float model's, and the same of the present recipe. Nothing unless the target runs here.
    std::optional<std::pair<double, double>> times{};

    /// The change is too small to be worth a rule.
    bool isNegligible() const;
    /// Its time, and why it is the one that bestOf() has picked or that it hardly helps. It may be empty.
    Message remark(bool isBest) const;
};

/// One recipe, quantized quickly and run on some samples.
struct QuickMeasurement {
    Score score{};
    std::optional<CostFigures> cost{};
    /// Of its stored tensors.
    std::uint64_t bytes = 0;
};

/// The two measurements come from a quicker quantization and from fewer samples than the verdict. So they only say by
/// how much each figure moves, and the verdict says from where.
RemedyEffect effectOf(const Verdict& verdict, std::span<const FigureGoal> goals, const QuickMeasurement& before,
                      const QuickMeasurement& after, std::uint64_t floatBytes);

/// The cheapest one that is good enough, or else the one that gains the most for its cost. Effects that are not known
/// do not count. Nothing if none helps.
std::optional<std::size_t> bestOf(std::span<const std::optional<RemedyEffect>> effects);

/// "The goal is cosine at least 0.9990". Empty if nothing decides the verdict.
Message aimOf(const Assessment& assessment);

} // namespace quantscope
