// Decides each node's precision, in graph order. A mark is honoured wherever the operator allows it. Without one:
//  - a layer with a kernel is integer;
//  - a rearranging node, Relu or Clip follows an integer input, which costs no accuracy;
//  - other nodes with a kernel are integer where that saves conversions, up to the last layer.
// Dynamic and weight-only mode quantize the nodes with stored weights, and no others.
// In every mode, a node that no kernel serves still stores its weights as integers, if the target can run that.

#include "core/plan/data_flow.h"
#include "core/plan/steps.h"
#include "core/target/operators.h"

#include "core/base/contains.h"
#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// Beyond this, a constant is a mask such as the lowest float, beside which all data would round to zero.
constexpr float largestQuantizable = 1e30F;
/// Rounding a smaller table saves next to nothing.
constexpr std::size_t fewestTableElements = 4096;

class Chooser {
public:
    Chooser(const Planning& planning, const DataFlow& flow)
        : m_planning(planning), m_graph(planning.graph), m_recipe(planning.recipe), m_plan(planning.plan), m_flow(flow),
          m_protections(m_graph.nodes().size()),
          m_hasSamples(planning.summary &&
                       std::ranges::any_of(planning.summary->extremes, &std::optional<Range>::has_value))
    {

        for (const AutomaticRule& rule : m_plan.automatic) {
            for (const NodeId id : rule.nodes) {
                if (rule.isEnabled && (!m_protections[id] || rule.kind == Protection::Overflow))
                    m_protections[id] = &rule;
            }
        }
    }

    void run()
    {
        for (const NodeId id : m_graph.order()) {
            NodePlan& planned = m_plan.nodes[id];
            planned = {
                .rule = planned.rule, .feeds = std::move(planned.feeds), .fallback = std::move(planned.fallback)};
            std::tie(planned.precision, planned.reason) = insteadOfFloat32(id, choose(id));
            if (planned.reason == Reason::Protected)
                planned.protection = m_protections[id]->kind;
            if (!isQuantized(planned.precision)) {
                storeWeightsIfPossible(id);
                continue;
            }
            planned.mode = modeOf(id, planned.precision);
            planned.hasHalfSurroundings =
                m_plan.hasHalfRemainder && !hasExtremeConstant(m_graph[id], Precision::Float16, true);
            chooseTypes(id);
            if (const NodeId target = foldingTarget(id); target &&
                                                         m_plan.nodes[target].activations == planned.activations &&
                                                         staysWithinClamp(id, planned.activations))
                planned.foldedInto = target;
            else
                fitActivationsToKernel(id);
            if (canBeConditioned(m_graph, m_plan, id))
                planned.conditioning = m_planning.conditioningFor(id);
        }
        if (m_plan.target.hasOneSignAt16Bits)
            keepOneSign();
    }

private:
    using Choice = std::pair<Precision, Reason>;

    Choice choose(NodeId id) const
    {
        const std::optional<std::size_t> rule = m_plan.nodes[id].rule;
        if (!m_graph[id].bodies().empty())
            return {Precision::Float32, Reason::ControlFlow};
        if (rule && !isQuantized(m_recipe.rules[*rule].precision))
            return byMark(id, *rule);
        if (!rule && changesGrid(m_graph[id]))
            return {Precision::Float32, Reason::Overridden};
        if (const std::optional<ElementType> type = markOf(id).isWeightOnly ? std::nullopt : overriddenType(id)) {
            const Precision wanted = bitsOf(*type) == 16 ? Precision::Int16 : Precision::Int8;
            if (!refusalOf(id, wanted))
                return {wanted, Reason::Overridden};
        }
        // A mark on everything stands for the default, and so keeps the protections.
        if (const AutomaticRule* protection = m_protections[id]; protection && (!rule || marksEverything(*rule)))
            return {protectedPrecision(id, *protection), Reason::Protected};
        return rule ? byMark(id, *rule) : byDefault(id);
    }

    Precision protectedPrecision(NodeId id, const AutomaticRule& protection) const
    {
        const bool buildsMask = protection.kind == Protection::Mask && !m_flow.followsLayer(id);
        return buildsMask || refusalOf(id, protection.precision) ? Precision::Float32 : protection.precision;
    }

    /// For a node that is float32 only because nothing else was chosen.
    Choice insteadOfFloat32(NodeId id, Choice chosen) const
    {
        using enum Reason;
        const auto [precision, reason] = chosen;
        if (precision != Precision::Float32)
            return chosen;
        if (m_plan.target.isIntegerOnly && (reason == NoKernel || reason == Protected || reason == FloatInput)) {
            for (const Precision width : {Precision::Int16, Precision::Int8}) {
                if (!refusalOf(id, width))
                    return {width, reason == Protected ? Protected : Default};
            }
        }
        const bool isRemainder =
            contains(std::array{NoKernel, FloatInput, AfterLastLayer, NoWeights, SmallTable, UnevenBlocks}, reason);
        if (m_plan.hasHalfRemainder && isRemainder && !refusalOf(id, Precision::Float16))
            return {Precision::Float16, reason};
        return chosen;
    }

    /// Where the kernel does not take the type that was chosen, it gets its own. An override is not changed.
    void fitActivationsToKernel(NodeId id)
    {
        NodePlan& planned = m_plan.nodes[id];
        const Kernel* kernel = m_planning.kernelOf(id);
        if (!kernel || planned.mode != Mode::Static || overriddenType(id))
            return;
        if (!kernel->activations.empty() && !contains(kernel->activations, planned.activations))
            planned.activations = kernel->activations.front();
        if (m_plan.target.matchesSigns && hasWeights(m_graph[id]) && isInteger(planned.weights) &&
            !isSigned(planned.weights))
            planned.activations = m_plan.target.integers.at(planned.precision).activations.front();
    }

    /// Where one kernel needs uint16, all get it. That costs nothing, since the two types hold the same grids.
    void keepOneSign()
    {
        if (std::ranges::count(m_plan.nodes, ElementType::UInt16, &NodePlan::activations) == 0)
            return;
        for (const NodeId id : m_graph.order()) {
            if (m_plan.nodes[id].activations == ElementType::Int16 && !overriddenType(id))
                m_plan.nodes[id].activations = ElementType::UInt16;
        }
    }

    /// For a node that was left in float.
    void storeWeightsIfPossible(NodeId id)
    {
        using enum Reason;
        NodePlan& planned = m_plan.nodes[id];
        const Precision wanted = planned.rule ? m_recipe.rules[*planned.rule].precision : m_plan.defaultPrecision;
        const bool lacksKernel = contains(
            std::array{NoKernel, SlowKernel, UnknownOperator, NoWeights, UnusableBias, NotFloat32}, planned.reason);
        if (!lacksKernel || !isQuantized(wanted) || learntWeightsOf(m_graph, m_graph[id]).empty())
            return;
        if (m_plan.target.needsKernels || weightsToStore(m_planning, id).empty()) {
            if (planned.reason == NoWeights || (planned.reason == NoKernel && markOf(id).isWeightOnly))
                planned.reason = m_plan.target.needsKernels ? NoKernel : SmallTable;
            return;
        }
        planned.precision = wanted;
        planned.mode = Mode::WeightOnly;
        planned.weights = storedTypeFor(markOf(id).weightBits, wanted);
        planned.storesWeightsOnly = true;
        if (planned.rule)
            planned.reason = Marked;
        else if (planned.reason != SlowKernel && planned.reason != UnusableBias)
            planned.reason = Default;
    }

    static ElementType storedTypeFor(int markedBits, Precision precision)
    {
        if (markedBits == 4)
            return ElementType::Int4;
        return markedBits == 16 || (markedBits == 0 && precision == Precision::Int16) ? ElementType::Int16
                                                                                      : ElementType::Int8;
    }

    /// Without a rule, it asks for nothing apart from the precision.
    Mark markOf(NodeId id) const
    {
        const std::optional<std::size_t> rule = m_plan.nodes[id].rule;
        return rule ? m_recipe.rules[*rule].mark() : Mark();
    }

    /// A kernel that only moves values cannot go from one scale to another.
    bool changesGrid(const Node& node) const
    {
        const TensorOverride* input = m_planning.overrideOf(node.input(0));
        const TensorOverride* result = m_planning.overrideOf(node.output());
        return behaviourOf(node) == Behaviour::Rearranging && input && result && input->type == result->type &&
               !input->axis && !input->scales.empty() && !result->scales.empty() &&
               (input->scales != result->scales || input->zeroPoints != result->zeroPoints);
    }

    bool marksEverything(std::size_t rule) const { return m_recipe.rules[rule].marksEverything(); }

    /// The type that an override gives the node's result, or an input that no integer node computes.
    std::optional<ElementType> overriddenType(NodeId id) const
    {
        const Node& node = m_graph[id];
        if (m_plan.mode != Mode::Static || m_planning.overrides.empty() || !node.output())
            return std::nullopt;
        std::vector<ValueId> candidates = node.outputs;
        if (const NodeId next = m_graph.soleConsumer(node.output()); next && clampedNode(next) == id)
            candidates.push_back(m_graph[next].output());
        for (const std::size_t slot : floatDataSlots(m_graph, node)) {
            if (!m_graph.constantOf(node.inputs[slot]) && !isQuantized(precisionOf(node.inputs[slot])))
                candidates.push_back(node.inputs[slot]);
        }
        for (const ValueId value : candidates) {
            if (const TensorOverride* given = m_planning.overrideOf(value); given && given->type)
                return given->type;
        }
        return std::nullopt;
    }

    Mode modeOf(NodeId id, Precision precision) const
    {
        if (markOf(id).isWeightOnly)
            return Mode::WeightOnly;
        const Node& node = m_graph[id];
        const Kernel* kernel = m_plan.target.kernelFor(m_graph, node, precision, Mode::Dynamic);
        return m_plan.mode == Mode::Static && kernel && kernel->servesStatic &&
                       !storedWeightSlots(m_graph, node).empty()
                   ? Mode::Dynamic
                   : m_plan.mode;
    }

    void chooseTypes(NodeId id)
    {
        const Node& node = m_graph[id];
        NodePlan& planned = m_plan.nodes[id];
        const IntegerTypes& usual = m_planning.types.at(planned.precision);
        if (planned.mode == Mode::Static)
            planned.activations = planned.reason == Reason::FollowsInput
                                      ? m_plan.nodes[m_graph[node.input(0)].producer].activations
                                      : overriddenType(id).value_or(usual.activations);
        else if (planned.mode == Mode::Dynamic && hasWeights(node))
            planned.activations = ElementType::UInt8;
        const Kernel* kernel = m_planning.kernelOf(id);
        if (storedWeightSlots(m_graph, node).empty() && !(kernel && kernel->isWeighted))
            return;
        const std::vector<ElementType>& offered =
            kernel ? kernel->weights : m_plan.target.supportFor(planned.precision, planned.mode)->weights;
        // An int8 mark lifts 4-bit weights to 8 bits.
        const bool isLifted = planned.rule && planned.reason == Reason::Marked && bitsOf(usual.weights) < 8 &&
                              !marksEverything(*planned.rule);
        planned.weights = contains(offered, usual.weights) && !isLifted ? usual.weights : offered.front();

        const int markedBits = planned.reason == Reason::Marked ? markOf(id).weightBits : 0;
        const auto marked = std::ranges::find(offered, markedBits, [](ElementType type) { return bitsOf(type); });
        if (marked != offered.end() && bitsOf(planned.weights) != markedBits)
            planned.weights = *marked;
    }

    /// The Relu or Clip stays needed if its result's integers can stand for values that it would cut off.
    bool staysWithinClamp(NodeId id, ElementType type) const
    {
        const TensorOverride* given = m_planning.overrideOf(m_graph[id].output());
        if (m_plan.target.quantizesInputsOnly)
            return true;
        if (!given || given->scales.empty())
            return !m_plan.target.isSymmetric && !(given && given->isSymmetric.value_or(false));
        const Range bounds = clampBounds(m_graph, m_graph[id]).value_or(Range());
        const Range range = given->range(type);
        return static_cast<float>(range.low) >= bounds.low && static_cast<float>(range.high) <= bounds.high;
    }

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

        if (const Mode mode = modeOf(id, usual); mode != Mode::Static)
            return withoutCalibration(node, mode);
        const Precision arriving = precisionOf(node.input(0));
        const bool follows = behaviourOf(node) == Behaviour::Rearranging
                                 ? arrivesInIntegers(node.input(0)) && isWelcome(node, arriving)
                                 : !!foldingTarget(id);
        if (isQuantized(arriving) && follows)
            return {arriving, Reason::FollowsInput};
        if (!isWelcome(node, usual))
            return {Precision::Float32, Reason::NoKernel};
        const IntegerSupport& support = m_plan.target.integers.at(usual);
        // A Q before a Relu would spend half of its range on the values that the Relu cuts off.
        if (support.everyOperator && clampedNode(id) && !isQuantized(arriving))
            return {Precision::Float32, Reason::FloatInput};
        if (behaviourOf(node) == Behaviour::Layer || support.everyOperator ||
            (support.everyKernelBeforeLayers && m_flow.precedesLayer(id)))
            return {usual, Reason::Default};
        if (!savesConversions(node))
            return {Precision::Float32, Reason::FloatInput};
        return m_flow.precedesLayer(id) ? Choice(usual, Reason::Default)
                                        : Choice(Precision::Float32, Reason::AfterLastLayer);
    }

    Choice withoutCalibration(const Node& node, Mode mode) const
    {
        const Kernel* kernel = m_plan.target.kernelFor(m_graph, node, Precision::Int8, mode);
        if (kernel && kernel->needsMark)
            return {Precision::Float32, Reason::SlowKernel};
        if (isEmbeddingLookup(node) && m_graph.constantOf(node.input(0))->size() < fewestTableElements)
            return {Precision::Float32, Reason::SmallTable};
        return {Precision::Int8, Reason::Default};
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
        if (std::ranges::none_of(node.outputs, [&](ValueId value) { return isFloat32(value); }) ||
            std::ranges::any_of(node.dependencies(), hasOtherType))
            return Reason::NotFloat32;
        if (isQuantized(precision) && behaviourOf(node) == Behaviour::Layer && !hasUsableBias(node))
            return Reason::UnusableBias;
        if (precision != Precision::Float32 && hasExtremeConstant(node, precision, isQuantized(precision)))
            return Reason::ExtremeConstant;
        return isQuantized(precision) ? refusalOfIntegers(id, precision) : std::nullopt;
    }

    std::optional<Reason> refusalOfIntegers(NodeId id, Precision precision) const
    {
        const Node& node = m_graph[id];
        const Mode mode = modeOf(id, precision);
        const bool hasKernel = m_plan.target.kernelFor(m_graph, node, precision, mode) != nullptr;
        if (m_plan.target.refusalOf(m_graph, node))
            return Reason::FallsBack;
        if (mode == Mode::Static) {
            if (behaviourOf(node) == Behaviour::Recurrent ||
                (m_plan.target.needsKernels && !isWelcome(node, precision) && !foldingTarget(id)))
                return Reason::NoKernel;
            return isCalibrated(id, precision) ? std::nullopt : std::optional(Reason::NotCalibrated);
        }
        const std::vector<std::size_t> slots = storedWeightSlots(m_graph, node);
        if (slots.empty())
            return Reason::NoWeights;
        // Among Q/DQ nodes, the runtime would fuse such a layer with its neighbours' rounding. So it only stores its
        // weight.
        if (mode == Mode::WeightOnly && m_plan.mode == Mode::Static && !m_plan.target.needsKernels)
            return Reason::NoKernel;
        const Dims& dims = m_graph.constantOf(node.inputs[slots[0]])->dims();
        if (const Kernel* kernel = m_plan.target.kernelFor(m_graph, node, precision, mode);
            kernel && kernel->needsWholeBlocks) {
            const std::int64_t wanted = wantedBlockSize(m_recipe, mode, kernel->weights.front(), kernel);
            if (wanted > 0 && fittingBlockSize(*kernel, node, dims, wanted) == 0)
                return Reason::UnevenBlocks;
        }
        // Packed rows must fill whole bytes.
        const bool hasOddRows = isEmbeddingLookup(node) && mode == Mode::WeightOnly && dims[1] % 2 != 0;
        const bool fits = hasKernel && (isMatrixProduct(node) ? dims.size() == 2 : !hasOddRows);
        // Without a kernel, a weight-only layer still shrinks the file.
        const bool needsKernel =
            mode == Mode::Dynamic || m_plan.target.needsKernels || behaviourOf(node) != Behaviour::Layer || hasKernel;
        return needsKernel && !fits ? std::optional(Reason::NoKernel) : std::nullopt;
    }

    bool isCalibrated(NodeId id, Precision precision) const
    {
        const Node& node = m_graph[id];
        const auto isKnown = [&](ValueId value) { return hasRange(value); };
        if (!std::ranges::all_of(floatDataSlots(m_graph, node),
                                 [&](std::size_t slot) { return hasRange(node.inputs[slot]) || foldingTarget(id); }))
            return false;
        if (m_hasSamples)
            return std::ranges::all_of(node.outputs, isKnown);
        // Overrides leave out results that take the range of the input or of the Relu behind them, or need none.
        const NodeId next = m_graph.soleConsumer(node.output());
        const Kernel* kernel = m_plan.target.kernelFor(m_graph, node, precision, Mode::Static);
        return std::ranges::all_of(node.outputs, isKnown) || behaviourOf(node) == Behaviour::Rearranging ||
               m_plan.target.quantizesInputsOnly || (kernel && !kernel->floatOutput.empty()) ||
               (next && clampedNode(next) == id && hasRange(m_graph[next].output()) && wouldFold(next));
    }

    bool wouldFold(NodeId clamp) const
    {
        const TensorOverride* given = m_planning.overrideOf(m_graph[clamp].output());
        const std::optional<std::size_t> rule = m_plan.nodes[clamp].rule;
        return (!rule || isQuantized(m_recipe.rules[*rule].precision)) &&
               staysWithinClamp(clamp, given ? given->type.value_or(ElementType::UInt8) : ElementType::UInt8);
    }

    bool hasRange(ValueId value) const
    {
        const TensorOverride* given = m_planning.overrideOf(value);
        if (!m_planning.summary || !isFloat32(value) || m_graph.constantOf(value) ||
            m_planning.summary->extremes[value] || (given && given->isComplete()))
            return true;
        return isQuantized(precisionOf(value)) &&
               behaviourOf(m_graph[m_graph[value].producer]) == Behaviour::Rearranging;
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

    /// With `hasQuantizedWeights`, those do not count.
    bool hasExtremeConstant(const Node& node, Precision precision, bool hasQuantizedWeights) const
    {
        // Infinities survive in float16, and NaN fails every comparison.
        const auto isExtreme = [&](float value) {
            return isQuantized(precision) ? !(std::abs(value) <= largestQuantizable)
                                          : std::abs(value) > largestHalf && !std::isinf(value);
        };
        return std::ranges::any_of(floatDataSlots(m_graph, node), [&](std::size_t slot) {
            const Tensor* constant = m_graph.constantOf(node.inputs[slot]);
            // Reading every weight would slow the preview; encoding refuses a weight that is not finite.
            const bool isWeight = hasQuantizedWeights && contains(storedWeightSlots(m_graph, node), slot) &&
                                  (hasWeights(node) || constant->size() >= fewestTableElements);
            return constant && !isWeight && std::ranges::any_of(constant->floats(), isExtreme);
        });
    }

    bool savesConversions(const Node& node) const
    {
        std::size_t integerInputs = 0;
        std::size_t floatInputs = 0;
        for (const std::size_t slot : floatDataSlots(m_graph, node)) {
            // Integers of another width need a conversion just as floats do.
            const ValueId input = node.inputs[slot];
            if (!m_graph.constantOf(input))
                ++(arrivesInIntegers(input) && precisionOf(input) == m_plan.defaultPrecision ? integerInputs
                                                                                             : floatInputs);
        }
        return integerInputs > 0 && (floatInputs == 0 || feedsLayer(node.output()));
    }

    /// A kernel that can give a float result does so, unless a reader needs integers for its own sake.
    bool arrivesInIntegers(ValueId value) const
    {
        if (!isQuantized(precisionOf(value)))
            return false;
        const Kernel* kernel = m_planning.kernelOf(m_graph[value].producer);
        return !kernel || kernel->floatOutput.empty() || m_planning.overrideOf(value);
    }

    /// Directly, or through a Relu or Clip.
    bool feedsLayer(ValueId value) const
    {
        const NodeId next = m_graph.soleConsumer(value);
        if (next && behaviourOf(m_graph[next]) == Behaviour::Clamp)
            value = m_graph[next].output();
        return std::ranges::any_of(m_graph[value].uses, [&](const Use& use) {
            const std::optional<std::size_t> rule = m_plan.nodes[use.node].rule;
            return behaviourOf(m_graph[use.node]) == Behaviour::Layer && !m_planning.conditioningFor(use.node) &&
                   (rule ? isQuantized(m_recipe.rules[*rule].precision) && !markOf(use.node).isWeightOnly
                         : isWelcome(m_graph[use.node], m_plan.defaultPrecision));
        });
    }

    /// The integer node whose output range could replace this Relu or Clip.
    NodeId foldingTarget(NodeId id) const
    {
        const NodeId target = clampedNode(id);
        return target && m_plan.nodes[target].isStatic() && !m_plan.nodes[target].conditioning ? target : NodeId();
    }

    NodeId clampedNode(NodeId id) const
    {
        const Node& node = m_graph[id];
        if (behaviourOf(node) != Behaviour::Clamp || !clampBounds(m_graph, node) ||
            m_graph.soleConsumer(node.input(0)) != id)
            return {};
        const NodeId producer = m_graph[node.input(0)].producer;
        if (!producer || m_graph[producer].outputs.size() != 1 || m_graph[producer].scope != node.scope ||
            m_planning.overrideOf(node.input(0)))
            return {};
        const Behaviour behaviour = behaviourOf(m_graph[producer]);
        return behaviour == Behaviour::Layer || behaviour == Behaviour::Arithmetic ? producer : NodeId();
    }

    bool isWelcome(const Node& node, Precision precision) const
    {
        const Target& target = m_plan.target;
        if (target.kernelFor(m_graph, node, precision, Mode::Static) && fitsKernel(node) &&
            !m_planning.losesKernelToConstant(node, m_planning.types.at(precision).activations))
            return true;
        return precision == m_plan.defaultPrecision && target.integers.at(precision).everyOperator &&
               !target.needsKernels;
    }

    bool fitsKernel(const Node& node) const
    {
        if (hasChannelGain(node))
            return isGainAndShift(m_graph, node);
        // With Q/DQ on inputs only, an Add is integer as the end of a layer that it adds a residual to.
        const auto isLayerResult = [&](ValueId value) {
            return isQuantized(precisionOf(value)) && hasWeights(m_graph[m_graph[value].producer]) &&
                   m_graph.soleConsumer(value);
        };
        const auto isConstant = [&](ValueId value) { return m_graph.constantOf(value) != nullptr; };
        return !m_plan.target.quantizesInputsOnly || infoOf(node).algebra != Algebra::Sum ||
               (std::ranges::any_of(node.inputs, isLayerResult) && std::ranges::none_of(node.inputs, isConstant));
    }

    bool isFloat32(ValueId value) const { return value && m_graph[value].type == ElementType::Float32; }

    Precision precisionOf(ValueId value) const
    {
        return value && m_graph[value].producer && m_plan.nodes[m_graph[value].producer].isStatic()
                   ? m_plan.nodes[m_graph[value].producer].precision
                   : Precision::Float32;
    }

    const Planning& m_planning;
    const Graph& m_graph;
    const Recipe& m_recipe;
    Plan& m_plan;
    const DataFlow& m_flow;
    IdVector<NodeId, const AutomaticRule*> m_protections;
    bool m_hasSamples;
};

} // namespace

void choosePrecisions(const Planning& planning, const DataFlow& flow)
{
    Chooser(planning, flow).run();
}

} // namespace quantscope
