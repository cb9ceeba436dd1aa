// Empirical bias correction (Nagel et al., "Data-Free Quantization Through Weight Equalization and Bias Correction",
// arXiv 1906.04721).
//
// Rounding shifts the mean of each channel of a layer's result by m = E[float − quantized], and adding m to the bias
// undoes that. A few samples give m only with some variance v, which is estimated from how much they disagree. So the
// correction is shrunk to m − v/m, and to 0 where m² < v: that is the part which other samples would bear out.

#include "core/methods/bias_error.h"

#include "core/calibration/channels.h"
#include "core/simd/loops.h"

#include <cmath>
#include <utility>

namespace quantscope {

ChannelSums channelSumsOf(const Tensor& results, std::int64_t axis, Range bounds)
{
    const auto [channels, length] = ChannelLayout::of(results.dims(), axis);
    if (results.floats().empty() || channels == 0)
        return {};
    const Eigen::ArrayXd zeros = Eigen::ArrayXd::Zero(static_cast<Eigen::Index>(channels));
    ChannelSums found{zeros, zeros, results.size()};
    const auto low = static_cast<float>(bounds.low);
    const auto high = static_cast<float>(bounds.high);
    // With the channels last, a row holds one value of each.
    const std::size_t step = length == 1 ? channels : length;
    for (std::size_t run = 0; run * step < results.size(); ++run) {
        const Eigen::Map<const Eigen::ArrayXf> values(&results.floats()[run * step], static_cast<Eigen::Index>(step));
        if (length == 1) {
            found.sums += values.max(low).min(high).cast<double>();
            found.counts += (values > low && values < high).cast<double>();
            continue;
        }
        const simd::ClampedSum sum = simd::clampedSumOf({values.data(), step}, low, high);
        found.sums[static_cast<Eigen::Index>(run % channels)] += sum.sum;
        found.counts[static_cast<Eigen::Index>(run % channels)] += static_cast<double>(sum.within);
    }
    return found;
}

ChannelErrors channelErrorsOf(const ChannelSums& exact, const ChannelSums& actual)
{
    if (exact.values != actual.values || exact.sums.size() != actual.sums.size())
        return {};
    return {exact.sums - actual.sums, exact.counts};
}

std::vector<float> biasCorrectionFrom(std::vector<ChannelErrors> samples, std::size_t channels)
{
    std::erase_if(samples, [&](const ChannelErrors& sample) {
        return std::cmp_not_equal(sample.sums.size(), channels) || !sample.sums.allFinite();
    });
    std::vector<float> correction(channels);
    for (Eigen::Index channel = 0; channel < std::ssize(correction); ++channel) {
        double sum = 0;
        double count = 0;
        double activeSamples = 0;
        for (const ChannelErrors& sample : samples) {
            sum += sample.sums[channel];
            count += sample.counts[channel];
            activeSamples += sample.counts[channel] > 0 ? 1 : 0;
        }
        if (activeSamples < 2)
            continue;

        const double mean = sum / count;
        double variance = 0;
        for (const ChannelErrors& sample : samples) {
            const double deviation = (sample.sums[channel] - mean * sample.counts[channel]) / count;
            variance += std::pow(deviation, 2) * activeSamples / (activeSamples - 1);
        }
        if (mean * mean > variance)
            correction[channel] = static_cast<float>(mean - variance / mean);
    }
    return correction;
}

} // namespace quantscope
