#pragma once

// Runs and Tune's recipes as points of quality against cost.

#include "core/report/yardstick.h"
#include "core/tuning/tuner.h"

namespace quantscope {

struct Run;

/// One candidate for the recipe to ship.
struct CostPoint {
    /// A run's number, or else 0 and a position among the tuning's points.
    int run = 0;
    std::size_t tuningPoint = 0;
    /// In the unit of costOf().
    double cost = 0;
    double quality = 0;
    bool meetsGoals = false;
    /// It was measured on the samples of the leading run. Otherwise it is shown, and takes no part in the ranking.
    bool isComparable = true;
};

/// Bit operations where all 8-bit is 1, bytes, or latency as a share of the float model's. Nothing if it was not
/// measured.
std::optional<double> costOf(const Verdict& verdict, Cost cost);
/// A share of the float model's cost, as Tune counts, in the unit of costOf().
double costOfShare(double share, Cost cost, std::uint64_t floatBytes);
/// "1.12×" or "1.23 MB".
Message costMessage(double value, Cost cost);
/// "Cost", "Size" or "Latency".
Message titleOf(Cost cost);
/// "Cost: bit operations, where all 8-bit is 1×".
Message axisTitleOf(Cost cost);

/// Bit operations, unless the runs differ more in their size, as they do with only their weights quantized.
Cost usualCostOf(std::span<const Run* const> runs);
std::vector<const Verdict*> verdictsOf(std::span<const Run* const> runs);

/// Those that have both figures. The first run leads.
std::vector<CostPoint> costPointsOf(std::span<const Run* const> runs, const Yardstick& yardstick, Cost cost);
std::vector<CostPoint> costPointsOf(const Tuning& tuning, const Yardstick& yardstick, Cost cost,
                                    std::uint64_t floatBytes);

/// Those that no other beats in both quality and cost, by rising cost.
std::vector<CostPoint> frontOf(std::vector<CostPoint> candidates, const Yardstick& yardstick);
/// Of the runs. Among equally cheap ones it is the best. Null if none meets the goals.
const CostPoint* cheapestThatMeetsGoals(std::span<const CostPoint> candidates, const Yardstick& yardstick);

/// "Run 8: cheapest that meets the goal", or the smallest or the fastest.
Message labelOfCheapest(int run, Cost cost);

/// What the axes have to span, with a margin.
Range costAxisFor(std::span<const CostPoint> candidates);
Range qualityAxisFor(std::span<const CostPoint> candidates, const Yardstick& yardstick);
/// About `count` round values within an axis.
std::vector<double> ticksWithin(Range axis, std::size_t count);
/// The same for the quality, without any that the figure cannot have.
std::vector<double> qualityTicksWithin(Range axis, std::size_t count, const Yardstick& yardstick);

} // namespace quantscope
