#include "core/plan/explain.h"

#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

std::string sourceNameOf(const Model& model, NodeId tidiedNode)
{
    const Node& node = model.tidied()[tidiedNode];
    return node.origins.empty() ? node.name : model.source()[node.origins.front()].name;
}

std::string howItRuns(const Model& model, const NodePlan& outcome)
{
    if (outcome.foldedInto)
        return phrase("The output range of {} does its clamping.", sourceNameOf(model, outcome.foldedInto));
    if (!outcome.kernel.empty())
        return phrase("It runs on integers, as {}.", outcome.kernel);
    if (isInteger(outcome.precision))
        return phrase("Its tensors are rounded to {}, but the target has no kernel for that and computes in float.",
                      nameOf(outcome.precision));
    if (std::ranges::any_of(outcome.feeds, &Feed::isGuarded))
        return phrase("A copy of its input keeps the runtime from fusing it into an integer kernel.");
    return {};
}

Conversion conversionThrough(const Plan& plan, ValueId value, const Feed& feed)
{
    Conversion conversion{.isHalf = feed.isHalf};
    const QuantizerId produced = plan.values[value].produced;
    if (produced && produced != feed.quantizer)
        conversion.integerTypes.push_back(plan.quantizers[produced].type);
    if (feed.quantizer)
        conversion.integerTypes.push_back(plan.quantizers[feed.quantizer].type);
    return conversion;
}

} // namespace

bool hasNothingToQuantize(Reason reason)
{
    return reason == Reason::Constant || reason == Reason::Removed || reason == Reason::NotData;
}

const NodePlan& outcomeOf(const Model& model, const Plan& plan, NodeId sourceNode)
{
    static const NodePlan constant{.reason = Reason::Constant};
    static const NodePlan removed{.reason = Reason::Removed};
    if (model.source()[sourceNode].is("Constant"))
        return constant;
    const NodeId tidied = model.tidiedNode(sourceNode);
    return tidied ? plan.nodes[tidied] : removed;
}

ValueId roundedResultOf(const Model& model, const Plan& plan, NodeId sourceNode)
{
    const Graph& graph = model.tidied();
    const NodeId node = model.tidiedNode(sourceNode);
    if (!node || !graph[node].output())
        return model.tidiedValue(model.source()[sourceNode].output());
    if (const NodeId clamp = absorbedClampOf(graph, plan, graph[node].output()))
        return graph[clamp].output();
    const ValueId sameName = model.tidiedValue(model.source()[sourceNode].output());
    return sameName ? sameName : graph[node].output();
}

std::string describe(Reason reason, const Target& target)
{
    switch (reason) {
    case Reason::Default:
        return phrase("This is the recipe's default.");
    case Reason::Marked:
        return phrase("A rule marks it.");
    case Reason::FollowsInput:
        return phrase("It follows its input.");
    case Reason::NoKernel:
        return phrase("{} has no integer kernel for it.", target.title);
    case Reason::FloatInput:
        return phrase("Its input arrives in float, and converting it here would gain nothing.");
    case Reason::AfterLastLayer:
        return phrase("It comes after the last layer, where integers would cost accuracy and save no conversion.");
    case Reason::NotFloat32:
        return phrase("Its tensors are not known to be float32, so it is left as it is.");
    case Reason::NotData:
        return phrase("It computes shapes, indices or parameters, which must stay exact.");
    case Reason::UnknownOperator:
        return phrase("Quantscope cannot give this operator another precision.");
    case Reason::InsideBody:
        return phrase("It lies inside an If, Loop or Scan, whose bodies are left as they are.");
    case Reason::UnusableBias:
        return phrase("An integer layer needs a constant, unscaled bias with one value per channel.");
    case Reason::ExtremeConstant:
        return phrase("One of its constants is too large for that precision.");
    case Reason::ModelObstacle:
        return phrase("The model cannot be quantized.");
    case Reason::Constant:
        return phrase("A constant takes the precision of each node that reads it.");
    case Reason::Removed:
        return phrase("It does nothing at run time, so it is removed or computed in advance.");
    }
    return {};
}

std::string explain(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode)
{
    const NodePlan& outcome = outcomeOf(model, plan, sourceNode);
    std::vector<std::string> sentences;
    if (const NodeId tidied = model.tidiedNode(sourceNode)) {
        for (const NodeId origin : model.tidied()[tidied].origins) {
            if (origin != sourceNode)
                sentences.push_back(phrase("It is merged with {}.", model.source()[origin].name));
        }
    }
    if (outcome.reason == Reason::Marked && outcome.rule) {
        const Selector& selector = recipe.rules[*outcome.rule].selector;
        sentences.push_back(selector.kind == Selector::Kind::Nodes
                                ? phrase("Rule {} marks it.", *outcome.rule + 1)
                                : phrase("Rule {}, {}, marks it.", *outcome.rule + 1, formatSelector(selector)));
    } else {
        sentences.push_back(describe(outcome.reason, plan.target));
    }
    if (std::string running = howItRuns(model, outcome); !running.empty())
        sentences.push_back(std::move(running));
    return joined(sentences, " ");
}

std::string explainTensor(const Model& model, const Plan& plan, ValueId tidiedValue)
{
    const Graph& graph = model.tidied();
    const ValuePlan& planned = plan.values[tidiedValue];
    if (!planned.primary()) {
        if (const NodeId clamp = absorbedClampOf(graph, plan, tidiedValue))
            return phrase("It is rounded behind the {} that follows.", graph[clamp].op);
        return planned.isHalf ? phrase("A float16 node computes it.") : phrase("No node needs it in integers.");
    }
    const Quantizer& quantizer = plan.quantizers[planned.primary()];
    if (quantizer.role == Quantizer::Role::Bias)
        return phrase("Its scale is the input's times the weight's.");
    if (quantizer.limit)
        return phrase("It is kept within ±{}, so no CPU can saturate.", *quantizer.limit);
    if (quantizer.fixedRange)
        return quantizer.isUserRange ? phrase("The recipe sets its range.") : phrase("The kernel demands this range.");
    if (quantizer.rangeOf && quantizer.rangeOf != tidiedValue)
        return phrase("It shares the range of {}.", graph[quantizer.rangeOf].name);
    return planned.produced ? phrase("An integer node computes it.") : phrase("An integer node reads it.");
}

Conversion conversionInto(const Model& model, const Plan& plan, NodeId sourceNode, std::size_t slot)
{
    const NodeId tidied = model.tidiedNode(sourceNode);
    const ValueId value = model.tidiedValue(model.source()[sourceNode].input(slot));
    if (!tidied || !value)
        return {};
    // The slot can have moved, and opset conversion can have put a helper of the same origin in front.
    std::optional<Use> best;
    for (const Use& use : model.tidied()[value].uses) {
        const std::vector<NodeId>& origins = model.tidied()[use.node].origins;
        if (std::ranges::find(origins, sourceNode) != origins.end() && (!best || use.slot == slot))
            best = use;
    }
    return best ? conversionThrough(plan, value, plan.nodes[best->node].feeds[best->slot]) : Conversion{};
}

Conversion conversionOfOutput(const Model& model, const Plan& plan, ValueId sourceOutput)
{
    const ValueId value = model.tidiedValue(sourceOutput);
    return value ? conversionThrough(plan, value, {plan.values[value].produced}) : Conversion{};
}

PlanSummary summarize(const Model& model, const Plan& plan)
{
    PlanSummary summary;
    for (const NodeId id : model.source().nodes().ids()) {
        const NodePlan& outcome = outcomeOf(model, plan, id);
        if (hasNothingToQuantize(outcome.reason))
            continue;
        ++summary.nodes[outcome.precision];
        if (outcome.precision == Precision::Float32 && outcome.reason != Reason::Marked)
            summary.leftFloat[outcome.reason].push_back(id);
    }
    for (const NodeId id : model.tidied().nodes().ids()) {
        if (behaviourOf(model.tidied()[id]) == Behaviour::Layer) {
            ++summary.layers;
            summary.integerLayers += plan.nodes[id].kernel.empty() ? 0 : 1;
        }
    }
    return summary;
}

} // namespace quantscope
