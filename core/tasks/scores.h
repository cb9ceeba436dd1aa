#pragma once

// One row of scores from each model, read as two distributions.

#include "core/tasks/task_metric.h"

#include <array>
#include <span>
#include <utility>

namespace quantscope {

class ScoreComparison {
public:
    /// Probabilities are taken to be at least `least`, so that their logarithms are finite. Both rows have to outlive
    /// it.
    ScoreComparison(std::span<const float> expected, std::span<const float> actual, bool areProbabilities,
                    float least = 1e-9F);

    std::size_t expectedBest() const { return m_expectedBest; }
    std::size_t actualBest() const { return m_actualBest; }
    bool agrees() const;
    /// The Kullback-Leibler divergence Σ p · (log p − log q) of the actual probabilities q from the expected ones p.
    /// NaN if the actual scores are not finite.
    double divergence() const { return m_divergence; }
    /// −log p and −log q of one class.
    std::pair<double, double> surpriseAt(std::size_t index) const;

private:
    float logitOf(float score) const;

    std::span<const float> m_expected;
    std::span<const float> m_actual;
    bool m_areProbabilities;
    float m_least;
    std::size_t m_expectedBest;
    std::size_t m_actualBest;
    /// The logarithms of the sums that Softmax divides by.
    double m_expectedShift = 0;
    double m_actualShift = 0;
    double m_divergence = 0;
};

PlaceChange changeOf(const ScoreComparison& scores);

/// For a loss. A quantized Softmax rounds smaller probabilities to zero, which changes no decision.
constexpr float leastProbabilityInLoss = 1e-3F;

/// The scores of two classes, from the one score that a model gives for the second.
std::array<float, 2> bothClassesOf(float score, bool isProbability);

} // namespace quantscope
