// Reports what a target's backend does otherwise than the recipe says, or cannot do.

#include "core/base/contains.h"
#include "core/plan/explain.h"
#include "core/plan/steps.h"
#include "core/target/fallbacks.h"

namespace quantscope {
namespace {

/// The nodes' names, by what there is to say about them.
using NodesByRemark = std::map<Message, std::vector<std::string>>;

void reviewFloatMarks(Plan& plan)
{
    const auto isMarkedFloat32 = [](const NodePlan& node) {
        return node.reason == Reason::Marked && node.precision == Precision::Float32 && !node.fallback;
    };
    if (plan.target.runsFloat32AsFloat16 && std::ranges::any_of(plan.nodes, isMarkedFloat32))
        plan.warn(
            codes::float32RunsAsFloat16,
            Message("{} runs float32 nodes in float16, and the figures allow for that. Float16 has 11 significant "
                    "bits, so the mark int16 is often more exact.",
                    plan.target.title));
}

void reviewShapes(const Planning& planning)
{
    const Graph& graph = planning.graph;
    Plan& plan = planning.plan;
    const std::vector<ValueId> open = openInputsOf(graph);
    if (open.empty() || !planning.model.adaptationFailure().empty())
        return;
    if (!planning.recipe.shapes.empty() && !planning.model.unadapted())
        plan.refuse(codes::invalidShapeOrOpset,
                    Message("The model's shapes have not been fixed as the recipe says. A Pipeline does that"));
    else if (plan.target.needsFixedShapes)
        plan.warn(
            codes::needsFixedShapes,
            Message("{} needs fixed shapes, and leaves to the CPU all that depends on {}. {}", plan.target.title,
                    someOf(graph.namesOf(open)),
                    Message::byAudience(Message("Fix them with --shape, or give samples that all have one shape."),
                                        Message("Fix them under Target > Input Shapes."))));
}

/// Where a kernel does not take the types or the scales that the recipe names.
std::vector<Message> adjustmentsOf(const Planning& planning, NodeId id)
{
    const Recipe& recipe = planning.recipe;
    const NodePlan& planned = planning.plan.nodes[id];
    const Kernel* kernel = planning.kernelOf(id);
    std::vector<Message> remarks;
    if (!kernel || planned.foldedInto || planned.precision != planning.plan.defaultPrecision ||
        planned.reason == Reason::Overridden)
        return remarks;
    if (recipe.activations && planned.isStatic() && planned.reason != Reason::FollowsInput &&
        planned.activations != recipe.activations)
        remarks.push_back(
            kernel->activations.empty() || contains(kernel->activations, *recipe.activations)
                ? Message("have {} activations, to match their weights or the other nodes", nameOf(planned.activations))
                : Message("have {} activations, because their kernels take no {} there", nameOf(planned.activations),
                          nameOf(*recipe.activations)));

    const Node& node = planning.graph[id];
    const ValueId weight = hasWeights(node) ? node.input(weightSlot) : ValueId();
    if (!planning.graph.constantOf(weight) || planning.overrideOf(weight))
        return remarks;
    if (recipe.weights && !contains(kernel->weights, *recipe.weights) && planned.reason != Reason::Marked)
        remarks.push_back(Message("have {} weights, because their kernels take no {}", nameOf(planned.weights),
                                  nameOf(*recipe.weights)));
    if (contains(recipe.perChannel ? kernel->perTensorWeights : kernel->perChannelWeights, planned.weights))
        remarks.push_back(
            recipe.perChannel
                ? Message("have one scale for each weight, as their kernels need it for {}", nameOf(planned.weights))
                : Message("have a scale per channel, as their kernels need it for {}", nameOf(planned.weights)));
    if (kernel->needsWholeBlocks && recipe.blockSize > 0 && planned.weightBlockSize != recipe.blockSize)
        remarks.push_back(
            planned.weightBlockSize > 0
                ? Message("have blocks of {}, because larger ones do not divide their weights", planned.weightBlockSize)
                : Message("have no blocks, because none divide their weights"));
    return remarks;
}

void reviewAdjustments(const Planning& planning)
{
    Plan& plan = planning.plan;
    NodesByRemark adjusted;
    for (const NodeId id : planning.graph.order()) {
        if (plan.nodes[id].reason == Reason::UnevenBlocks)
            adjusted[Message("are not quantized, because their weights do not divide into whole blocks")].push_back(
                planning.graph[id].name);
        if (!plan.target.needsKernels)
            continue;
        for (const Message& remark : adjustmentsOf(planning, id))
            adjusted[remark].push_back(planning.graph[id].name);
    }
    for (const auto& [remark, names] : adjusted)
        plan.warn(codes::adjustedSetting,
                  Message("On {}, these nodes {}: {}.", plan.target.fullTitle(), remark, someOf(names)));
}

void reviewBackendFaults(const Planning& planning)
{
    const Graph& graph = planning.graph;
    Plan& plan = planning.plan;
    std::vector<std::string> names;
    std::vector<std::string> coarse;
    std::vector<std::string> wrongInFloat;
    for (const NodeId id : graph.order()) {
        const BackendOperator* known = plan.nodes[id].fallback ? nullptr : plan.target.operatorOf(graph[id]);
        if (known && meetsAny(known->faults, graph, graph[id]))
            names.push_back(graph[id].name);
        if (known && !plan.nodes[id].isQuantized() && meetsAny(known->floatFaults, graph, graph[id]))
            wrongInFloat.push_back(graph[id].name);
        // In 8 bits, the rounding hides the difference.
        if (known && known->isCoarse && !isEightBit(plan.nodes[id].precision))
            coarse.push_back(graph[id].name);
    }
    if (!wrongInFloat.empty())
        plan.warn(codes::backendFault,
                  Message("{} is known to give wrong results for {} in float, and the simulation does not show that. "
                          "Mark int16 there.",
                          plan.target.title, someOf(wrongInFloat)));
    if (!coarse.empty())
        plan.warn(codes::backendFault,
                  Message("{} computes {} less exactly than the simulation shows. Measure on the backend itself.",
                          plan.target.title, someOf(coarse)));
    if (!names.empty())
        plan.warn(
            codes::backendFault,
            Message("{} is known to give wrong results for the attributes of {}, and the simulation does not show "
                    "that. Measure on the backend itself, or export the model with other attributes.",
                    plan.target.title, someOf(names)));
}

void requireIntegers(const Planning& planning, const DataFlow& flow)
{
    const Graph& graph = planning.graph;
    Plan& plan = planning.plan;
    const auto isFloatResult = [&](ValueId id) { return id && isFloat(graph[id].type); };
    std::vector<std::string> names;
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        // A Q takes over the Cast before it.
        const bool isQuantizedCast = infoOf(graph[id]).movement == Movement::Convert && graph[id].output() &&
                                     plan.values[graph[id].output()].primary();
        if (flow.carriesData(id) && !planned.isQuantized() && !planned.fallback && !isQuantizedCast &&
            std::ranges::any_of(graph[id].outputs, isFloatResult))
            names.push_back(graph[id].name);
    }
    if (!names.empty())
        plan.refuse(codes::needsFloat,
                    Message("{} computes only in integers, and has no integer kernel for {}. Choose a later chip",
                            plan.target.fullTitle(), someOf(names)));
}

void reviewOpset(const Planning& planning)
{
    Plan& plan = planning.plan;
    const std::int64_t cap = plan.lastOpset.value_or(wideTypesOpset);
    const auto any = [&](const auto& holds) { return std::ranges::any_of(plan.quantizers, holds); };
    if (cap < float8Opset && any(&Quantizer::needsFloat8Opset))
        plan.refuse(
            codes::invalidShapeOrOpset,
            Message("FP8 and a float16 remainder need opset {}, but the highest allowed is {}", float8Opset, cap));
    if (cap >= wideTypesOpset)
        return;
    if (any([](const Quantizer& one) { return bitsOf(one.type) == 4 || one.blockSize > 0; }) && plan.form == Form::Qdq)
        plan.refuse(
            codes::invalidShapeOrOpset,
            Message("4-bit weights and blocks need opset {}, but the highest allowed is {}", wideTypesOpset, cap));
    else if (any([](const Quantizer& one) { return bitsOf(one.type) == 16; }))
        plan.warn(codes::adjustedSetting, Message("Standard Q and DQ take 16 bits only from opset {} on, so the file "
                                                  "has those of the domain com.microsoft. "
                                                  "Not every converter reads them.",
                                                  wideTypesOpset));
}

} // namespace

void reviewTarget(const Planning& planning, const DataFlow& flow)
{
    reviewFloatMarks(planning.plan);
    reviewShapes(planning);
    reviewAdjustments(planning);
    reviewBackendFaults(planning);
    reviewOpset(planning);
    if (planning.plan.target.isIntegerOnly)
        requireIntegers(planning, flow);
}

} // namespace quantscope
