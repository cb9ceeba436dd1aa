#include "core/numeric/conditioning.h"

#include <Eigen/Core>
#include <bit>
#include <cmath>

namespace quantscope {
namespace {

using FloatRun = Eigen::Map<Eigen::ArrayXf>;

/// A plain Hadamard matrix would gather what all channels have in common into one of them. Random signs spread it.
float signOfChannel(std::int64_t channel, std::int64_t block)
{
    constexpr std::uint64_t randomBits = 0x9E3779B97F4A7C15;
    return (randomBits >> static_cast<unsigned>(channel % block) & 1U) != 0 ? -1.0F : 1.0F;
}

/// The fast Walsh-Hadamard transform, without its factor. Neighbouring channels lie `stride` values apart.
void mixBlocks(std::span<float> values, std::size_t block, std::size_t stride)
{
    constexpr std::size_t shortestVectorRun = 8;
    for (std::size_t half = stride; half < block * stride; half *= 2) {
        for (std::size_t first = 0; first < values.size(); first += 2 * half) {
            float* one = &values[first];
            float* other = one + half;
            if (half < shortestVectorRun) {
                for (std::size_t at = 0; at < half; ++at)
                    std::tie(one[at], other[at]) = std::pair(one[at] + other[at], one[at] - other[at]);
                continue;
            }
            FloatRun sums(one, static_cast<Eigen::Index>(half));
            FloatRun differences(other, static_cast<Eigen::Index>(half));
            sums += differences;
            differences = sums - 2 * differences;
        }
    }
}

void multiplyChannels(std::span<float> values, std::vector<float> factors, std::size_t stride)
{
    const FloatRun byChannel(factors.data(), std::ssize(factors));
    const auto rows = static_cast<Eigen::Index>(stride == 1 ? factors.size() : stride);
    Eigen::Map<Eigen::ArrayXXf> runs(values.data(), rows, std::ssize(values) / rows);
    if (stride == 1)
        runs.colwise() *= byChannel;
    else
        runs.rowwise() *= byChannel.transpose();
}

/// Each channel's gain, with the sign and the factor of the Hadamard matrix. `isInverse` inverts only the gain.
std::vector<float> factorsOf(const Conditioning& conditioning, bool isInverse)
{
    std::vector<float> factors = conditioning.gains;
    factors.resize(conditioning.channels, 1);
    const std::int64_t block = conditioning.hadamardBlock;
    for (std::int64_t channel = 0; channel < conditioning.channels; ++channel) {
        float& factor = factors[channel];
        if (isInverse)
            factor = 1 / factor;
        if (block > 0)
            factor *= signOfChannel(channel, block) / std::sqrt(static_cast<float>(block));
    }
    for (const std::int64_t channel : conditioning.outliers)
        factors[channel] = 0;
    return factors;
}

std::size_t channelStrideOf(const Conditioned& operand, const Tensor& values)
{
    return operand.weightAxis == 0 ? static_cast<std::size_t>(values.dims().back()) : 1;
}

template <class Change>
Tensor changedCopyOf(const Tensor& values, const Change& change)
{
    return Tensor::filled(values.dims(), [&](float* copy) {
        std::ranges::copy(values.floats(), copy);
        change(std::span(copy, values.size()));
    });
}

} // namespace

std::vector<float> Conditioning::inputFactors() const
{
    if (gains.empty() && outliers.empty())
        return {};
    return factorsOf({channels, outliers, gains}, false);
}

Tensor Conditioning::hadamardMatrix() const
{
    const float size = 1 / std::sqrt(static_cast<float>(hadamardBlock));
    return Tensor::filled({hadamardBlock, hadamardBlock}, [&](float* entries) {
        for (std::int64_t row = 0; row < hadamardBlock; ++row) {
            for (std::int64_t column = 0; column < hadamardBlock; ++column) {
                const bool isNegative = std::popcount(static_cast<std::uint64_t>(row & column)) % 2 != 0;
                *entries++ = signOfChannel(row, hadamardBlock) * (isNegative ? -size : size);
            }
        }
    });
}

Tensor Conditioned::transformed(const Tensor& values) const
{
    if (!by || values.floats().empty() || (weightAxis && !by->changesWeights()))
        return values;
    const std::size_t stride = channelStrideOf(*this, values);
    return changedCopyOf(values, [&](std::span<float> copy) {
        multiplyChannels(copy, factorsOf(*by, weightAxis.has_value()), stride);
        mixBlocks(copy, static_cast<std::size_t>(by->hadamardBlock), stride);
    });
}

Tensor Conditioned::restored(const Tensor& transformed, const Tensor& exact) const
{
    if (!by || transformed.floats().empty())
        return transformed;
    const std::size_t stride = channelStrideOf(*this, transformed);
    const std::span<const float> originals = exact.floats();
    return changedCopyOf(transformed, [&](std::span<float> copy) {
        mixBlocks(copy, static_cast<std::size_t>(by->hadamardBlock), stride);
        multiplyChannels(copy, factorsOf(*by, !weightAxis), stride);
        for (std::size_t first = 0; first < copy.size(); first += stride * by->channels) {
            for (const std::int64_t channel : by->outliers)
                std::copy_n(&originals[first + channel * stride], stride, &copy[first + channel * stride]);
        }
    });
}

Tensor Conditioned::roundedAsTransformed(const Tensor& transformed, const Encoding& encoding) const
{
    if (!by || weightAxis || !by->scalesTokens || transformed.floats().empty())
        return quantscope::roundTrip(transformed, encoding);
    const Eigen::Index tokens = std::ssize(transformed.floats()) / by->channels;
    const auto columnsOf = [&](const Tensor& tensor) {
        return Eigen::Map<const Eigen::ArrayXXf>(tensor.floats().data(), by->channels, tokens);
    };
    const Eigen::Array<float, 1, Eigen::Dynamic> scales =
        columnsOf(transformed).abs().colwise().maxCoeff() + leastTokenScale;
    const Tensor divided = Tensor::filled(transformed.dims(), [&](float* values) {
        Eigen::Map<Eigen::ArrayXXf>(values, by->channels, tokens) = columnsOf(transformed).rowwise() / scales;
    });
    const Tensor rounded = quantscope::roundTrip(divided, encoding);
    return Tensor::filled(transformed.dims(), [&](float* values) {
        Eigen::Map<Eigen::ArrayXXf>(values, by->channels, tokens) = columnsOf(rounded).rowwise() * scales;
    });
}

Tensor Conditioned::roundTrip(const Tensor& values, const Encoding& encoding) const
{
    return restored(roundedAsTransformed(transformed(values), encoding), values);
}

} // namespace quantscope
