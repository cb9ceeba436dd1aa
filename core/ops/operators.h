#pragma once

// Questions about one node that need its attributes or its inputs as well as its row in the table.

#include "core/base/range.h"
#include "core/ops/op_info.h"

namespace quantscope {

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
/// It multiplies computed rows by one stored matrix, and does nothing else but add a bias.
bool isProductWithMatrix(const Graph& graph, const Node& node);
/// Not a transposed one.
bool isConvolution(const Node& node);
/// It picks rows of its first input, which is an embedding table if it is stored.
bool isEmbeddingLookup(const Node& node);
/// A BatchNormalization: its weight is one gain for each channel.
bool hasChannelGain(const Node& node);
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

/// The bounds of a Relu or Clip, if they are constant and include zero.
std::optional<Range> clampBounds(const Graph& graph, const Node& node);

/// It gives values that lie between those of its input, and not only copies of them.
bool blendsValues(const Node& node);
/// It multiplies a tensor by itself, or raises it to the power of 2.
bool isSquare(const Graph& graph, const Node& node);
/// It raises a tensor to a power above 0 and below that of a square root, which lifts small values as a logarithm does.
bool takesHighRoot(const Graph& graph, const Node& node);
/// The d for which f(s·x) = sᵈ·f(x), where all of the node's data inputs are scaled by one s > 0. Nothing if there is
/// none. A product or a quotient of two different tensors has none either: its Algebra says how it scales.
std::optional<double> degreeOf(const Graph& graph, const Node& node);
/// Makes a Cast of a CastLike whose type is known. `graph` has the node's inputs. Other nodes stay as they are.
void spellOutCast(const Graph& graph, Node& node);
/// A function with results within [-1, 1] produces this tensor, so in a product it is the gate.
bool isSquashed(const Graph& graph, ValueId id);
/// Of a reduction, from its second input or its attribute. Empty if it names none, or computes them as it runs.
Dims reducedAxes(const Graph& graph, const Node& node);
/// The input near whose zero the result grows without bound, if there is one.
ValueId singularOperandOf(const Graph& graph, const Node& node);
/// It draws random numbers as it runs, as a Dropout does in training mode.
bool drawsNoise(const Graph& graph, const Node& node);
std::vector<NodeId> randomNodesOf(const Graph& graph);

/// Of a node with two inputs: the one that is not `operand`.
ValueId otherOperand(const Node& node, ValueId operand);

/// An operator of a quantized model takes a scale or a zero point in this slot.
bool isScaleOrZeroPointSlot(const Node& node, std::size_t slot);

} // namespace quantscope
