// The settings of a recipe that concern the whole model.

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "core/plan/steps.h"

namespace quantscope {

namespace {

/// The recipe's types apply to its default precision. Marks of the other width get the target's.
void chooseActivations(Planning& planning)
{
    const Recipe& recipe = planning.recipe;
    Plan& plan = planning.plan;
    const std::vector<ElementType> offered = plan.target.activationTypes();
    for (const auto& [precision, support] : plan.target.integers) {
        planning.types[precision] = {support.activations.front(), support.weights.front()};

        if (plan.mode == Mode::Static && recipe.activations && contains(support.activations, *recipe.activations)) {
            plan.defaultPrecision = precision;
            planning.types[precision].activations = *recipe.activations;
        }
    }
    if (!recipe.activations)
        return;
    if (plan.mode == Mode::Static && !contains(offered, *recipe.activations))
        plan.refuse(codes::unsupportedActivations,
                    Message("The target {} has no {} activations. It has {}", plan.target.name,
                            nameOf(*recipe.activations), listed(offered)));
    else if (plan.mode == Mode::WeightOnly || (plan.mode == Mode::Dynamic && recipe.activations != ElementType::UInt8))
        plan.warn(codes::idleSetting, Message("{} activations have no effect in {} mode.", nameOf(*recipe.activations),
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
    const IntegerSupport* alone = plan.target.supportFor(Precision::Int8, Mode::WeightOnly);
    if (!contains(offered, usual.weights) && alone && contains(alone->weights, usual.weights))
        plan.refuse(codes::unsupportedWeights,
                    Message("The target {} has no {} weights in {} mode, but it has them in weight-only mode",
                            plan.target.nameWithChip(), nameOf(usual.weights), nameIn(modeNames, plan.mode)));
    else if (!contains(offered, usual.weights))
        plan.refuse(codes::unsupportedWeights,
                    Message("The target {} has no {} weights for {}. It has {}", plan.target.nameWithChip(),
                            nameOf(usual.weights),
                            plan.mode == Mode::Static ? Message("activations of {}", nameOf(usual.activations))
                                                      : Message("{} mode", nameIn(modeNames, plan.mode)),
                            listed(offered)));
}

void chooseRemainder(const Recipe& recipe, Plan& plan)
{
    const bool isPossible = plan.target.hasHalfRemainder && plan.target.quantizesInputsOnly;
    if (recipe.remainder == Precision::Float16 && !isPossible)
        plan.refuse(
            codes::conflictingSettings,
            Message("The target {} takes no float16 remainder. Mark single nodes float16 instead", plan.target.name));
    else if (recipe.remainder && !isPossible)
        plan.warn(codes::idleSetting, Message("The remainder has no effect on the target {}.", plan.target.name));
    const Precision usual = plan.defaultPrecision == Precision::Float8 ? Precision::Float16 : Precision::Float32;
    plan.hasHalfRemainder = isPossible && recipe.remainder.value_or(usual) == Precision::Float16;
}

void reviewModeAndForm(const Recipe& recipe, Plan& plan)
{
    Recipe usual;
    usual.setEffort(recipe.effort);
    for (const auto& [isIdle, what] :
         {std::pair(plan.mode != Mode::Static && recipe.calibration != usual.calibration,
                    Message("The calibration method")),
          {plan.mode != Mode::Static && plan.automatic.empty() && (!recipe.protects || !recipe.unprotected.empty()),
           Message("Dropping the protections")},
          {plan.mode != Mode::Static && recipe.form == plan.form, Message("The form")},
          {plan.mode == Mode::WeightOnly && recipe.usesFullRange, Message("The full range")}}) {
        if (isIdle)
            plan.warn(codes::idleSetting, Message("{} has no effect in {} mode.", what, nameIn(modeNames, plan.mode)));
    }
    const auto count =
        std::ranges::count_if(plan.nodes, [](const NodePlan& node) { return node.isStatic() && node.kernel.empty(); });
    if (plan.form == Form::Operators && count > 0)
        plan.warn(codes::keptQdq, Message("The file keeps Q/DQ around {}, for which there is no integer operator.",
                                          countOf(count, "node", "nodes")));
}

void reviewStoredWeights(const Planning& planning, ElementType wanted)
{
    Plan& plan = planning.plan;
    std::vector<std::string> names;
    for (const NodeId id : planning.graph.order()) {
        const NodePlan& node = plan.nodes[id];
        const bool isByMark = node.rule && planning.recipe.rules[*node.rule].weightBits > 0;
        if (node.storesWeightsOnly && node.precision == plan.defaultPrecision && !isByMark &&
            bitsOf(node.weights) != bitsOf(wanted))
            names.push_back(planning.graph[id].name);
    }
    if (!names.empty())
        plan.warn(codes::idleSetting, Message("The weight type {} has no effect on {}: without an integer kernel, "
                                              "weights have as many bits as their node's precision.",
                                              nameOf(wanted), someOf(names)));
}

void reviewIdleSwitches(const Planning& planning)
{
    const Recipe& recipe = planning.recipe;
    Plan& plan = planning.plan;
    const auto couldSaturate = [&](NodeId id) {
        const Kernel* kernel = planning.kernelOf(id);
        return kernel && kernel->saturates && plan.nodes[id].weights == ElementType::Int8;
    };
    if (recipe.usesFullRange && plan.mode != Mode::WeightOnly &&
        std::ranges::none_of(planning.graph.order(), couldSaturate))
        plan.warn(codes::idleSetting,
                  Message("The full range has no effect: no weight here is narrowed to keep a CPU from saturating."));
    if (recipe.weights)
        reviewStoredWeights(planning, *recipe.weights);
    // Some rules show only in the data, and that of the sensitive nodes is not looked for once it is off.
    if (plan.mode != Mode::Static || !planning.summary || !recipe.protects)
        return;
    for (const Protection kind : recipe.unprotected) {
        if (kind != Protection::Fragile && std::ranges::count(plan.automatic, kind, &AutomaticRule::kind) == 0)
            plan.warn(codes::idleSetting,
                      Message("Switching off the automatic rule {} has no effect: it finds nothing in this model.",
                              nameIn(protectionNames, kind)));
    }
}

/// Reports the nodes that lost their kernel, those with the same obstacle together.
void reviewKernels(const Planning& planning)
{
    Plan& plan = planning.plan;
    std::map<Message, std::vector<std::string>> nodesByObstacle;
    for (const NodeId id : planning.graph.order()) {
        if (const std::optional<Diagnostic>& obstacle = plan.nodes[id].kernelObstacle)
            nodesByObstacle[obstacle->message].push_back(planning.graph[id].name);
    }
    // Reports list them in the order of the English wording, whatever their language.
    std::vector<std::pair<Message, std::vector<std::string>>> groups(nodesByObstacle.begin(), nodesByObstacle.end());
    std::ranges::stable_sort(groups, {}, [](const auto& group) {
        const InEnglish english;
        return group.first.text();
    });
    for (const auto& [obstacle, nodes] : groups) {
        if (plan.target.needsKernels)
            plan.refuse(codes::lostKernel, Message("{} cannot run {}: {}", plan.target.title, someOf(nodes), obstacle));
        else
            plan.warn(codes::lostKernel,
                      Message("{} will compute in float on rounded values: {}.", someOf(nodes), obstacle));
    }
}

} // namespace

void applySettings(Planning& planning)
{
    const Recipe& recipe = planning.recipe;
    Plan& plan = planning.plan;
    if (plan.target.supportFor(Precision::Int8, recipe.mode))
        plan.mode = recipe.mode;
    else
        plan.refuse(codes::unsupportedMode,
                    Message("The target {} has no {} mode", plan.target.name, nameIn(modeNames, recipe.mode)));
    plan.form =
        plan.mode != Mode::Static && plan.target.hasOperatorForm ? Form::Operators : recipe.form.value_or(Form::Qdq);
    if (plan.form == Form::Operators && !plan.target.hasOperatorForm)
        plan.refuse(codes::unsupportedForm,
                    Message("The target {} takes Q/DQ only, not integer operators", plan.target.name));
    else if (plan.form != recipe.form.value_or(plan.form))
        plan.warn(codes::idleSetting,
                  Message("The form qdq has no effect: {} mode writes the integer operators themselves.",
                          nameIn(modeNames, plan.mode)));
    if (!recipe.perChannel && recipe.blockSize > 0)
        plan.refuse(codes::conflictingSettings, Message("Weights cannot have both blocks and one scale per tensor"));
    chooseActivations(planning);
    chooseWeights(planning);
    chooseRemainder(recipe, plan);
}

void reviewSettings(const Planning& planning)
{
    Plan& plan = planning.plan;
    const bool isFloat8 = plan.defaultPrecision == Precision::Float8;
    if (isFloat8 && planning.recipe.calibration == CalibrationMethod::Entropy)
        plan.warn(codes::idleSetting,
                  Message("Entropy calibration has no effect on FP8, which gains nothing by clipping."));
    if (planning.recipe.blockSize > 0 && std::ranges::none_of(plan.quantizers, &Quantizer::blockSize))
        plan.warn(codes::idleSetting, Message("The block size has no effect: only the weights of matrix products have "
                                              "blocks, and only where they fit."));
    reviewKernels(planning);
    if (!planning.model.missingOperators().empty())
        plan.warn(codes::missingOperators,
                  Message("ONNX Runtime lacks {}, so nothing behind that can be calibrated or measured.{}",
                          someOf(planning.model.missingOperators()),
                          plan.mode == Mode::Static
                              ? Message(" It stays float; dynamic and weight-only mode quantize it too.")
                              : Message()));
    reviewModeAndForm(planning.recipe, plan);
    reviewIdleSwitches(planning);
}

} // namespace quantscope
