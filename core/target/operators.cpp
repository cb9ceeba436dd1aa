#include "core/target/operators.h"

#include <algorithm>
#include <limits>

namespace quantscope {
namespace {

constexpr std::size_t allSlots = std::numeric_limits<std::size_t>::max();

struct Traits {
    Behaviour behaviour = Behaviour::Opaque;
    /// Data comes first in every operator's inputs; the slots after these are parameters.
    std::size_t dataSlots = allSlots;
};

const std::map<std::string, Traits>& traitsByOperator()
{
    static const std::map<std::string, Traits> table = [] {
        std::map<std::string, Traits> traits;
        const auto add = [&](Behaviour behaviour, std::size_t dataSlots, std::string_view operators) {
            for (const std::string& op : split(operators, " "))
                traits[op] = {behaviour, dataSlots};
        };
        add(Behaviour::Layer, allSlots, "Conv ConvTranspose Gemm MatMul");
        add(Behaviour::Clamp, 1, "Clip Relu");
        add(Behaviour::Recurrent, allSlots, "GRU LSTM RNN");
        add(Behaviour::Rearranging, 1,
            "DepthToSpace Expand Flatten Gather GatherElements GatherND Identity MaxPool GlobalMaxPool ReduceMax "
            "ReduceMin Reshape Resize Slice SpaceToDepth Split Squeeze Tile Transpose Unsqueeze");
        add(Behaviour::Arithmetic, allSlots,
            "Add Concat Div Einsum GridSample Max Mean Min Mul PRelu ScatterElements ScatterND Sub Sum Where");
        add(Behaviour::Arithmetic, 1,
            "Abs AveragePool BatchNormalization Celu Cos CumSum Elu Erf Exp Gelu GlobalAveragePool GroupNormalization "
            "HardSigmoid HardSwish InstanceNormalization LRN LayerNormalization LeakyRelu Log LogSoftmax "
            "LpNormalization Mish Neg Pad Pow RMSNormalization Reciprocal ReduceL1 ReduceL2 ReduceLogSumExp ReduceMean "
            "ReduceProd ReduceSum ReduceSumSquare Selu Sigmoid Sin Softmax Softplus Softsign Sqrt Tanh TopK");
        add(Behaviour::Opaque, 0, "OneHot Range");
        add(Behaviour::Opaque, 2, "NonMaxSuppression");
        return traits;
    }();
    return table;
}

Traits traitsOf(const Node& node)
{
    const auto found = traitsByOperator().find(node.op);
    return node.domain.empty() && found != traitsByOperator().end() ? found->second : Traits{};
}

std::int64_t groupsOf(const Node& layer)
{
    return layer.attribute<std::int64_t>("group", 1);
}

} // namespace

Behaviour behaviourOf(const Node& node)
{
    // These can leave their input's range.
    if (node.is("Resize") &&
        (node.attribute<std::string>("mode", "") == "cubic" ||
         node.attribute<std::string>("coordinate_transformation_mode", "") == "tf_crop_and_resize"))
        return Behaviour::Opaque;
    // Their further outputs have types of their own.
    if (node.outputs.size() > 1 && !node.is("Split") && !node.is("TopK") &&
        traitsOf(node).behaviour != Behaviour::Recurrent)
        return Behaviour::Opaque;
    return traitsOf(node).behaviour;
}

bool isDataSlot(const Node& node, std::size_t slot)
{
    return slot < traitsOf(node).dataSlots;
}

bool followsNodeType(const Node& node, std::size_t slot)
{
    return !node.is("Resize") || slot == 0;
}

bool hasWeights(const Node& node)
{
    return behaviourOf(node) == Behaviour::Layer || behaviourOf(node) == Behaviour::Recurrent;
}

bool isMatrixProduct(const Node& node)
{
    return node.is("MatMul") || node.is("Gemm");
}

std::vector<std::size_t> storedWeightSlots(const Graph& graph, const Node& node)
{
    const auto rankIn = [&](std::size_t slot) {
        const Tensor* constant = graph.constantOf(node.input(slot));
        return constant && constant->type() == ElementType::Float32 && constant->size() > 0 ? constant->dims().size()
                                                                                            : 0;
    };
    // A convolution whose weight has no kernel axis is left for the runtime to refuse.
    const std::size_t leastRank = node.is("Conv") || node.is("ConvTranspose") ? 3 : 1;
    if (behaviourOf(node) == Behaviour::Layer && rankIn(weightSlot) >= leastRank)
        return {weightSlot};
    if (behaviourOf(node) == Behaviour::Recurrent && rankIn(1) == 3 && rankIn(2) == 3)
        return {1, 2};
    if (node.is("Gather") && rankIn(0) == 2 && node.attribute<std::int64_t>("axis", 0) == 0)
        return {0};
    return {};
}

bool isGainAndShift(const Graph& graph, const Node& node)
{
    const auto holdsOnly = [&](std::size_t slot, float value) {
        const Tensor* constant = graph.constantOf(node.input(slot));
        return constant && std::ranges::all_of(constant->floats(), [&](float other) { return other == value; });
    };
    return node.is("BatchNormalization") && node.attribute("epsilon", 1.0F) == 0 && holdsOnly(3, 0) &&
           holdsOnly(4, 1) && graph[node.input(0)].shape.value_or(Shape()).size() > 2;
}

std::optional<std::int64_t> channelAxis(const Node& layer, const Dims& weight)
{
    if (layer.is("Conv") || layer.is("BatchNormalization") || layer.is("Gather"))
        return 0;
    if (weight.size() < 2 || !hasWeights(layer))
        return std::nullopt;
    if (behaviourOf(layer) == Behaviour::Recurrent)
        return 1;
    if (layer.is("Gemm"))
        return layer.attribute<std::int64_t>("transB", 0) != 0 ? 0 : 1;
    // With groups, ConvTranspose's axis 1 is shorter than its bias.
    const bool hasAxis = layer.is("ConvTranspose") ? groupsOf(layer) == 1 : weight.size() == 2;
    return hasAxis ? std::optional<std::int64_t>(1) : std::nullopt;
}

std::int64_t outputChannels(const Node& layer, const Dims& weight)
{
    if (const auto axis = channelAxis(layer, weight))
        return weight[*axis];
    if (weight.size() < 2)
        return 1;
    return layer.is("ConvTranspose") ? weight[1] * groupsOf(layer) : weight.back();
}

std::optional<std::int64_t> blockAxis(const Node& layer, const Dims& weight)
{
    const std::optional<std::int64_t> channels = channelAxis(layer, weight);
    return channels && weight.size() == 2 && (isMatrixProduct(layer) || layer.is("Gather"))
               ? std::optional(1 - *channels)
               : std::nullopt;
}

SumOrder SumOrder::ofConvolution(const Dims& weight)
{
    const std::size_t positions = elementCount({weight.begin() + 2, weight.end()});
    const auto depth = static_cast<std::size_t>(weight[1]);
    return {static_cast<std::size_t>(weight[0]), positions, depth, depth * positions, 1, positions};
}

SumOrder SumOrder::ofColumns(const Dims& weight)
{
    if (weight.size() < 2)
        return ofRows(weight);
    const auto channels = static_cast<std::size_t>(weight.back());
    const auto depth = static_cast<std::size_t>(weight[weight.size() - 2]);
    return {channels, elementCount({weight.begin(), weight.end() - 2}), depth, 1, depth * channels, channels};
}

SumOrder SumOrder::ofRows(const Dims& weight)
{
    const auto depth = static_cast<std::size_t>(weight.back());
    return {elementCount({weight.begin(), weight.end() - 1}), 1, depth, depth, 0, 1};
}

SumOrder sumOrderOf(const Node& layer, const Dims& weight)
{
    if (layer.is("Conv"))
        return SumOrder::ofConvolution(weight);
    const bool hasRows = behaviourOf(layer) == Behaviour::Recurrent || layer.attribute<std::int64_t>("transB", 0) != 0;
    return hasRows ? SumOrder::ofRows(weight) : SumOrder::ofColumns(weight);
}

bool isDepthwise(const Node& layer, const Dims& weight)
{
    return layer.is("Conv") && weight.size() > 2 && groupsOf(layer) > 1 && weight[0] == groupsOf(layer) &&
           weight[1] == 1;
}

std::optional<Range> clampBounds(const Graph& graph, const Node& node)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    if (node.is("Relu"))
        return Range{0, infinity};
    const auto bound = [&](std::size_t slot, double absent) -> double {
        const Tensor* constant = graph.constantOf(node.input(slot));
        if (constant && constant->floats().size() == 1)
            return constant->floats()[0];
        return node.input(slot) ? std::numeric_limits<double>::quiet_NaN() : absent;
    };
    const Range bounds{bound(1, -infinity), bound(2, infinity)};
    const bool includesZero = bounds.low <= 0 && bounds.high >= 0 && bounds.low < bounds.high;
    return node.is("Clip") && includesZero ? std::optional(bounds) : std::nullopt;
}

std::vector<std::string> quantizableOperators()
{
    std::vector<std::string> names;
    for (const auto& [op, traits] : traitsByOperator()) {
        if (traits.behaviour != Behaviour::Opaque)
            names.push_back(op);
    }
    return names;
}

} // namespace quantscope
