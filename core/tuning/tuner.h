#pragma once

#include "core/analysis/referee.h"
#include "core/repair/repairs.h"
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

    bool hasFloor() const { return leastSnrDb || leastAgreement || mostTop1Drop; }
    /// "at least 25 dB, within 0.6× the latency".
    std::string text() const;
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

    const TradeOff& choice() const { return points[chosen]; }
    /// Whether the goal is met, and with what, in a sentence or two.
    std::string summary() const;
};

/// A model with all that is known of it.
struct TuningSubject {
    const Model& model;
    const Recipe& recipe;
    const Target& target;
    const Statistics& statistics;
    const Evidence* evidence;
    const Repairs& repairs;
};

/// Called with the points so far.
using TuningListener = std::function<void(const Tuning&)>;

/// Estimates on `calibration` which nodes to promote, then builds and measures a few such recipes on `evaluation`.
/// The rules of an earlier tuning are replaced, and the user's own are kept.
Tuning tune(const TuningSubject& subject, const Goal& goal, SampleSet calibration, SampleSet evaluation,
            const TuningListener& listener, const Progress& progress);

} // namespace quantscope
