// Which layers get the conditioning that was found for them. It was found under the recipe's defaults, and gives way to
// whatever the user has set for a layer since.

#include "core/base/contains.h"
#include "core/plan/steps.h"

namespace quantscope {

namespace {

bool hasNumbersOfUser(const Planning& planning, const Node& layer)
{
    const auto isOfLayer = [&](ValueId id) { return id && (id == layer.output() || contains(layer.inputs, id)); };
    const auto hasRange = [&](const auto& entry) {
        const ValueId named = planning.model.source().findValue(entry.first);
        return named && isOfLayer(planning.model.tidiedValue(named));
    };
    return planning.overrideOf(layer.output()) || std::ranges::any_of(planning.recipe.ranges, hasRange) ||
           std::ranges::any_of(layer.inputs, [&](ValueId id) { return planning.overrideOf(id) != nullptr; });
}

} // namespace

bool canBeConditioned(const Graph& graph, const Plan& plan, NodeId id)
{
    const Node& layer = graph[id];
    const NodePlan& planned = plan.nodes[id];
    if (!plan.target.conditionsLayers || !isProductWithMatrix(graph, layer) || planned.precision != Precision::Int8 ||
        planned.storesWeightsOnly || planned.hasHalfSurroundings || planned.mode != plan.mode)
        return false;
    const Kernel* kernel = plan.target.kernelFor(graph, layer, planned.precision, planned.mode);
    if (!kernel || planned.mode == Mode::Dynamic)
        return false;
    // The parts of the result are added up in float.
    return planned.mode == Mode::WeightOnly ||
           (planned.activations == ElementType::UInt8 && !kernel->floatOutput.empty());
}

std::shared_ptr<const Conditioning> Planning::conditioningFor(NodeId id) const
{
    if (!summary || !summary->conditionings.contains(id) || hasNumbersOfUser(*this, graph[id]))
        return nullptr;
    return summary->conditionings.at(id);
}

void reviewConditioning(const Planning& planning)
{
    if (!planning.summary)
        return;
    std::vector<std::string> names;
    for (const auto& [id, conditioning] : planning.summary->conditionings) {
        if (!planning.plan.nodes[id].conditioning && canBeConditioned(planning.graph, planning.plan, id))
            names.push_back(planning.graph[id].name);
    }
    if (!names.empty())
        planning.plan.warn(codes::adjustedSetting,
                           Message("Your ranges or overrides keep {} from being conditioned, which can cost accuracy.",
                                   someOf(names)));
}

} // namespace quantscope
