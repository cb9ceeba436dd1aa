#include "core/ops/operators.h"

#include "core/graph/constants.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace quantscope {
namespace {

std::int64_t groupsOf(const Node& layer)
{
    return layer.attribute<std::int64_t>("group", 1);
}

bool canLeaveInputRange(const Node& interpolation)
{
    return interpolation.attribute<std::string>("mode", "") == "cubic" ||
           interpolation.attribute<std::string>("coordinate_transformation_mode", "") == "tf_crop_and_resize";
}

/// Null unless the node raises its input to a stored power.
std::optional<Tensor> storedExponentOf(const Graph& graph, const Node& node)
{
    return hasTrait(node, Trait::Raises) ? storedTensor(graph, node.input(1)) : std::nullopt;
}

} // namespace

Behaviour behaviourOf(const Node& node)
{
    const OpInfo& info = infoOf(node);
    if (info.has(Trait::Interpolates) && canLeaveInputRange(node))
        return Behaviour::Opaque;
    // Their further outputs have types of their own.
    if (node.outputs.size() > 1 && !info.has(Trait::HasSeveralResults))
        return Behaviour::Opaque;
    return info.behaviour;
}

bool isDataSlot(const Node& node, std::size_t slot)
{
    return slot < infoOf(node).dataSlots;
}

bool followsNodeType(const Node& node, std::size_t slot)
{
    return slot == 0 || !hasTrait(node, Trait::Interpolates);
}

bool hasWeights(const Node& node)
{
    const Behaviour behaviour = behaviourOf(node);
    return behaviour == Behaviour::Layer || behaviour == Behaviour::Recurrent;
}

bool isMatrixProduct(const Node& node)
{
    const WeightKind weights = infoOf(node).weights;
    return weights == WeightKind::Matrix || weights == WeightKind::MatrixWithBias;
}

bool isProductWithMatrix(const Graph& graph, const Node& node)
{
    return isMatrixProduct(node) && !storedWeightSlots(graph, node).empty() &&
           graph.constantOf(node.input(weightSlot))->dims().size() == 2 && !graph.constantOf(node.input(0)) &&
           node.attribute<std::int64_t>("transA", 0) == 0 && node.attribute("alpha", 1.0F) == 1 &&
           node.attribute("beta", 1.0F) == 1;
}

bool isConvolution(const Node& node)
{
    return infoOf(node).weights == WeightKind::Convolution;
}

bool isEmbeddingLookup(const Node& node)
{
    return infoOf(node).weights == WeightKind::Embedding;
}

bool hasChannelGain(const Node& node)
{
    return infoOf(node).weights == WeightKind::ChannelGain;
}

std::vector<std::size_t> storedWeightSlots(const Graph& graph, const Node& node)
{
    const auto rankIn = [&](std::size_t slot) -> std::size_t {
        const Tensor* constant = graph.constantOf(node.input(slot));
        const bool holdsFloats = constant && constant->type() == ElementType::Float32 && constant->size() > 0;
        return holdsFloats ? constant->dims().size() : 0;
    };
    // A convolution whose weight has no kernel axis is left for the runtime to refuse.
    const std::size_t leastRank = isMatrixProduct(node) ? 1 : 3;
    if (behaviourOf(node) == Behaviour::Layer && rankIn(weightSlot) >= leastRank)
        return {weightSlot};
    if (behaviourOf(node) == Behaviour::Recurrent && rankIn(1) == 3 && rankIn(2) == 3)
        return {1, 2};
    if (isEmbeddingLookup(node) && rankIn(0) == 2 && node.attribute<std::int64_t>("axis", 0) == 0)
        return {0};
    return {};
}

bool isGainAndShift(const Graph& graph, const Node& node)
{
    const auto holdsOnly = [&](std::size_t slot, float value) {
        const Tensor* constant = graph.constantOf(node.input(slot));
        return constant && std::ranges::all_of(constant->floats(), [&](float other) { return other == value; });
    };
    return hasChannelGain(node) && node.attribute("epsilon", 1.0F) == 0 && holdsOnly(3, 0) && holdsOnly(4, 1) &&
           graph[node.input(0)].shape.value_or(Shape()).size() > 2;
}

std::optional<std::int64_t> channelAxis(const Node& layer, const Dims& weight)
{
    const WeightKind kind = infoOf(layer).weights;
    if (kind == WeightKind::Convolution || kind == WeightKind::ChannelGain || kind == WeightKind::Embedding)
        return 0;
    if (weight.size() < 2 || !hasWeights(layer))
        return std::nullopt;
    if (kind == WeightKind::Recurrent)
        return 1;
    if (kind == WeightKind::MatrixWithBias)
        return layer.attribute<std::int64_t>("transB", 0) != 0 ? 0 : 1;
    // With groups, a transposed convolution's axis 1 is shorter than its bias.
    const bool hasAxis = kind == WeightKind::TransposedConvolution ? groupsOf(layer) == 1 : weight.size() == 2;
    return hasAxis ? std::optional<std::int64_t>(1) : std::nullopt;
}

std::int64_t outputChannels(const Node& layer, const Dims& weight)
{
    if (const auto axis = channelAxis(layer, weight))
        return weight[*axis];
    if (weight.size() < 2)
        return 1;
    return infoOf(layer).weights == WeightKind::TransposedConvolution ? weight[1] * groupsOf(layer) : weight.back();
}

std::optional<std::int64_t> blockAxis(const Node& layer, const Dims& weight)
{
    const std::optional<std::int64_t> channels = channelAxis(layer, weight);
    if (!channels || weight.size() != 2 || !(isMatrixProduct(layer) || isEmbeddingLookup(layer)))
        return std::nullopt;
    return 1 - *channels;
}

bool isDepthwise(const Node& layer, const Dims& weight)
{
    return isConvolution(layer) && weight.size() > 2 && groupsOf(layer) > 1 && weight[0] == groupsOf(layer) &&
           weight[1] == 1;
}

std::optional<Range> clampBounds(const Graph& graph, const Node& node)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (hasTrait(node, Trait::Rectifies))
        return Range{0, infinity};
    const auto bound = [&](std::size_t slot, double absent) -> double {
        const Tensor* constant = graph.constantOf(node.input(slot));
        if (constant && constant->floats().size() == 1)
            return constant->floats()[0];
        return node.input(slot) ? std::numeric_limits<double>::quiet_NaN() : absent;
    };
    const Range bounds{bound(1, -infinity), bound(2, infinity)};
    const bool includesZero = bounds.low <= 0 && bounds.high >= 0 && bounds.low < bounds.high;
    return infoOf(node).behaviour == Behaviour::Clamp && includesZero ? std::optional(bounds) : std::nullopt;
}

bool blendsValues(const Node& node)
{
    return hasTrait(node, Trait::Interpolates) && node.attribute<std::string>("mode", "nearest") != "nearest";
}

bool isSquare(const Graph& graph, const Node& node)
{
    if (infoOf(node).algebra == Algebra::Product)
        return node.input(0) == node.input(1);
    const std::optional<Tensor> exponent = storedExponentOf(graph, node);
    return exponent && exponent->isNumeric() && exponent->toDoubles() == std::vector{2.0};
}

std::optional<double> degreeOf(const Graph& graph, const Node& node)
{
    if (isSquare(graph, node))
        return 2;
    if (node.is("Sqrt"))
        return 0.5;
    if (node.is("Reciprocal"))
        return -1;
    const OpInfo& info = infoOf(node);
    const bool isLinear = (info.scalePassage != ScalePassage::Never && !node.is("PRelu")) ||
                          info.behaviour == Behaviour::Rearranging || info.movement == Movement::Join ||
                          node.is("ReduceL2") || node.is("CumSum");
    return isLinear ? std::optional(1.0) : std::nullopt;
}

bool takesHighRoot(const Graph& graph, const Node& node)
{
    const std::optional<Tensor> exponent = storedExponentOf(graph, node);
    return exponent && exponent->isNumeric() &&
           std::ranges::all_of(exponent->toDoubles(), [](double value) { return value > 0 && value < 0.5; });
}

void spellOutCast(const Graph& graph, Node& node)
{
    if (!hasTrait(node, Trait::TakesTypeOfOperand) || !node.input(1) ||
        graph[node.input(1)].type == ElementType::Undefined)
        return;
    node.attributes.push_back({"to", static_cast<std::int64_t>(graph[node.input(1)].type)});
    node.inputs.resize(1);
    node.op = infoOf(node).plainType;
}

bool isSquashed(const Graph& graph, ValueId id)
{
    return id && graph[id].producer && hasTrait(graph[graph[id].producer], Trait::Squashes);
}

Dims reducedAxes(const Graph& graph, const Node& node)
{
    const Tensor* stored = graph.constantOf(node.input(1));
    if (!stored || !stored->isNumeric())
        return node.attribute("axes", Dims());
    Dims axes;
    for (const double axis : stored->toDoubles())
        axes.push_back(std::llround(axis));
    return axes;
}

ValueId singularOperandOf(const Graph& graph, const Node& node)
{
    if (const std::optional<std::size_t> slot = infoOf(node).singularSlot)
        return node.input(*slot);
    const std::optional<Tensor> exponent = storedExponentOf(graph, node);
    const bool isInverse = exponent && exponent->floats().size() == 1 && exponent->floats()[0] < 0;
    return isInverse ? node.input(0) : ValueId();
}

bool drawsNoise(const Graph& graph, const Node& node)
{
    if (infoOf(node).movement != Movement::CopyInInference)
        return infoOf(node).noise != Noise::None;
    const std::optional<Tensor> training = storedTensor(graph, node.input(2));
    return training && training->isNumeric() && training->toDoubles() == std::vector{1.0};
}

std::vector<NodeId> randomNodesOf(const Graph& graph)
{
    std::vector<NodeId> nodes = graph.order();
    std::erase_if(nodes, [&](NodeId id) { return !drawsNoise(graph, graph[id]); });
    return nodes;
}

ValueId otherOperand(const Node& node, ValueId operand)
{
    return node.input(node.input(0) == operand ? 1 : 0);
}

bool isScaleOrZeroPointSlot(const Node& node, std::size_t slot)
{
    const IntegerSignature& signature = infoOf(node).integer;
    switch (signature.layout) {
    case IntegerSignature::Layout::OperandsFirst:
        return signature.firstParameterSlot && slot >= *signature.firstParameterSlot;
    case IntegerSignature::Layout::Triples: {
        // With one operand, slot 3 is the result's scale.
        const bool isOperand = slot == 0 || (slot == 3 && node.inputs.size() >= 6);
        const bool isBias = slot == 8;
        return !isOperand && !isBias;
    }
    case IntegerSignature::Layout::TriplesWithBiasBeforeResult:
        return slot % 3 != 0;
    case IntegerSignature::Layout::ResultThenTriples:
        return slot % 3 != 2;
    }
    return false;
}

} // namespace quantscope
