#include "core/export/qdq_writer.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/export/hard_sigmoid.h"
#include "core/export/lowering.h"
#include "core/export/target_arithmetic.h"
#include "core/graph/graph_editor.h"
#include "core/numeric/conditioning_nodes.h"
#include "core/numeric/rounding_nodes.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/domains.h"
#include "core/ops/learnt_weights.h"
#include "core/validation/stored_encodings.h"
#include <cmath>

namespace quantscope {

namespace {

/// A runtime fuses only within one scope, so each reader's scope gets its own Q, DQ, scale and zero point.
class Writer {
public:
    Writer(const Graph& graph, const Plan& plan, const QuantizationParameters& numbers)
        : m_graph(graph), m_plan(plan), m_encodings(numbers.encodings), m_integers(numbers.integers), m_editor(graph),
          m_floats(graph.values().size()), m_stored(plan.quantizers.size()), m_firstDequantized(plan.quantizers.size())
    {
        for (const ValueId id : graph.values().ids())
            m_floats[id] = id;
        storeConstants();
        for (const ValueId id : graph.values().ids()) {
            if (graph[id].producer) {
                m_editor.moveTo(graph[id].scope, graph[graph[id].producer].origins);
                convertResult(id);
            }
        }
        for (const NodeId id : graph.nodes().ids()) {
            m_editor.moveTo(graph[id].scope, graph[id].origins);
            feedInputs(id);
        }
    }

    std::string counterpartName(ValueId id)
    {
        const QuantizerId primary = m_plan.values[id].primary();
        if (m_graph[id].isOutput || !primary)
            return m_editor[m_plan.values[id].isHalf && !m_graph[id].isOutput ? m_halfResults.at(id) : id].name;
        return m_editor[m_firstDequantized[primary]].name;
    }

    GraphEditor& editor() { return m_editor; }

private:
    template <class Key>
    using ByScope = std::map<std::pair<Key, ScopeId>, ValueId>;

    template <class Key, class Make>
    ValueId once(ByScope<Key>& made, Key key, const Make& make)
    {
        const std::pair inScope(key, m_editor.scope());
        if (!made.contains(inScope))
            made[inScope] = make();
        return made[inScope];
    }

    /// A weight that several layers encode alike is stored once.
    void storeConstants()
    {
        std::vector<std::vector<QuantizerId>> groups;
        for (const ValueId id : m_graph.values().ids()) {
            if (!m_graph.constantOf(id))
                continue;
            const auto first = std::ssize(groups);
            for (const QuantizerId quantizer : m_plan.values[id].others) {
                const auto alike = std::find_if(groups.begin() + first, groups.end(), [&](const auto& group) {
                    return m_encodings[group[0]] == m_encodings[quantizer] &&
                           m_plan.quantizers[group[0]].conditioned == m_plan.quantizers[quantizer].conditioned;
                });
                (alike == groups.end() ? groups.emplace_back() : *alike).push_back(quantizer);
            }
        }
        std::vector<Tensor> integers(groups.size());
        parallelFor(groups.size(), [&](std::size_t index) {
            const QuantizerId id = groups[index][0];
            const Conditioned& weight = m_plan.quantizers[id].conditioned;
            integers[index] = m_integers.contains(id)
                                  ? m_integers.at(id)
                                  : quantized(weight.transformed(*valueOf(id).constant), m_encodings[id]);
        });
        for (std::size_t index = 0; index < groups.size(); ++index) {
            m_editor.moveTo(valueOf(groups[index][0]).scope);
            std::string name = valueOf(groups[index][0]).name;
            if (m_plan.quantizers[groups[index][0]].conditioned)
                name += conditionedWeightName;
            const ValueId stored = m_editor.addConstant(name + "_quantized", integers[index]);
            for (const QuantizerId id : groups[index])
                m_stored[id] = stored;
        }
    }

    /// Puts what the plan asks for directly behind the producer. An output of the model keeps its name.
    void convertResult(ValueId id)
    {
        const ValuePlan& planned = m_plan.values[id];
        if (planned.isHalf) {
            m_halfResults[id] = redirect(id, "_float16", ElementType::Float16);
            m_editor.cast(m_halfResults[id], ElementType::Float32, id);
        }
        if (planned.shift != 0) {
            const ValueId scaled = planned.isHalf ? m_halfResults[id] : id;
            const ValueId computed = m_editor.addValue(m_graph[id].name + "_unscaled", m_editor[scaled].type);
            std::ranges::replace(m_editor[m_graph[id].producer].outputs, scaled, computed);
            addShift(computed, planned.shift, scaled);
        }
        if (!planned.produced) {
            m_floats[id] = planned.isGuarded ? addGuard(id, id) : id;
            return;
        }
        const ValueId output = m_graph[id].isOutput ? id : ValueId();
        const ValueId source = output ? redirect(id, "_unquantized", ElementType::Float32) : id;
        m_floats[id] = needsPairPerReader(planned.produced) ? addGuard(id, addPair(planned.produced, source), output)
                                                            : addPair(planned.produced, source, output);
        m_dequantized[{planned.produced, m_editor.scope()}] = m_floats[id];
    }

    /// Lets the producer of `id` write a new tensor instead.
    ValueId redirect(ValueId id, const std::string& suffix, ElementType type)
    {
        const ValueId replacement = m_editor.addValue(m_graph[id].name + suffix, type);
        std::ranges::replace(m_editor[m_graph[id].producer].outputs, id, replacement);
        return replacement;
    }

    bool needsPairPerReader(QuantizerId id) const
    {
        const Value& value = valueOf(id);
        return m_plan.target.hasFragileInt8 && m_plan.form == Form::Qdq && m_encodings[id].type == ElementType::Int8 &&
               !value.constant && value.uses.size() + (value.isOutput ? 1 : 0) > 1;
    }

    void feedInputs(NodeId id)
    {
        const Node& node = m_graph[id];
        const NodePlan& planned = m_plan.nodes[id];
        const bool becomesConv = hasChannelGain(node) && !planned.kernel.empty();
        if (becomesConv)
            turnIntoConv(id);
        for (std::size_t slot = 0; slot < m_editor[id].inputs.size(); ++slot) {
            if (const ValueId input = node.inputs[slot]) {
                ValueId fed =
                    planned.conditioning && slot == 0 ? feedConditioned(id) : feed(input, planned.feeds[slot], planned);
                if (const int shift = planned.feeds[slot].shift; shift != 0)
                    fed = once(m_shifted, std::pair(fed, shift), [&] { return addShift(fed, shift); });
                m_editor[id].inputs[slot] = fed;
            }
        }
        if (planned.conditioning)
            completeConditioned(id);
        if (m_plan.target.rewrites.contains(Rewrite::HardSigmoid) && computesInHalf(m_plan, id))
            spellOutHardSigmoid(m_editor, id);
    }

    /// Layers with the same input and the same conditioning share these nodes.
    ConditioningNodes& conditioningOf(NodeId id)
    {
        const ValueId input = m_graph[id].input(0);
        const Conditioning& conditioning = *m_plan.nodes[id].conditioning;
        return m_conditionings
            .try_emplace({input, &conditioning, m_editor.scope()}, m_editor, m_floats[input], m_graph[input].shape,
                         conditioning)
            .first->second;
    }

    ValueId feedConditioned(NodeId id)
    {
        const ValueId conditioned = conditioningOf(id).conditioned();
        const QuantizerId quantizer = m_plan.nodes[id].feeds[0].quantizer;
        if (!m_plan.nodes[id].isStatic())
            return conditioned;
        return once(m_dequantized, quantizer, [&] { return addPair(quantizer, conditioned); });
    }

    void completeConditioned(NodeId id)
    {
        conditioningOf(id).complete(id, m_graph[m_graph[id].input(weightSlot)], summedAxisOf(m_graph, id));
    }

    /// No runtime has an integer BatchNormalization, but a gain and a shift are a depthwise 1×1 convolution.
    void turnIntoConv(NodeId id)
    {
        const ValueId gain = m_stored[m_plan.nodes[id].feeds[weightSlot].quantizer];
        const Tensor integers = m_editor[gain].constant.value_or(Tensor());
        Dims dims(m_graph[m_graph[id].input(0)].shape.value_or(Shape()).size(), 1);
        dims[0] = static_cast<std::int64_t>(integers.size());
        m_editor.makeConstant(gain, integers.reshaped(dims));
        Node& node = m_editor[id];
        node.op = "Conv";
        node.inputs.resize(3);
        node.attributes = {{"group", dims[0]}};
    }

    ValueId feed(ValueId id, const InputEdge& planned, const NodePlan& reader)
    {
        if (planned.isHalf && m_plan.values[id].isHalf)
            return planned.isGuarded && !planned.quantizer ? guarded(id, m_halfResults.at(id)) : m_halfResults.at(id);
        if (planned.quantizer && reader.hasHalfSurroundings)
            return dequantizedToHalf(planned.quantizer);
        if (const QuantizerId weight = planned.quantizer; reader.storesWeightsOnly && weight && isPlainProduct(weight))
            return once(m_widened, m_stored[weight], [&] { return addWidened(weight); });
        ValueId value = planned.quantizer && (reader.isStatic() || m_stored[planned.quantizer])
                            ? dequantized(planned.quantizer, reader)
                            : m_floats[id];
        if (planned.isDynamic)
            value = once(m_dynamic, value, [&] { return addDynamicRounding(m_editor, value); });
        if (planned.isGuarded && reader.isStatic() && !reader.kernel.empty())
            return guardedInIntegers(planned.quantizer, value);
        if (planned.isGuarded)
            value = guarded(id, value);
        return planned.isHalf ? halved(value) : value;
    }

    ValueId guarded(ValueId tensor, ValueId value)
    {
        return once(m_guards, value, [&] { return addGuard(tensor, value); });
    }

    /// A kernel has to read a DQ, so its guard lies between two pairs with the same grid.
    ValueId guardedInIntegers(QuantizerId id, ValueId value)
    {
        return addPair(id, m_editor.derive("Max", {value, value}, "_guarded", ElementType::Float32));
    }

    ValueId halved(ValueId value)
    {
        return once(m_halves, value, [&] { return addHalf(value); });
    }

    /// The type of the scale decides that of the floats on both sides, and no Cast may stand between a DQ and its
    /// layer.
    ValueId dequantizedToHalf(QuantizerId id)
    {
        const ValueId tensor = m_plan.quantizers[id].value;
        const auto add = [&] {
            const auto [scale, zeroPoint] = addParameters(id, m_encodings[id], ElementType::Float16);
            ValueId steps = m_stored[id];
            if (!steps) {
                const ValueId source =
                    m_plan.values[tensor].isHalf ? m_halfResults.at(tensor) : halved(m_floats[tensor]);
                steps = m_editor.compute("QuantizeLinear", {source, scale, zeroPoint},
                                         m_editor.addValue(valueOf(id).name + "_quantized", m_encodings[id].type));
            }
            return addDequantize(id, {steps, scale, zeroPoint},
                                 m_editor.addValue(valueOf(id).name + "_dequantized", ElementType::Float16));
        };
        return m_stored[id] ? once(m_halfConstants, m_stored[id], add) : once(m_halfPairs, id, add);
    }

    ValueId addShift(ValueId value, int shift, ValueId result = {})
    {
        const ElementType type = m_editor[value].type;
        const std::string name = m_editor[value].name;
        const ValueId factor =
            m_editor.addConstant(name + "_factor", Tensor::fromDoubles(type, {}, std::array{std::ldexp(1.0, shift)}));
        return m_editor.compute("Mul", {value, factor}, result ? result : m_editor.addValue(name + "_scaled", type));
    }

    ValueId dequantized(QuantizerId id, const NodePlan& reader)
    {
        const ValueId source = m_floats[m_plan.quantizers[id].value];
        if (m_stored[id])
            return once(m_constants, m_stored[id], [&] { return addStored(id, reader); });
        // The axis means nothing beside one scale, but it keeps the runtime from merging the equal pairs again.
        if (needsPairPerReader(id))
            return addPair(id, source, {}, {{"axis", m_readersServed[id]++}});
        return once(m_dequantized, id, [&] { return addPair(id, source); });
    }

    /// Its values are its stored integers times a scale.
    bool isPlainProduct(QuantizerId id) const
    {
        const Encoding& encoding = m_encodings[id];
        return m_stored[id] && bitsOf(encoding.type) >= 8 && encoding.blockSize == 0 && encoding.zeroPoint == 0 &&
               encoding.zeroPoints.empty();
    }

    /// A runtime would repeat a DQ on every run, while it computes a Cast and a Mul of constants once, as it loads.
    ValueId addWidened(QuantizerId id)
    {
        const Encoding& encoding = m_encodings[id];
        const Value& weight = valueOf(id);
        Dims dims;
        if (encoding.axis) {
            dims.assign(m_graph.constantOf(m_plan.quantizers[id].value)->dims().size() - *encoding.axis, 1);
            dims.front() = std::ssize(encoding.scales);
        }
        const ValueId scale = m_editor.addConstant(weight.name + "_scale", Tensor::fromFloats(dims, encoding.scales));
        return m_editor.compute("Mul", {m_editor.cast(m_stored[id], ElementType::Float32), scale},
                                m_editor.addValue(weight.name + "_dequantized", ElementType::Float32));
    }

    ValueId addStored(QuantizerId id, const NodePlan& reader)
    {
        Encoding encoding = m_encodings[id];
        ValueId integers = m_stored[id];
        // The Cast has to read the stored tensor. The runtime would cast a computed one in place, and overrun its
        // buffer.
        if (m_plan.target.widensInt4 && bitsOf(encoding.type) == 4 && encoding.blockSize == 0 &&
            m_plan.mode != Mode::WeightOnly) {
            encoding.type = isSigned(encoding.type) ? ElementType::Int8 : ElementType::UInt8;
            integers = m_editor.cast(integers, encoding.type);
        }
        // Beside 16-bit activations, newer runtimes repack a matrix as they load, and fail unless it is in the same
        // scope.
        if (reader.precision == Precision::Int16 && valueOf(id).shape.value_or(Shape()).size() == 2 &&
            m_editor[integers].scope != m_editor.scope())
            integers = m_editor.derive("Transpose", {integers}, "_local", encoding.type, {{"perm", Dims{0, 1}}});
        const auto [scale, zeroPoint] = addParameters(id, encoding);
        return addDequantize(id, {integers, scale, zeroPoint}, {});
    }

    ValueId addPair(QuantizerId id, ValueId source, ValueId result = {}, std::vector<Attribute> attributes = {})
    {
        const auto [scale, zeroPoint] = addParameters(id, m_encodings[id]);
        const ValueId integers = m_editor.addValue(valueOf(id).name + "_quantized", m_encodings[id].type);
        m_editor.compute("QuantizeLinear", {source, scale, zeroPoint}, integers, std::move(attributes));
        return addDequantize(id, {integers, scale, zeroPoint}, result);
    }

    ValueId addDequantize(QuantizerId id, std::vector<ValueId> inputs, ValueId result)
    {
        if (!result)
            result = m_editor.addValue(valueOf(id).name + "_dequantized", ElementType::Float32);
        if (!m_firstDequantized[id])
            m_firstDequantized[id] = result;
        return m_editor.compute("DequantizeLinear", std::move(inputs), result, dequantizeAttributesOf(m_encodings[id]));
    }

    std::pair<ValueId, ValueId> addParameters(QuantizerId id, const Encoding& encoding,
                                              ElementType scaleType = ElementType::Float32)
    {
        const Value& value = valueOf(id);
        const Dims dims =
            value.constant ? parameterDims(value.constant->dims(), encoding.axis, encoding.blockSize) : Dims();
        return addScaleAndZeroPoint(m_editor, value.name, encoding, dims, scaleType);
    }

    /// The Sum of one tensor, or the Max of it and itself, is an exact copy that the runtime does not remove.
    /// `value` is the form that the model's `tensor` has at this place.
    ValueId addGuard(ValueId tensor, ValueId value, ValueId result = {})
    {
        if (!result)
            result = m_editor.addValue(m_editor[value].name + "_guarded", m_editor[value].type);
        const std::string op = m_plan.target.guard.empty() ? "Sum" : m_plan.target.guard;
        // Where the backend would leave that operator to the CPU, a Concat of the one tensor serves.
        const std::size_t rank = m_graph[tensor].shape.value_or(Shape()).size();
        if (rank > m_plan.target.highestRankOf(op).value_or(rank))
            return m_editor.compute("Concat", {value}, result, {{"axis", std::int64_t{0}}});
        return m_editor.compute(op, std::vector(op == "Sum" ? 1 : 2, value), result);
    }

    ValueId addHalf(ValueId value)
    {
        const std::optional<Tensor> constant = m_editor[value].constant;
        return constant
                   ? m_editor.addConstant(m_editor[value].name + "_float16", constant->converted(ElementType::Float16))
                   : m_editor.cast(value, ElementType::Float16);
    }

    const Value& valueOf(QuantizerId id) const { return m_graph[m_plan.quantizers[id].value]; }

    const Graph& m_graph;
    const Plan& m_plan;
    const Encodings& m_encodings;
    const std::map<QuantizerId, Tensor>& m_integers;
    GraphEditor m_editor;
    /// What a float32 reader of each tensor gets.
    IdVector<ValueId, ValueId> m_floats;
    /// The integers of each constant.
    IdVector<QuantizerId, ValueId> m_stored;
    IdVector<QuantizerId, ValueId> m_firstDequantized;
    std::map<ValueId, ValueId> m_halfResults;
    std::map<QuantizerId, std::int64_t> m_readersServed;
    ByScope<QuantizerId> m_dequantized;
    ByScope<ValueId> m_constants;
    ByScope<ValueId> m_widened;
    ByScope<ValueId> m_dynamic;
    ByScope<ValueId> m_guards;
    ByScope<ValueId> m_halves;
    ByScope<ValueId> m_halfConstants;
    ByScope<QuantizerId> m_halfPairs;
    ByScope<std::pair<ValueId, int>> m_shifted;
    std::map<std::tuple<ValueId, const Conditioning*, ScopeId>, ConditioningNodes> m_conditionings;
};

/// Where the model cannot be converted, or may not be, ONNX Runtime's own Q and DQ serve for 16 bits.
Graph withWideTypes(const Graph& graph, bool hasBlocksOr4Bits, std::int64_t lastOpset)
{
    try {
        if (lastOpset < wideTypesOpset)
            throw Error("the highest allowed is {}", lastOpset);
        return convertOpset(inferShapes(graph), wideTypesOpset);
    } catch (const Error& error) {
        if (hasBlocksOr4Bits)
            throw Error("4-bit weights and blocks need opset {}, but {}", wideTypesOpset, error.what());
        GraphParts parts = graph.parts();
        parts.header.opsets.emplace(runtimeDomain, 1);
        for (Node& node : parts.nodes) {
            if (isQuantize(node) || isDequantize(node))
                node.domain = runtimeDomain;
        }
        return Graph(std::move(parts));
    }
}

/// Raises the opset if the types need that.
Graph withSufficientOpset(const Graph& graph, const Plan& plan, std::int64_t lastOpset)
{
    const bool hasBlocksOr4Bits =
        std::ranges::any_of(graph.values(),
                            [](const Value& value) { return isInteger(value.type) && bitsOf(value.type) == 4; }) ||
        std::ranges::any_of(graph.nodes(),
                            [](const Node& node) { return isDequantize(node) && node.findAttribute("block_size"); });
    const auto has16Bits = [&](const Node& node) {
        return (isQuantize(node) || isDequantize(node)) && bitsOf(graph[node.input(2)].type) == 16;
    };
    if (graph.opset() < wideTypesOpset && (hasBlocksOr4Bits || std::ranges::any_of(graph.nodes(), has16Bits)))
        return withWideTypes(graph, hasBlocksOr4Bits, lastOpset);
    if (graph.opset() < float8Opset && std::ranges::any_of(plan.quantizers, &Quantizer::needsFloat8Opset))
        return convertOpset(inferShapes(graph), float8Opset);
    return graph;
}

KernelsByNode kernelsOf(const Graph& tidied, const Plan& plan)
{
    KernelsByNode kernels;
    for (const NodeId id : tidied.nodes().ids()) {
        const NodePlan& planned = plan.nodes[id];
        if (!planned.kernel.empty() && !planned.foldedInto && plan.target.hasOperatorForm &&
            (plan.form == Form::Operators || planned.mode != Mode::Static))
            kernels[tidied[id].name] = {planned.kernel, planned.mode};
    }
    return kernels;
}

} // namespace

Graph QuantizationParameters::fittedGraph() const
{
    GraphParts parts = floats.parts();
    for (const auto& [id, tensor] : fitted)
        parts.values[id].constant = tensor;
    return Graph(std::move(parts));
}

Graph QuantizationParameters::roundedGraph(const Plan& plan) const
{
    GraphParts parts = fittedGraph().parts();
    for (const auto& [id, stored] : integers) {
        const Quantizer& quantizer = plan.quantizers[id];
        parts.values[quantizer.value].constant =
            quantizer.conditioned.restored(dequantized(stored, encodings[id]), *floats.constantOf(quantizer.value));
    }
    return Graph(std::move(parts));
}

Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics)
{
    plan.requireUsable();
    return quantize(plan, {.floats = model.tidied(),
                           .encodings = computeEncodings(model.tidied(), plan, recipe, statistics),
                           .calibration = statistics.data});
}

Quantization quantize(const Plan& plan, QuantizationParameters numbers)
{
    plan.requireUsable();
    // A method may have chosen other scales since they were first rounded.
    roundHalfScales(plan, numbers.encodings);
    const Graph tidied = numbers.fittedGraph();
    Writer writer(tidied, plan, numbers);
    std::map<ValueId, std::string> names;
    for (const ValueId id : activationsOf(tidied))
        names[id] = writer.counterpartName(id);
    if (numbers.calibration.isRandom)
        writer.editor().header().metadata.emplace_back("quantscope.calibration", "random data");
    const Graph qdq = std::move(writer.editor()).finish();
    const KernelsByNode kernels = kernelsOf(tidied, plan);
    const Graph lowered = storeConstantsOnce(lowerToKernels(qdq, kernels));
    Quantization result{std::move(numbers), withSufficientOpset(lowered, plan, plan.lastOpset.value_or(wideTypesOpset)),
                        IdVector<ValueId, ValueId>(tidied.values().size())};
    try {
        if (!kernels.empty())
            result.withQdq = withSufficientOpset(qdq, plan, wideTypesOpset);
    } catch (const Error&) {
        // The integer operators needed no newer opset, so they simulate themselves.
        result.withQdq.reset();
    }
    result.withHalfArithmetic = withTargetArithmetic(result.simulated(), plan.target);
    result.halfCounterparts = result.counterparts;
    for (const auto& [id, name] : names) {
        result.counterparts[id] = result.simulated().findValue(name);
        result.halfCounterparts[id] = result.measured().findValue(name);
    }
    return result;
}

} // namespace quantscope
