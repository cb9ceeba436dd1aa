// Gives every integer node a DQ on each data input and a Q on each output, which is the pattern that runtimes
// fuse. A reader that needs another type gets a further Q and DQ behind the producer's.

#include "core/plan/steps.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

using Role = Quantizer::Role;

class Placer {
public:
    Placer(const Graph& graph, const Recipe& recipe, const TypesByPrecision& types, Plan& plan)
        : m_graph(graph), m_recipe(recipe), m_types(types), m_plan(plan)
    {
    }

    void run()
    {
        for (const NodeId id : m_graph.main().nodes) {
            if (isInteger(m_plan.nodes[id].precision))
                placeAround(id);
        }
        for (const NodeId id : m_graph.nodes().ids()) {
            feedRemainingSlots(id);
            if (m_graph[id].is("Concat") && isInteger(m_plan.nodes[id].precision))
                shareRangeOfConcat(id);
        }
    }

private:
    void placeAround(NodeId id)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        const Kernel* kernel = m_plan.target.kernelFor(node, planned.precision, m_graph.opset());
        if (planned.foldedInto) {
            planned.kernel = m_plan.nodes[planned.foldedInto].kernel;
        } else {
            planned.kernel = kernel ? kernel->name : "";
            for (const std::size_t slot : floatDataSlots(m_graph, node))
                planned.feeds[slot].quantizer = quantizerForSlot(id, slot);
        }

        if (absorbedClampOf(m_graph, m_plan, node.output()))
            return;
        if (kernel && !kernel->floatOutput.empty() && !hasIntegerReader(node.output())) {
            planned.kernel = kernel->floatOutput;
            return;
        }
        for (const ValueId output : node.outputs) {
            if (output && m_graph[output].type == ElementType::Float32)
                m_plan.values[output].produced = m_plan.quantizers.add(outputQuantizer(id, output, kernel));
        }
    }

    Quantizer outputQuantizer(NodeId id, ValueId output, const Kernel* kernel) const
    {
        const Node& node = m_graph[id];
        const NodePlan& planned = m_plan.nodes[id];
        Quantizer quantizer{Role::Activation, output, m_types.at(planned.precision).activations, output};
        if (behaviourOf(node) == Behaviour::Rearranging) {
            const Quantizer& input = m_plan.quantizers[planned.feeds[0].quantizer];
            quantizer.rangeOf = input.rangeOf;
            quantizer.bounds = input.bounds;
            quantizer.fixedRange = input.fixedRange;
        } else if (behaviourOf(node) == Behaviour::Clamp) {
            quantizer.bounds = clampBounds(m_graph, node);
        } else if (kernel) {
            quantizer.fixedRange = kernel->outputRange;
        }
        return quantizer;
    }

    QuantizerId quantizerForSlot(NodeId id, std::size_t slot)
    {
        const Node& node = m_graph[id];
        const ValueId value = node.inputs[slot];
        const bool isConstant = m_graph.constantOf(value) != nullptr;
        if (isConstant && behaviourOf(node) == Behaviour::Layer && slot > 0)
            return addOther(slot == weightSlot ? weightQuantizer(id) : biasQuantizer(id));

        const ElementType type = m_types.at(m_plan.nodes[id].precision).activations;
        const Role role = isConstant ? Role::Constant : Role::Activation;
        const auto fits = [&](QuantizerId existing) {
            return existing && m_plan.quantizers[existing].role == role && m_plan.quantizers[existing].type == type;
        };
        const ValuePlan& planned = m_plan.values[value];
        if (fits(planned.produced))
            return planned.produced;
        const auto other = std::ranges::find_if(planned.others, fits);
        return other != planned.others.end() ? *other : addOther({role, value, type, value});
    }

    Quantizer weightQuantizer(NodeId id) const
    {
        const Node& layer = m_graph[id];
        const Precision precision = m_plan.nodes[id].precision;
        const IntegerSupport& support = m_plan.target.integers.at(precision);
        const Dims& dims = m_graph.constantOf(layer.inputs[weightSlot])->dims();
        Quantizer quantizer{Role::Weight, layer.inputs[weightSlot], m_types.at(precision).weights};
        if (m_recipe.perChannel)
            quantizer.axis = channelAxis(layer, dims);
        if (quantizer.type == ElementType::Int8 && !(support.depthwiseIsUnlimited && isDepthwise(layer, dims)))
            quantizer.limit = support.int8WeightLimit;
        return quantizer;
    }

    Quantizer biasQuantizer(NodeId id) const
    {
        Quantizer quantizer{Role::Bias, m_graph[id].inputs[biasSlot], ElementType::Int32};
        quantizer.input = m_plan.nodes[id].feeds[0].quantizer;
        quantizer.weight = m_plan.nodes[id].feeds[weightSlot].quantizer;
        if (m_plan.quantizers[quantizer.weight].axis)
            quantizer.axis = std::ssize(m_graph.constantOf(quantizer.value)->dims()) - 1;
        return quantizer;
    }

    QuantizerId addOther(const Quantizer& quantizer)
    {
        return m_plan.values[quantizer.value].others.emplace_back(m_plan.quantizers.add(quantizer));
    }

    bool hasIntegerReader(ValueId value) const
    {
        return std::ranges::any_of(m_graph[value].uses,
                                   [&](const Use& use) { return isInteger(m_plan.nodes[use.node].precision); });
    }

    /// Float nodes, and parameters, get a tensor the way that its producer leaves it.
    void feedRemainingSlots(NodeId id)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        const bool isHalf = planned.precision == Precision::Float16;
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const ValueId input = node.inputs[slot];
            Feed& feed = planned.feeds[slot];
            if (input && !feed.quantizer) {
                feed.quantizer = m_plan.values[input].produced;
                feed.isHalf = isHalf && m_graph[input].type == ElementType::Float32 && followsNodeType(node, slot);
            }
        }
        for (const ValueId output : node.outputs) {
            if (output)
                m_plan.values[output].isHalf = isHalf && m_graph[output].type == ElementType::Float32;
        }
    }

    /// An input that only the Concat reads is rounded straight to the Concat's grid, and so once, not twice.
    void shareRangeOfConcat(NodeId id)
    {
        const Node& concat = m_graph[id];
        const NodePlan& planned = m_plan.nodes[id];
        const QuantizerId output = m_plan.values[concat.output()].produced;
        // A range that replaces a Relu can only grow to the Concat's if every input has the same bounds.
        const std::optional<Range> bounds = m_plan.quantizers[planned.feeds[0].quantizer].bounds;
        const auto hasSameBounds = [&](const Feed& feed) { return m_plan.quantizers[feed.quantizer].bounds == bounds; };
        if (!output || !std::ranges::all_of(planned.feeds, hasSameBounds))
            return;
        for (const Feed& feed : planned.feeds) {
            Quantizer& input = m_plan.quantizers[feed.quantizer];
            const NodeId producer = m_graph[input.value].producer;
            const bool isOwnRange = input.rangeOf == input.value && !input.fixedRange;
            if (isOwnRange && m_graph.soleReader(input.value) == id && !(producer && m_graph[producer].is("Concat")))
                input.rangeOf = concat.output();
        }
    }

    const Graph& m_graph;
    const Recipe& m_recipe;
    const TypesByPrecision& m_types;
    Plan& m_plan;
};

} // namespace

void placeQuantizers(const Graph& graph, const Recipe& recipe, const TypesByPrecision& types, Plan& plan)
{
    Placer(graph, recipe, types, plan).run();
}

} // namespace quantscope
