#include "core/report/cost_points.h"

#include "core/runs/run.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Two factors of 32 bits against two of 8.
constexpr double bitOperationsOfFloat = 16;

/// Lower is better.
std::pair<double, double> rankOf(const CostPoint& candidate, const Yardstick& yardstick)
{
    return {candidate.cost, yardstick.isLowerBetter() ? candidate.quality : -candidate.quality};
}

/// Values that hardly differ get an axis of at least `leastShare` of their size, so that noise does not fill the chart.
Range axisAround(const std::vector<double>& values, double margin, double leastShare)
{
    if (values.empty())
        return {0, 1};
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double middle = (lowest + highest) / 2;
    const double span = std::max(highest - lowest, leastShare * std::abs(middle));
    const double half = span > 0 ? (0.5 + margin) * span : 1;
    return {middle - half, middle + half};
}

std::optional<double> costOfPoint(const TradeOff& point, Cost cost, std::uint64_t floatBytes)
{
    if (cost != Cost::Latency)
        return costOfShare(cost == Cost::Size ? point.size : point.bitOperations, cost, floatBytes);
    return point.score.latency ? std::optional(point.score.latency->ratio()) : std::nullopt;
}

} // namespace

std::optional<double> costOf(const Verdict& verdict, Cost cost)
{
    switch (cost) {
    case Cost::Latency:
        return verdict.latency ? std::optional(verdict.latency->ratio()) : std::nullopt;
    case Cost::Size:
        return static_cast<double>(verdict.bytes);
    case Cost::BitOperations:
        break;
    }
    return verdict.cost ? std::optional(verdict.cost->bitOperations) : std::nullopt;
}

double costOfShare(double share, Cost cost, std::uint64_t floatBytes)
{
    if (cost == Cost::Latency)
        return share;
    return share * (cost == Cost::Size ? static_cast<double>(floatBytes) : bitOperationsOfFloat);
}

Message costMessage(double value, Cost cost)
{
    if (cost != Cost::Size)
        return Message("{:.2f}×", value);
    // Runs often differ by a few percent, which two digits would hide.
    const bool hasTwoDigits = value >= 1e6 && value < 1e7;
    return hasTwoDigits ? Message("{:.2f} MB", value / 1e6)
                        : byteSize(static_cast<std::uint64_t>(std::max(value, 0.0)));
}

Message titleOf(Cost cost)
{
    if (cost == Cost::BitOperations)
        return Message("Cost");
    return cost == Cost::Size ? Message("Size") : Message("Latency");
}

Message axisTitleOf(Cost cost)
{
    if (cost == Cost::BitOperations)
        return Message("Cost: bit operations, where all 8-bit is 1×");
    return cost == Cost::Size ? Message("Size of the quantized file")
                              : Message("Latency on this machine, where float is 1×");
}

Cost usualCostOf(std::span<const Run* const> runs)
{
    const auto spreadOf = [&](Cost cost) {
        std::vector<double> costs;
        for (const Run* run : runs)
            costs.push_back(costOf(run->verdict(), cost).value_or(0));
        return costs.empty() || std::ranges::min(costs) <= 0 ? 0 : std::ranges::max(costs) / std::ranges::min(costs);
    };
    // Small models differ in size by their scales and nodes alone.
    constexpr double tellingSpread = 1.25;
    const double inBitOperations = spreadOf(Cost::BitOperations);
    return inBitOperations == 0 || spreadOf(Cost::Size) > tellingSpread * inBitOperations ? Cost::Size
                                                                                          : Cost::BitOperations;
}

std::vector<const Verdict*> verdictsOf(std::span<const Run* const> runs)
{
    std::vector<const Verdict*> verdicts;
    std::ranges::transform(runs, std::back_inserter(verdicts), [](const Run* run) { return &run->verdict(); });
    return verdicts;
}

std::vector<CostPoint> costPointsOf(std::span<const Run* const> runs, const Yardstick& yardstick, Cost cost)
{
    std::vector<CostPoint> candidates;
    for (const Run* run : runs) {
        const Verdict& verdict = run->analysis->verdict;
        const std::optional<double> price = costOf(verdict, cost);
        const std::optional<double> quality = figureOf(verdict, yardstick.figure);
        if (price && quality)
            candidates.push_back({.run = run->number,
                                  .cost = *price,
                                  .quality = *quality,
                                  .meetsGoals = yardstick.isMetBy(verdict),
                                  .isComparable = haveSameSamples(*runs.front(), *run)});
    }
    return candidates;
}

std::vector<CostPoint> costPointsOf(const Tuning& tuning, const Yardstick& yardstick, Cost cost,
                                    std::uint64_t floatBytes)
{
    std::vector<CostPoint> candidates;
    // A count on fewer samples is not one of the same things.
    if (tuning.samplesLeftOut > 0 && infoOf(yardstick.figure).unit == FigureInfo::Unit::Count)
        return candidates;
    for (std::size_t index = 0; index < tuning.points.size(); ++index) {
        const TradeOff& point = tuning.points[index];
        const std::optional<double> price =
            cost == tuning.goal.cost ? costOfShare(point.cost, cost, floatBytes) : costOfPoint(point, cost, floatBytes);
        if (const std::optional<double> quality = point.valueOf(yardstick.figure); price && quality)
            candidates.push_back(
                {.tuningPoint = index, .cost = *price, .quality = *quality, .meetsGoals = point.meetsGoal});
    }
    return candidates;
}

std::vector<CostPoint> frontOf(std::vector<CostPoint> candidates, const Yardstick& yardstick)
{
    const auto rank = [&](const CostPoint& candidate) { return rankOf(candidate, yardstick); };
    std::ranges::stable_sort(candidates, {}, rank);
    std::vector<CostPoint> front;
    for (const CostPoint& candidate : candidates) {
        if (candidate.isComparable && (front.empty() || rank(candidate).second < rank(front.back()).second))
            front.push_back(candidate);
    }
    return front;
}

const CostPoint* cheapestThatMeetsGoals(std::span<const CostPoint> candidates, const Yardstick& yardstick)
{
    const CostPoint* cheapest = nullptr;
    for (const CostPoint& candidate : candidates) {
        const bool isEligible = candidate.run != 0 && candidate.meetsGoals && candidate.isComparable;
        if (isEligible && (!cheapest || rankOf(candidate, yardstick) < rankOf(*cheapest, yardstick)))
            cheapest = &candidate;
    }
    return cheapest;
}

Message labelOfCheapest(int run, Cost cost)
{
    if (cost == Cost::BitOperations)
        return Message("Run {}: cheapest that meets the goal", run);
    return cost == Cost::Size ? Message("Run {}: smallest that meets the goal", run)
                              : Message("Run {}: fastest that meets the goal", run);
}

Range costAxisFor(std::span<const CostPoint> candidates)
{
    std::vector<double> costs;
    std::ranges::transform(candidates, std::back_inserter(costs), &CostPoint::cost);
    return axisAround(costs, 0.08, 0.2);
}

Range qualityAxisFor(std::span<const CostPoint> candidates, const Yardstick& yardstick)
{
    std::vector<double> values;
    std::ranges::transform(candidates, std::back_inserter(values), &CostPoint::quality);
    for (const std::optional<double>& mark : {yardstick.bound, yardstick.total}) {
        if (mark)
            values.push_back(*mark);
    }
    return axisAround(values, 0.14, infoOf(yardstick.figure).unit == FigureInfo::Unit::Similarity ? 0.001 : 0.05);
}

std::vector<double> ticksWithin(Range axis, std::size_t count)
{
    const double rough = (axis.high - axis.low) / static_cast<double>(std::max<std::size_t>(count, 2));
    if (!std::isfinite(rough) || rough <= 0)
        return {};
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = power * std::ranges::min({1.0, 2.0, 5.0, 10.0}, {}, [&](double factor) {
                            return std::abs(std::log(factor * power / rough));
                        });
    std::vector<double> ticks;
    for (auto at = static_cast<std::int64_t>(std::ceil(axis.low / step)); static_cast<double>(at) * step <= axis.high;
         ++at)
        ticks.push_back(static_cast<double>(at) * step);
    return ticks;
}

std::vector<double> qualityTicksWithin(Range axis, std::size_t count, const Yardstick& yardstick)
{
    using enum FigureInfo::Unit;
    constexpr double slack = 1e-9;
    const FigureInfo::Unit unit = infoOf(yardstick.figure).unit;
    const bool runsToOne = unit == Percent || unit == Share || unit == Similarity;
    const double highest = yardstick.total.value_or(runsToOne ? 1 : axis.high);
    std::vector<double> ticks = ticksWithin(axis, count);
    std::erase_if(ticks, [&](double tick) {
        return tick > highest + slack || (unit == Count && (tick < 0 || std::abs(tick - std::round(tick)) > slack));
    });
    return ticks;
}

} // namespace quantscope
