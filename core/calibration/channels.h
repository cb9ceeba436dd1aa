#pragma once

#include "core/base/range.h"
#include "core/graph/graph.h"

namespace quantscope {

/// A tensor seen as runs of values that belong to one channel each.
struct ChannelLayout {
    std::size_t channels = 0;
    std::size_t runLength = 0;

    /// A negative axis counts from the end. There are no channels if the tensor lacks the axis.
    static ChannelLayout of(const Dims& dims, std::int64_t axis);
};

/// One number for each position along an axis.
struct PerChannelValues {
    std::int64_t axis = 0;
    std::vector<float> values{};
};

Tensor scaled(const Tensor& tensor, const PerChannelValues& factors);
Tensor shifted(const Tensor& tensor, const PerChannelValues& offsets);
/// The sum of each channel's values.
std::vector<double> channelSums(const Tensor& tensor, std::int64_t axis);

/// Where each activation has its channels: 1 behind a convolution, -1 behind a matrix product.
IdVector<ValueId, std::int64_t> channelAxesOf(const Graph& graph);

/// What each channel of a tensor held. It stays empty if their number varies or is huge.
class ChannelStatistics {
public:
    void add(const Tensor& tensor, std::int64_t axis);

    std::size_t size() const { return m_lows.size(); }
    std::int64_t axis() const { return m_axis; }
    Range extremes(std::size_t channel) const { return {m_lows[channel], m_highs[channel]}; }
    double reach(std::size_t channel) const { return std::max(-m_lows[channel], m_highs[channel]); }
    /// The same without the sample that reached furthest. Scales that are chosen by this leave that sample to show what
    /// unseen ones will do.
    double usualReach(std::size_t channel) const { return m_samples > 1 ? m_runnersUp[channel] : reach(channel); }
    double meanSquare(std::size_t channel) const { return m_squares[channel] / m_count; }

private:
    std::int64_t m_axis = 1;
    std::vector<float> m_lows;
    std::vector<float> m_highs;
    std::vector<float> m_runnersUp;
    std::vector<double> m_squares;
    double m_count = 0;
    std::size_t m_samples = 0;
    bool m_isSteady = true;
};

} // namespace quantscope
