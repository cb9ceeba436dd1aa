// The settings of a recipe that concern the whole model.

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/plan/steps.h"

namespace quantscope {

namespace {

/// The recipe's types apply to its default precision. Marks of the other width get the target's.
void chooseActivations(Planning& planning)
{
    const Recipe& recipe = planning.recipe;
    Plan& plan = planning.plan;
    std::vector<ElementType> offered;
    for (const auto& [precision, support] : plan.target.integers) {
        planning.types[precision] = {support.activations.front(), support.weights.front()};
        offered.insert(offered.begin(), support.activations.begin(), support.activations.end());
        if (plan.mode == Mode::Static && recipe.activations && contains(support.activations, *recipe.activations)) {
            plan.defaultPrecision = precision;
            planning.types[precision].activations = *recipe.activations;
        }
    }
    if (!recipe.activations)
        return;
    if (plan.mode == Mode::Static && !contains(offered, *recipe.activations))
        plan.errors.push_back(phrase("The target {} has no {} activations. It has {}", plan.target.name,
                                     nameOf(*recipe.activations), listed(offered)));
    else if (plan.mode == Mode::WeightOnly || (plan.mode == Mode::Dynamic && recipe.activations != ElementType::UInt8))
        plan.warnings.push_back(phrase("{} activations have no effect in {} mode.", nameOf(*recipe.activations),
                                       nameIn(modeNames, plan.mode)));
}

void chooseWeights(Planning& planning)
{
    Plan& plan = planning.plan;
    IntegerTypes& usual = planning.types[plan.defaultPrecision];
    std::vector<ElementType> offered = plan.target.supportFor(plan.defaultPrecision, plan.mode)->weights;
    if (plan.mode == Mode::Static && plan.target.hasFragileInt8 && usual.activations == ElementType::Int8)
        std::erase_if(offered, std::not_fn(isSigned));
    usual.weights = planning.recipe.weights.value_or(offered.empty() ? ElementType::Int8 : offered.front());
    if (!contains(offered, usual.weights))
        plan.errors.push_back(phrase("The target {} has no {} weights for {}. It has {}", plan.target.name,
                                     nameOf(usual.weights),
                                     plan.mode == Mode::Static ? phrase("activations of {}", nameOf(usual.activations))
                                                               : phrase("{} mode", nameIn(modeNames, plan.mode)),
                                     listed(offered)));
}

void reviewModeAndForm(const Recipe& recipe, Plan& plan)
{
    Recipe usual;
    usual.setEffort(recipe.effort);
    for (const auto& [isIdle, what] :
         {std::pair(plan.mode != Mode::Static && recipe.calibration != usual.calibration,
                    phrase("The calibration method")),
          {plan.mode != Mode::Static && (!recipe.protects || !recipe.unprotected.empty()),
           phrase("Dropping the protections")},
          {plan.mode == Mode::WeightOnly && recipe.usesFullRange, phrase("The full range")}}) {
        if (isIdle)
            plan.warnings.push_back(phrase("{} has no effect in {} mode.", what, nameIn(modeNames, plan.mode)));
    }
    const auto count =
        std::ranges::count_if(plan.nodes, [](const NodePlan& node) { return node.isStatic() && node.kernel.empty(); });
    if (plan.form == Form::Operators && count > 0)
        plan.warnings.push_back(phrase("The file keeps Q/DQ around {}, for which there is no integer operator.",
                                       counted(count, "node", "nodes")));
}

void reviewTarget(const Planning& planning)
{
    const Graph& graph = planning.graph;
    Plan& plan = planning.plan;
    const auto isMarkedFloat32 = [](const NodePlan& node) {
        return node.reason == Reason::Marked && node.precision == Precision::Float32;
    };
    if (plan.target.runsFloat32AsFloat16 && std::ranges::any_of(plan.nodes, isMarkedFloat32))
        plan.warnings.push_back(
            phrase("{} runs float32 nodes in float16. Mark them float16 to see what that costs.", plan.target.title));
    std::vector<ValueId> free = plan.target.needsFixedShapes ? graph.requiredInputs() : std::vector<ValueId>();
    std::erase_if(free, [&](ValueId id) {
        const std::optional<Shape>& shape = graph[id].shape;
        return shape && std::ranges::all_of(*shape, &Dimension::isFixed);
    });
    if (!free.empty())
        plan.warnings.push_back(phrase("{} needs fixed shapes, so fix that of {} before you deploy.", plan.target.title,
                                       abridged(graph.namesOf(free))));
}

} // namespace

void applySettings(Planning& planning)
{
    const Recipe& recipe = planning.recipe;
    Plan& plan = planning.plan;
    if (plan.target.supportFor(Precision::Int8, recipe.mode))
        plan.mode = recipe.mode;
    else
        plan.errors.push_back(phrase("The target {} has no {} mode", plan.target.name, nameIn(modeNames, recipe.mode)));
    plan.form =
        plan.mode != Mode::Static && plan.target.hasOperatorForm ? Form::Operators : recipe.form.value_or(Form::Qdq);
    if (plan.form == Form::Operators && !plan.target.hasOperatorForm)
        plan.errors.push_back(phrase("The target {} takes Q/DQ only, not integer operators", plan.target.name));
    else if (plan.form != recipe.form.value_or(plan.form))
        plan.warnings.push_back(phrase("The form qdq has no effect: {} mode writes the integer operators themselves.",
                                       nameIn(modeNames, plan.mode)));
    if (!recipe.perChannel && recipe.blockSize > 0)
        plan.errors.push_back(phrase("Weights cannot have both blocks and one scale per tensor"));
    chooseActivations(planning);
    chooseWeights(planning);
}

void reviewSettings(const Planning& planning)
{
    Plan& plan = planning.plan;
    if (planning.recipe.blockSize > 0 && std::ranges::none_of(plan.quantizers, &Quantizer::blockSize))
        plan.warnings.push_back(
            phrase("The block size has no effect: only the weights of matrix products have blocks."));
    std::map<std::string, std::vector<std::string>> nodesByObstacle;
    for (const NodeId id : planning.graph.order()) {
        if (!plan.nodes[id].obstacle.empty())
            nodesByObstacle[plan.nodes[id].obstacle].push_back(planning.graph[id].name);
    }
    for (const auto& [obstacle, nodes] : nodesByObstacle) {
        if (plan.target.needsKernels)
            plan.errors.push_back(phrase("{} cannot run {}: {}", plan.target.title, abridged(nodes), obstacle));
        else
            plan.warnings.push_back(
                phrase("{} will compute in float on rounded values: {}.", abridged(nodes), obstacle));
    }
    if (!planning.model.missingOperators().empty())
        plan.warnings.push_back(phrase(
            "ONNX Runtime lacks {}, so nothing behind that can be calibrated or measured.{}",
            abridged(planning.model.missingOperators()),
            plan.mode == Mode::Static ? phrase(" It stays float; dynamic and weight-only mode quantize it too.") : ""));
    reviewModeAndForm(planning.recipe, plan);
    reviewTarget(planning);
}

} // namespace quantscope
