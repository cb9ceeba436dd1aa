// GPTQ: Frantar et al., "GPTQ: Accurate Post-Training Quantization for Generative Pre-trained Transformers",
// arXiv 2210.17323.
//
// Idea. What matters is the error of a layer's result, not that of its weights. Inputs are correlated, so the error of
// rounding one weight can be offset by moving those that are not rounded yet.
//
// Formula. For one channel, let X hold the inputs, w the weights to aim at, q the rounded ones and e = w − q. The error
// is eᵀ H e with the Hessian H = X Xᵀ. With its Cholesky factor written as H = L D Lᵀ, L being unit lower triangular,
//
//     eᵀ H e = Σⱼ Dⱼ (eⱼ + Σᵢ₌ⱼ₊₁ Lᵢⱼ eᵢ)²,
//
// so going from the last weight to the first, the best choice for each is qⱼ = round(wⱼ + Σᵢ₌ⱼ₊₁ Lᵢⱼ eᵢ). The paper
// factorizes H⁻¹ and goes the other way, which gives the same updates. This form needs no inverse.
//
// Four steps here are not the paper's:
//  1. X comes from the quantized model. The residual r, which is what the float model's result has beyond wᵀ X, moves
//     the aim by a share of H⁻¹ X rᵀ, so that a layer also makes up for those before it.
//  2. A scale per channel is searched anew, with each weight's error weighted by the Hessian's diagonal.
//  3. Coordinate descent on eᵀ H e follows, since one greedy pass cannot revise its first choices.
//  4. Each channel keeps whichever attempt does best on held-out samples, round-to-nearest included.
//
// The constants are empirical. Each comment says what its constant trades.

#include "core/methods/gptq_rounding.h"

#include "core/methods/hessian.h"
#include "core/numeric/grid.h"

#include <Eigen/Cholesky>
#include <numeric>
#include <utility>

namespace quantscope {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

/// This share of the diagonal's mean is added to it, so that the Hessian can be factorized though an input is dead.
constexpr float commonDamping = 0.002F;
/// Of the least-squares answer to the residual. All of it would also learn the samples' accidents.
constexpr float residualShare = 0.75F;
/// Each sweep of coordinate descent visits every weight once, and moves fewer than the one before.
constexpr int descentSweeps = 3;
/// The scales to try run from 1.2 times the encoding's down to 0.29 times, in steps of 6%. They start above 1 because
/// the residual can move a weight beyond the old range.
constexpr int scaleCandidates = 24;
constexpr float widestScale = 1.2F;
constexpr float scaleStep = 0.94F;
/// Saturation limits the sums of pairs, which the search for a scale does not see. So it stops here for such weights.
constexpr float narrowestSafeScale = 0.7F;
/// Errors that are passed on push weights outwards, which that search does not see either. A second attempt has room.
constexpr float roomierScale = 1.15F;
/// Enough rows for a matrix product to run at speed, and few enough to keep all threads busy.
constexpr Index channelsPerTask = 64;

/// The channels of one group, and `termCount` reduction indices from `firstTerm` on. Matrices have a row for each
/// channel, and a column for each of those indices, sorted by the energy of its input.
class GptqGroup {
public:
    GptqGroup(const GptqWeight& weight, std::span<const std::uint32_t> scaleIndices, std::size_t group, Index firstTerm,
              Index termCount, const GptqObservations& seen)
        : m_weight(weight), m_order(weight.order), m_scaleIndices(scaleIndices),
          m_channels(static_cast<Index>(m_order.channels / weight.groups)),
          m_firstChannel(static_cast<Index>(group) * m_channels), m_terms(termCount),
          m_columnOfTerm(m_order.reductionLength(), inOtherPart), m_heldOut(seen.heldOut),
          m_limits(weightLimitsOf(weight.encoding))
    {
        const auto inputs =
            seen.inputs.middleRows(static_cast<Index>(group * m_order.reductionLength()), std::ssize(m_columnOfTerm));
        const Eigen::VectorXf energy = inputs.rowwise().squaredNorm();
        std::iota(m_terms.begin(), m_terms.end(), firstTerm);
        std::ranges::stable_sort(m_terms, {}, [&](Index term) { return energy[term]; });
        m_inputs = inputs(m_terms, Eigen::all);
        // Each part makes up for its share of the earlier layers' errors.
        m_residuals = seen.residuals.middleRows(m_firstChannel, m_channels) *
                      (static_cast<float>(termCount) / static_cast<float>(inputs.rows()));
        m_exact.resize(m_channels, std::ssize(m_terms));
        for (Index column = 0; column < m_exact.cols(); ++column) {
            m_columnOfTerm[m_terms[column]] = column;
            for (Index channel = 0; channel < m_channels; ++channel)
                m_exact(channel, column) = weight.values.floats()[offsetOf(channel, column)];
        }
    }

    /// `result` starts out rounded to the nearest.
    void improve(std::span<float> result)
    {
        const auto learning = m_inputs.leftCols(m_inputs.cols() - m_heldOut);
        m_hessian = hessianOf(learning, commonDamping * learning.rowwise().squaredNorm().mean());
        const Eigen::LLT<MatrixXf> factors(m_hessian);
        if (factors.info() != Eigen::Success)
            return;
        m_choleskyFactor = factors.matrixL();
        m_choleskyFactor.array().rowwise() /= factors.matrixLLT().diagonal().array().transpose();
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

    static constexpr Index inOtherPart = -1;

    bool choosesScales() const
    {
        return m_weight.encoding.format().granularity == Granularity::PerChannel &&
               m_terms.size() == m_columnOfTerm.size();
    }

    void improve(const Eigen::LLT<MatrixXf>& factors, Index first, Index count, std::span<float> result) const
    {
        const Index learning = m_inputs.cols() - m_heldOut;
        const MatrixXf exact = m_exact.middleRows(first, count);
        const MatrixXf change =
            factors.solve(m_inputs.leftCols(learning) * m_residuals.block(first, 0, count, learning).transpose())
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

        const MatrixXf wanted = exact + residualShare * change;
        const Eigen::VectorXf widths = choosesScales() ? widthsFor(wanted, first) : best.widths;
        keepBetter(descended(round(wanted, widths, first), wanted, first));
        if (choosesScales())
            keepBetter(descended(round(wanted, roomierScale * widths, first), wanted, first));
        keepBetter(round(exact, Eigen::VectorXf(best.widths), first));
        forEachWeight(first, count,
                      [&](Index row, Index column, std::size_t offset) { result[offset] = best.weights(row, column); });
        if (!choosesScales())
            return;
        for (Index row = 0; row < count; ++row)
            m_weight.encoding.scales[m_firstChannel + first + row] *= best.widths[row];
    }

    /// A large weight on an input that is nearly always zero should not coarsen all others.
    Eigen::VectorXf widthsFor(const MatrixXf& wanted, Index first) const
    {

        const Eigen::ArrayXf energy = m_hessian.diagonal();
        Eigen::VectorXf widths = Eigen::VectorXf::Ones(wanted.rows());
        for (Index row = 0; row < wanted.rows(); ++row) {
            const auto channel = static_cast<std::size_t>(m_firstChannel + first + row);
            const Eigen::ArrayXf weights = wanted.row(row);
            float least = std::numeric_limits<float>::infinity();
            for (int candidate = 0; candidate < scaleCandidates; ++candidate) {
                const float width = widestScale * std::pow(scaleStep, static_cast<float>(candidate));
                const Grid grid = gridOf(first + row, 0, width);
                if (grid.scale() < m_weight.leastScales[channel] ||
                    (m_weight.isSaturationSafe && width < narrowestSafeScale))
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
        const Index positions = m_heldOut > 0 ? m_heldOut : m_inputs.cols();
        const Index count = weights.rows();
        return ((weights - m_exact.middleRows(first, count)) * m_inputs.rightCols(positions) -
                m_residuals.middleRows(first, count).rightCols(positions))
            .rowwise()
            .squaredNorm();
    }

    /// The weight on the grid that is nearest to `aim`, and that no kernel can saturate with, beside the weights in
    /// the columns from `firstRounded` on.
    template <class Row>
    float nearest(float aim, const Grid& grid, Index column, const Row& rounded, Index firstRounded) const
    {
        float step = grid.stepOf(aim);
        const Index term = m_terms[column];
        for (const Index other : {term - 1, term + 1}) {
            if (!m_weight.isSaturationSafe || other < 0 || other >= std::ssize(m_columnOfTerm) ||
                std::min(term, other) % static_cast<Index>(m_order.pairStep()) != 0)
                continue;
            // Two neighbours that know nothing of each other get half of the largest sum each.
            if (m_columnOfTerm[other] == inOtherPart)
                step = std::clamp(step, -64.0F, 64.0F);
            else if (m_columnOfTerm[other] >= firstRounded)
                step = saturationSafeStep(std::rint(rounded[m_columnOfTerm[other]] / grid.scale()), step);
        }
        return grid.valueOf(step);
    }

    /// From the last column to the first, so that the inputs with the most energy have the most others to lean on.
    Attempt round(const MatrixXf& wanted, const Eigen::VectorXf& widths, Index first) const
    {
        MatrixXf rounded = wanted;
        roundColumns(wanted, m_choleskyFactor, [&](Index column, const auto& aims) {
            for (Index row = 0; row < wanted.rows(); ++row)
                rounded(row, column) =
                    nearest(aims[row], gridOf(first + row, column, widths[row]), column, rounded.row(row), column + 1);
            return rounded.col(column);
        });
        return {rounded, widths};
    }

    /// Coordinate descent: moves one weight at a time to where it does best beside all others.
    Attempt descended(Attempt attempt, const MatrixXf& wanted, Index first) const
    {
        MatrixXf gradients = m_hessian * (attempt.weights - wanted).transpose();
        for (Index row = 0; row < wanted.rows(); ++row) {
            Eigen::VectorXf weights = attempt.weights.row(row);
            for (Index visit = 0; visit < descentSweeps * wanted.cols(); ++visit) {
                const Index column = wanted.cols() - 1 - visit % wanted.cols();
                const float aim = weights[column] - gradients.col(row)[column] / m_hessian(column, column);
                const float moved = nearest(aim, gridOf(first + row, column, attempt.widths[row]), column, weights, 0);
                if (moved != weights[column])
                    gradients.col(row) += (moved - std::exchange(weights[column], moved)) * m_hessian.col(column);
            }
            attempt.weights.row(row) = weights;
        }
        return attempt;
    }

    const GptqWeight& m_weight;
    const SumOrder& m_order;
    std::span<const std::uint32_t> m_scaleIndices;
    Index m_channels;
    Index m_firstChannel;
    std::vector<Index> m_terms;
    std::vector<Index> m_columnOfTerm;
    Index m_heldOut;
    IntegerLimits m_limits;
    MatrixXf m_inputs;
    MatrixXf m_residuals;
    MatrixXf m_exact;
    MatrixXf m_hessian;
    /// L, with ones on its diagonal.
    MatrixXf m_choleskyFactor;
};

} // namespace

Tensor roundWithGptq(const GptqWeight& weight, GptqObservations seen)
{
    std::vector<float> result(weight.nearest.floats().begin(), weight.nearest.floats().end());
    if (weight.hasBias) {
        seen.inputs.colwise() -= Eigen::VectorXf(seen.inputs.rowwise().mean());
        seen.residuals.colwise() -= Eigen::VectorXf(seen.residuals.rowwise().mean());
    }
    const std::vector<std::uint32_t> indices = scaleIndices(weight.values, weight.encoding);
    if (seen.inputs.allFinite() && seen.residuals.allFinite()) {
        const auto terms = static_cast<Index>(weight.order.reductionLength());
        const Index length = partLengthFor(terms, weight.mostTerms);
        for (std::size_t group = 0; group < weight.groups; ++group) {
            for (Index first = 0; first < terms; first += length)
                GptqGroup(weight, indices, group, first, std::min(length, terms - first), seen).improve(result);
        }
    }
    return Tensor::fromFloats(weight.values.dims(), std::move(result));
}

} // namespace quantscope
