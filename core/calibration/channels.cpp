#include "core/calibration/channels.h"

#include "core/target/operators.h"

#include <Eigen/Core>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostChannels = 16384;

using Floats = Eigen::Map<const Eigen::ArrayXf>;

Floats mapped(std::span<const float> values)
{
    return {values.data(), std::ssize(values)};
}

/// Calls `visit(channel, values)` for each run.
template <class Value, class Visitor>
void forEachRun(std::span<Value> values, const ChannelLayout& layout, const Visitor& visit)
{
    for (std::size_t first = 0; first < values.size();) {
        for (std::size_t channel = 0; channel < layout.channels; ++channel, first += layout.runLength)
            visit(channel, values.subspan(first, layout.runLength));
    }
}

template <class Combine>
Tensor combined(const Tensor& tensor, const PerChannelValues& operand, const Combine& combine)
{
    const ChannelLayout layout = ChannelLayout::of(tensor.dims(), operand.axis);
    if (tensor.floats().empty() || layout.channels != operand.values.size())
        return tensor;
    std::vector<float> values(tensor.floats().begin(), tensor.floats().end());
    forEachRun(std::span(values), layout, [&](std::size_t channel, std::span<float> run) {
        Eigen::Map<Eigen::ArrayXf> part(run.data(), std::ssize(run));
        part = combine(part, operand.values[channel]);
    });
    return Tensor::fromFloats(tensor.dims(), std::move(values));
}

} // namespace

ChannelLayout ChannelLayout::of(const Dims& dims, std::int64_t axis)
{
    axis += axis < 0 ? std::ssize(dims) : 0;
    if (axis < 0 || axis >= std::ssize(dims))
        return {};
    return {static_cast<std::size_t>(dims[axis]), elementCount({dims.begin() + axis + 1, dims.end()})};
}

Tensor scaled(const Tensor& tensor, const PerChannelValues& factors)
{
    return combined(tensor, factors, [](const auto& values, float factor) { return values * factor; });
}

Tensor shifted(const Tensor& tensor, const PerChannelValues& offsets)
{
    return combined(tensor, offsets, [](const auto& values, float offset) { return values + offset; });
}

std::vector<double> channelSums(const Tensor& tensor, std::int64_t axis)
{
    const ChannelLayout layout = ChannelLayout::of(tensor.dims(), axis);
    std::vector<double> sums(layout.channels);
    if (!sums.empty())
        forEachRun(tensor.floats(), layout, [&](std::size_t channel, std::span<const float> run) {
            sums[channel] += mapped(run).cast<double>().sum();
        });
    return sums;
}

IdVector<ValueId, std::int64_t> channelAxesOf(const Graph& graph)
{
    const auto rankOf = [&](ValueId id) { return graph[id].shape.value_or(Shape()).size(); };
    IdVector<ValueId, std::int64_t> axes(graph.values().size());
    for (const ValueId id : graph.values().ids()) {
        const bool isConvolved =
            std::ranges::any_of(graph[id].uses, [&](const Use& use) { return graph[use.node].is("Conv"); });
        axes[id] = rankOf(id) > 3 || isConvolved ? 1 : -1;
    }
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const ValueId result = node.output();
        const auto data = std::ranges::find_if(node.inputs, [&](ValueId input) {
            return input && result && !graph.constantOf(input) && rankOf(input) == rankOf(result);
        });
        if (!result || node.is("Transpose") || node.is("Reshape"))
            continue;
        if (node.is("Conv") || node.is("ConvTranspose") || node.is("BatchNormalization"))
            axes[result] = 1;
        else if (isMatrixProduct(node) || node.is("LayerNormalization") || node.is("RMSNormalization"))
            axes[result] = -1;
        else if (data != node.inputs.end())
            axes[result] = axes[*data];
    }
    return axes;
}

void ChannelStatistics::add(const Tensor& tensor, std::int64_t axis)
{
    const ChannelLayout layout = ChannelLayout::of(tensor.dims(), axis);
    if (!m_isSteady || tensor.floats().empty())
        return;
    if (layout.channels == 0 || layout.channels > mostChannels || (size() > 0 && size() != layout.channels)) {
        *this = {};
        m_isSteady = false;
        return;
    }
    m_axis = axis;
    m_lows.resize(layout.channels);
    m_highs.resize(layout.channels);
    m_squares.resize(layout.channels);
    m_count += static_cast<double>(tensor.size()) / static_cast<double>(layout.channels);
    m_runnersUp.resize(layout.channels);
    ++m_samples;
    Eigen::ArrayXf lows = Eigen::ArrayXf::Zero(static_cast<Eigen::Index>(layout.channels));
    Eigen::ArrayXf highs = lows;
    Eigen::ArrayXf squares = lows;
    if (layout.runLength == 1) {
        forEachRun(tensor.floats(), {1, layout.channels}, [&](std::size_t, std::span<const float> row) {
            lows = lows.min(mapped(row));
            highs = highs.max(mapped(row));
            squares += mapped(row).square();
        });
    } else {
        forEachRun(tensor.floats(), layout, [&](std::size_t channel, std::span<const float> run) {
            const auto at = static_cast<Eigen::Index>(channel);
            lows[at] = std::min(lows[at], mapped(run).minCoeff());
            highs[at] = std::max(highs[at], mapped(run).maxCoeff());
            squares[at] += mapped(run).square().sum();
        });
    }
    for (Eigen::Index at = 0; at < lows.size(); ++at) {
        m_runnersUp[at] =
            std::max(m_runnersUp[at], std::min(static_cast<float>(reach(at)), std::max(-lows[at], highs[at])));
        m_lows[at] = std::min(m_lows[at], lows[at]);
        m_highs[at] = std::max(m_highs[at], highs[at]);
        m_squares[at] += squares[at];
    }
}

} // namespace quantscope
