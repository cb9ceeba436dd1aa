#include "core/export/lowering.h"

#include "core/base/error.h"
#include "core/export/packed_weights.h"
#include "core/graph/graph_editor.h"
#include "core/graph/ties.h"
#include "core/ops/domains.h"
#include "core/validation/stored_encodings.h"
#include <utility>

namespace quantscope {

namespace {

/// MatMulNBits then rounds its input to int8 block by block, without which it is far slower than float.
constexpr std::int64_t int8Accuracy = 4;

/// The inputs of a DQ.
struct Quantized {
    ValueId integers;
    ValueId scale;
    ValueId zeroPoint;
};

/// Rewrites one node, which keeps its name.
class Lowering {
public:
    Lowering(const Graph& graph, NodeId id, GraphEditor& editor)
        : m_graph(graph), m_id(id), m_node(graph[id]), m_editor(editor)
    {
        editor.moveTo(m_node.scope, m_node.origins);
    }

    void toStatic(const std::string& kernel)
    {
        const Quantized data = input(0);
        if (kernel == m_node.op) {
            m_editor[m_id].inputs[0] = data.integers;
            takeOverOutputs();
            return;
        }
        if (kernel == "MatMulIntegerToFloat") {
            const Quantized weight = input(weightSlot);
            become(kernel, runtimeDomain,
                   {data.integers, weight.integers, data.scale, weight.scale, data.zeroPoint, weight.zeroPoint});
            return;
        }
        if (!kernel.starts_with("QLinear") && kernel != "QGemm")
            refuse(kernel);
        std::vector<ValueId> inputs;
        for (std::size_t slot = 0; slot < (hasWeights(m_node) ? biasSlot : m_node.inputs.size()); ++slot)
            inputs.insert(inputs.end(), {input(slot).integers, input(slot).scale, input(slot).zeroPoint});
        const ValueId bias = hasWeights(m_node) && m_node.input(biasSlot) ? input(biasSlot).integers : ValueId();
        if (kernel == "QGemm")
            inputs.push_back(bias);
        if (const Node* result = takeOverOutputs())
            inputs.insert(kernel == "QLinearConcat" ? inputs.begin() : inputs.end(),
                          {result->input(1), result->input(2)});
        if (kernel == "QLinearConv" && bias)
            inputs.push_back(bias);
        become(kernel, kernel == "QLinearConv" || kernel == "QLinearMatMul" ? "" : runtimeDomain, std::move(inputs));
        dropAttribute("beta");
        if (kernel == "QLinearSoftmax")
            m_editor[m_id].attributes.push_back({"opset", m_graph.opset()});
    }

    void toDynamic(const std::string& kernel)
    {
        if (kernel == "MatMulInteger" || kernel == "ConvInteger")
            multiplyIntegers(kernel);
        else if (kernel == "DynamicQuantizeLSTM")
            recur(kernel);
        else if (kernel == "Gather")
            gatherIntegers();
        else
            refuse(kernel);
    }

    void toWeightOnly(const std::string& kernel)
    {
        const bool isTable = kernel == "GatherBlockQuantized";
        if (!isTable && kernel != "MatMulNBits")
            refuse(kernel);
        const std::size_t slot = isTable ? 0 : weightSlot;
        const Tensor& integers = *m_graph.constantOf(input(slot).integers);
        const PackedWeight packed =
            packWeight(integers, encodingIn(slot), channelAxis(m_node, integers.dims()).value_or(0), !isTable);
        const std::string name = m_graph[input(slot).integers].name;
        const ValueId data = m_editor.addConstant(name + "_packed", packed.data);
        std::vector<ValueId> inputs =
            isTable ? std::vector{data, m_node.input(1)} : std::vector{transposedIf("transA", m_node.input(0)), data};
        inputs.push_back(addBlockScales(name + "_block_scales", timesAlpha(packed.scales)));
        if (packed.zeroPoints)
            inputs.push_back(m_editor.addConstant(name + "_block_zero_points", *packed.zeroPoints));
        // In ONNX Runtime 1.24 and 1.26, the kernel misreads parameters that an outer scope holds, as one does for
        // the branches of a merged decoder. The runtime folds this Transpose into a copy in the node's own scope.
        for (ValueId& parameter : std::span(inputs).subspan(2)) {
            if (!isTable && m_node.scope != mainScope && m_editor[parameter].constant)
                parameter = m_editor.derive("Transpose", {parameter}, "_local", m_editor[parameter].type,
                                            {{"perm", Dims{0, 1}}});
        }
        become(kernel, runtimeDomain, std::move(inputs));
        std::vector<Attribute>& attributes = m_editor[m_id].attributes;
        attributes = {{"bits", std::int64_t{bitsOf(integers.type())}}, {"block_size", packed.blockSize}};
        if (isTable)
            return;
        attributes.insert(attributes.end(),
                          {{"K", packed.depth}, {"N", packed.channels}, {"accuracy_level", int8Accuracy}});
        if (m_node.input(biasSlot))
            m_editor.compute("Add", {redirect("_product", ElementType::Float32), m_node.input(biasSlot)},
                             m_node.output());
    }

private:
    [[noreturn]] void refuse(std::string_view kernel) const
    {
        throw Error("Quantscope cannot write the operator {} for the node '{}'", kernel, m_node.name);
    }

    const Node& conversionIn(std::size_t slot) const
    {
        const Node* conversion = dequantizerOf(m_graph, m_node.input(slot));
        if (!conversion)
            throw Error("The node '{}' cannot be written as an integer operator, because an input stays float",
                        m_node.name);
        return *conversion;
    }

    Quantized input(std::size_t slot) const
    {
        const Node& conversion = conversionIn(slot);
        return {conversion.input(0), conversion.input(1), conversion.input(2)};
    }

    Encoding encodingIn(std::size_t slot) const { return encodingOf(m_graph, conversionIn(slot)).value_or(Encoding()); }

    void become(const std::string& op, const std::string& domain, std::vector<ValueId> inputs)
    {
        Node& node = m_editor[m_id];
        node.op = op;
        node.domain = domain;
        node.inputs = std::move(inputs);
        if (!domain.empty())
            m_editor.header().opsets.emplace(domain, 1);
    }

    void dropAttribute(const std::string& name)
    {
        std::erase_if(m_editor[m_id].attributes, [&](const Attribute& attribute) { return attribute.name == name; });
    }

    /// The node writes the integers of the Q behind it, or behind its Relu or Clip. Returns the last such Q.
    const Node* takeOverOutputs()
    {
        const Node* last = nullptr;
        for (ValueId& output : m_editor[m_id].outputs) {
            const NodeId next = output ? m_graph.soleConsumer(output) : NodeId();
            const bool isClamped =
                next && behaviourOf(m_graph[next]) == Behaviour::Clamp && m_graph[next].scope == m_node.scope;
            const ValueId result = isClamped ? m_graph[next].output() : output;
            if (!quantizerOf(m_graph, result))
                continue;
            if (isClamped)
                m_editor[m_id].origins.insert(m_editor[m_id].origins.end(), m_graph[next].origins.begin(),
                                              m_graph[next].origins.end());
            last = quantizerOf(m_graph, result);
            output = std::exchange(m_editor[m_graph.soleConsumer(result)].outputs, {}).front();
        }
        return last;
    }

    /// The node writes a new tensor, from which others compute its old result.
    ValueId redirect(const std::string& suffix, ElementType type)
    {
        const ValueId result = m_editor.addValue(m_graph[m_node.output()].name + suffix, type);
        m_editor[m_id].outputs = {result};
        return result;
    }

    ValueId transposedIf(const std::string& attribute, ValueId value)
    {
        return m_node.attribute<std::int64_t>(attribute, 0) == 0
                   ? value
                   : m_editor.derive("Transpose", {value}, "_transposed", m_graph[value].type, {{"perm", Dims{1, 0}}});
    }

    Tensor timesAlpha(const Tensor& scales) const
    {
        std::vector<float> values(scales.floats().begin(), scales.floats().end());
        for (float& value : values)
            value *= m_node.attribute("alpha", 1.0F);
        return Tensor::fromFloats(scales.dims(), std::move(values));
    }

    /// As float16 where that holds them exactly. The runtime widens them once, as it loads.
    ValueId addBlockScales(const std::string& name, const Tensor& scales)
    {
        const auto isHalf = [](float scale) { return roundedToHalf(scale) == scale; };
        if (scales.size() < fewestTiedElements || !std::ranges::all_of(scales.floats(), isHalf))
            return m_editor.addConstant(name, scales);
        return m_editor.cast(m_editor.addConstant(name, scales.converted(ElementType::Float16)), ElementType::Float32);
    }

    ValueId addLike(ValueId old, const std::string& suffix, const Tensor& tensor)
    {
        return m_editor.addConstant(m_graph[old].name + suffix, tensor);
    }

    /// In standard operators, which ONNX Runtime fuses into one.
    void multiplyIntegers(const std::string& kernel)
    {
        const Quantized data = input(0);
        Quantized weight = input(weightSlot);
        std::vector<ValueId> inputs{transposedIf("transA", data.integers), transposedIf("transB", weight.integers),
                                    data.zeroPoint};
        if (encodingIn(weightSlot).zeroPoint != 0)
            inputs.push_back(weight.zeroPoint);
        become(kernel, "", std::move(inputs));
        ValueId bias = m_node.input(biasSlot);
        if (isMatrixProduct(m_node)) {
            m_editor[m_id].attributes.clear();
            weight.scale = addLike(weight.scale, "_of_product", timesAlpha(*m_graph.constantOf(weight.scale)));
        } else if (bias) {
            Dims dims(m_graph[weight.integers].shape.value_or(Shape(2)).size() - 1, 1);
            dims[0] = static_cast<std::int64_t>(m_graph.constantOf(bias)->size());
            bias = addLike(bias, "_per_channel", m_graph.constantOf(bias)->reshaped(dims));
        }
        const ValueId sums = m_editor.cast(redirect("_sums", ElementType::Int32), ElementType::Float32);
        const ValueId scale = m_editor.derive("Mul", {data.scale, weight.scale}, "_of_sums", ElementType::Float32);
        if (bias)
            m_editor.compute("Add", {m_editor.derive("Mul", {sums, scale}, "_scaled", ElementType::Float32), bias},
                             m_node.output());
        else
            m_editor.compute("Mul", {sums, scale}, m_node.output());
    }

    /// Picks the rows first, so that the table is never dequantized as a whole.
    void gatherIntegers()
    {
        const Quantized table = input(0);
        const Encoding encoding = encodingIn(0);
        m_editor[m_id].inputs[0] = table.integers;
        ValueId rows = m_editor.cast(redirect("_rows", encoding.type), ElementType::Float32);
        if (encoding.zeroPoint != 0)
            rows = m_editor.derive("Sub",
                                   {rows, addLike(table.zeroPoint, "_float32",
                                                  Tensor::fromFloats({}, {static_cast<float>(encoding.zeroPoint)}))},
                                   "_centred", ElementType::Float32);
        ValueId scale = table.scale;
        if (encoding.axis) {
            const ValueId column =
                addLike(scale, "_column", Tensor::fromFloats({std::ssize(encoding.scales), 1}, encoding.scales));
            scale = m_editor.derive("Gather", {column, m_node.input(1)}, "_rows", ElementType::Float32);
        }
        m_editor.compute("Mul", {rows, scale}, m_node.output());
    }

    /// The kernel takes each weight transposed, with a row of scales for each direction.
    void recur(const std::string& kernel)
    {
        std::vector<ValueId> inputs = m_node.inputs;
        inputs.resize(8);
        for (const std::size_t slot : {1, 2}) {
            const Quantized weight = input(slot);
            const Encoding encoding = encodingIn(slot);
            inputs[slot] = m_editor.derive("Transpose", {weight.integers}, "_transposed", encoding.type,
                                           {{"perm", Dims{0, 2, 1}}});
            const std::int64_t directions = m_node.attribute<std::string>("direction", "") == "bidirectional" ? 2 : 1;
            const Dims dims = encoding.axis ? Dims{directions, std::ssize(encoding.scales)} : Dims{directions};
            std::vector<float> scales;
            for (std::int64_t direction = 0; direction < directions; ++direction)
                scales.insert(scales.end(), encoding.scales.begin(), encoding.scales.end());
            inputs.push_back(addLike(weight.scale, "_by_direction", Tensor::fromFloats(dims, scales)));
            inputs.push_back(
                addLike(weight.zeroPoint, "_by_direction",
                        Tensor::fromDoubles(encoding.type, dims,
                                            std::vector(scales.size(), static_cast<double>(encoding.zeroPoint)))));
        }
        become(kernel, runtimeDomain, std::move(inputs));
        dropAttribute("layout");
    }

    const Graph& m_graph;
    NodeId m_id;
    const Node& m_node;
    GraphEditor& m_editor;
};

} // namespace

Graph lowerToKernels(const Graph& graph, const KernelsByNode& kernels)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.order()) {
        const auto found = kernels.find(graph[id].name);
        if (found == kernels.end())
            continue;
        const auto& [kernel, mode] = found->second;
        Lowering lowering(graph, id, editor);
        if (mode == Mode::Static)
            lowering.toStatic(kernel);
        else if (mode == Mode::Dynamic)
            lowering.toDynamic(kernel);
        else
            lowering.toWeightOnly(kernel);
    }
    return std::move(editor).finish();
}

} // namespace quantscope
