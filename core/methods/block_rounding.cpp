// GPTQ for weights in blocks. gptq_rounding.cpp explains how errors are passed on. This form is made for language
// models, whose layers are wide and many:
//  - The Hessian comes from the float model alone. So no layer depends on how another one is rounded, and the result
//    holds under any marks.
//  - Each block's scale and zero point are searched first, with each weight's error weighted by the size of its input.
//    The blocks thus stay as they are stored, although the columns are rounded in the order of their inputs' energy.

#include "core/methods/block_rounding.h"

#include "core/methods/hessian.h"

#include <Eigen/Cholesky>
#include <numeric>

namespace quantscope {
namespace {

/// Of the median of the Hessian's diagonal. A share of its mean would be decided by a few huge channels.
constexpr float dampingOfMedian = 0.01F;
/// The scales that are tried, as shares of the one that just spans the block. Errors that are passed on push weights
/// outwards, so narrower ones than these only seem to be better.
constexpr std::array scaleWidths{1.06F, 1.03F, 1.0F, 0.97F, 0.94F, 0.91F, 0.88F, 0.85F};
constexpr float smallestBlockScale = 1e-15F;
constexpr Eigen::Index outputsPerTask = 128;

/// With a row for each output channel, and a column for each position along the tensor's first axis.
Eigen::Map<const Eigen::ArrayXXf> byOutput(std::span<const float> values, Eigen::Index outputs)
{
    return {values.data(), outputs, std::ssize(values) / outputs};
}

/// One grid for each of some output channels.
struct BlockGrids {
    Eigen::ArrayXf scales;
    Eigen::ArrayXf zeroPoints;

    /// The nearest integers, and the weights that they stand for.
    template <class Weights>
    auto integersOf(const Weights& weights, IntegerLimits limits) const
    {
        return ((weights / scales).rint() + zeroPoints)
            .max(static_cast<float>(limits.lowest))
            .min(static_cast<float>(limits.highest));
    }
    template <class Integers>
    auto valuesOf(const Integers& integers) const
    {
        return (integers - zeroPoints) * scales;
    }
};

/// `block` has a row for each output channel.
BlockGrids bestGridsFor(const Eigen::ArrayXXf& block, const Eigen::ArrayXf& importance, const Encoding& layout)
{
    const IntegerLimits limits = limitsOf(layout.type);
    const auto lowest = static_cast<float>(limits.lowest);
    const auto highest = static_cast<float>(limits.highest);
    const auto midpoint = static_cast<float>(midpointOf(layout.type));
    const Eigen::ArrayXf lows = block.rowwise().minCoeff().min(0.0F);
    const Eigen::ArrayXf highs = block.rowwise().maxCoeff().max(0.0F);
    Eigen::ArrayXf spanning = (highs - lows) / (highest - lowest);
    if (layout.isSymmetric)
        spanning = (lows / (lowest - midpoint)).max(highs / (highest - midpoint));

    BlockGrids best{spanning, Eigen::ArrayXf::Constant(block.rows(), midpoint)};
    Eigen::ArrayXf leastErrors = Eigen::ArrayXf::Constant(block.rows(), std::numeric_limits<float>::infinity());
    for (const float width : scaleWidths) {
        BlockGrids trial{(width * spanning).max(smallestBlockScale), best.zeroPoints};
        if (!layout.isSymmetric)
            trial.zeroPoints = ((lowest + highest - (lows + highs) / trial.scales) / 2).rint().max(lowest).min(highest);
        Eigen::ArrayXf errors = Eigen::ArrayXf::Zero(block.rows());
        for (Eigen::Index column = 0; column < block.cols(); ++column)
            errors += importance[column] *
                      (trial.valuesOf(trial.integersOf(block.col(column), limits)) - block.col(column)).square();
        best.scales = (errors < leastErrors).select(trial.scales, best.scales);
        best.zeroPoints = (errors < leastErrors).select(trial.zeroPoints, best.zeroPoints);
        leastErrors = leastErrors.min(errors);
    }
    return best;
}

template <class Number>
std::vector<Number> transposedNumbers(const std::vector<Number>& numbers, const Dims& dims)
{
    using Matrix = Eigen::Matrix<Number, Eigen::Dynamic, Eigen::Dynamic>;
    std::vector<Number> result(numbers.size());
    if (!numbers.empty())
        Eigen::Map<Matrix>(result.data(), dims[0], dims[1]) =
            Eigen::Map<const Matrix>(numbers.data(), dims[1], dims[0]).transpose();
    return result;
}

} // namespace

RoundedWeight transposed(const RoundedWeight& weight)
{
    const auto& [encoding, integers] = weight;
    const Dims& dims = integers.dims();
    const Dims ofScales = parameterDims(dims, encoding.axis, encoding.blockSize);
    Encoding crosswise = encoding;
    crosswise.axis = 1 - encoding.axis.value_or(0);
    crosswise.scales = transposedNumbers(encoding.scales, ofScales);
    crosswise.zeroPoints = transposedNumbers(encoding.zeroPoints, ofScales);

    const int bits = bitsOf(encoding.type);
    const std::string_view stored = integers.bytes();
    std::string bytes(stored.size(), '\0');
    for (std::int64_t column = 0; column < dims[1]; ++column) {
        for (std::int64_t row = 0; row < dims[0]; ++row)
            putBits(bytes, bits, column * dims[0] + row, bitsAt(stored, bits, row * dims[1] + column));
    }
    return {std::move(crosswise), Tensor::fromBytes(encoding.type, {dims[1], dims[0]}, std::move(bytes))};
}

BlockRounding::BlockRounding(const Tensor& inputs, std::size_t mostTerms)
{
    const Eigen::Index channels = inputs.dims()[1];
    const Eigen::Map<const Eigen::MatrixXf> tokens(inputs.floats().data(), channels, inputs.dims()[0]);
    const Eigen::ArrayXf energy = tokens.rowwise().squaredNorm();
    // The energy itself would give a block's whole range to its loudest input, whose errors the others can make up for.
    m_importance = (energy / energy.maxCoeff() + 1e-12F).sqrt();

    const Eigen::Index length = partLengthFor(channels, mostTerms);
    for (Eigen::Index first = 0; first < channels; first += length) {
        const Eigen::Index count = std::min(length, channels - first);
        std::vector<Eigen::Index> order(count);
        std::iota(order.begin(), order.end(), first);
        std::ranges::stable_sort(order, {}, [&](Eigen::Index channel) { return energy[channel]; });

        const float damping = dampingOfMedian * std::max(energy[order[count / 2]], 1e-6F * energy[order.back()]);
        Eigen::MatrixXf factor = hessianOf(tokens(order, Eigen::all), damping);
        // In place, since one Hessian can take half a gigabyte. Without a factor, weights are rounded to the nearest.
        if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>>(factor).info() != Eigen::Success)
            factor.setIdentity();
        factor.array().rowwise() /= Eigen::RowVectorXf(factor.diagonal()).array();
        m_parts.push_back({std::move(order), std::move(factor)});
    }
}

RoundedWeight BlockRounding::rounded(const Tensor& weight, const Quantizer& quantizer) const
{
    const Tensor summedFirst = quantizer.axis == 0 ? weight : weight.transposed();
    RoundedWeight result{encodingFor(summedFirst, quantizer)};
    result.integers = integersFor(summedFirst, result.encoding);
    return quantizer.axis == 0 ? result : transposed(result);
}

Encoding BlockRounding::encodingFor(const Tensor& weight, const Quantizer& quantizer) const
{
    const Eigen::Index outputs = weight.dims()[1];
    const auto weights = byOutput(weight.floats(), outputs);
    Encoding encoding{quantizer.type, {}, 0, 0, quantizer.isSymmetric, quantizer.blockSize};
    encoding.scales.resize(elementCount(parameterDims(weight.dims(), 0, quantizer.blockSize)));
    std::vector<std::int64_t> zeroPoints(encoding.scales.size());
    inStretches(outputs, outputsPerTask, [&](Eigen::Index first, Eigen::Index count) {
        for (Eigen::Index start = 0; start < weights.cols(); start += quantizer.blockSize) {
            const Eigen::Index length = std::min(quantizer.blockSize, weights.cols() - start);
            const BlockGrids grids =
                bestGridsFor(weights.block(first, start, count, length), m_importance.segment(start, length), encoding);
            const Eigen::Index offset = start / quantizer.blockSize * outputs + first;
            std::ranges::copy(grids.scales, encoding.scales.begin() + offset);
            std::ranges::transform(grids.zeroPoints, zeroPoints.begin() + offset,
                                   [](float point) { return static_cast<std::int64_t>(point); });
        }
    });
    encoding.setZeroPoints(std::move(zeroPoints));
    if (quantizer.hasCompactScales)
        compactScales(encoding);
    return encoding;
}

Tensor BlockRounding::integersFor(const Tensor& weight, const Encoding& encoding) const
{
    const Eigen::Index outputs = weight.dims()[1];
    const auto weights = byOutput(weight.floats(), outputs);
    const auto scales = byOutput(encoding.scales, outputs);
    const IntegerLimits limits = limitsOf(encoding.type);
    Eigen::Array<std::int16_t, Eigen::Dynamic, Eigen::Dynamic> integers(outputs, weights.cols());
    inStretches(outputs, outputsPerTask, [&](Eigen::Index first, Eigen::Index count) {
        std::vector<BlockGrids> grids;
        for (Eigen::Index block = 0; block < scales.cols(); ++block) {
            const auto zeroPointAt = [&](Eigen::Index row) {
                return static_cast<float>(encoding.zeroPointOf(block * outputs + first + row));
            };
            grids.push_back({scales.col(block).segment(first, count), Eigen::ArrayXf::NullaryExpr(count, zeroPointAt)});
        }
        for (const Part& part : m_parts) {
            const Eigen::MatrixXf wanted = weights(Eigen::seqN(first, count), part.channels);
            roundColumns(wanted, part.factor, [&](Eigen::Index column, const auto& aims) -> Eigen::VectorXf {
                const BlockGrids& grid = grids[part.channels[column] / encoding.blockSize];
                const Eigen::ArrayXf nearest = grid.integersOf(aims.array(), limits);
                integers.col(part.channels[column]).segment(first, count) = nearest.cast<std::int16_t>();
                return grid.valuesOf(nearest);
            });
        }
    });

    const int bits = bitsOf(encoding.type);
    std::string bytes((weight.size() * bits + 7) / 8, '\0');
    for (Eigen::Index index = 0; index < integers.size(); ++index)
        putBits(bytes, bits, index, integers(index));
    return Tensor::fromBytes(encoding.type, weight.dims(), std::move(bytes));
}

} // namespace quantscope
