#include "core/calibration/ranges.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

using Bins = std::vector<Histogram::Bin>;

Range withZero(Range range)
{
    return {std::min(range.low, 0.0), std::max(range.high, 0.0)};
}

/// Zero is always exact, so zeros say nothing about the range.
Bins nonZeroBins(const Histogram& values)
{
    Bins bins = values.bins();
    std::erase_if(bins, [](const Histogram::Bin& bin) { return bin.low == 0 && bin.high == 0; });
    return bins;
}

/// The squared error of any range, from running sums over the bins.
class ErrorModel {
public:
    explicit ErrorModel(const Bins& bins) : m_sums(1)
    {
        for (const Histogram::Bin& bin : bins) {
            const double x = bin.centre();
            const Sums before = m_sums.back();
            m_centres.push_back(x);
            m_sums.push_back(
                {before.count + bin.count, before.first + bin.count * x, before.second + bin.count * x * x});
        }
    }

    double errorOf(Range range, std::int64_t steps) const
    {
        const double step = (range.high - range.low) / static_cast<double>(steps);
        const Sums& belowRange = below(range.low);
        const Sums& belowZero = below(std::max(range.low, -step / 2));
        const Sums& throughZero = below(std::min(range.high, step / 2));
        const Sums& throughRange = below(range.high);
        const double rounded = belowZero.count - belowRange.count + throughRange.count - throughZero.count;
        return distance({}, belowRange, range.low) + distance(throughRange, m_sums.back(), range.high) +
               distance(belowZero, throughZero, 0) + rounded * step * step / 12;
    }

private:
    struct Sums {
        double count = 0;
        double first = 0;
        double second = 0;
    };

    const Sums& below(double x) const { return m_sums[std::ranges::lower_bound(m_centres, x) - m_centres.begin()]; }

    /// The sum of squared distances from `point`, over the values between two running sums.
    static double distance(const Sums& from, const Sums& to, double point)
    {
        return std::max(0.0, to.second - from.second - 2 * point * (to.first - from.first) +
                                 point * point * (to.count - from.count));
    }

    std::vector<double> m_centres;
    std::vector<Sums> m_sums;
};

/// Moves one end at a time, to where the error of rounding and clipping together is least.
Range leastSquaresRange(const Histogram& values, std::int64_t steps)
{
    constexpr int rounds = 3;
    constexpr int candidates = 400;
    constexpr double shrinking = 0.99;
    const ErrorModel model(nonZeroBins(values));
    const Range full = withZero(values.extremes());
    Range best = full;
    double leastError = model.errorOf(best, steps);
    for (int round = 0; round < 2 * rounds; ++round) {
        double Range::* const end = round % 2 == 0 ? &Range::high : &Range::low;
        Range candidate = best;
        candidate.*end = full.*end;
        for (int index = 0; index < candidates; ++index, candidate.*end *= shrinking) {
            if (const double error = model.errorOf(candidate, steps); error < leastError) {
                leastError = error;
                best = candidate;
            }
        }
    }
    return best;
}

/// How far the clipped distribution is from what `steps` levels keep of the part inside `range`.
double divergence(const Bins& bins, Range range, std::int64_t steps)
{
    constexpr std::size_t binsPerLevel = 8;
    const std::size_t binCount = static_cast<std::size_t>(steps + 1) * binsPerLevel;
    const auto first = std::ranges::lower_bound(bins, range.low, {}, &Histogram::Bin::centre);
    const auto last = std::ranges::upper_bound(bins, range.high, {}, &Histogram::Bin::centre);
    const std::vector<double> clipped = resample(bins, range, binCount);
    const std::vector<double> inside = resample({first, last}, range, binCount);
    const double clippedTotal = std::accumulate(clipped.begin(), clipped.end(), 0.0);
    const double insideTotal = std::accumulate(inside.begin(), inside.end(), 0.0);

    double sum = 0;
    for (std::size_t start = 0; start < binCount; start += binsPerLevel) {
        const auto level = std::span(clipped).subspan(start, binsPerLevel);
        const auto kept = std::span(inside).subspan(start, binsPerLevel);
        const auto used = static_cast<double>(std::ranges::count_if(level, [](double count) { return count > 0; }));
        // A level that holds only clipped values gets a trace, so that the logarithm is finite.
        const double mass = std::max(std::accumulate(kept.begin(), kept.end(), 0.0), 1e-4);
        for (const double count : level) {
            if (count > 0)
                sum += count / clippedTotal * std::log(count / clippedTotal / (mass / used / insideTotal));
        }
    }
    return sum;
}

Range leastDivergentRange(const Histogram& values, std::int64_t steps)
{
    // On spiky data the divergence can be least where most of the signal is cut off, so the search stops early.
    constexpr double mostClipped = 0.001;
    constexpr int candidates = 48;
    const Bins bins = nonZeroBins(values);
    const Range full = withZero(values.extremes());
    const double widest = std::max(-full.low, full.high);
    const double narrowest = std::max(-values.quantile(mostClipped), values.quantile(1 - mostClipped));
    // With 16 bits, the levels are finer than the histogram and nothing can be told apart.
    if (steps > 255 || narrowest <= 0)
        return full;

    Range best = full;
    double least = std::numeric_limits<double>::infinity();
    for (int index = 0; index <= candidates; ++index) {
        const double threshold = widest * std::pow(narrowest / widest, static_cast<double>(index) / candidates);
        const Range candidate{std::max(full.low, -threshold), std::min(full.high, threshold)};
        if (const double value = divergence(bins, candidate, steps); value < least) {
            least = value;
            best = candidate;
        }
    }
    return best;
}

} // namespace

Range chooseRange(const Histogram& values, CalibrationMethod method, double percentile, std::int64_t steps)
{
    switch (method) {
    case CalibrationMethod::Percentile:
        return withZero({values.quantile(1 - percentile / 100), values.quantile(percentile / 100)});
    case CalibrationMethod::Entropy:
        return leastDivergentRange(values, steps);
    case CalibrationMethod::Mse:
        return leastSquaresRange(values, steps);
    case CalibrationMethod::MinMax:
        break;
    }
    return withZero(values.extremes());
}

} // namespace quantscope
