#include "core/numeric/conditioning_nodes.h"

#include <fmt/format.h>

#include <algorithm>

namespace quantscope {
namespace {

/// A runtime renames the nodes that it fuses, but not their constants. So these names tell the added products.
constexpr std::string_view hadamardName = "quantscope_hadamard";
constexpr std::string_view outlierRowsName = "_outlier_rows";

/// Is part of the name of each added node.
constexpr std::string_view conditioningMark = "_conditioning";
/// These follow it in the names of the added products' results.
constexpr const char* outlierProductName = "_outlier_product";
constexpr const char* blockProductName = "_mixed_blocks";

/// From this opset on, ReduceMax takes its axes as an input.
constexpr std::int64_t axesAsInputOpset = 18;

/// Names grow by suffixes. So a mark is the user's own if a name in the float model reaches to its end or beyond.
bool hasAddedMark(const std::string& name, std::string_view mark, const Graph& floats)
{
    const std::size_t start = name.rfind(mark);
    if (start == std::string::npos)
        return false;
    for (std::size_t length = start + mark.size(); length <= name.size(); ++length) {
        if (const std::string stem = name.substr(0, length); floats.findValue(stem) || floats.findNode(stem))
            return false;
    }
    return true;
}

bool givesAddedProduct(const Graph& written, const Node& node)
{
    const auto isNamed = [&](const char* product) {
        return written[node.output()].name.find(std::string(conditioningMark) + product) != std::string::npos;
    };
    return node.output() && (isNamed(outlierProductName) || isNamed(blockProductName));
}

} // namespace

ConditioningNodes::ConditioningNodes(GraphEditor& editor, ValueId input, const std::optional<Shape>& shape,
                                     const Conditioning& conditioning)
    : m_editor(editor), m_conditioning(conditioning), m_input(input),
      m_name(editor[input].name + std::string(conditioningMark)), m_rank(shape.value_or(Shape()).size()),
      m_conditioned(input)
{
    if (std::vector<float> factors = conditioning.inputFactors(); !factors.empty())
        m_conditioned = apply("Mul", {m_conditioned, addPerChannel("_gains", std::move(factors))}, "_smoothed");
    if (conditioning.hadamardBlock > 0)
        m_conditioned = addBlockProduct(m_conditioned, conditioning.hadamardMatrix());
    if (conditioning.scalesTokens) {
        const ValueId least = editor.addConstant(m_name + "_least_scale", Tensor::fromFloats({}, {leastTokenScale}));
        m_tokenScales = apply("Add", {addLargestMagnitudes(m_conditioned), least}, "_token_scales");
        m_conditioned = apply("Div", {m_conditioned, m_tokenScales}, "_per_token");
    }
}

void ConditioningNodes::complete(NodeId layer, const Value& weight, std::int64_t axis)
{
    constexpr std::size_t slotOfBias = 2;
    std::vector<std::pair<std::string, ValueId>> steps;
    const ValueId bias = m_editor[layer].input(slotOfBias);
    if (m_tokenScales) {
        m_editor[layer].inputs.resize(slotOfBias);
        steps.emplace_back("Mul", m_tokenScales);
    }
    if (!m_conditioning.outliers.empty()) {
        // ONNX Runtime merges a MatMul with an Add behind it, and a Gemm with a Sum. That would cost the layer its
        // kernel.
        steps.emplace_back(m_editor[layer].is("Gemm") ? "Add" : "Sum",
                           addOutlierProduct(weight.name, weight.constant.value_or(Tensor()), axis));
    }
    if (m_tokenScales && bias)
        steps.emplace_back("Add", bias);

    // Each new node takes over the layer's result from the one before.
    const ValueId result = m_editor[layer].output();
    NodeId last = layer;
    for (const auto& [op, operand] : steps) {
        const ValueId partial = m_editor.addValue(m_editor[result].name + "_partial", ElementType::Float32);
        m_editor[last].outputs = {partial};
        last = m_editor.addNode(
            {fmt::format("{}{}_{}", m_editor[layer].name, conditioningMark, op), op, {partial, operand}, {result}});
    }
}

ValueId ConditioningNodes::addOutlierProduct(const std::string& weightName, const Tensor& weight, std::int64_t axis)
{
    const std::vector<std::int64_t>& outliers = m_conditioning.outliers;
    if (!m_outliers)
        m_outliers = apply("Gather", {m_input, m_editor.addShape(m_name + "_outlier_channels", outliers)}, "_outliers",
                           {{"axis", std::int64_t{-1}}});
    const std::int64_t width = weight.dims()[1 - axis];
    const std::span<const float> values = weight.floats();
    const Tensor rows = Tensor::filled({std::ssize(outliers), width}, [&](float* copy) {
        for (const std::int64_t channel : outliers) {
            for (std::int64_t column = 0; column < width; ++column)
                *copy++ = values[axis == 0 ? channel * width + column : column * m_conditioning.channels + channel];
        }
    });
    return apply("MatMul", {m_outliers, m_editor.addConstant(weightName + std::string(outlierRowsName), rows)},
                 outlierProductName);
}

ValueId ConditioningNodes::addRestoring(ValueId rounded, ValueId result)
{
    if (m_tokenScales)
        rounded = apply("Mul", {rounded, m_tokenScales}, "_rescaled");
    if (m_conditioning.hadamardBlock > 0)
        rounded = addBlockProduct(rounded, m_conditioning.hadamardMatrix().transposed());
    std::vector<float> inverses = m_conditioning.inputFactors();
    if (inverses.empty())
        return m_editor.compute("Identity", {rounded}, result);
    std::vector<float> isOutlier(inverses.size());
    for (std::size_t channel = 0; channel < inverses.size(); ++channel) {
        isOutlier[channel] = inverses[channel] == 0 ? 1 : 0;
        inverses[channel] = inverses[channel] == 0 ? 0 : 1 / inverses[channel];
    }
    const ValueId others = apply("Mul", {rounded, addPerChannel("_inverse_gains", std::move(inverses))}, "_restored");
    const ValueId exact = apply("Mul", {m_input, addPerChannel("_is_outlier", std::move(isOutlier))}, "_outliers");
    return m_editor.compute("Add", {others, exact}, result);
}

ValueId ConditioningNodes::apply(const std::string& op, std::vector<ValueId> inputs, const std::string& suffix,
                                 std::vector<Attribute> attributes)
{
    return m_editor.compute(op, std::move(inputs), m_editor.addValue(m_name + suffix, ElementType::Float32),
                            std::move(attributes));
}

ValueId ConditioningNodes::addPerChannel(const std::string& suffix, std::vector<float> values)
{
    return m_editor.addConstant(m_name + suffix, Tensor::fromFloats({m_conditioning.channels}, std::move(values)));
}

ValueId ConditioningNodes::addBlockProduct(ValueId values, const Tensor& matrix)
{
    const std::int64_t block = m_conditioning.hadamardBlock;
    // A 0 keeps an axis as it is. With stored shapes, the runtime still knows the result's, and so can fuse behind it.
    Dims inBlocks{-1, block};
    ValueId whole;
    if (m_rank > 0) {
        Dims dims(m_rank, 0);
        dims.back() = m_conditioning.channels;
        whole = m_editor.addShape(m_name + "_whole_shape", dims);
        inBlocks = dims;
        inBlocks.back() /= block;
        inBlocks.push_back(block);
    } else {
        whole = m_editor.derive("Shape", {values}, "_shape", ElementType::Int64);
    }
    const ValueId blocks = apply("Reshape", {values, m_editor.addShape(m_name + "_block_shape", inBlocks)}, "_blocks");
    const ValueId mixed =
        apply("MatMul", {blocks, m_editor.addConstant(std::string(hadamardName), matrix)}, blockProductName);
    return apply("Reshape", {mixed, whole}, "_mixed");
}

ValueId ConditioningNodes::addLargestMagnitudes(ValueId values)
{
    const ValueId magnitudes = apply("Abs", {values}, "_magnitudes");
    if (m_editor.header().opsets[""] < axesAsInputOpset)
        return apply("ReduceMax", {magnitudes}, "_largest", {{"axes", Dims{-1}}});
    return apply("ReduceMax", {magnitudes, m_editor.addShape(m_name + "_last_axis", {-1})}, "_largest");
}

bool isConditioningNode(const Node& node, const Graph& floats)
{
    return hasAddedMark(node.name, conditioningMark, floats);
}

bool isConditionedWeight(const Value& stored, const Graph& floats)
{
    return hasAddedMark(stored.name, conditionedWeightName, floats);
}

ValueId floatWeightOfConditioned(const Value& stored, const Graph& floats)
{
    if (!isConditionedWeight(stored, floats))
        return {};
    return floats.findValue(stored.name.substr(0, stored.name.rfind(conditionedWeightName)));
}

bool isConditioningProduct(const Graph& graph, const Node& node, const Graph& written)
{
    if (!node.input(1))
        return false;
    const std::string& operand = graph[node.input(1)].name;
    if (!operand.starts_with(hadamardName) && operand.find(outlierRowsName) == std::string::npos)
        return false;
    // A weight of the user's may have such a name too, but then no added product reads it.
    const ValueId stored = written.findValue(operand);
    return !stored || std::ranges::any_of(written[stored].uses, [&](const Use& use) {
        return givesAddedProduct(written, written[use.node]);
    });
}

} // namespace quantscope
