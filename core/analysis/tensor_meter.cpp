#include "core/analysis/tensor_meter.h"

#include "core/base/budget.h"
#include "core/simd/loops.h"

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::size_t plottedBins = 64;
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

TensorMeter::Errors TensorMeter::count(const Tensor& reference, const Tensor& actual)
{
    Errors errors;
    if (reference.type() == ElementType::Undefined) {
        errors.local.add(reference, actual);
        errors.cumulative.add(reference, actual);
        return errors;
    }
    const Tensor widened = actual.isNumeric() ? actual.converted(ElementType::Float32) : Tensor();
    m_quantizedValues.add(widened.floats());
    errors.cumulative.add(reference, widened);
    Eigen::ArrayXf scratch(reference.floats().size());
    if (reference.dims() == widened.dims() && reference.floats().size() == widened.floats().size()) {
        scratch = Eigen::ArrayXf::Map(widened.floats().data(), scratch.size()) -
                  Eigen::ArrayXf::Map(reference.floats().data(), scratch.size());
        m_cumulativeErrors.add({scratch.data(), reference.floats().size()});
    }
    if (m_own)
        return errors;
    addChannels(reference);
    m_floatValues.add(reference.floats());
    if (m_rounding.encoding || m_rounding.isHalf)
        errors.local = countLocal(reference, scratch.data());
    else
        errors.local.add(reference.floats().first(0), {});
    return errors;
}

void TensorMeter::add(const Errors& errors)
{
    m_errors.local.merge(errors.local);
    m_errors.cumulative.merge(errors.cumulative);
}

SnrMeter TensorMeter::countLocal(const Tensor& reference, float* scratch)
{
    const Tensor rounded = m_rounding.rounded(reference);
    SnrMeter local;
    local.add(reference.floats(), rounded.floats());
    // Rounding moves a value by half a step at most, so anything further was clipped.
    const Encoding* encoding = m_rounding.encoding;
    const float halfStep = encoding ? 1.002F * largestRoundingError(*encoding) : std::numeric_limits<float>::max();
    std::vector<float> clipped;
    m_roundingErrors.add(
        {scratch, simd::splitDifferences(reference.floats(), rounded.floats().data(), halfStep, scratch, clipped)});
    m_clippingErrors.add(clipped);
    return local;
}

void TensorMeter::addChannels(const Tensor& reference)
{
    const auto [channels, length] = ChannelLayout::of(reference.dims(), m_channelAxis);
    if (!m_hasSteadyChannels || reference.dims().size() < 2 || channels == 0 || channels > Budget::channelsPlotted ||
        (!m_channels.empty() && m_channels.size() != channels)) {
        m_hasSteadyChannels = false;
        m_channels.clear();
        return;
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    m_channels.resize(channels, {infinity, -infinity});
    const simd::Extents extents = simd::extentsOf(reference.floats(), channels, length);
    for (std::size_t channel = 0; channel < channels; ++channel) {
        Range& range = m_channels[channel];
        range = {std::min<double>(range.low, extents.lows[channel] + 0.0),
                 std::max<double>(range.high, extents.highs[channel] + 0.0)};
    }
}

std::shared_ptr<const OwnFigures> TensorMeter::ownFigures() const
{
    if (m_own)
        return m_own;
    TensorFigures figures{m_errors.local.result()};
    if (m_floatValues.count() > 0)
        figures.clipped = static_cast<double>(m_clippingErrors.count()) / static_cast<double>(m_floatValues.count());

    const double rounding = reachOf(m_roundingErrors);
    const double local = std::clamp(reachOf(m_clippingErrors), rounding,
                                    rounding > 0 ? 2 * plottedSteps * rounding : reachOf(m_clippingErrors));
    figures.roundingErrors = distributionOf(m_roundingErrors, {-local, local});
    figures.clippingErrors = distributionOf(m_clippingErrors, {-local, local});
    if (std::ranges::all_of(m_channels,
                            [](Range range) { return std::isfinite(range.low) && std::isfinite(range.high); }))
        figures.channels = m_channels;
    return std::make_shared<const OwnFigures>(OwnFigures{std::move(figures), m_floatValues});
}

TensorFigures TensorMeter::figures() const
{
    const std::shared_ptr<const OwnFigures> own = ownFigures();
    TensorFigures figures = own->figures;
    figures.cumulative = m_errors.cumulative.result();

    const Range before = own->floatValues.extremes();
    const Range after = m_quantizedValues.extremes();
    const Range both{std::min(before.low, after.low), std::max(before.high, after.high)};
    figures.floatValues = distributionOf(own->floatValues, both);
    figures.quantizedValues = distributionOf(m_quantizedValues, both);
    figures.cumulativeErrors =
        distributionOf(m_cumulativeErrors, {-reachOf(m_cumulativeErrors), reachOf(m_cumulativeErrors)});
    return figures;
}

TensorFigures measureConstant(const Tensor& constant, const Rounding& rounding, const Tensor& actual)
{
    TensorMeter meter(rounding,
                      rounding.encoding && rounding.encoding->blockSize == 0 ? rounding.encoding->axis.value_or(0) : 0);
    meter.add(meter.count(constant, actual.size() > 0 ? actual : rounding.rounded(constant)));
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
