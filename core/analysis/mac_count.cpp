#include "core/analysis/mac_count.h"

#include "core/ops/einsum.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {
namespace {

/// Reads the sizes of tensors as numbers, with 0 for all that is not known.
class KnownSizes {
public:
    KnownSizes(const Graph& graph, const TensorDims& dims) : m_graph(graph), m_dims(dims) {}

    Dims of(ValueId id) const
    {
        if (const Tensor* constant = m_graph.constantOf(id))
            return constant->dims();
        return id ? m_dims[id].value_or(Dims{0}) : Dims{0};
    }

    double elements(ValueId id) const { return static_cast<double>(elementCount(of(id))); }

    /// A negative axis counts from the end.
    double length(ValueId id, std::int64_t axis) const
    {
        const Dims dims = of(id);
        // What a body gave on several runs is one long vector, and has lost its shape.
        if (dims.size() == 1 && id && m_graph[id].producer && m_graph[id].scope != mainScope)
            return 1;
        const std::int64_t position = axis < 0 ? axis + std::ssize(dims) : axis;
        return position >= 0 && position < std::ssize(dims) ? static_cast<double>(dims[position]) : 0;
    }

    /// The elements at one position of an axis.
    double slice(ValueId id, std::int64_t axis) const { return elements(id) / std::max(length(id, axis), 1.0); }

private:
    const Graph& m_graph;
    const TensorDims& m_dims;
};

double macsOfMatrixProduct(const Node& node, const KnownSizes& sizes)
{
    const ValueId right = node.input(weightSlot);
    const bool isTransposed = node.attribute<std::int64_t>("transB", 0) != 0 || sizes.of(right).size() == 1;
    return sizes.elements(node.output()) * sizes.length(right, isTransposed ? -1 : -2);
}

/// Every step of every sequence meets each input weight and each recurrent weight once.
double macsOfRecurrence(const Node& node, const KnownSizes& sizes)
{
    const double steps = sizes.elements(node.input(0)) / std::max(sizes.length(node.input(weightSlot), -1), 1.0);
    return steps * (sizes.elements(node.input(weightSlot)) + sizes.elements(node.input(weightSlot + 1)));
}

/// One for each combination of the equation's letters, if anything is summed.
double macsOfEinsum(const Node& node, const KnownSizes& sizes)
{
    const EinsumEquation equation(node);
    const std::vector<std::string>& operands = equation.operands();
    if (operands.size() < 2 || operands.size() != node.inputs.size())
        return 0;
    std::map<char, double> summedLengths;
    for (std::size_t slot = 0; slot < operands.size(); ++slot) {
        const std::string& letters = operands[slot];
        const std::size_t ellipsis = letters.find('.');
        for (std::size_t at = 0; at < letters.size(); ++at) {
            // Behind an ellipsis, axes count from the end.
            const std::int64_t axis = static_cast<std::int64_t>(at) - (at > ellipsis ? std::ssize(letters) : 0);
            if (letters[at] != '.' && !equation.keeps(letters[at]))
                summedLengths[letters[at]] = sizes.length(node.inputs[slot], axis);
        }
    }
    double macs = sizes.elements(node.output());
    for (const auto& [letter, length] : summedLengths)
        macs *= length;
    return macs;
}

/// Its own projections, if it has any, and then queries times keys and scores times values.
double macsOfAttention(const Graph& graph, const Node& node, const KnownSizes& sizes)
{
    double macs = 0;
    for (const LearntWeight& weight : learntWeightsOf(graph, node))
        macs += sizes.slice(node.input(0), -1) * sizes.elements(node.inputs[weight.slot]);
    const bool hasSeparateKeys = node.input(1) && !graph.constantOf(node.input(1));
    return macs + 2 * sizes.elements(node.output()) * sizes.length(node.input(hasSeparateKeys ? 1 : 0), -2);
}

bool multipliesAndAccumulates(const Node& node)
{
    return hasWeights(node) || infoOf(node).has(Trait::MultipliesMatrices);
}

/// The tensors whose shapes decide the MACs.
std::vector<ValueId> operandsOfLayers(const Graph& graph)
{
    std::vector<ValueId> operands;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!multipliesAndAccumulates(node))
            continue;
        for (const ValueId operand : {node.input(0), node.input(1), node.input(2), node.output()}) {
            if (operand && !graph.constantOf(operand))
                operands.push_back(operand);
        }
    }
    return operands;
}

/// What a body declares does not say whether it runs, or how often.
std::optional<Dims> declaredDims(const Value& value, bool assumesBatchOfOne)
{
    std::optional<Shape> shape = value.shape;
    if (assumesBatchOfOne && shape && !shape->empty() && !shape->front().isFixed())
        shape->front().size = 1;
    return value.scope == mainScope ? fixedDimsOf(shape) : std::nullopt;
}

std::optional<TensorDims> declaredDims(const Graph& graph, const std::vector<ValueId>& tensors, bool assumesBatchOfOne)
{
    TensorDims dims(graph.values().size());
    for (const ValueId id : tensors) {
        dims[id] = declaredDims(graph[id], assumesBatchOfOne);
        if (!dims[id])
            return std::nullopt;
    }
    return dims;
}

} // namespace

TensorDims dimsOnSample(const Graph& graph, const std::vector<ValueId>& tensors, const Sample& sample,
                        const Progress& progress)
{
    if (std::optional<TensorDims> declared = declaredDims(graph, tensors, false))
        return std::move(*declared);
    TensorDims dims(graph.values().size());
    std::vector<ValueId> observed;
    for (const ValueId id : std::set(tensors.begin(), tensors.end())) {
        dims[id] = declaredDims(graph[id], false);
        if (!dims[id] && bitsOf(graph[id].type) > 0)
            observed.push_back(id);
    }
    if (observed.empty())
        return dims;
    Session(graph, {}, Optimization::None, Footprint::Small, observed)
        .run(sample, progress, [&](std::size_t index, const Tensor& tensor) {
            if (tensor.type() != ElementType::Undefined)
                dims[observed[index]] = tensor.dims();
        });
    return dims;
}

double macsOfNode(const Graph& graph, const Node& node, const TensorDims& dims)
{
    if (!multipliesAndAccumulates(node))
        return 0;
    const KnownSizes sizes(graph, dims);
    const OpInfo& info = infoOf(node);
    if (info.has(Trait::HasEquation))
        return macsOfEinsum(node, sizes);
    if (!hasWeights(node))
        return macsOfAttention(graph, node, sizes);
    if (info.behaviour == Behaviour::Recurrent)
        return macsOfRecurrence(node, sizes);
    if (isMatrixProduct(node))
        return macsOfMatrixProduct(node, sizes);
    // A convolution gathers one filter into each result, and a transposed one spreads one from each input.
    const ValueId positions = info.weights == WeightKind::TransposedConvolution ? node.input(0) : node.output();
    return sizes.elements(positions) * sizes.slice(node.input(weightSlot), 0);
}

std::optional<MacCounts> countMacs(const Graph& graph, const Sample* sample, const Progress& progress)
{
    const std::vector<ValueId> operands = operandsOfLayers(graph);
    const std::optional<TensorDims> dims =
        sample ? dimsOnSample(graph, operands, *sample, progress) : declaredDims(graph, operands, true);
    if (!dims)
        return std::nullopt;
    MacCounts macs(graph.nodes().size());
    for (const NodeId id : graph.order())
        macs[id] = macsOfNode(graph, graph[id], *dims);
    return macs;
}

} // namespace quantscope
