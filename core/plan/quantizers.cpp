// Gives every integer node a DQ on each data input and a Q on each output, which is the pattern that runtimes
// fuse. A reader that needs another type gets a further Q and DQ behind the producer's.

#include "core/plan/steps.h"
#include "core/target/operators.h"

#include "core/base/contains.h"
#include "core/base/error.h"
#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

using Role = Quantizer::Role;

/// A constant's override may also say that it has one scale.
bool isSameGrid(const Quantizer& one, const Quantizer& other)
{
    TensorOverride given = other.given.value_or(TensorOverride());
    given.isPerTensor = false;
    return one.given == given;
}

class Placer {
public:
    explicit Placer(const Planning& planning) : m_planning(planning), m_graph(planning.graph), m_plan(planning.plan) {}

    void run()
    {
        for (const NodeId id : m_graph.order()) {
            if (m_plan.nodes[id].isStatic())
                placeAround(id);
            else if (isQuantized(m_plan.nodes[id].precision))
                placeOnWeights(id);
        }
        for (const NodeId id : m_graph.nodes().ids()) {
            feedRemainingSlots(id);
            if (infoOf(m_graph[id]).movement == Movement::Join && m_plan.nodes[id].isStatic()) {
                shareRangeOfConcat(id);
                convertForConcat(id);
            }
        }
    }

private:
    void placeOnWeights(NodeId id)
    {
        NodePlan& planned = m_plan.nodes[id];
        if (planned.storesWeightsOnly) {
            for (const LearntWeight& weight : weightsToStore(m_planning, id))
                planned.feeds[weight.slot].quantizer = addOther(storageQuantizer(m_planning, id, weight));
        } else {
            for (const std::size_t slot : storedWeightSlots(m_graph, m_graph[id]))
                planned.feeds[slot].quantizer = addOther(weightQuantizer(m_planning, id, slot));
        }
        planned.feeds[0].isDynamic = planned.mode == Mode::Dynamic && behaviourOf(m_graph[id]) == Behaviour::Layer;
        chooseKernel(id);
    }

    void placeAround(NodeId id)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        if (planned.foldedInto) {
            planned.kernel = m_plan.nodes[planned.foldedInto].kernel;
        } else {
            for (const std::size_t slot : slotsToQuantize(id))
                planned.feeds[slot].quantizer = quantizerForSlot(id, slot);
            chooseKernel(id);
        }
        if (m_plan.target.quantizesInputsOnly || absorbedClampOf(m_graph, m_plan, node.output()))
            return;
        const Kernel* kernel = planned.kernel.empty() || planned.foldedInto ? nullptr : m_planning.kernelOf(id);
        if (kernel && !kernel->floatOutput.empty() && (planned.conditioning || !needsIntegers(node.output()))) {
            planned.kernel = kernel->floatOutput;
            return;
        }
        for (const ValueId output : node.outputs) {
            if (output && m_graph[output].type == ElementType::Float32)
                m_plan.values[output].produced = m_plan.quantizers.add(outputQuantizer(id, output, kernel));
        }
    }

    /// It takes a weight and a bias as a layer does.
    bool isWeighted(NodeId id) const
    {
        const Kernel* kernel = m_planning.kernelOf(id);
        return behaviourOf(m_graph[id]) == Behaviour::Layer ||
               (kernel && kernel->isWeighted && m_graph.constantOf(m_graph[id].input(weightSlot)));
    }

    std::vector<std::size_t> slotsToQuantize(NodeId id) const
    {
        const Node& node = m_graph[id];
        // A bias is added behind the scales of the tokens.
        const bool scalesTokens = m_plan.nodes[id].conditioning && m_plan.nodes[id].conditioning->scalesTokens;
        if (isWeighted(id))
            return m_graph.constantOf(node.input(biasSlot)) && !m_plan.target.hasFloatBias && !scalesTokens
                       ? std::vector<std::size_t>{0, weightSlot, biasSlot}
                       : std::vector<std::size_t>{0, weightSlot};
        std::vector<std::size_t> slots = floatDataSlots(m_graph, node);
        // The layer before an Add goes on into it, so only the residual is rounded.
        const auto bare = std::ranges::find_if(slots, [&](std::size_t slot) {
            const NodeId producer = m_graph[node.inputs[slot]].producer;
            return m_plan.target.quantizesInputsOnly && infoOf(node).algebra == Algebra::Sum && producer &&
                   m_plan.nodes[producer].isStatic() && hasWeights(m_graph[producer]) &&
                   m_graph.soleConsumer(node.inputs[slot]);
        });
        if (bare != slots.end())
            slots.erase(bare);
        return slots;
    }

    void chooseKernel(NodeId id)
    {
        NodePlan& planned = m_plan.nodes[id];
        const Kernel* kernel = m_planning.kernelOf(id);
        for (const InputEdge& edge : planned.feeds) {
            if (edge.quantizer && m_plan.quantizers[edge.quantizer].role == Role::Weight)
                planned.setWeights(m_plan.quantizers[edge.quantizer].format());
        }
        if (!kernel)
            return;
        planned.kernel = kernel->name;
        for (std::size_t slot = 0; slot < planned.feeds.size(); ++slot) {
            const QuantizerId input = planned.feeds[slot].quantizer;
            if (!input)
                continue;
            if (std::optional<Diagnostic> obstacle = obstacleOf(id, slot, *kernel, m_plan.quantizers[input])) {
                planned.loseKernel(std::move(*obstacle));
                return;
            }
        }
    }

    std::optional<Diagnostic> obstacleOf(NodeId id, std::size_t slot, const Kernel& kernel,
                                         const Quantizer& input) const
    {
        if (!m_plan.nodes[id].isStatic() || (isWeighted(id) && slot == weightSlot && input.role == Role::Weight))
            return weightObstacle(m_planning, id, kernel, input);
        if (slot == 0 && !kernel.activations.empty() && !contains(kernel.activations, input.type))
            return Diagnostic{codes::kernelInputFormat, Message("{} takes {} activations, not {}", kernel.name,
                                                                listed(kernel.activations), nameOf(input.type))};
        if (input.role != Role::Bias && (input.axis || input.type != typeForSlot(id, slot)))
            return Diagnostic{codes::kernelInputFormat,
                              Message("{} takes inputs of one type, each with one scale", kernel.name)};
        return std::nullopt;
    }

    Quantizer activation(Role role, ValueId value, ElementType type) const
    {
        Quantizer quantizer{role, value, type, value};
        quantizer.isSymmetric = m_plan.target.isSymmetric || !isInteger(type);
        applyOverride(m_planning, quantizer);
        return quantizer;
    }

    Quantizer outputQuantizer(NodeId id, ValueId output, const Kernel* kernel)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        Quantizer quantizer = activation(Role::Activation, output, planned.activations);
        const bool isSetByUser =
            quantizer.given && (quantizer.given->hasNumbers() || quantizer.given->isSymmetric.value_or(false));
        const auto loseKernel = [&](Code code, const Message& why) {
            if (kernel)
                planned.loseKernel({code, Message("{} {}", kernel->name, why)});
        };
        if (behaviourOf(node) == Behaviour::Rearranging) {
            const Quantizer& input = m_plan.quantizers[planned.feeds[0].quantizer];
            if (input.axis || input.type != quantizer.type || (isSetByUser && !isSameGrid(quantizer, input))) {
                loseKernel(codes::kernelSharedEncoding, Message("needs the same encoding on its input and its output"));
                return quantizer;
            }
            quantizer.rangeOf = input.rangeOf;
            quantizer.bounds = input.bounds;
            quantizer.fixedRange = input.fixedRange;
            quantizer.isSymmetric = input.isSymmetric;
            if (input.given)
                quantizer.given = input.given;
        } else if (behaviourOf(node) == Behaviour::Clamp) {
            quantizer.bounds = clampBounds(m_graph, node);
        } else if (kernel && kernel->outputRanges.contains(quantizer.type)) {
            const Range demanded = kernel->outputRanges.at(quantizer.type);
            const Range given =
                quantizer.given && quantizer.given->isComplete() ? quantizer.given->range(quantizer.type) : Range();
            // Tools differ on whether such a range ends at 1 or one step below.
            if (!isSetByUser)
                quantizer.fixedRange = demanded;
            else if (std::abs(given.low - demanded.low) + std::abs(given.high - demanded.high) >
                     (m_plan.target.needsKernels ? 1e-6 : 0.005))
                loseKernel(codes::kernelOutputRange, Message("demands a range of its own for its output"));
        }
        return quantizer;
    }

    ElementType typeForSlot(NodeId id, std::size_t slot) const
    {
        const Kernel* kernel = m_planning.kernelOf(id);
        return kernel && slot == weightSlot ? kernel->computedWeight.value_or(m_plan.nodes[id].activations)
                                            : m_plan.nodes[id].activations;
    }

    QuantizerId quantizerForSlot(NodeId id, std::size_t slot)
    {
        const ValueId value = m_graph[id].inputs[slot];
        const Tensor* constant = m_graph.constantOf(value);
        if (constant && isWeighted(id) && slot == biasSlot)
            return addBias(id);
        if (constant && isWeighted(id) && slot == weightSlot && !constant->dims().empty())
            return addOther(weightQuantizer(m_planning, id, slot));
        if (m_plan.nodes[id].conditioning)
            return conditionedInputOf(id);
        Quantizer wanted = activation(constant ? Role::Constant : Role::Activation, value, typeForSlot(id, slot));
        // The override of a shared table that this node cannot take is meant for the layer that reads it.
        if (constant && (wanted.axis || wanted.type != typeForSlot(id, slot)) &&
            std::ranges::any_of(m_graph[value].uses, [&](const Use& use) { return hasWeights(m_graph[use.node]); }))
            wanted = {Role::Constant, value, typeForSlot(id, slot), value};
        const auto fits = [&](QuantizerId existing) {
            const Quantizer* other = existing ? &m_plan.quantizers[existing] : nullptr;
            return other && other->role == wanted.role && other->type == wanted.type &&
                   (other->rangeOf == value || existing == m_plan.values[value].produced);
        };
        const ValuePlan& planned = m_plan.values[value];
        if (fits(planned.produced))
            return planned.produced;
        // A node that only moves values has its input rounded to the grid that an override gives its result.
        const TensorOverride* result =
            behaviourOf(m_graph[id]) == Behaviour::Rearranging ? m_planning.overrideOf(m_graph[id].output()) : nullptr;
        if (result && result->hasNumbers() && !wanted.given) {
            wanted = activation(wanted.role, m_graph[id].output(), wanted.type);
            wanted.value = value;
            return addOther(wanted);
        }
        if (planned.produced && changesOnlySign(m_plan.quantizers[planned.produced], wanted))
            return addOtherSign(m_plan.quantizers[planned.produced], wanted.type);
        const auto other = std::ranges::find_if(planned.others, fits);
        return other != planned.others.end() ? *other : addOther(wanted);
    }

    QuantizerId conditionedInputOf(NodeId id)
    {
        const NodePlan& planned = m_plan.nodes[id];
        QuantizerId& shared = m_conditionedInputs[{m_graph[id].input(0), planned.conditioning.get()}];
        if (!shared) {
            Quantizer quantizer = activation(Role::Activation, m_graph[id].input(0), planned.activations);
            quantizer.conditioned = {planned.conditioning};
            shared = m_plan.quantizers.add(quantizer);
        }
        return shared;
    }

    bool changesOnlySign(const Quantizer& produced, const Quantizer& wanted) const
    {
        return m_plan.target.needsKernels && isInteger(produced.type) && isInteger(wanted.type) &&
               bitsOf(produced.type) == bitsOf(wanted.type) && !produced.given && !wanted.given;
    }

    /// The same grid, so nothing is rounded twice. The HTP even skips such a conversion, whatever its scale says.
    QuantizerId addOtherSign(Quantizer quantizer, ElementType type)
    {
        for (const QuantizerId other : m_plan.values[quantizer.value].others) {
            if (m_plan.quantizers[other].type == type)
                return other;
        }
        quantizer.type = type;
        return addOther(quantizer);
    }

    /// None if the weight's scales do not run along the bias, which then stays float.
    QuantizerId addBias(NodeId id)
    {
        const Node& layer = m_graph[id];
        Quantizer quantizer{Role::Bias, layer.inputs[biasSlot], ElementType::Int32};
        quantizer.input = m_plan.nodes[id].feeds[0].quantizer;
        quantizer.weight = m_plan.nodes[id].feeds[weightSlot].quantizer;
        quantizer.isSymmetric = true;
        const Quantizer& weight = m_plan.quantizers[quantizer.weight];
        if (m_plan.quantizers[quantizer.input].axis || weight.blockSize > 0 ||
            (weight.axis && weight.axis != channelAxis(layer, m_graph.constantOf(weight.value)->dims())))
            return {};
        if (weight.axis)
            quantizer.axis = std::ssize(m_graph.constantOf(quantizer.value)->dims()) - 1;
        applyOverride(m_planning, quantizer);
        return addOther(quantizer);
    }

    QuantizerId addOther(const Quantizer& quantizer)
    {
        return m_plan.values[quantizer.value].others.emplace_back(m_plan.quantizers.add(quantizer));
    }

    bool needsIntegers(ValueId value) const
    {
        return m_planning.overrideOf(value) || std::ranges::any_of(m_graph[value].uses, [&](const Use& use) {
                   return m_plan.nodes[use.node].isStatic() && !m_plan.nodes[use.node].conditioning;
               });
    }

    /// Float nodes, and parameters, get a tensor the way that its producer leaves it.
    void feedRemainingSlots(NodeId id)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        const bool isHalf = planned.precision == Precision::Float16 || planned.hasHalfSurroundings;
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const ValueId input = node.inputs[slot];
            InputEdge& edge = planned.feeds[slot];
            if (edge.quantizer && planned.hasHalfSurroundings)
                m_plan.quantizers[edge.quantizer].hasHalfScale = true;
            if (input && !edge.quantizer) {
                edge.quantizer = m_plan.values[input].produced;
                edge.isHalf = isHalf && m_graph[input].type == ElementType::Float32 && followsNodeType(node, slot);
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
        const auto hasSameBounds = [&](const InputEdge& edge) {
            return m_plan.quantizers[edge.quantizer].bounds == bounds;
        };
        if (!output || m_plan.quantizers[output].given || !std::ranges::all_of(planned.feeds, hasSameBounds))
            return;
        for (const InputEdge& edge : planned.feeds) {
            Quantizer& input = m_plan.quantizers[edge.quantizer];
            const NodeId producer = m_graph[input.value].producer;
            const bool isOwnRange = input.rangeOf == input.value && !input.fixedRange && !input.given;
            const bool isJoined = producer && infoOf(m_graph[producer]).movement == Movement::Join;
            const QuantizerId produced = m_plan.values[input.value].produced;
            const bool keepsGrid =
                produced && produced != edge.quantizer && changesOnlySign(m_plan.quantizers[produced], input);
            if (isOwnRange && m_graph.soleConsumer(input.value) == id && !isJoined && !keepsGrid)
                input.rangeOf = concat.output();
        }
    }

    /// Writes out the conversion to the Concat's grid, where the backend would get that wrong on its own.
    void convertForConcat(NodeId id)
    {
        // In 16 bits the backend converts by way of floats.
        if (m_plan.target.isIntegerOnly && m_plan.nodes[id].precision == Precision::Int16)
            return;
        const QuantizerId output = m_plan.values[m_graph[id].output()].produced;
        for (InputEdge& edge : m_plan.nodes[id].feeds) {
            const Quantizer input = m_plan.quantizers[edge.quantizer];
            const NodeId producer = m_graph[input.value].producer;
            const BackendOperator* known = producer ? m_plan.target.operatorOf(m_graph[producer]) : nullptr;
            if (!output || !known || !known->needsGridOfConcat || edge.quantizer != m_plan.values[input.value].produced)
                continue;
            Quantizer converted = m_plan.quantizers[output];
            converted.value = input.value;
            edge.quantizer = addOther(converted);
        }
    }

    const Planning& m_planning;
    const Graph& m_graph;
    Plan& m_plan;
    std::map<std::pair<ValueId, const Conditioning*>, QuantizerId> m_conditionedInputs;
};

} // namespace

void placeQuantizers(const Planning& planning)
{
    Placer(planning).run();
}

} // namespace quantscope
