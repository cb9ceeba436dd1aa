#include "core/plan/plan.h"

#include "core/plan/steps.h"
#include "core/target/fallbacks.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {

std::vector<std::size_t> floatDataSlots(const Graph& graph, const Node& node)
{
    std::vector<std::size_t> slots;
    for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (node.inputs[slot] && graph[node.inputs[slot]].type == ElementType::Float32 && isDataSlot(node, slot))
            slots.push_back(slot);
    }
    return slots;
}

NumberFormat Quantizer::format() const
{
    NumberFormat format{.element = type, .range = RangeSource::Values, .isSymmetric = isSymmetric};
    if (role == Role::Bias)
        format.range = RangeSource::Derived;
    else if (fixedRange || (given && given->isComplete()))
        format.range = RangeSource::Fixed;
    else if (role == Role::Activation)
        format.range = RangeSource::Calibration;
    return format.along(axis, blockSize);
}

Scheme NodePlan::scheme() const
{
    if (!isQuantized())
        return schemeOf(precision);
    Scheme scheme;
    if (activations != ElementType::Float32) {
        scheme.activations = {.element = activations,
                              .range = mode == Mode::Dynamic ? RangeSource::Runtime : RangeSource::Calibration,
                              .isSymmetric = hasSymmetricActivations};
    }
    if (weights != ElementType::Float32)
        scheme.weights = {weights, RangeSource::Values, weightGranularity, weightBlockSize, hasSymmetricWeights};
    return scheme;
}

void NodePlan::setActivations(const NumberFormat& format)
{
    activations = format.element;
    hasSymmetricActivations = format.isSymmetric;
}

void NodePlan::setWeights(const NumberFormat& format)
{
    weights = format.element;
    hasSymmetricWeights = format.isSymmetric;
    weightGranularity = format.granularity;
    weightBlockSize = format.blockSize;
}

void NodePlan::loseKernel(Diagnostic why)
{
    kernel.clear();
    obstacle = why.message.text();
    kernelObstacle = std::move(why);
}

void Plan::report(Diagnostic diagnostic)
{
    std::vector<std::string>& sentences = diagnostic.severity == Severity::Error ? errors : warnings;
    sentences.push_back(diagnostic.message.text());
    diagnostics.push_back(std::move(diagnostic));
}

bool Plan::has(Code code) const
{
    return std::ranges::find(diagnostics, code, &Diagnostic::code) != diagnostics.end();
}

std::vector<Diagnostic> Plan::diagnosticsOf(Severity severity) const
{
    std::vector<Diagnostic> chosen = diagnostics;
    std::erase_if(chosen, [&](const Diagnostic& diagnostic) { return diagnostic.severity != severity; });
    return chosen;
}

NumberFormat Plan::formatOf(const InputEdge& edge) const
{
    if (edge.isDynamic)
        return NumberFormat::dynamic();
    if (edge.quantizer && !edge.floatFormat().isCast())
        return quantizers[edge.quantizer].format();
    return edge.floatFormat();
}

NumberFormat Plan::formatOf(ValueId value) const
{
    const ValuePlan& planned = values[value];
    return planned.primary() ? quantizers[planned.primary()].format() : planned.floatFormat();
}

void Plan::requireUsable() const
{
    if (!hasErrors())
        return;
    const std::vector<Diagnostic> refusals = diagnosticsOf(Severity::Error);
    // A program may have added sentences of its own to `errors`.
    if (refusals.size() != errors.size())
        throw Error("{}", joined(errors, "\n  "));
    std::vector<Message> lines;
    lines.reserve(refusals.size());
    for (const Diagnostic& refusal : refusals)
        lines.push_back(refusal.message);
    throw Error(refusals.front().code, Message::list(std::move(lines), "\n  "));
}

bool Plan::needsCalibration() const
{
    return std::ranges::any_of(quantizers, &Quantizer::needsCalibration);
}

bool Plan::scalesTokens() const
{
    return std::ranges::any_of(
        nodes, [](const NodePlan& node) { return node.conditioning && node.conditioning->scalesTokens; });
}

bool Planning::losesKernelToConstant(const Node& node, ElementType activations) const
{
    const auto isConstantOperand = [&](std::size_t slot) {
        return graph.constantOf(node.inputs[slot]) && (slot == 0 || !hasWeights(node));
    };
    return plan.target.hasFragileInt8 && plan.form == Form::Qdq && activations == ElementType::Int8 &&
           std::ranges::any_of(floatDataSlots(graph, node), isConstantOperand);
}

const Kernel* Planning::kernelOf(NodeId id) const
{
    const NodePlan& planned = plan.nodes[id];
    if (planned.storesWeightsOnly || (hasChannelGain(graph[id]) && !isGainAndShift(graph, graph[id])))
        return nullptr;
    if (losesKernelToConstant(graph[id], planned.activations))
        return nullptr;
    return plan.target.kernelFor(graph, graph[id], planned.precision, planned.mode);
}

Plan makePlan(const Model& model, const Recipe& recipe, const Target& target, const CalibrationSummary* summary)
{
    const Graph& graph = model.tidied();
    Plan plan{.target = target, .lastOpset = recipe.lastOpset};
    plan.nodes = IdVector<NodeId, NodePlan>(graph.nodes().size(), {.reason = Reason::ModelObstacle});
    plan.values = IdVector<ValueId, ValuePlan>(graph.values().size());
    const IdVector<NodeId, std::optional<Message>> fallbacks = predictFallbacks(graph, target);
    for (const NodeId id : graph.nodes().ids()) {
        plan.nodes[id].feeds.resize(graph[id].inputs.size());
        plan.nodes[id].fallback = fallbacks[id];
    }
    if (!model.adaptationFailure().empty())
        plan.refuse(codes::invalidShapeOrOpset, model.adaptationFailure());

    Planning planning{model, graph, recipe, summary, plan};
    applySettings(planning);
    resolveRules(model, recipe, plan);
    if (!model.obstacle().empty()) {
        plan.refuse(codes::unquantizableModel, model.obstacleMessage());
        return plan;
    }
    resolveOverrides(planning);
    const DataFlow flow(graph);
    findProtections(planning, flow);
    choosePrecisions(planning, flow);
    if (protectOverflows(planning, flow))
        choosePrecisions(planning, flow);
    scaleOverflows(planning, flow);
    placeQuantizers(planning);
    tieWeights(planning);
    cutOffMasks(planning, flow);
    applyRanges(model, recipe, plan);
    if (!target.guard.empty())
        placeGuards(graph, plan);
    reviewRules(model, recipe, plan);
    reviewOverrides(planning);
    reviewSettings(planning);
    reviewConditioning(planning);
    reviewTarget(planning, flow);
    return plan;
}

Plan makePlan(const Model& model, const Recipe& recipe, const CalibrationSummary* summary)
{
    try {
        return makePlan(model, recipe, loadTarget(recipe.target, recipe.chip), summary);
    } catch (const Error& error) {
        Plan plan = makePlan(model, recipe, loadTarget(Recipe().target), summary);
        // It comes first, since the other errors may only be those of the stand-in.
        plan.refuse(codes::unusableTarget, error.message());
        std::ranges::rotate(plan.errors, plan.errors.end() - 1);
        std::ranges::rotate(plan.diagnostics, plan.diagnostics.end() - 1);
        return plan;
    }
}

Plan withoutCalibration(const Model& model, const Recipe& recipe, Plan plan)
{
    if (recipe.overrides.empty() || plan.hasErrors() || !plan.needsCalibration())
        return plan;
    const CalibrationSummary nothing(model.tidied().values().size());
    Plan fallback = makePlan(model, recipe, plan.target, &nothing);
    const auto layersOf = [](const Plan& one) {
        return std::ranges::count_if(one.nodes,
                                     [](const NodePlan& node) { return node.isStatic() && holdsSteps(node.weights); });
    };
    const bool isEnough = !fallback.hasErrors() && !fallback.needsCalibration() &&
                          2 * layersOf(fallback) >= layersOf(plan) &&
                          std::ranges::any_of(fallback.nodes, &NodePlan::isStatic);
    return isEnough ? fallback : plan;
}

bool computesInHalf(const Plan& plan, NodeId id)
{
    const NodePlan& planned = plan.nodes[id];
    return planned.precision == Precision::Float16 || planned.hasHalfSurroundings ||
           (planned.precision == Precision::Float32 && plan.target.runsFloat32AsFloat16 && !planned.fallback);
}

NodeId absorbedClampOf(const Graph& graph, const Plan& plan, ValueId value)
{
    const NodeId reader = graph.soleConsumer(value);
    return reader && graph[value].producer && plan.nodes[reader].foldedInto == graph[value].producer ? reader
                                                                                                     : NodeId();
}

} // namespace quantscope
