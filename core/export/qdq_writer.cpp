#include "core/export/qdq_writer.h"

#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::int64_t sixteenBitOpset = 21;

class Writer {
public:
    Writer(const Graph& graph, const Plan& plan, const Encodings& encodings)
        : m_graph(graph), m_plan(plan), m_encodings(encodings), m_editor(graph), m_floats(graph.values().size()),
          m_dequantized(plan.quantizers.size())
    {
        for (const ValueId id : graph.values().ids())
            m_floats[id] = id;
        for (const ValueId id : graph.values().ids()) {
            if (graph[id].producer) {
                m_origins = graph[graph[id].producer].origins;
                convertResult(id);
            }
        }
        for (const NodeId id : graph.nodes().ids()) {
            m_origins = graph[id].origins;
            for (std::size_t slot = 0; slot < graph[id].inputs.size(); ++slot) {
                if (const ValueId input = graph[id].inputs[slot]) {
                    const ValueId fed = feed(input, plan.nodes[id].feeds[slot]);
                    m_editor[id].inputs[slot] = fed;
                }
            }
        }
    }

    std::string counterpartName(ValueId id)
    {
        const QuantizerId primary = m_plan.values[id].primary();
        if (m_graph[id].isOutput || !primary)
            return m_editor[m_plan.values[id].isHalf && !m_graph[id].isOutput ? m_halves.at(id) : id].name;
        return m_editor[m_dequantized[primary]].name;
    }

    GraphEditor& editor() { return m_editor; }

private:
    /// Puts what the plan asks for directly behind the producer.
    void convertResult(ValueId id)
    {
        const ValuePlan& planned = m_plan.values[id];
        if (planned.isHalf) {
            m_halves[id] = redirect(id, "_float16", ElementType::Float16);
            addNode("Cast", {m_halves[id]}, id, {{"to", static_cast<std::int64_t>(ElementType::Float32)}});
        }
        if (planned.produced) {
            // An output of the model keeps its name, so that name moves behind the DQ.
            const bool isOutput = m_graph[id].isOutput;
            const ValueId source = isOutput ? redirect(id, "_unquantized", ElementType::Float32) : id;
            m_floats[id] = addPair(planned.produced, source, isOutput ? id : ValueId());
        } else if (planned.isGuarded) {
            m_floats[id] = guarded(id);
        }
    }

    /// Lets the producer of `id` write a new tensor instead.
    ValueId redirect(ValueId id, const std::string& suffix, ElementType type)
    {
        const ValueId replacement = m_editor.addValue(m_graph[id].name + suffix, type);
        std::ranges::replace(m_editor[m_graph[id].producer].outputs, id, replacement);
        return replacement;
    }

    ValueId feed(ValueId id, const Feed& planned)
    {
        if (planned.isHalf && m_plan.values[id].isHalf)
            return m_halves.at(id);
        ValueId value = planned.quantizer ? dequantized(planned.quantizer) : m_floats[id];
        if (planned.isGuarded)
            value = guarded(value);
        return planned.isHalf ? halved(value) : value;
    }

    ValueId dequantized(QuantizerId id)
    {
        if (m_dequantized[id])
            return m_dequantized[id];
        const ValueId value = m_plan.quantizers[id].value;
        const Tensor* constant = m_graph.constantOf(value);
        if (!constant)
            return addPair(id, m_floats[value], {});
        // A weight that several layers encode alike is stored once.
        for (const QuantizerId other : m_plan.values[value].others) {
            if (m_dequantized[other] && m_encodings[other] == m_encodings[id])
                return m_dequantized[id] = m_dequantized[other];
        }
        const ValueId stored =
            m_editor.addConstant(m_graph[value].name + "_quantized", quantized(*constant, m_encodings[id]));
        const auto [scale, zeroPoint] = addParameters(id);
        return addDequantize(id, {stored, scale, zeroPoint}, {});
    }

    ValueId addPair(QuantizerId id, ValueId source, ValueId result)
    {
        const auto [scale, zeroPoint] = addParameters(id);
        const ValueId integers = m_editor.addValue(nameOf(id) + "_quantized", m_encodings[id].type);
        addNode("QuantizeLinear", {source, scale, zeroPoint}, integers);
        return addDequantize(id, {integers, scale, zeroPoint}, result);
    }

    ValueId addDequantize(QuantizerId id, std::vector<ValueId> inputs, ValueId result)
    {
        if (!result)
            result = m_editor.addValue(nameOf(id) + "_dequantized", ElementType::Float32);
        std::vector<Attribute> attributes;
        if (const std::optional<std::int64_t> axis = m_encodings[id].axis)
            attributes.push_back({"axis", *axis});
        addNode("DequantizeLinear", std::move(inputs), result, std::move(attributes));
        return m_dequantized[id] = result;
    }

    std::pair<ValueId, ValueId> addParameters(QuantizerId id)
    {
        const Encoding& encoding = m_encodings[id];
        const Dims dims = encoding.axis ? Dims{std::ssize(encoding.scales)} : Dims{};
        const std::vector<double> zeroPoints(encoding.scales.size(), static_cast<double>(encoding.zeroPoint));
        return {m_editor.addConstant(nameOf(id) + "_scale", Tensor::fromFloats(dims, encoding.scales)),
                m_editor.addConstant(nameOf(id) + "_zero_point", Tensor::fromDoubles(encoding.type, dims, zeroPoints))};
    }

    /// The Sum of one tensor is an exact copy that, unlike Identity, the runtime does not remove.
    ValueId guarded(ValueId value)
    {
        if (!m_guards.contains(value)) {
            m_guards[value] = m_editor.addValue(m_editor[value].name + "_guarded", ElementType::Float32);
            addNode("Sum", {value}, m_guards[value]);
        }
        return m_guards[value];
    }

    ValueId halved(ValueId value)
    {
        if (m_halves.contains(value))
            return m_halves[value];
        const std::string name = m_editor[value].name + "_float16";
        if (const std::optional<Tensor> constant = m_editor[value].constant)
            return m_halves[value] = m_editor.addConstant(name, constant->converted(ElementType::Float16));
        m_halves[value] = m_editor.addValue(name, ElementType::Float16);
        addNode("Cast", {value}, m_halves[value], {{"to", static_cast<std::int64_t>(ElementType::Float16)}});
        return m_halves[value];
    }

    void addNode(const std::string& op, std::vector<ValueId> inputs, ValueId output,
                 std::vector<Attribute> attributes = {})
    {
        m_editor.addNode({.name = fmt::format("{}/{}", m_editor[output].name, op),
                          .op = op,
                          .inputs = std::move(inputs),
                          .outputs = {output},
                          .attributes = std::move(attributes),
                          .origins = m_origins});
    }

    const std::string& nameOf(QuantizerId id) const { return m_graph[m_plan.quantizers[id].value].name; }

    const Graph& m_graph;
    const Plan& m_plan;
    const Encodings& m_encodings;
    GraphEditor m_editor;
    /// New nodes take these from the node that they serve.
    std::vector<NodeId> m_origins;
    /// What a float32 reader of each tensor gets.
    IdVector<ValueId, ValueId> m_floats;
    IdVector<QuantizerId, ValueId> m_dequantized;
    std::map<ValueId, ValueId> m_guards;
    std::map<ValueId, ValueId> m_halves;
};

/// Standard Q and DQ have 16 bits from opset 21. Where the model cannot be converted, ONNX Runtime's own serve.
Graph withSixteenBitOperators(const Graph& graph)
{
    try {
        return convertOpset(inferShapes(graph), sixteenBitOpset);
    } catch (const Error&) {
        GraphParts parts = graph.parts();
        parts.header.opsets.emplace("com.microsoft", 1);
        for (Node& node : parts.nodes) {
            if (node.is("QuantizeLinear") || node.is("DequantizeLinear"))
                node.domain = "com.microsoft";
        }
        return Graph(std::move(parts));
    }
}

} // namespace

Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics)
{
    plan.requireUsable();
    const Graph& tidied = model.tidied();
    Encodings encodings = computeEncodings(tidied, plan, recipe, statistics);
    Writer writer(tidied, plan, encodings);
    std::map<ValueId, std::string> names;
    for (const ValueId id : activationsOf(tidied))
        names[id] = writer.counterpartName(id);
    if (statistics.data.isRandom)
        writer.editor().header().metadata.emplace_back("quantscope.calibration", "random data");

    Graph graph = std::move(writer.editor()).finish();
    if (std::ranges::any_of(encodings, [](const Encoding& encoding) { return bitsOf(encoding.type) == 16; }))
        graph = withSixteenBitOperators(graph);
    IdVector<ValueId, ValueId> counterparts(tidied.values().size());
    for (const auto& [id, name] : names)
        counterparts[id] = graph.findValue(name);
    return {std::move(encodings), std::move(graph), std::move(counterparts), statistics.data};
}

} // namespace quantscope
