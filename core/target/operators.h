#pragma once

// What ONNX's operators mean for quantization, on any target.

#include "core/graph/graph.h"
#include "core/target/target.h"

#include <array>

namespace quantscope {

enum class Behaviour {
    /// Not an operator that Quantscope can give another precision.
    Opaque,
    /// A convolution or matrix product: data, weight and an optional bias.
    Layer,
    /// Computes new values, which need a range of their own.
    Arithmetic,
    /// Only moves, picks or blends values, so its result can share its input's scale and zero point.
    Rearranging,
    /// Relu or Clip, which a Q's own clamping can replace.
    Clamp,
    /// LSTM, GRU or RNN: data, two weights, and states.
    Recurrent,
};

constexpr std::size_t weightSlot = 1;
constexpr std::size_t biasSlot = 2;

Behaviour behaviourOf(const Node& node);

/// False for inputs such as Resize's scales or Pow's exponent, whose exact values matter.
bool isDataSlot(const Node& node, std::size_t slot);

/// False for inputs that ONNX defines as float32 whatever the node computes in.
bool followsNodeType(const Node& node, std::size_t slot);

/// A layer, or a recurrent one.
bool hasWeights(const Node& node);
bool isMatrixProduct(const Node& node);
/// The slots of its weights if those are stored constants; for a Gather of rows, that of the table.
std::vector<std::size_t> storedWeightSlots(const Graph& graph, const Node& node);
/// A BatchNormalization that tidying has reduced to a gain and a shift, which a depthwise Conv can compute.
bool isGainAndShift(const Graph& graph, const Node& node);

/// The axis of a layer's weight along which its output channels run, if there is one that kernels accept.
std::optional<std::int64_t> channelAxis(const Node& layer, const Dims& weight);

std::int64_t outputChannels(const Node& layer, const Dims& weight);
/// The axis that a matrix product sums over, or that the rows of a table run along.
std::optional<std::int64_t> blockAxis(const Node& layer, const Dims& weight);
bool isDepthwise(const Node& layer, const Dims& weight);

/// Where an integer kernel finds the terms of each channel's sum in a weight. x86 kernels without VNNI add the
/// products of two neighbouring terms in 16 bits, which saturates if the two weights add up to more than 128.
struct SumOrder {
    std::size_t channels = 1;
    std::size_t positions = 1;
    std::size_t depth = 1;
    std::size_t channelStride = 0;
    std::size_t positionStride = 0;
    std::size_t depthStride = 1;

    std::size_t terms() const { return positions * depth; }
    std::size_t offsetOf(std::size_t channel, std::size_t term) const
    {
        return channel * channelStride +
               (positions == 1 ? term * depthStride : term / depth * positionStride + term % depth * depthStride);
    }
    /// Pairs start at every second term. Kernels pad an odd depth in different ways, so then any term may start one.
    std::size_t pairStep() const { return depth % 2 == 0 ? 2 : 1; }

    /// Calls `visit(channel, term, offset, next term's offset)` for each pair, in an order that suits the cache.
    template <class Visitor>
    void forEachPair(const Visitor& visit) const
    {
        std::vector<std::array<std::size_t, 3>> pairs;
        for (std::size_t term = 0; term + 1 < terms(); term += pairStep())
            pairs.push_back({term, offsetOf(0, term), offsetOf(0, term + 1)});
        const std::size_t together = channelStride == 1 ? channels : 8;
        for (std::size_t first = 0; first < channels; first += together) {
            const std::size_t end = std::min(first + together, channels);
            for (const auto [term, one, other] : pairs) {
                for (std::size_t channel = first, start = first * channelStride, stride = channelStride; channel < end;
                     ++channel, start += stride)
                    visit(channel, term, start + one, start + other);
            }
        }
    }

    static SumOrder ofConvolution(const Dims& weight);
    /// Of a matrix, or a stack of them, with the channels on the last axis.
    static SumOrder ofColumns(const Dims& weight);
    static SumOrder ofRows(const Dims& weight);
};

SumOrder sumOrderOf(const Node& layer, const Dims& weight);

/// The bounds of a Relu or Clip, if they are constant and include zero.
std::optional<Range> clampBounds(const Graph& graph, const Node& node);

std::vector<std::string> quantizableOperators();

} // namespace quantscope
