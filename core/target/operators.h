#pragma once

// What ONNX's operators mean for quantization, on any target.

#include "core/graph/graph.h"
#include "core/target/target.h"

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
};

constexpr std::size_t weightSlot = 1;
constexpr std::size_t biasSlot = 2;

Behaviour behaviourOf(const Node& node);

/// False for inputs such as Resize's scales or Pow's exponent, whose exact values matter.
bool isDataSlot(const Node& node, std::size_t slot);

/// False for inputs that ONNX defines as float32 whatever the node computes in.
bool followsNodeType(const Node& node, std::size_t slot);

/// The axis of a layer's weight along which its output channels run, if there is one that kernels accept.
std::optional<std::int64_t> channelAxis(const Node& layer, const Dims& weight);

std::int64_t outputChannels(const Node& layer, const Dims& weight);
bool isDepthwise(const Node& layer, const Dims& weight);

/// The bounds of a Relu or Clip, if they are constant and include zero.
std::optional<Range> clampBounds(const Graph& graph, const Node& node);

std::vector<std::string> quantizableOperators();

} // namespace quantscope
