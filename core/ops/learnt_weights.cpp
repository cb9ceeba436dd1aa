#include "core/ops/learnt_weights.h"

#include "core/graph/constants.h"
#include "core/ops/einsum.h"
#include "core/ops/operators.h"

namespace quantscope {
namespace {

/// The longest of an Einsum operand's axes that is not summed over.
std::optional<std::int64_t> keptAxisOf(const Node& node, std::size_t slot, const Dims& dims)
{
    const EinsumEquation equation(node);
    const std::vector<std::string>& operands = equation.operands();
    if (slot >= operands.size() || operands[slot].size() != dims.size() ||
        operands[slot].find('.') != std::string::npos)
        return std::nullopt;
    std::optional<std::int64_t> kept;
    for (std::int64_t axis = 0; axis < std::ssize(dims); ++axis) {
        if (equation.keeps(operands[slot][axis]) && (!kept || dims[axis] > dims[*kept]))
            kept = axis;
    }
    return kept;
}

/// Nothing if the slot holds no weight.
std::optional<LearntWeight> weightIn(const Node& node, std::size_t slot, const Dims& dims)
{
    const OpInfo& info = infoOf(node);
    const std::int64_t rank = std::ssize(dims);
    const auto along = [&](std::int64_t axis) {
        const bool isValid = axis >= -rank && axis < rank;
        return LearntWeight{slot, isValid ? std::optional(axis < 0 ? axis + rank : axis) : std::nullopt};
    };
    if (slot < 32 && (info.weightSlots.mask >> slot & 1U) != 0)
        return along(info.weightSlots.axis);
    if (info.has(Trait::HasEquation))
        return LearntWeight{slot, keptAxisOf(node, slot, dims)};
    if (isEmbeddingLookup(node) && slot == 0)
        return along(node.attribute<std::int64_t>("axis", 0));
    if (isMatrixProduct(node) && slot == 0)
        return along(node.attribute<std::int64_t>("transA", 0) != 0 ? -1 : -2);
    const bool isRecurrentWeight = info.behaviour == Behaviour::Recurrent && slot == 2;
    if (!hasWeights(node) || (slot != weightSlot && !isRecurrentWeight))
        return std::nullopt;
    return along(channelAxis(node, dims).value_or(isMatrixProduct(node) ? -1 : 1));
}

} // namespace

std::vector<LearntWeight> learntWeightsOf(const Graph& graph, const Node& node)
{
    std::vector<LearntWeight> weights;
    for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        const Tensor* constant = graph.constantOf(node.inputs[slot]);
        if (!constant || constant->type() != ElementType::Float32 || constant->dims().size() < 2 ||
            constant->size() == 0)
            continue;
        if (const std::optional<LearntWeight> weight = weightIn(node, slot, constant->dims()))
            weights.push_back(*weight);
    }
    return weights;
}

std::int64_t summedAxisOf(const Graph& graph, NodeId layer)
{
    return blockAxis(graph[layer], graph.constantOf(graph[layer].input(weightSlot))->dims()).value_or(0);
}

bool isLearntLayer(const Graph& graph, const Node& node)
{
    return hasWeights(node) || (!isEmbeddingLookup(node) && !learntWeightsOf(graph, node).empty());
}

std::optional<WidenedWeight> widenedWeightOf(const Graph& graph, const Node& node)
{
    if (infoOf(node).algebra != Algebra::Product || !node.input(0) || !storedTensor(graph, node.input(1)))
        return std::nullopt;
    const NodeId cast = graph[node.input(0)].producer;
    if (!cast || infoOf(graph[cast]).movement != Movement::Convert)
        return std::nullopt;
    const std::optional<Tensor> integers = storedTensor(graph, graph[cast].input(0));
    if (!integers || (integers->type() != ElementType::Int8 && integers->type() != ElementType::Int16))
        return std::nullopt;
    return WidenedWeight{graph[cast].input(0), node.input(1)};
}

bool countsAsLayer(const OpInfo& info)
{
    return info.category == OpCategory::Layer || info.has(Trait::MultipliesMatrices);
}

} // namespace quantscope
