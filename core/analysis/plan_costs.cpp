#include "core/analysis/plan_costs.h"

#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"
#include "core/plan/explain.h"
#include "core/validation/stored_encodings.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr double bitOperationsOfEightBits = 8 * 8;

double widthOf(ElementType type, Precision precision)
{
    return precision == Precision::Float16 ? 16 : bitsOf(type);
}

double& shareFor(const NodePlan& planned, MacShares& shares)
{
    if (!planned.isQuantized() || planned.kernel.empty() || !holdsSteps(planned.activations))
        return shares.floats;
    return bitsOf(planned.activations) > 8 ? shares.wide : shares.narrow;
}

std::optional<CostFigures> costOnFirstSample(const Graph& graph, const Plan& plan, SampleSet* samples,
                                             const Progress& progress)
{
    const std::optional<Sample> sample = samples ? std::optional(samples->load(0)) : std::nullopt;
    const std::optional<MacCounts> macs = countMacs(graph, sample ? &*sample : nullptr, progress);
    return macs ? costFiguresOf(graph, plan, *macs) : std::nullopt;
}

/// The type in which another tool's integer kernel gets a tensor.
ElementType foreignTypeOf(ValueId id, const Counterparts& counterparts)
{
    if (!id)
        return ElementType::UInt8;
    const Counterpart& counterpart = counterparts[id];
    if (counterpart.encoding)
        return counterpart.encoding->type;
    // One that the file does not name lies between two integer kernels.
    return counterpart.value ? ElementType::Float32 : ElementType::UInt8;
}

/// By source node: the type of its first input, where that comes from a DQ. A tensor may be converted on its way, so
/// this can differ from the type that its producer gave it.
std::map<NodeId, ElementType> integerInputsOf(const Graph& source, const Graph& quantized)
{
    std::map<NodeId, ElementType> types;
    for (const Node& node : quantized.nodes()) {
        const NodeId origin = mainOriginOf(source, node);
        const Node* conversion = node.input(0) ? dequantizerOf(quantized, node.input(0)) : nullptr;
        if (origin && conversion && source[origin].op == node.op && holdsSteps(quantized[conversion->input(0)].type))
            types[origin] = quantized[conversion->input(0)].type;
    }
    return types;
}

NodePlan foreignNodePlan(const Node& node, const NodeRun& run, ElementType input, const Counterparts& counterparts)
{
    if (!run.isInteger) {
        const bool isHalf = node.output() && counterparts[node.output()].isHalf;
        return {.precision = isHalf ? Precision::Float16 : Precision::Float32};
    }
    NodePlan planned{.kernel = run.kernel, .activations = input};
    if (const ValueId weight = hasWeights(node) ? node.input(weightSlot) : ValueId()) {
        planned.weights = foreignTypeOf(weight, counterparts);
        if (counterparts[weight].conditionedAs != ElementType::Undefined) {
            planned.weights = counterparts[weight].conditionedAs;
            // The kernel reads a rounded copy of its input, unless it is one for weights alone.
            if (!infoOfType(run.kernel).integer.isPacked)
                planned.activations = ElementType::UInt8;
        }
        if (counterparts[weight].hasDynamicInput) {
            planned.mode = Mode::Dynamic;
            planned.activations = ElementType::UInt8;
        } else if (!holdsSteps(planned.activations)) {
            planned.mode = Mode::WeightOnly;
        }
    }
    planned.precision = holdsSteps(planned.activations) ? precisionFor(planned.activations) : Precision::Int8;
    return planned;
}

/// Shapes, indices, scales and single numbers are not learnt.
bool holdsParameters(const Node& reader, std::size_t slot, const Tensor& constant)
{
    const bool hasFittingType =
        isFloat(constant.type()) || (isInteger(constant.type()) && bitsOf(constant.type()) <= 16);
    return hasFittingType && constant.size() > 1 && isDataSlot(reader, slot) && !isScaleOrZeroPointSlot(reader, slot);
}

double storedBitsOf(const Plan& plan, const Use& use, const Tensor& constant)
{
    const std::vector<InputEdge>& feeds = plan.nodes[use.node].feeds;
    if (use.slot < feeds.size() && feeds[use.slot].quantizer)
        return bitsOf(plan.quantizers[feeds[use.slot].quantizer].type);
    return use.slot < feeds.size() && feeds[use.slot].isHalf ? 16 : bitsOf(constant.type());
}

} // namespace

double weightWidthOf(const NodePlan& planned)
{
    return widthOf(holdsSteps(planned.weights) ? planned.weights : planned.activations, planned.precision);
}

double bitOperationsPerProduct(const NodePlan& planned)
{
    if (planned.storesWeightsOnly)
        return 32 * 32;
    return weightWidthOf(planned) * widthOf(planned.activations, planned.precision);
}

std::size_t conversionsIn(const Graph& graph, const Plan& plan)
{
    std::size_t count = 0;
    for (const ValueId id : graph.values().ids()) {
        if (graph[id].constant || graph[id].type != ElementType::Float32)
            continue;
        std::set<Precision> precisions;
        const auto add = [&](NodeId node) {
            precisions.insert(node && (plan.nodes[node].isStatic() || !plan.nodes[node].isQuantized())
                                  ? plan.nodes[node].precision
                                  : Precision::Float32);
        };
        add(graph[id].producer);
        for (const Use& use : graph[id].uses) {
            if (plan.nodes[use.node].reason != Reason::NotData)
                add(use.node);
        }
        if (graph[id].isOutput)
            add({});
        count += precisions.size() - 1;
    }
    return count;
}

std::optional<CostFigures> costFiguresOf(const Graph& graph, const Plan& plan, const MacCounts& macs)
{
    const NodePlan inFloat;
    CostFigures cost;
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        const NodePlan& computed = planned.isQuantized() && planned.kernel.empty() ? inFloat : planned;
        cost.totalMacs += macs[id];
        shareFor(computed, cost.macs) += macs[id];
        cost.bitOperations += macs[id] * bitOperationsPerProduct(computed);
    }
    if (cost.totalMacs <= 0)
        return std::nullopt;
    for (double* share : {&cost.macs.narrow, &cost.macs.wide, &cost.macs.floats})
        *share /= cost.totalMacs;
    cost.bitOperations /= cost.totalMacs * bitOperationsOfEightBits;
    cost.conversions = conversionsIn(graph, plan);
    return cost;
}

std::optional<MacShares> macSharesOf(const Model& model, const Plan& plan, const IdVector<NodeId, NodeCost>& costs,
                                     const std::vector<NodeId>& sourceNodes)
{
    MacShares macs;
    for (const NodeId id : sourceNodes)
        shareFor(outcomeOf(model, plan, id), macs) += costs[id].macs;
    const double total = macs.narrow + macs.wide + macs.floats;
    return total > 0 ? std::optional(MacShares{macs.narrow / total, macs.wide / total, macs.floats / total})
                     : std::nullopt;
}

std::optional<CostFigures> costAsExecuted(const Model& model, const Plan& plan, const std::vector<NodeRun>& runs,
                                          SampleSet* samples, const Progress& progress)
{
    Plan executed{.nodes = plan.nodes};
    for (const NodeRun& run : runs) {
        const NodeId id = model.tidiedNode(run.node);
        if (id && !run.isInteger && !run.kernel.empty() && countsAsLayer(infoOf(model.source()[run.node])))
            executed.nodes[id].kernel.clear();
    }
    return costOnFirstSample(model.tidied(), executed, samples, progress);
}

std::optional<CostFigures> costAsExecuted(const Model& model, const Graph& quantized, const Counterparts& counterparts,
                                          const std::vector<NodeRun>& runs, SampleSet& samples,
                                          const Progress& progress)
{
    const Graph& graph = model.tidied();
    Plan executed{.nodes = IdVector<NodeId, NodePlan>(graph.nodes().size(), {.reason = Reason::NotData})};
    const std::map<NodeId, ElementType> typesRead = integerInputsOf(model.source(), quantized);
    for (const NodeRun& run : runs) {
        const NodeId id = model.tidiedNode(run.node);
        if (!id || mainOriginOf(model.source(), graph[id]) != run.node)
            continue;
        const auto read = typesRead.find(run.node);
        const ElementType input =
            read != typesRead.end() ? read->second : foreignTypeOf(graph[id].input(0), counterparts);
        executed.nodes[id] = foreignNodePlan(graph[id], run, input, counterparts);
    }
    return costOnFirstSample(graph, executed, &samples, progress);
}

NodeId mainOriginOf(const Graph& source, const Node& node)
{
    const auto rank = [&](NodeId origin) {
        return std::pair(countsAsLayer(infoOf(source[origin])), source[origin].op == node.op);
    };
    return node.origins.empty() ? NodeId() : std::ranges::max(node.origins, {}, rank);
}

IdVector<NodeId, NodeCost> nodeCostsOf(const Model& model, const Plan& plan, const MacCounts* macs)
{
    const Graph& graph = model.tidied();
    IdVector<NodeId, NodeCost> costs(model.source().nodes().size());
    IdVector<ValueId, bool> isCounted(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        NodeCost cost{.macs = macs ? (*macs)[id] : 0};
        for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
            const Tensor* constant = graph.constantOf(node.inputs[slot]);
            if (!constant || isCounted[node.inputs[slot]] || !holdsParameters(node, slot, *constant))
                continue;
            isCounted[node.inputs[slot]] = true;
            const auto size = static_cast<double>(constant->size());
            cost.parameters += size;
            cost.bytes += size * storedBitsOf(plan, {id, slot}, *constant) / 8;
        }
        if (cost.macs + cost.parameters > 0 && !node.origins.empty())
            costs[mainOriginOf(model.source(), node)] += cost;
    }
    return costs;
}

} // namespace quantscope
