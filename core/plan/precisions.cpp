// Decides each node's precision, in graph order. A mark is honoured wherever the operator allows it. Without one:
//  - a layer with a kernel is integer;
//  - a rearranging node, Relu or Clip follows an integer input, which costs no accuracy;
//  - other nodes with a kernel are integer where that saves conversions, up to the last layer.

#include "core/plan/data_flow.h"
#include "core/plan/steps.h"
#include "core/target/operators.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr float largestHalf = 65504;
/// Beyond this, a constant is a mask such as the lowest float, beside which all data would round to zero.
constexpr float largestQuantizable = 1e30F;

class Chooser {
public:
    Chooser(const Graph& graph, const Recipe& recipe, Plan& plan)
        : m_graph(graph), m_recipe(recipe), m_plan(plan), m_flow(graph)
    {
    }

    void run()
    {
        for (const NodeId id : m_graph.nodes().ids())
            m_plan.nodes[id].reason = Reason::InsideBody;
        for (const NodeId id : m_graph.main().nodes) {
            NodePlan& planned = m_plan.nodes[id];
            std::tie(planned.precision, planned.reason) = planned.rule ? byMark(id, *planned.rule) : byDefault(id);
            if (isInteger(planned.precision) && foldingTarget(id) &&
                m_plan.nodes[foldingTarget(id)].precision == planned.precision)
                planned.foldedInto = foldingTarget(id);
        }
    }

private:
    using Choice = std::pair<Precision, Reason>;

    Choice byMark(NodeId id, std::size_t rule) const
    {
        const Precision wanted = m_recipe.rules[rule].precision;
        const std::optional<Reason> refusal = refusalOf(id, wanted);
        if (refusal && (wanted != Precision::Float32 || refusal == Reason::NotData))
            return {Precision::Float32, *refusal};
        return {wanted, Reason::Marked};
    }

    Choice byDefault(NodeId id) const
    {
        const Node& node = m_graph[id];
        const Precision usual = m_plan.defaultPrecision;
        if (const std::optional<Reason> refusal = refusalOf(id, usual))
            return {Precision::Float32, *refusal};

        const Precision arriving = precisionOf(node.input(0));
        const bool follows =
            behaviourOf(node) == Behaviour::Rearranging ? isWelcome(node, arriving) : !!foldingTarget(id);
        if (isInteger(arriving) && follows)
            return {arriving, Reason::FollowsInput};
        if (m_plan.target.integers.at(usual).everyOperator)
            return {usual, Reason::Default};
        if (!isWelcome(node, usual))
            return {Precision::Float32, Reason::NoKernel};
        if (behaviourOf(node) == Behaviour::Layer)
            return {usual, Reason::Default};
        if (!savesConversions(node))
            return {Precision::Float32, Reason::FloatInput};
        return m_flow.precedesLayer(id) ? Choice(usual, Reason::Default)
                                        : Choice(Precision::Float32, Reason::AfterLastLayer);
    }

    /// Why the node cannot have this precision, if it cannot.
    std::optional<Reason> refusalOf(NodeId id, Precision precision) const
    {
        const Node& node = m_graph[id];
        const auto mayBeFloat = [&](ValueId value) {
            return isFloat(m_graph[value].type) || m_graph[value].type == ElementType::Undefined;
        };
        if (!m_flow.carriesData(id) || std::ranges::none_of(node.dependencies(), mayBeFloat))
            return Reason::NotData;
        if (behaviourOf(node) == Behaviour::Opaque)
            return Reason::UnknownOperator;
        const auto hasOtherType = [&](ValueId value) { return mayBeFloat(value) && !isFloat32(value); };
        if (!isFloat32(node.output()) || std::ranges::any_of(node.dependencies(), hasOtherType))
            return Reason::NotFloat32;
        if (isInteger(precision) && behaviourOf(node) == Behaviour::Layer && !hasUsableBias(node))
            return Reason::UnusableBias;
        if (precision != Precision::Float32 && hasExtremeConstant(node, precision))
            return Reason::ExtremeConstant;
        return std::nullopt;
    }

    bool hasUsableBias(const Node& layer) const
    {
        if (!layer.input(biasSlot))
            return true;
        const Tensor* bias = m_graph.constantOf(layer.input(biasSlot));
        if (!bias || bias->dims().empty() || layer.attribute("alpha", 1.0F) != 1 || layer.attribute("beta", 1.0F) != 1)
            return false;
        const auto length = static_cast<std::int64_t>(bias->size());
        const Tensor* weight = m_graph.constantOf(layer.input(weightSlot));
        return bias->dims().back() == length && (!weight || outputChannels(layer, weight->dims()) == length);
    }

    bool hasExtremeConstant(const Node& node, Precision precision) const
    {
        // Infinities survive in float16, and NaN fails every comparison.
        const auto isExtreme = [&](float value) {
            return isInteger(precision) ? !(std::abs(value) <= largestQuantizable)
                                        : std::abs(value) > largestHalf && !std::isinf(value);
        };
        return std::ranges::any_of(floatDataSlots(m_graph, node), [&](std::size_t slot) {
            const Tensor* constant = m_graph.constantOf(node.inputs[slot]);
            // Reading every weight would slow the preview; encoding refuses a weight that is not finite.
            const bool isWeight = behaviourOf(node) == Behaviour::Layer && slot == weightSlot && isInteger(precision);
            return constant && !isWeight && std::ranges::any_of(constant->floats(), isExtreme);
        });
    }

    bool savesConversions(const Node& node) const
    {
        std::size_t integerInputs = 0;
        std::size_t floatInputs = 0;
        for (const std::size_t slot : floatDataSlots(m_graph, node)) {
            if (!m_graph.constantOf(node.inputs[slot]))
                ++(isInteger(precisionOf(node.inputs[slot])) ? integerInputs : floatInputs);
        }
        return integerInputs > 0 && (floatInputs == 0 || feedsLayer(node.output()));
    }

    /// Directly, or through a Relu or Clip.
    bool feedsLayer(ValueId value) const
    {
        const NodeId next = m_graph.soleReader(value);
        if (next && behaviourOf(m_graph[next]) == Behaviour::Clamp)
            value = m_graph[next].output();
        return std::ranges::any_of(m_graph[value].uses, [&](const Use& use) {
            const std::optional<std::size_t> rule = m_plan.nodes[use.node].rule;
            return behaviourOf(m_graph[use.node]) == Behaviour::Layer &&
                   (rule ? isInteger(m_recipe.rules[*rule].precision)
                         : isWelcome(m_graph[use.node], m_plan.defaultPrecision));
        });
    }

    /// The node whose output range could replace this Relu or Clip.
    NodeId foldingTarget(NodeId id) const
    {
        const Node& node = m_graph[id];
        if (behaviourOf(node) != Behaviour::Clamp || !clampBounds(m_graph, node) ||
            m_graph.soleReader(node.input(0)) != id)
            return {};
        const NodeId producer = m_graph[node.input(0)].producer;
        if (!producer || m_graph[producer].outputs.size() != 1)
            return {};
        const Behaviour behaviour = behaviourOf(m_graph[producer]);
        return behaviour == Behaviour::Layer || behaviour == Behaviour::Arithmetic ? producer : NodeId();
    }

    bool isWelcome(const Node& node, Precision precision) const
    {
        return m_plan.target.kernelFor(node, precision, m_graph.opset()) ||
               (precision == m_plan.defaultPrecision && m_plan.target.integers.at(precision).everyOperator);
    }

    bool isFloat32(ValueId value) const { return value && m_graph[value].type == ElementType::Float32; }

    Precision precisionOf(ValueId value) const
    {
        return value && m_graph[value].producer ? m_plan.nodes[m_graph[value].producer].precision : Precision::Float32;
    }

    const Graph& m_graph;
    const Recipe& m_recipe;
    Plan& m_plan;
    DataFlow m_flow;
};

} // namespace

void choosePrecisions(const Graph& graph, const Recipe& recipe, Plan& plan)
{
    Chooser(graph, recipe, plan).run();
}

} // namespace quantscope
