#pragma once

#include "core/explain/rounded_tensors.h"

namespace quantscope {

/// The axis along which a rounded tensor's channels can suffer from each other, because they share a scale.
/// `activationAxes` is what channelAxesOf() gives.
std::int64_t sharedScaleAxisOf(const Graph& graph, const RoundingSite& site,
                               const IdVector<ValueId, std::int64_t>& activationAxes);

/// The values are integers on one grid for several channels of this axis, so a wide channel costs the others steps.
bool sharesScaleAlong(const RoundingSite& site, std::int64_t channelAxis);
/// The largest magnitude that the rounding can hold, if that is one fixed number.
std::optional<double> reachOfRangeAt(const RoundingSite& site);

/// The few channels that are far wider than all others.
struct OutlierChannels {
    /// The widest first. Empty if none stands out.
    std::vector<std::size_t> channels{};
    /// The largest magnitude in any other channel.
    double reachOfOthers = 0;
};

/// `reaches` holds the largest magnitude in each channel.
OutlierChannels findOutlierChannels(std::span<const float> reaches);

/// How many times as wide the widest channel is as the median one, or 0 if that is too little to matter.
double unevennessOf(std::span<const float> reaches);

/// Gathers, over some samples, what tells why a tensor suffers from its rounding.
class TensorProfile {
public:
    TensorProfile(RoundingSite site, std::int64_t channelAxis) : m_site(std::move(site)), m_channelAxis(channelAxis) {}

    void add(const Tensor& values);
    /// Fills in the kind and its figures.
    void diagnose(Cause& cause) const;

private:
    void addChannels(const Tensor& values);
    bool diagnoseOutliers(Cause& cause) const;
    bool diagnoseUnevenChannels(Cause& cause) const;
    bool diagnoseLongTail(Cause& cause) const;
    bool isMostlyClipped() const { return m_clippingError > m_error / 2; }

    RoundingSite m_site;
    std::int64_t m_channelAxis;
    std::vector<float> m_reaches;
    bool m_hasSteadyChannels = true;
    /// Of some values, spread over the tensor.
    std::vector<float> m_magnitudes;
    float m_reach = 0;
    /// These three are sums of squares.
    double m_signal = 0;
    double m_error = 0;
    double m_clippingError = 0;
};

/// An attention mask, or no number at all. Its error says nothing about the rounding.
bool isMaskOrNotFinite(float value);

} // namespace quantscope
