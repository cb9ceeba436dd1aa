#pragma once

#include "core/analysis/score.h"
#include "core/samples/sample_set.h"
#include "core/tuning/cost.h"

namespace quantscope {

/// Floors to meet at the least cost, or a budget to make the most of. With both, the floors within the budget.
struct Goal {
    std::optional<double> leastSnrDb{};
    /// In percent, and in points.
    std::optional<double> leastAgreement{};
    std::optional<double> mostTop1Drop{};
    /// Without one, the target and the mode choose.
    std::optional<Cost> cost{};
    /// As a share of the float model's cost.
    std::optional<double> budget{};

    /// Floors on any figure. A pipeline adds the recipe's own goals to these.
    std::vector<FigureGoal> figures{};

    bool hasFloor() const { return leastSnrDb || leastAgreement || mostTop1Drop || !figures.empty(); }
    /// "at least 25 dB, within 0.6× the latency".
    Message message() const;
    std::string text() const { return message().text(); }
};

/// One recipe that was built and measured.
struct TradeOff {
    Recipe recipe{};
    Score score{};
    /// These are shares of the float model's.
    double cost = 0;
    double size = 0;
    double bitOperations = 0;
    std::size_t promotedNodes = 0;
    /// The places where tensors pass between precisions.
    std::size_t conversions = 0;
    bool meetsGoal = false;
    /// By the goal's figures, or without any by the thresholds of the roles.
    Assessment assessment{};
    /// Its figures are those of the user's runtime. This is the SNR that the search had found for it.
    std::optional<Snr> snrBeforeConfirming{};

    /// That of the output where it is worst. Nothing if no output has it.
    std::optional<double> valueOf(Figure figure) const;
};

struct Tuning {
    /// With the cost filled in.
    Goal goal{};
    /// By rising cost.
    std::vector<TradeOff> points{};
    /// If no point meets the goal, the one that comes nearest.
    std::size_t chosen = 0;
    DataLabel evaluation{};
    /// Beside few evaluation samples, this many calibration samples are measured too, and the lower SNR counts.
    std::size_t calibrationSamples = 0;
    /// Where the SNR was measured, if outputs without one needed tensors inside the model to stand in.
    std::vector<std::string> standIns{};
    /// Evaluation samples that were not measured, because the budget could not hold their float results.
    std::size_t samplesLeftOut = 0;

    const TradeOff& choice() const { return points[chosen]; }
    /// Whether the goal is met, and with what, in a sentence or two.
    Message message() const;
    std::string summary() const { return message().text(); }
};

/// Called with the points so far.
using TuningListener = std::function<void(const Tuning&)>;

} // namespace quantscope
