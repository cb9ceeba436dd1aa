#include "core/explain/tensor_profile.h"

#include "core/calibration/channels.h"
#include "core/ops/operators.h"
#include "core/tasks/task_figures.h"

#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

/// The value that this share of `values` lies below.
float quantileOf(std::vector<float> values, double share)
{
    const auto position = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, position);
    return *position;
}

} // namespace

bool isMaskOrNotFinite(float value)
{
    constexpr float highestMask = -9e3F;
    return !std::isfinite(value) || value <= highestMask;
}

std::int64_t sharedScaleAxisOf(const Graph& graph, const RoundingSite& site,
                               const IdVector<ValueId, std::int64_t>& activationAxes)
{
    const Tensor* constant = graph.constantOf(site.value);
    if (!constant)
        return activationAxes[site.value];
    const Dims& dims = constant->dims();
    const Encoding* encoding = site.rounding.encoding;
    if (!encoding || !encoding->axis) {
        const Node& reader = graph[site.reader.node];
        const bool isWeight = hasWeights(reader) && site.reader.slot == weightSlot;
        return isWeight ? channelAxis(reader, dims).value_or(-1) : -1;
    }
    // Each output has a scale of its own, which all its inputs share. In blocks, neighbours on the axis do.
    const std::int64_t otherAxis = *encoding->axis == 0 ? 1 : 0;
    const bool hasInputs = otherAxis < std::ssize(dims) && dims[static_cast<std::size_t>(otherAxis)] > 1;
    return hasInputs && encoding->blockSize == 0 ? otherAxis : *encoding->axis;
}

bool sharesScaleAlong(const RoundingSite& site, std::int64_t channelAxis)
{
    const NumberFormat format = site.rounding.format();
    const Encoding* encoding = site.rounding.encoding;
    return isInteger(format.element) && !site.rounding.conditioned &&
           (!encoding || encoding->axis != channelAxis || format.hasBlocks());
}

std::optional<double> reachOfRangeAt(const RoundingSite& site)
{
    const Encoding* encoding = site.rounding.encoding;
    if (!encoding || site.rounding.isDynamic || site.rounding.conditioned || encoding->scales.size() != 1)
        return std::nullopt;
    return std::max(-encoding->range().low, encoding->range().high);
}

OutlierChannels findOutlierChannels(std::span<const float> reaches)
{
    constexpr std::size_t mostOutliers = 8;
    constexpr std::size_t channelsPerOutlier = 4;
    // A tail that falls off smoothly has no outliers, however long it is. So there has to be a gap behind them.
    constexpr double leastGap = 1.4;
    constexpr double leastRatio = 2;

    const std::size_t most = std::min(mostOutliers, reaches.size() / channelsPerOutlier);
    if (most == 0)
        return {};
    std::vector<std::size_t> widest(reaches.size());
    std::iota(widest.begin(), widest.end(), 0);
    std::ranges::stable_sort(widest, std::greater(), [&](std::size_t channel) { return reaches[channel]; });

    std::size_t count = 0;
    double widestGap = leastGap;
    for (std::size_t rank = 1; rank <= most && reaches[widest[rank]] > 0; ++rank) {
        const double next = reaches[widest[rank]];
        const double gap = reaches[widest[rank - 1]] / next;
        if (gap > widestGap && reaches[widest.front()] >= leastRatio * next)
            std::tie(count, widestGap) = std::pair(rank, gap);
    }
    const double reachOfOthers = reaches[widest[count]];
    widest.resize(count);
    return {std::move(widest), reachOfOthers};
}

double unevennessOf(std::span<const float> reaches)
{
    constexpr double leastRatio = 6;
    std::vector<float> used(reaches.begin(), reaches.end());
    std::erase(used, 0.0F);
    if (used.size() < 2)
        return 0;
    const double ratio = std::ranges::max(reaches) / quantileOf(std::move(used), 0.5);
    return ratio < leastRatio ? 0 : ratio;
}

void TensorProfile::add(const Tensor& values)
{
    constexpr std::size_t magnitudesPerSample = 4099;
    const std::span<const float> exact = values.floats();
    if (exact.empty())
        return;
    addChannels(values);

    const Tensor rounded = m_site.rounded(values);
    const std::span<const float> held = rounded.floats();
    const std::optional<double> reach = reachOfRangeAt(m_site);
    const Range range = reach ? m_site.rounding.encoding->range() : Range();
    // An odd stride does not keep hitting the same few channels.
    const std::size_t stride = (exact.size() / magnitudesPerSample) | 1U;
    for (std::size_t index = 0; index < std::min(exact.size(), held.size()); ++index) {
        const float value = exact[index];
        if (isMaskOrNotFinite(value) || !std::isfinite(held[index]))
            continue;
        const double error = static_cast<double>(held[index]) - value;
        m_signal += static_cast<double>(value) * value;
        m_error += error * error;
        m_clippingError += reach && (value < range.low || value > range.high) ? error * error : 0;
        m_reach = std::max(m_reach, std::abs(value));
        if (index % stride == 0 && value != 0)
            m_magnitudes.push_back(std::abs(value));
    }
}

void TensorProfile::addChannels(const Tensor& values)
{
    const auto [channels, runLength] = ChannelLayout::of(values.dims(), m_channelAxis);
    m_hasSteadyChannels = m_hasSteadyChannels && channels > 0 && (m_reaches.empty() || m_reaches.size() == channels);
    if (!m_hasSteadyChannels) {
        m_reaches.clear();
        return;
    }
    m_reaches.resize(channels);
    const std::span<const float> floats = values.floats();
    for (std::size_t first = 0, channel = 0; first < floats.size(); first += runLength) {
        for (const float value : floats.subspan(first, runLength))
            m_reaches[channel] = std::max(m_reaches[channel], isMaskOrNotFinite(value) ? 0 : std::abs(value));
        channel = channel + 1 == channels ? 0 : channel + 1;
    }
}

bool TensorProfile::diagnoseOutliers(Cause& cause) const
{
    const OutlierChannels outliers = findOutlierChannels(m_reaches);
    if (outliers.channels.empty())
        return false;
    cause.kind = isMostlyClipped() ? Cause::Kind::ClippedChannels : Cause::Kind::OutlierChannels;
    cause.channel = outliers.channels.front();
    cause.outliers = outliers.channels.size();
    cause.ratio = m_reaches[cause.channel] / outliers.reachOfOthers;
    return true;
}

bool TensorProfile::diagnoseUnevenChannels(Cause& cause) const
{
    const auto widest = std::ranges::max_element(m_reaches);
    const double ratio = unevennessOf(m_reaches);
    if (ratio == 0)
        return false;
    cause.kind = Cause::Kind::UnevenChannels;
    cause.channel = static_cast<std::size_t>(widest - m_reaches.begin());
    cause.ratio = ratio;
    return true;
}

bool TensorProfile::diagnoseLongTail(Cause& cause) const
{
    constexpr double leastRatio = 4;
    const Encoding* encoding = m_site.rounding.encoding;
    if (m_magnitudes.empty() || (encoding && encoding->scales.size() > 1))
        return false;
    const double ratio = reachOfRangeAt(m_site).value_or(m_reach) / quantileOf(m_magnitudes, 0.99);
    if (ratio < leastRatio)
        return false;
    cause.kind = Cause::Kind::LongTail;
    cause.ratio = ratio;
    return true;
}

void TensorProfile::diagnose(Cause& cause) const
{
    if (m_signal == 0)
        return;
    cause.snrDb = decibelsOf(m_signal, m_error);
    cause.kind = Cause::Kind::Plain;
    // A float's steps grow with its value, so no value takes precision from another.
    const NumberFormat format = m_site.rounding.format();
    if (!isInteger(format.element))
        return;
    // Its grid is not that of the values which were looked at, so their outliers say nothing.
    if (m_site.rounding.conditioned) {
        cause.kind = format.isSubByte() ? Cause::Kind::FewBits : Cause::Kind::Conditioned;
        return;
    }
    const bool sharesScale = sharesScaleAlong(m_site, m_channelAxis);
    if (sharesScale && diagnoseOutliers(cause))
        return;
    if (isMostlyClipped()) {
        cause.kind = Cause::Kind::Clipping;
        cause.ratio = m_reach / reachOfRangeAt(m_site).value_or(m_reach);
    } else if (format.isSubByte()) {
        cause.kind = Cause::Kind::FewBits;
    } else if (!sharesScale || !diagnoseUnevenChannels(cause)) {
        diagnoseLongTail(cause);
    }
}

} // namespace quantscope
