#include "core/tasks/scores.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace quantscope {

namespace {

/// Stands for the minus infinity of a class that is ruled out.
constexpr float lowestLogit = -1e30F;

Eigen::ArrayXf logitsOf(std::span<const float> scores, bool areProbabilities, float least)
{
    const Eigen::Map<const Eigen::ArrayXf> values(scores.data(), std::ssize(scores));
    if (areProbabilities)
        return values.max(least).log();
    return values.max(lowestLogit);
}

/// The first of the highest scores. A language model has one for each of some 100,000 tokens, so the search for their
/// maximum has to be vectorized.
std::ptrdiff_t bestOf(std::span<const float> scores)
{
    const float highest =
        Eigen::Map<const Eigen::ArrayXf>(scores.data(), std::ssize(scores)).maxCoeff<Eigen::PropagateNaN>();
    return (std::isnan(highest) ? std::ranges::max_element(scores) : std::ranges::find(scores, highest)) -
           scores.begin();
}

} // namespace

ScoreComparison::ScoreComparison(std::span<const float> expected, std::span<const float> actual, bool areProbabilities,
                                 float least)
    : m_expected(expected), m_actual(actual), m_areProbabilities(areProbabilities), m_least(least),
      m_expectedBest(bestOf(expected)), m_actualBest(bestOf(actual))
{
    if (std::isnan(
            Eigen::Map<const Eigen::ArrayXf>(actual.data(), std::ssize(actual)).maxCoeff<Eigen::PropagateNaN>())) {
        m_divergence = m_actualShift = std::numeric_limits<double>::quiet_NaN();
        return;
    }
    const float expectedTop = logitOf(expected[m_expectedBest]);
    const float actualTop = logitOf(actual[m_actualBest]);
    const Eigen::ArrayXf logP = logitsOf(expected, areProbabilities, least) - expectedTop;
    const Eigen::ArrayXf logQ = logitsOf(actual, areProbabilities, least) - actualTop;
    // Below this, the exponential is a denormal number, which is slow.
    constexpr float negligible = -60;
    const Eigen::ArrayXf p = logP.max(negligible).exp() * (logP - negligible).max(0.0F).min(1.0F);
    const Eigen::ArrayXf q = logQ.max(negligible).exp();

    const double sumOfP = p.cast<double>().sum();
    const double sumOfQ = q.cast<double>().sum();
    m_expectedShift = expectedTop + std::log(sumOfP);
    m_actualShift = actualTop + std::log(sumOfQ);
    m_divergence = std::max((p * (logP - logQ)).cast<double>().sum() / sumOfP + std::log(sumOfQ / sumOfP), 0.0);
}

float ScoreComparison::logitOf(float score) const
{
    return m_areProbabilities ? std::log(std::max(score, m_least)) : std::max(score, lowestLogit);
}

bool ScoreComparison::agrees() const
{
    return m_expectedBest == m_actualBest && !std::isnan(m_actualShift);
}

std::pair<double, double> ScoreComparison::surpriseAt(std::size_t index) const
{
    return {m_expectedShift - logitOf(m_expected[index]), m_actualShift - logitOf(m_actual[index])};
}

PlaceChange changeOf(const ScoreComparison& scores)
{
    // Scores that are not finite count as badly as the least probability that a loss knows.
    const double error = std::isfinite(scores.divergence()) ? scores.divergence() : -std::log(leastProbabilityInLoss);
    return {static_cast<float>(error), static_cast<std::int64_t>(scores.expectedBest()),
            static_cast<std::int64_t>(scores.actualBest())};
}

std::array<float, 2> bothClassesOf(float score, bool isProbability)
{
    return {isProbability ? 1 - score : 0, score};
}

} // namespace quantscope
