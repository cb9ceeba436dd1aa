// For embeddings: the cosine between the two models' vectors, and the share of each sample's nearest neighbours among
// the samples that stay so. A vector for each token is pooled first, by the mean over the real tokens or by taking the
// first one.
//
// The loss is the squared distance of the two pooled vectors at length 1, which is 2 · (1 − cosine). The single tokens'
// error counts a little too, since a further layer may read those.

#include "core/tasks/metrics.h"

#include <Eigen/Core>

#include <cmath>
#include <numeric>

namespace quantscope {

namespace {

constexpr std::size_t mostVectorsKept = 1024;
constexpr std::size_t mostNeighbours = 5;
/// A sample has this many others for each neighbour that is looked at.
constexpr std::size_t samplesPerNeighbour = 8;
constexpr double weightOfTokens = 0.1;

/// The nearest other vectors by cosine, in the order of their positions.
std::vector<std::size_t> neighboursOf(const std::vector<Eigen::VectorXf>& vectors, std::size_t own, std::size_t count)
{
    std::vector<std::pair<float, std::size_t>> distances;
    for (std::size_t other = 0; other < vectors.size(); ++other) {
        const float cosine = vectors[own].dot(vectors[other]);
        if (other != own)
            distances.emplace_back(std::isnan(cosine) ? 1 : -cosine, other);
    }
    std::ranges::partial_sort(distances, distances.begin() + static_cast<std::ptrdiff_t>(count));
    std::vector<std::size_t> nearest;
    for (const auto& [distance, other] : std::span(distances).first(count))
        nearest.push_back(other);
    std::ranges::sort(nearest);
    return nearest;
}

/// 0 if the quantized vector has no direction.
double cosineBetween(const Eigen::VectorXd& expected, const Eigen::VectorXd& actual)
{
    return actual.allFinite() && !actual.isZero(0)
               ? expected.dot(actual) / std::sqrt(expected.squaredNorm() * actual.squaredNorm())
               : 0;
}

/// The outputs have a vector for each token.
std::vector<PlaceChange> changesOfVectors(const Tensor& expected, const Tensor& actual, const TaskSample& sample)
{
    const auto width = static_cast<std::size_t>(expected.dims().back());
    const auto vectorOf = [&](const Tensor& tensor, std::size_t token) -> Eigen::VectorXd {
        return Eigen::Map<const Eigen::VectorXf>(&tensor.floats()[token * width], expected.dims().back())
            .cast<double>();
    };
    std::vector<PlaceChange> changes(tokensInText(sample, expected.size() / width));
    for (std::size_t token = 0; token < changes.size(); ++token) {
        if (const Eigen::VectorXd one = vectorOf(expected, token); one.allFinite() && !one.isZero(0))
            changes[token].error = static_cast<float>(std::max(1 - cosineBetween(one, vectorOf(actual, token)), 0.0));
    }
    return changes;
}

class EmbeddingMetric : public OneOutputMetric {
public:
    using OneOutputMetric::OneOutputMetric;

    void report(TaskFigures& figures) const override
    {
        figures.add(m_tally.mean(Figure::Cosine, 1, 0));
        const std::size_t count = std::min(mostNeighbours, m_expected.size() / samplesPerNeighbour);
        Tally kept;
        for (std::size_t own = 0; count > 0 && own < m_expected.size(); ++own) {
            std::vector<std::size_t> common;
            std::ranges::set_intersection(neighboursOf(m_expected, own, count), neighboursOf(m_actual, own, count),
                                          std::back_inserter(common));
            kept.add({static_cast<double>(count), static_cast<double>(common.size())});
        }
        figures.add(
            withDoubtOfShare(kept.mean(Figure::NeighboursKept, 1, 0), static_cast<double>(count * m_expected.size())));
    }

    std::unique_ptr<TaskMetric> clone() const override { return std::make_unique<EmbeddingMetric>(*this); }

protected:
    SampleOutcome compare(const Tensor& expected, const Tensor& actual, const TaskSample& sample) override
    {
        const std::size_t rows = expected.dims().size() > 1 ? static_cast<std::size_t>(expected.dims().front()) : 1;
        double count = 0;
        double cosines = 0;
        for (std::size_t row = 0; row < rows; ++row) {
            const Eigen::VectorXd one = pooled(expected, row, sample.padding);
            const Eigen::VectorXd other = pooled(actual, row, sample.padding);
            if (!one.allFinite() || one.isZero(0))
                continue;
            ++count;
            cosines += cosineBetween(one, other);
            const bool fits = m_expected.empty() || m_expected.front().size() == one.size();
            if (!sample.wantsOnlyLoss && fits && m_expected.size() < mostVectorsKept) {
                m_expected.emplace_back(one.normalized().cast<float>());
                m_actual.emplace_back(other.normalized().cast<float>());
            }
        }
        m_tally.add({count, cosines});

        SampleOutcome outcome{.loss = {{{count, std::max(2 * (count - cosines), 0.0)}}}};
        if (count > 0) {
            outcome.remark = TaskFigure{Figure::Cosine, cosines / count}.message();
            outcome.score = cosines / count;
        }
        if (expected.dims().size() == 3) {
            outcome.places = changesOfVectors(expected, actual, sample);
            const auto [exact, rounded] = sample.padding.removedFrom(expected, actual);
            outcome.loss.parts.push_back(squaredErrorOf(exact.floats(), rounded.floats(), weightOfTokens));
        }
        return outcome;
    }

private:
    Eigen::VectorXd pooled(const Tensor& tensor, std::size_t row, const Padding& padding) const
    {
        const Dims& dims = tensor.dims();
        const std::size_t rows = dims.size() > 1 ? static_cast<std::size_t>(dims.front()) : 1;
        const std::size_t tokens = dims.size() == 3 ? static_cast<std::size_t>(dims[1]) : 1;
        const std::size_t width = tensor.size() / rows / tokens;
        Eigen::VectorXd sum = Eigen::VectorXd::Zero(static_cast<Eigen::Index>(width));
        for (std::size_t token = row * tokens; token < (row + 1) * tokens; ++token) {
            if (padding.covers(rows * tokens) && !padding.isReal(token))
                continue;
            sum += Eigen::Map<const Eigen::VectorXf>(&tensor.floats()[token * width], sum.size()).cast<double>();
            if (meaning().task.detail == "cls")
                break;
        }
        return sum;
    }

    Tally m_tally;
    /// At length 1.
    std::vector<Eigen::VectorXf> m_expected;
    std::vector<Eigen::VectorXf> m_actual;
};

} // namespace

std::unique_ptr<TaskMetric> makeEmbeddingMetric(const OutputMeaning& meaning)
{
    return std::make_unique<EmbeddingMetric>(meaning);
}

} // namespace quantscope
