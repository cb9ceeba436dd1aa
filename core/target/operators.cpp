#include "core/target/operators.h"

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
    if (node.outputs.size() > 1 && !node.is("Split") && !node.is("TopK"))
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

std::optional<std::int64_t> channelAxis(const Node& layer, const Dims& weight)
{
    if (weight.size() < 2)
        return std::nullopt;
    if (layer.is("Conv"))
        return 0;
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
