#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/plan/steps.h"
#include <numeric>

namespace quantscope {

namespace {

using Role = Quantizer::Role;

/// The same override for the result of a node that only rearranges the weight. Nothing if the node does more.
std::optional<TensorOverride> carriedThrough(const Graph& graph, const Node& node, TensorOverride given)
{
    if (infoOf(node).movement == Movement::Copy || infoOf(node).movement == Movement::Convert)
        return given;
    const bool isReshape = infoOf(node).movement == Movement::Reshape;
    if (!isReshape && infoOf(node).movement != Movement::Permute)
        return std::nullopt;
    if (!given.axis)
        return given;
    if (isReshape || (given.blockSize > 0 && given.hasNumbers()))
        throw Error("the node '{}' rearranges it. Name '{}' instead", node.name, graph[node.output()].name);
    Dims reversed(graph[node.input(0)].shape.value_or(Shape()).size());
    std::iota(reversed.rbegin(), reversed.rend(), 0);
    const Dims order = node.attribute("perm", reversed);
    given.axis = std::ranges::find(order, *given.axis) - order.begin();
    return given;
}

/// The constants of the tidied graph that a weight of the user's file became.
void traceWeight(const Model& model, ValueId source, const TensorOverride& given,
                 std::map<ValueId, TensorOverride>& found)
{
    const Graph& graph = model.source();
    if (const ValueId value = model.tidiedValue(source); model.tidied().constantOf(value)) {
        if (given.hasNumbers() && !given.isForFolded && model.changesValuesOf(source))
            throw Error("tidying changed its values, so that these numbers do not fit them any more");
        found[value] = given;
    }
    for (const Use& use : graph[source].uses) {
        const Node& reader = graph[use.node];
        if (const auto carried = use.slot == 0 && reader.output() ? carriedThrough(graph, reader, given) : std::nullopt)
            traceWeight(model, reader.output(), *carried, found);
    }
}

void requireOffered(const Target& target, const TensorOverride& given, bool isConstant)
{
    std::vector<ElementType> offered;
    const auto offer = [&](const std::vector<ElementType>& types) {
        std::ranges::copy_if(types, std::back_inserter(offered),
                             [&](ElementType type) { return !contains(offered, type); });
    };
    for (const auto& [precision, support] : target.integers) {
        offer(support.activations);
        offer(isConstant ? support.weights : support.activations);
    }
    for (const auto& [mode, support] : target.modes)
        offer(isConstant ? support.weights : support.activations);
    if (given.type && !contains(offered, *given.type) && !(isConstant && given.type == ElementType::Int32))
        throw Error("the target {} has no {} {}. It has {}", target.name, nameOf(*given.type),
                    isConstant ? Message("weights") : Message("activations"), listed(offered));
    if (target.isSymmetric && (given.isSymmetric == false || std::ranges::any_of(given.zeroPoints, std::identity())))
        throw Error("the target {} takes symmetric encodings only", target.name);
}

std::map<ValueId, TensorOverride> resolve(const Planning& planning, const std::string& name, TensorOverride given,
                                          Suggestions& suggestions)
{
    const Model& model = planning.model;
    const ValueId source = requireTensor(model, name, suggestions);
    const ValueId value = model.tidiedValue(source);
    const bool isConstant = model.tidied().constantOf(value) || storedTensor(model.source(), source);
    requireOffered(planning.plan.target, given, isConstant);
    std::map<ValueId, TensorOverride> found;
    if (!isConstant) {
        if (given.axis || given.blockSize > 0 || given.reducesRange)
            throw Error("only a constant can have an axis, blocks or a reduced range");
        if (value)
            found[value] = given;
        return found;
    }
    const auto rank = std::ssize(model.source()[source].shape.value_or(Shape()));
    if (given.axis && (*given.axis < -rank || *given.axis >= rank))
        throw Error("it has no axis {}: its shape is {}", *given.axis,
                    formatShape(model.source()[source].shape.value_or(Shape())));
    if (given.axis && *given.axis < 0)
        *given.axis += rank;
    traceWeight(model, source, given, found);
    return found;
}

void checkAgainst(const Graph& graph, const Quantizer& quantizer, const TensorOverride& given)
{
    if ((quantizer.role == Role::Bias) != (quantizer.type == ElementType::Int32) ||
        (quantizer.role == Role::Bias && (given.hasNumbers() || given.isSymmetric == false || given.blockSize > 0 ||
                                          (given.axis && given.axis != quantizer.axis))))
        throw Error("a bias, and nothing else, is int32 with the input's scale times the weight's");
    if (given.blockSize > 0 && !quantizer.axis)
        throw Error("blocks need an axis");
    const Tensor* constant = graph.constantOf(quantizer.value);
    const std::size_t groups =
        constant ? elementCount(parameterDims(constant->dims(), quantizer.axis, quantizer.blockSize)) : 1;
    for (const std::size_t count : {given.lows.size(), given.highs.size(), given.scales.size()}) {
        if (count > 1 && count != groups)
            throw Error("it has {} numbers, but the tensor needs {}", count, groups);
    }
    const IntegerLimits limits = limitsOf(quantizer.type);
    for (const double point : given.zeroPoints) {
        if (point < static_cast<double>(limits.lowest) || point > static_cast<double>(limits.highest))
            throw Error("{} cannot hold the zero point {}", nameOf(quantizer.type), point);
    }
}

void refuse(const std::string& name, const Error& error, Plan& plan)
{
    plan.refuse(codes::invalidOverride, Message("The override of '{}' cannot apply: {}", name, error.message()));
}

void warnOfNoEffect(const std::vector<std::string>& names, Plan& plan)
{
    if (names.size() == 1)
        plan.warn(codes::idleOverride,
                  Message("The override of '{}' has no effect, because that tensor is not quantized.", names[0]));
    else if (!names.empty())
        plan.warn(codes::idleOverride,
                  Message("{} overrides have no effect, because their tensors are not quantized: {}.", names.size(),
                          someOf(names, 6)));
}

} // namespace

ValueId requireTensor(const Model& model, const std::string& name, Suggestions& suggestions)
{
    const Graph& graph = model.source();
    if (const ValueId value = graph.findValue(name))
        return value;
    if (const NodeId node = graph.findNode(name); node && graph[node].output())
        throw Error("that is a node, not a tensor. Its result is '{}'", graph[graph[node].output()].name);
    const auto allNames = [&] {
        std::vector<std::string> names;
        for (const Value& value : graph.values())
            names.push_back(value.name);
        return names;
    };
    throw Error("there is no such tensor{}", suggestions.nearestTo(name, allNames));
}

void resolveOverrides(Planning& planning)
{
    Suggestions suggestions;
    std::vector<std::string> idle;
    for (const auto& [name, given] : planning.recipe.overrides) {
        try {
            const std::map<ValueId, TensorOverride> found = resolve(planning, name, given, suggestions);
            if (found.empty())
                idle.push_back(name);
            for (const auto& [value, resolved] : found) {
                if (planning.overrides.emplace(value, resolved).first->second != resolved)
                    throw Error("another override reaches '{}' too", planning.graph[value].name);
            }
        } catch (const Error& error) {
            refuse(name, error, planning.plan);
        }
    }
    warnOfNoEffect(idle, planning.plan);
}

void applyOverride(const Planning& planning, Quantizer& quantizer)
{
    const TensorOverride* given = planning.overrideOf(quantizer.value);
    if (!given)
        return;
    // A reader of another type converts an activation, and keeps only its range.

    if (quantizer.role == Role::Activation && given->type.value_or(quantizer.type) != quantizer.type) {
        if (given->isComplete())
            quantizer.fixedRange = given->range(given->type.value_or(quantizer.type));
        return;
    }
    quantizer.given = *given;
    quantizer.type = given->type.value_or(quantizer.type);
    if (quantizer.role == Role::Bias)
        return;
    if (given->axis || given->isPerTensor) {
        quantizer.axis = given->axis;
        quantizer.blockSize = given->blockSize;
    }
    if (quantizer.axis || given->reducesRange)
        quantizer.role = Role::Weight;
    if (quantizer.role == Role::Weight)
        quantizer.isSymmetric = isUsuallySymmetric(quantizer, planning.plan.mode);
    const auto isCentred = [&](double point) { return point == static_cast<double>(midpointOf(quantizer.type)); };
    quantizer.isSymmetric = given->scales.empty() ? given->isSymmetric.value_or(quantizer.isSymmetric)
                                                  : std::ranges::all_of(given->zeroPoints, isCentred);
}

void reviewOverrides(const Planning& planning)
{
    Plan& plan = planning.plan;
    std::set<ValueId> applied;
    std::set<ValueId> refused;
    for (const Quantizer& quantizer : plan.quantizers) {
        const TensorOverride* given = quantizer.given ? planning.overrideOf(quantizer.value) : nullptr;
        try {
            if (given && given->type.value_or(quantizer.type) == quantizer.type)
                checkAgainst(planning.graph, quantizer, *given);
        } catch (const Error& error) {
            if (refused.insert(quantizer.value).second)
                refuse(planning.graph[quantizer.value].name, error, plan);
        }
        if (given)
            applied.insert(quantizer.value);
    }
    std::vector<std::string> idle;
    for (const auto& [value, given] : planning.overrides) {
        if (applied.contains(value))
            continue;
        if (const QuantizerId quantizer = plan.values[value].primary())
            plan.warn(
                codes::idleOverride,
                Message("The override of '{}' does not set its type, because the kernel that reads it takes it as {}.",
                        planning.graph[value].name, nameOf(plan.quantizers[quantizer].type)));
        else
            idle.push_back(planning.graph[value].name);
    }
    warnOfNoEffect(idle, plan);
}

} // namespace quantscope
