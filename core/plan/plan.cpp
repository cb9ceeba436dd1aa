#include "core/plan/plan.h"

#include "core/plan/steps.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

bool contains(const std::vector<ElementType>& types, ElementType type)
{
    return std::ranges::find(types, type) != types.end();
}

std::string listed(const std::vector<ElementType>& types)
{
    std::vector<std::string> names(types.size());
    std::ranges::transform(types, names.begin(), [](ElementType type) { return nameOf(type); });
    return joined(names);
}

/// The recipe's types apply to its default precision. Marks of the other width get the target's.
TypesByPrecision chooseTypes(const Recipe& recipe, Plan& plan)
{
    TypesByPrecision types;
    std::vector<ElementType> offered;
    for (const auto& [precision, support] : plan.target.integers) {
        types[precision] = {support.activations.front(), support.weights.front()};
        offered.insert(offered.begin(), support.activations.begin(), support.activations.end());
        if (recipe.activations && contains(support.activations, *recipe.activations)) {
            plan.defaultPrecision = precision;
            types[precision].activations = *recipe.activations;
        }
    }
    if (recipe.activations && !contains(offered, *recipe.activations))
        plan.errors.push_back(phrase("The target {} has no {} activations. It has {}", plan.target.name,
                                     nameOf(*recipe.activations), listed(offered)));

    IntegerTypes& usual = types[plan.defaultPrecision];
    const std::vector<ElementType>& weights = plan.target.integers.at(plan.defaultPrecision).weights;
    if (recipe.weights && contains(weights, *recipe.weights))
        usual.weights = *recipe.weights;
    else if (recipe.weights)
        plan.errors.push_back(phrase("The target {} has no {} weights for {} activations. It has {}", plan.target.name,
                                     nameOf(*recipe.weights), nameOf(usual.activations), listed(weights)));
    return types;
}

} // namespace

std::vector<std::size_t> floatDataSlots(const Graph& graph, const Node& node)
{
    std::vector<std::size_t> slots;
    for (std::size_t slot = 0; slot < node.inputs.size(); ++slot) {
        if (node.inputs[slot] && graph[node.inputs[slot]].type == ElementType::Float32 && isDataSlot(node, slot))
            slots.push_back(slot);
    }
    return slots;
}

void Plan::requireUsable() const
{
    if (!errors.empty())
        throw Error("{}", joined(errors, "\n"));
}

Plan makePlan(const Model& model, const Recipe& recipe, const Target& target)
{
    const Graph& graph = model.tidied();
    Plan plan{.target = target};
    plan.nodes = IdVector<NodeId, NodePlan>(graph.nodes().size(), {.reason = Reason::ModelObstacle});
    plan.values = IdVector<ValueId, ValuePlan>(graph.values().size());
    for (const NodeId id : graph.nodes().ids())
        plan.nodes[id].feeds.resize(graph[id].inputs.size());

    const TypesByPrecision types = chooseTypes(recipe, plan);
    resolveRules(model, recipe, plan);
    if (!model.obstacle().empty()) {
        plan.errors.push_back(model.obstacle());
        return plan;
    }
    choosePrecisions(graph, recipe, plan);
    placeQuantizers(graph, recipe, types, plan);
    applyRanges(model, recipe, plan);
    if (target.fusesFloatNodes)
        placeGuards(graph, plan);
    reviewRules(model, recipe, plan);
    return plan;
}

Plan makePlan(const Model& model, const Recipe& recipe)
{
    try {
        return makePlan(model, recipe, loadTarget(recipe.target));
    } catch (const Error& error) {
        Plan plan = makePlan(model, recipe, loadTarget(Recipe().target));
        plan.errors.insert(plan.errors.begin(), error.what());
        return plan;
    }
}

NodeId absorbedClampOf(const Graph& graph, const Plan& plan, ValueId value)
{
    const NodeId reader = graph.soleReader(value);
    return reader && graph[value].producer && plan.nodes[reader].foldedInto == graph[value].producer ? reader
                                                                                                     : NodeId();
}

} // namespace quantscope
