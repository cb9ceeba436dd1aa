// ONNX Runtime's CPU provider runs most float16 nodes in float32, and drops the casts between two such nodes. A device
// rounds every result. Some devices do that to float32 nodes too. So each of those nodes is given float32 tensors here,
// with a Cast to float16 and back on each input and result, which the runtime keeps. What an integer kernel does
// otherwise than its Q/DQ nodes say is written out here too.

#include "core/export/target_arithmetic.h"

#include "core/base/contains.h"
#include "core/graph/graph_editor.h"
#include "core/numeric/rounding_nodes.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/ops/signal_paths.h"
#include "core/target/fallbacks.h"
#include "core/validation/fusion.h"
#include "core/validation/stored_encodings.h"

namespace quantscope {
namespace {

class ArithmeticWriter {
public:
    /// `graph` needs its types.
    ArithmeticWriter(const Graph& graph, const Target& target)
        : m_graph(graph), m_target(target), m_editor(graph), m_isRounded(graph.values().size(), false)
    {
    }

    std::optional<Graph> run() &&
    {
        const IdVector<NodeId, bool> isNarrowed = float32NodesInHalf();
        for (const NodeId id : m_graph.order()) {
            m_editor.moveTo(m_graph[id].scope, m_graph[id].origins);
            if (isNarrowed[id] || isHalfNode(m_graph[id])) {
                roundAround(id, isNarrowed[id]);
            } else {
                convertComputedWeight(id);
                dropLowBitsOfSums(id);
            }
        }
        return m_hasChanged ? std::optional(std::move(m_editor).finish()) : std::nullopt;
    }

private:
    bool hasType(ValueId id, ElementType type) const { return id && m_graph[id].type == type; }

    /// Other operators may name their type in an attribute.
    bool isHalfNode(const Node& node) const
    {
        const auto isHalf = [&](ValueId id) { return hasType(id, ElementType::Float16); };
        const bool takesAnyFloat = behaviourOf(node) != Behaviour::Opaque ||
                                   ((isQuantize(node) || isDequantize(node)) && !node.findAttribute("output_dtype"));
        return takesAnyFloat && std::ranges::any_of(node.inputs, isHalf);
    }

    IdVector<NodeId, bool> float32NodesInHalf() const
    {
        IdVector<NodeId, bool> isNarrowed(m_graph.nodes().size(), false);
        if (!m_target.runsFloat32AsFloat16)
            return isNarrowed;
        const IdVector<NodeId, bool> runs = nodesDependingOnSamples(m_graph);
        const IdVector<NodeId, std::optional<Message>> fallbacks = predictFallbacks(m_graph, m_target);
        const auto isFloat32 = [&](ValueId id) { return hasType(id, ElementType::Float32); };
        const auto isPlainFloat32 = [&](ValueId id) { return isFloat32(id) && !dequantizerOf(m_graph, id); };
        std::set<NodeId> foldedClamps;
        for (const NodeId id : m_graph.order()) {
            const Node& node = m_graph[id];
            if (!runs[id] || fallbacks[id] || isQuantize(node) || isDequantize(node) || !node.bodies().empty())
                continue;
            const Fusion fusion = predictFusion(m_graph, m_target, id);
            foldedClamps.insert(fusion.clamp);
            // A comparison reads the integers themselves.
            const bool touchesFloats =
                std::ranges::any_of(node.outputs, isFloat32) || std::ranges::any_of(node.inputs, isPlainFloat32);
            isNarrowed[id] = !fusion.kernel && !foldedClamps.contains(id) && touchesFloats;
        }
        return isNarrowed;
    }

    ValueId roundedToHalf(ValueId id, ValueId result = {})
    {
        return m_editor.cast(m_editor.cast(id, ElementType::Float16), ElementType::Float32, result);
    }

    /// The tensor's float16 values, as float32.
    ValueId widened(ValueId id)
    {
        if (m_isRounded[id])
            return id;
        ValueId& wide = m_widened[{id, m_editor.scope()}];
        if (wide)
            return wide;
        if (const Tensor* constant = m_graph.constantOf(id)) {
            const Tensor values = roundedTo(constant->converted(ElementType::Float32), NumberFormat::float16());
            return wide = m_editor.addConstant(m_graph[id].name + "_rounded", values);
        }
        return wide = hasType(id, ElementType::Float16) ? m_editor.cast(id, ElementType::Float32) : roundedToHalf(id);
    }

    void roundAround(NodeId id, bool isNarrowed)
    {
        m_hasChanged = true;
        const Node& node = m_graph[id];
        const bool isCast = infoOf(node).movement == Movement::Convert;
        const auto isAffected = [&](ValueId value) {
            return (hasType(value, ElementType::Float16) && isHalfNode(node)) ||
                   (isNarrowed && hasType(value, ElementType::Float32));
        };
        for (std::size_t slot = 0; slot < node.inputs.size() && !isCast; ++slot) {
            if (isAffected(node.inputs[slot]) &&
                (followsNodeType(node, slot) || hasType(node.inputs[slot], ElementType::Float16))) {
                const ValueId wide = widened(node.inputs[slot]);
                m_editor[id].inputs[slot] = wide;
            }
        }
        if (const BackendOperator* known = m_target.operatorOf(node);
            known && known->dividesByReciprocal && isAffected(node.input(1))) {
            const ValueId reciprocal = roundedToHalf(
                m_editor.derive("Reciprocal", {m_editor[id].inputs[1]}, "_reciprocal", ElementType::Float32));
            m_editor[id].op = "Mul";
            m_editor[id].inputs[1] = reciprocal;
        }
        for (const ValueId result : node.outputs) {
            if (isAffected(result))
                roundResult(id, result);
        }
    }

    void roundResult(NodeId id, ValueId result)
    {
        const ValueId exact = m_editor.addValue(m_graph[result].name + "_exact", ElementType::Float32);
        std::ranges::replace(m_editor[id].outputs, result, exact);
        m_isRounded[result] = hasType(result, ElementType::Float32);
        if (m_isRounded[result])
            roundedToHalf(exact, result);
        else
            m_editor.cast(exact, ElementType::Float16, result);
    }

    /// Another tool may leave it to the runtime to give a kernel's second input the type that the kernel needs.
    void convertComputedWeight(NodeId id)
    {
        const ValueId input = m_graph[id].input(weightSlot);
        const std::optional<Encoding> given = isMatrixProduct(m_graph[id]) ? encodingBefore(input) : std::nullopt;
        const Kernel* kernel =
            given && !isStored(m_graph, input) ? predictFusion(m_graph, m_target, id).kernel : nullptr;
        if (!given || !kernel || !kernel->convertsComputedWeight ||
            kernel->computedWeight.value_or(given->type) == given->type)
            return;
        m_hasChanged = true;
        const Encoding narrow = encodeRange(given->range(), kernel->computedWeight.value_or(given->type));
        RoundingNodes nodes(m_editor, m_graph[input].name, narrow);
        const ValueId converted = nodes.dequantize(nodes.quantize(input));
        m_editor[id].inputs[weightSlot] = converted;
    }

    std::optional<Encoding> encodingBefore(ValueId id) const
    {
        const Node* conversion = id ? dequantizerOf(m_graph, id) : nullptr;
        return conversion ? encodingOf(m_graph, *conversion) : std::nullopt;
    }

    /// A product of two 16-bit numbers fills a 32-bit sum, so the kernel keeps only the bits above the lowest 16.
    void dropLowBitsOfSums(NodeId id)
    {
        const Node& node = m_graph[id];
        if (!m_target.splitsWideWeights || behaviourOf(node) != Behaviour::Layer)
            return;
        const std::optional<Encoding> input = encodingBefore(node.input(0));
        const std::optional<Encoding> weight = encodingBefore(node.input(weightSlot));
        if (!input || !weight || weight->type != ElementType::Int16 || weight->blockSize > 0 ||
            !isStored(m_graph, node.input(weightSlot)))
            return;
        const Kernel* kernel = predictFusion(m_graph, m_target, id).kernel;
        if (!kernel || (weight->axis && contains(kernel->perTensorWeights, weight->type)))
            return;
        std::vector<float> steps = weight->scales;
        for (float& step : steps)
            step *= 0x1p16F * input->scales.front();
        // A convolution's channels are followed by as many axes as its filters have.
        Dims dims{std::ssize(steps)};
        if (const std::optional<Shape>& filters = m_graph[node.input(weightSlot)].shape; filters && isConvolution(node))
            dims.resize(filters->size() - 1, 1);

        m_hasChanged = true;
        const ValueId result = node.output();
        const ValueId exact = m_editor.addValue(m_graph[result].name + "_exact", ElementType::Float32);
        m_editor[id].outputs = {exact};
        const ValueId step =
            m_editor.addConstant(m_graph[result].name + "_step", Tensor::fromFloats(dims, std::move(steps)));
        const ValueId inSteps = m_editor.derive("Div", {exact, step}, "_steps", ElementType::Float32);
        const ValueId whole = m_editor.derive("Floor", {inSteps}, "_whole", ElementType::Float32);
        m_editor.compute("Mul", {whole, step}, result);
    }

    const Graph& m_graph;
    const Target& m_target;
    GraphEditor m_editor;
    /// It is float32, and holds only values that float16 has.
    IdVector<ValueId, bool> m_isRounded;
    std::map<std::pair<ValueId, ScopeId>, ValueId> m_widened;
    bool m_hasChanged = false;
};

} // namespace

std::optional<Graph> withTargetArithmetic(const Graph& graph, const Target& target)
{
    const auto isHalf = [](const Value& value) { return value.type == ElementType::Float16; };
    if (!target.runsFloat32AsFloat16 && !target.splitsWideWeights && target.operators.empty() &&
        std::ranges::none_of(graph.values(), isHalf))
        return std::nullopt;
    const Graph typed = inferShapes(graph);
    return ArithmeticWriter(typed, target).run();
}

} // namespace quantscope
