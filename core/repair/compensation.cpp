#include "core/repair/compensation.h"

#include "core/base/parallel.h"
#include "core/repair/grid.h"

#include <Eigen/Cholesky>
#include <numeric>
#include <utility>

namespace quantscope {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

/// Added to the diagonal: a share of its mean, and a share of each entry that grows as places get few for the terms.
constexpr float commonDamping = 0.002F;
constexpr float ownDamping = 0.15F;
constexpr int polishingSweeps = 3;
constexpr Index blockWidth = 128;
constexpr Index channelsPerTask = 64;

/// Calls `work(first, count)` for stretches of fixed length, so that no sum depends on the number of threads.
template <class Work>
void inStretches(Index total, Index length, const Work& work)
{
    parallelFor(static_cast<std::size_t>((total + length - 1) / length), [&](std::size_t index) {
        const Index first = static_cast<Index>(index) * length;
        work(first, std::min(length, total - first));
    });
}

/// inputs · inputsᵀ, damped.
MatrixXf correlationsOf(const Eigen::Ref<const MatrixXf>& inputs)
{
    const Index terms = inputs.rows();
    MatrixXf products = MatrixXf::Zero(terms, terms);
    inStretches(terms, 2 * blockWidth, [&](Index first, Index count) {
        products.block(first, first, terms - first, count).noalias() =
            inputs.bottomRows(terms - first) * inputs.middleRows(first, count).transpose();
    });
    products.triangularView<Eigen::StrictlyUpper>() = products.transpose();
    const float common = std::max(commonDamping * products.diagonal().mean(), std::numeric_limits<float>::min());
    products.diagonal() =
        products.diagonal().array() * (1 + ownDamping * static_cast<float>(terms) / static_cast<float>(inputs.cols())) +
        common;
    return products;
}

/// The channels of one group. Matrices have a row for each channel, and a column for each term by rising energy.
class GroupRounder {
public:
    GroupRounder(const WeightToRound& weight, std::span<const std::uint32_t> scaleIndices, std::size_t group,
                 const Observations& seen)
        : m_weight(weight), m_order(weight.rows.order()), m_scaleIndices(scaleIndices),
          m_channels(static_cast<Index>(m_order.channels / weight.rows.groups())),
          m_firstChannel(static_cast<Index>(group) * m_channels), m_terms(m_order.terms()),
          m_columnOfTerm(m_order.terms()), m_judging(seen.judging), m_limits(Grid::usableLimits(weight.encoding))
    {
        const auto inputs = seen.inputs.middleRows(static_cast<Index>(group * m_order.terms()), std::ssize(m_terms));
        const Eigen::VectorXf energy = inputs.rowwise().squaredNorm();
        std::iota(m_terms.begin(), m_terms.end(), 0);
        std::ranges::stable_sort(m_terms, {}, [&](Index term) { return energy[term]; });
        m_inputs = inputs(m_terms, Eigen::all);
        m_shortfalls = seen.shortfalls.middleRows(m_firstChannel, m_channels);
        m_exact.resize(m_channels, std::ssize(m_terms));
        for (Index column = 0; column < m_exact.cols(); ++column) {
            m_columnOfTerm[m_terms[column]] = column;
            for (Index channel = 0; channel < m_channels; ++channel)
                m_exact(channel, column) = weight.values.floats()[offsetOf(channel, column)];
        }
    }

    /// `result` starts out plainly rounded.
    void improve(std::span<float> result)
    {
        m_correlations = correlationsOf(m_inputs.leftCols(m_inputs.cols() - m_judging));
        const Eigen::LLT<MatrixXf> factors(m_correlations);
        if (factors.info() != Eigen::Success)
            return;
        m_feedback = factors.matrixL();
        m_feedback.array().rowwise() /= factors.matrixLLT().diagonal().array().transpose();
        inStretches(m_channels, channelsPerTask,
                    [&](Index first, Index count) { improve(factors, first, count, result); });
    }

private:
    /// Some channels' weights, on grids whose scales are the encoding's times `widths`.
    struct Attempt {
        MatrixXf weights;
        Eigen::VectorXf widths;
        Eigen::VectorXf errors{};
    };

    bool choosesScales() const { return m_weight.encoding.axis && m_weight.encoding.blockSize == 0; }

    void improve(const Eigen::LLT<MatrixXf>& factors, Index first, Index count, std::span<float> result) const
    {
        const Index learning = m_inputs.cols() - m_judging;
        const MatrixXf exact = m_exact.middleRows(first, count);
        const MatrixXf change =
            factors.solve(m_inputs.leftCols(learning) * m_shortfalls.block(first, 0, count, learning).transpose())
                .transpose();
        Attempt best{exact, Eigen::VectorXf::Ones(count)};
        forEachWeight(first, count,
                      [&](Index row, Index column, std::size_t offset) { best.weights(row, column) = result[offset]; });
        best.errors = errorsOf(best.weights, first);
        const auto keepBetter = [&](const Attempt& attempt) {
            const Eigen::VectorXf errors = errorsOf(attempt.weights, first);
            for (Index row = 0; row < count; ++row) {
                if (errors[row] < best.errors[row]) {
                    best.weights.row(row) = attempt.weights.row(row);
                    best.widths[row] = attempt.widths[row];
                    best.errors[row] = errors[row];
                }
            }
        };
        // The full change would also learn the samples' accidents.
        const MatrixXf wanted = exact + 0.75F * change;
        const Eigen::VectorXf widths = choosesScales() ? widthsFor(wanted, first) : best.widths;
        keepBetter(polished(round(wanted, widths, first), wanted, first));
        if (choosesScales())
            keepBetter(polished(round(wanted, 1.15F * widths, first), wanted, first));
        keepBetter(round(exact, Eigen::VectorXf(best.widths), first));
        forEachWeight(first, count,
                      [&](Index row, Index column, std::size_t offset) { result[offset] = best.weights(row, column); });
        for (Index row = 0; choosesScales() && row < count; ++row)
            m_weight.encoding.scales[m_firstChannel + first + row] *= best.widths[row];
    }

    /// A large weight on an input that is nearly always zero should not coarsen all others.
    Eigen::VectorXf widthsFor(const MatrixXf& wanted, Index first) const
    {
        constexpr int candidates = 24;
        const Eigen::ArrayXf energy = m_correlations.diagonal();
        Eigen::VectorXf widths = Eigen::VectorXf::Ones(wanted.rows());
        for (Index row = 0; row < wanted.rows(); ++row) {
            const auto channel = static_cast<std::size_t>(m_firstChannel + first + row);
            const Eigen::ArrayXf weights = wanted.row(row);
            float least = std::numeric_limits<float>::infinity();
            for (int candidate = 0; candidate < candidates; ++candidate) {
                const float width = 1.2F * std::pow(0.94F, static_cast<float>(candidate));
                const Grid grid = gridOf(first + row, 0, width);
                // Saturation limits the sums of pairs, which plain rounding does not see.
                if (grid.scale() < m_weight.leastScales[channel] || (m_weight.guardsSums && width < 0.7F))
                    break;
                const float error =
                    (energy *
                     ((weights / grid.scale()).rint().max(grid.lowest()).min(grid.highest()) * grid.scale() - weights)
                         .square())
                        .sum();
                if (error < least) {
                    least = error;
                    widths[row] = width;
                }
            }
        }
        return widths;
    }

    Grid gridOf(Index channel, Index column, float width) const
    {
        return {m_weight.encoding, m_scaleIndices[offsetOf(channel, column)], m_limits, width};
    }

    std::size_t offsetOf(Index channel, Index column) const
    {
        return m_order.offsetOf(m_firstChannel + channel, m_terms[column]);
    }

    template <class Visitor>
    void forEachWeight(Index first, Index count, const Visitor& visit) const
    {
        for (Index column = 0; column < m_exact.cols(); ++column) {
            for (Index row = 0; row < count; ++row)
                visit(row, column, offsetOf(first + row, column));
        }
    }

    Eigen::VectorXf errorsOf(const MatrixXf& weights, Index first) const
    {
        const Index places = m_judging > 0 ? m_judging : m_inputs.cols();
        const Index count = weights.rows();
        return ((weights - m_exact.middleRows(first, count)) * m_inputs.rightCols(places) -
                m_shortfalls.middleRows(first, count).rightCols(places))
            .rowwise()
            .squaredNorm();
    }

    /// The weight on the grid that is nearest to `aim`, and that no kernel can saturate with, beside the weights in
    /// the columns from `firstRounded` on.
    template <class Row>
    float nearest(float aim, const Grid& grid, Index column, const Row& rounded, Index firstRounded) const
    {
        float step = grid.nearestStep(aim / grid.scale());
        const Index term = m_terms[column];
        for (const Index other : {term - 1, term + 1}) {
            if (m_weight.guardsSums && other >= 0 && other < m_exact.cols() &&
                std::min(term, other) % static_cast<Index>(m_order.pairStep()) == 0 &&
                m_columnOfTerm[other] >= firstRounded)
                step = Grid::beside(std::rint(rounded[m_columnOfTerm[other]] / grid.scale()), step);
        }
        return step * grid.scale();
    }

    /// From the last column to the first, so that the inputs with the most energy have the most others to lean on.
    Attempt round(const MatrixXf& wanted, const Eigen::VectorXf& widths, Index first) const
    {
        MatrixXf aims = wanted;
        MatrixXf errors = wanted;
        MatrixXf rounded = wanted;
        for (Index end = wanted.cols(); end > 0; end -= blockWidth) {
            const Index start = std::max<Index>(end - blockWidth, 0);
            for (Index column = end - 1; column >= start; --column) {
                const Index done = end - column - 1;
                aims.col(column).noalias() +=
                    errors.middleCols(column + 1, done) * m_feedback.col(column).segment(column + 1, done);
                for (Index row = 0; row < wanted.rows(); ++row)
                    rounded(row, column) = nearest(aims(row, column), gridOf(first + row, column, widths[row]), column,
                                                   rounded.row(row), column + 1);
                errors.col(column) = wanted.col(column) - rounded.col(column);
            }
            aims.leftCols(start).noalias() +=
                errors.middleCols(start, end - start) * m_feedback.block(start, 0, end - start, start);
        }
        return {rounded, widths};
    }

    /// Moves one weight at a time to where it does best beside all others.
    Attempt polished(Attempt attempt, const MatrixXf& wanted, Index first) const
    {
        MatrixXf slopes = m_correlations * (attempt.weights - wanted).transpose();
        for (Index row = 0; row < wanted.rows(); ++row) {
            Eigen::VectorXf weights = attempt.weights.row(row);
            for (Index visit = 0; visit < polishingSweeps * wanted.cols(); ++visit) {
                const Index column = wanted.cols() - 1 - visit % wanted.cols();
                const float aim = weights[column] - slopes.col(row)[column] / m_correlations(column, column);
                const float moved = nearest(aim, gridOf(first + row, column, attempt.widths[row]), column, weights, 0);
                if (moved != weights[column])
                    slopes.col(row) += (moved - std::exchange(weights[column], moved)) * m_correlations.col(column);
            }
            attempt.weights.row(row) = weights;
        }
        return attempt;
    }

    const WeightToRound& m_weight;
    const SumOrder& m_order;
    std::span<const std::uint32_t> m_scaleIndices;
    Index m_channels;
    Index m_firstChannel;
    std::vector<Index> m_terms;
    std::vector<Index> m_columnOfTerm;
    Index m_judging;
    IntegerLimits m_limits;
    MatrixXf m_inputs;
    MatrixXf m_shortfalls;
    MatrixXf m_exact;
    MatrixXf m_correlations;
    /// The unit lower triangle of the correlations' factorization.
    MatrixXf m_feedback;
};

} // namespace

Tensor roundWithCompensation(const WeightToRound& weight, Observations seen)
{
    std::vector<float> result(weight.plain.floats().begin(), weight.plain.floats().end());
    if (weight.hasBias) {
        seen.inputs.colwise() -= Eigen::VectorXf(seen.inputs.rowwise().mean());
        seen.shortfalls.colwise() -= Eigen::VectorXf(seen.shortfalls.rowwise().mean());
    }
    const std::vector<std::uint32_t> indices = scaleIndices(weight.values, weight.encoding);
    const bool isUsable = seen.inputs.allFinite() && seen.shortfalls.allFinite();
    for (std::size_t group = 0; isUsable && group < weight.rows.groups(); ++group)
        GroupRounder(weight, indices, group, seen).improve(result);
    return Tensor::fromFloats(weight.values.dims(), std::move(result));
}

} // namespace quantscope
