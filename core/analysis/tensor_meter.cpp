#include "core/analysis/tensor_meter.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::size_t plottedBins = 64;
constexpr std::size_t mostChannels = 8192;
/// Local errors are plotted out to this many steps, so that rare clipping does not squeeze rounding into one bin.
constexpr double plottedSteps = 4;

Distribution distributionOf(const Histogram& histogram, Range range)
{
    if (range.low == range.high)
        range = {range.low - 0.5, range.high + 0.5};
    return {range, histogram.resampled(range, plottedBins)};
}

double reachOf(const Histogram& histogram)
{
    return std::max(-histogram.extremes().low, histogram.extremes().high);
}

} // namespace

void TensorMeter::add(const Tensor& reference, const Tensor& actual)
{
    if (reference.type() == ElementType::Undefined) {
        m_local.add(reference, actual);
        m_cumulative.add(reference, actual);
        return;
    }
    const Tensor widened = actual.isNumeric() ? actual.converted(ElementType::Float32) : Tensor();
    m_floatValues.add(reference.floats());
    m_quantizedValues.add(widened.floats());
    m_cumulative.add(reference, widened);
    if (reference.dims() == widened.dims() && reference.size() == widened.size()) {
        std::vector<float> errors(reference.size());
        std::ranges::transform(widened.floats(), reference.floats(), errors.begin(), std::minus());
        m_cumulativeErrors.add(errors);
    }
    if (m_rounding.encoding || m_rounding.isHalf)
        addLocal(reference);
    else
        m_local.add(reference.floats().first(0), {});
    addChannels(reference);
}

void TensorMeter::addLocal(const Tensor& reference)
{
    const std::span<const float> values = reference.floats();
    std::vector<float> errors = m_rounding.applyTo(reference);
    m_local.add(values, errors);

    // Rounding moves a value by half a step at most, so anything further was clipped.
    const Encoding* encoding = m_rounding.encoding;
    const float halfStep = encoding ? 0.501F * std::ranges::max(encoding->scales) : std::numeric_limits<float>::max();
    std::vector<float> clipped;
    std::size_t roundedCount = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const float error = errors[index] - values[index];
        if (std::abs(error) > halfStep + 2e-7F * std::abs(values[index]))
            clipped.push_back(error);
        else
            errors[roundedCount++] = error;
    }
    m_roundingErrors.add(std::span(errors).first(roundedCount));
    m_clippingErrors.add(clipped);
}

void TensorMeter::addChannels(const Tensor& reference)
{
    const auto [channels, length] = ChannelLayout::of(reference.dims(), m_channelAxis);
    if (!m_hasSteadyChannels || reference.dims().size() < 2 || channels == 0 || channels > mostChannels ||
        (!m_channels.empty() && m_channels.size() != channels)) {
        m_hasSteadyChannels = false;
        m_channels.clear();
        return;
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    m_channels.resize(channels, {infinity, -infinity});
    for (std::size_t first = 0, run = 0; first < reference.size(); first += length, ++run) {
        Range& channel = m_channels[run % m_channels.size()];
        const auto [low, high] = std::ranges::minmax(reference.floats().subspan(first, length));
        channel = {std::min<double>(channel.low, low), std::max<double>(channel.high, high)};
    }
}

TensorFigures TensorMeter::figures() const
{
    TensorFigures figures{m_local.result(), m_cumulative.result()};
    if (m_floatValues.count() > 0)
        figures.clipped = static_cast<double>(m_clippingErrors.count()) / static_cast<double>(m_floatValues.count());

    const Range before = m_floatValues.extremes();
    const Range after = m_quantizedValues.extremes();
    const Range both{std::min(before.low, after.low), std::max(before.high, after.high)};
    figures.floatValues = distributionOf(m_floatValues, both);
    figures.quantizedValues = distributionOf(m_quantizedValues, both);

    const double rounding = reachOf(m_roundingErrors);
    const double local = std::clamp(reachOf(m_clippingErrors), rounding,
                                    rounding > 0 ? 2 * plottedSteps * rounding : reachOf(m_clippingErrors));
    figures.roundingErrors = distributionOf(m_roundingErrors, {-local, local});
    figures.clippingErrors = distributionOf(m_clippingErrors, {-local, local});
    figures.cumulativeErrors =
        distributionOf(m_cumulativeErrors, {-reachOf(m_cumulativeErrors), reachOf(m_cumulativeErrors)});
    if (std::ranges::all_of(m_channels,
                            [](Range range) { return std::isfinite(range.low) && std::isfinite(range.high); }))
        figures.channels = m_channels;
    return figures;
}

TensorFigures measureConstant(const Tensor& constant, Rounding rounding, const Tensor& actual)
{
    TensorMeter meter(rounding,
                      rounding.encoding && rounding.encoding->blockSize == 0 ? rounding.encoding->axis.value_or(0) : 0);
    meter.add(constant, actual.size() > 0 ? actual : Tensor::fromFloats(constant.dims(), rounding.applyTo(constant)));
    return meter.figures();
}

ValueSummary summarizeValues(const Tensor& tensor)
{
    std::vector<double> values = tensor.toDoubles();
    std::erase_if(values, [](double value) { return !std::isfinite(value); });
    if (values.empty())
        return {};
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    return {{std::ranges::min(values), std::ranges::max(values)},
            mean,
            std::sqrt(squares / count),
            static_cast<double>(std::ranges::count(values, 0.0)) / count};
}

} // namespace quantscope
