#include "core/calibration/ranges.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

using Bins = std::vector<Histogram::Bin>;

/// The extreme of as many new samples against that of the known ones, in units of their growth: a logistic
/// distribution.
constexpr std::array<std::pair<double, double>, 5> outlooks{
    {{-1.5, 0.32}, {0, 0.33}, {1, 0.18}, {2, 0.11}, {3.5, 0.06}}};
constexpr double mostGrowth = 0.3;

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
    ErrorModel(const Bins& bins, const ErrorWeights& weights, Range growth) : m_sums(1), m_clipping(weights.clipping)
    {
        for (const auto& [multiple, chance] : outlooks)
            m_outlooks.push_back({{std::exp(multiple * growth.low), std::exp(multiple * growth.high)}, chance});
        if (growth == Range())
            m_outlooks = {{{1, 1}, 1}};
        for (std::size_t index = 0; index < bins.size(); ++index) {
            m_centres.push_back(bins[index].centre());
            m_responses.push_back(weights.response.empty() ? m_centres.back() : weights.response[index]);
        }
        for (std::size_t index = 0; index < bins.size(); ++index) {
            // Zero is always exact, so zeros say nothing about the range.
            const double count = bins[index].low == 0 && bins[index].high == 0 ? 0 : bins[index].count;
            const double y = m_responses[index];
            const double slope = weights.response.empty() ? 1 : slopeAt(index);
            const Sums before = m_sums.back();
            m_sums.push_back({before.count + count, before.first + count * y, before.second + count * y * y,
                              before.slopes + count * slope * slope});
        }
    }

    double errorOf(Range range, std::int64_t steps) const
    {
        const double step = (range.high - range.low) / static_cast<double>(steps);
        const Sums& belowRange = below(range.low);
        const Sums& belowZero = below(std::max(range.low, -step / 2));
        const Sums& throughZero = below(std::min(range.high, step / 2));
        const Sums& throughRange = below(range.high);
        const double rounded = belowZero.slopes - belowRange.slopes + throughRange.slopes - throughZero.slopes;
        double clipped = 0;
        for (const auto& [factors, chance] : m_outlooks) {
            const Range seen{range.low / factors.low, range.high / factors.high};
            clipped += chance *
                       (factors.low * factors.low * distance({}, below(seen.low), responseAt(seen.low)) +
                        factors.high * factors.high * distance(below(seen.high), m_sums.back(), responseAt(seen.high)));
        }
        return m_clipping * clipped + distance(belowZero, throughZero, responseAt(0)) + rounded * step * step / 12;
    }

private:
    struct Sums {
        double count = 0;
        double first = 0;
        double second = 0;
        double slopes = 0;
    };

    std::size_t binAt(double x) const { return std::ranges::lower_bound(m_centres, x) - m_centres.begin(); }
    const Sums& below(double x) const { return m_sums[binAt(x)]; }

    /// Over a stretch that is wide enough for floats to resolve.
    double slopeAt(std::size_t index) const
    {
        const double reach = 1e-3 * (m_centres.back() - m_centres.front());
        const double low = std::max(m_centres[index] - reach, m_centres.front());
        const double high = std::min(m_centres[index] + reach, m_centres.back());
        return high > low ? (responseAt(high) - responseAt(low)) / (high - low) : 1;
    }

    /// On the line through the two nearest bins.
    double responseAt(double x) const
    {
        if (m_centres.size() < 2)
            return x;
        const std::size_t upper = std::clamp<std::size_t>(binAt(x), 1, m_centres.size() - 1);
        const double width = m_centres[upper] - m_centres[upper - 1];
        return std::lerp(m_responses[upper - 1], m_responses[upper],
                         width > 0 ? (x - m_centres[upper - 1]) / width : 0);
    }

    /// The sum of squared distances from `point`, over the values between two running sums.
    static double distance(const Sums& from, const Sums& to, double point)
    {
        return std::max(0.0, to.second - from.second - 2 * point * (to.first - from.first) +
                                 point * point * (to.count - from.count));
    }

    std::vector<double> m_centres;
    std::vector<double> m_responses;
    std::vector<Sums> m_sums;
    double m_clipping;
    /// By how much the two ends of other data may differ, and how likely that is.
    std::vector<std::pair<Range, double>> m_outlooks;
};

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

std::int64_t stepsOf(ElementType type)
{
    return limitsOf(type).highest - limitsOf(type).lowest;
}

// Moves one end at a time.
Range leastSquaresRange(const Histogram& values, std::int64_t steps, const ErrorWeights& weights)
{
    constexpr int rounds = 2;
    constexpr int candidates = 250;
    constexpr double shrinking = 0.982;
    Range growth = weights.expectsGrowth ? values.growth() : Range();
    growth = {std::min(growth.low, mostGrowth), std::min(growth.high, mostGrowth)};
    const ErrorModel model(values.bins(), weights, growth);
    Range full = withZero(values.extremes());
    full = {full.low * std::exp(3 * growth.low), full.high * std::exp(3 * growth.high)};
    Range best = full;
    double leastError = model.errorOf(best, steps);
    for (int round = 0; round < 2 * rounds; ++round) {
        double Range::* const end = round % 2 == 0 ? &Range::high : &Range::low;
        Range candidate = best;
        candidate.*end = full.*end;
        for (int index = 0; index < candidates && full.*end != 0; ++index, candidate.*end *= shrinking) {
            if (const double error = model.errorOf(candidate, steps); error < leastError) {
                leastError = error;
                best = candidate;
            }
        }
    }
    return best;
}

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
