#include "core/target/node_limits.h"

#include "core/base/contains.h"
#include "core/graph/constants.h"
#include "core/ops/op_info.h"
#include "core/ops/stored_tensors.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

using Choice = NodeLimits::Choice;

constexpr int mostCounted = 1000000;

std::vector<Choice> valuesOf(const Attribute* attribute)
{
    if (!attribute)
        return {std::monostate()};
    if (const auto* text = std::get_if<std::string>(&attribute->value))
        return {*text};
    if (const auto* number = std::get_if<float>(&attribute->value))
        return {static_cast<double>(*number)};
    if (const auto* number = std::get_if<std::int64_t>(&attribute->value))
        return {static_cast<double>(*number)};
    std::vector<Choice> values;
    if (const auto* numbers = std::get_if<Dims>(&attribute->value))
        std::ranges::transform(*numbers, std::back_inserter(values), [](auto one) { return static_cast<double>(one); });
    return values;
}

bool allowsAttribute(const Node& node, const std::string& name, const std::vector<Choice>& choices, double rank)
{
    return std::ranges::all_of(valuesOf(node.findAttribute(name)), [&](const Choice& value) {
        const double* axis = name == "axis" ? std::get_if<double>(&value) : nullptr;
        return contains(choices, value) || (axis && contains(choices, Choice(*axis < 0 ? *axis + rank : *axis - rank)));
    });
}

bool isWithin(const std::optional<Range>& range, double count)
{
    return !range || (count >= range->low && count <= range->high);
}

double countPresent(const std::vector<ValueId>& ids)
{
    return static_cast<double>(std::ranges::count_if(ids, [](ValueId id) { return !!id; }));
}

std::vector<Choice> readChoices(const JsonReader& json)
{
    std::vector<Choice> choices;
    for (const JsonReader& item : json.items()) {
        if (item.value().is_null())
            choices.emplace_back();
        else if (item.value().is_string())
            choices.emplace_back(item.text());
        else
            choices.emplace_back(static_cast<double>(static_cast<float>(item.number())));
    }
    return choices;
}

/// One number, or the lowest and the highest.
std::optional<Range> readCounts(const JsonReader& json, const std::string& key)
{
    const std::optional<JsonReader> counts = json.find(key);
    if (!counts)
        return std::nullopt;
    const Range range = counts->isList() ? counts->range() : Range{counts->number(), counts->number()};
    if (range.low < 0 || range.high > mostCounted)
        counts->fail(Message("expected a number from 0 to {}", mostCounted));
    return range;
}

std::vector<std::size_t> readSlots(const JsonReader& json, const std::string& key)
{
    std::vector<std::size_t> slots;
    for (const JsonReader& slot : json.itemsOf(key)) {
        if (slot.integer() < 0)
            slot.fail(phrase("inputs are counted from 0"));
        slots.push_back(slot.integer());
    }
    return slots;
}

bool allowsSecondInput(const Graph& graph, const Node& node, const std::vector<double>& allowed)
{
    if (allowed.empty() || !node.input(1))
        return true;
    const std::optional<Tensor> second = storedTensor(graph, node.input(1));
    const auto isAllowed = [&](double value) { return contains(allowed, value); };
    return second && second->isNumeric() && std::ranges::all_of(second->toDoubles(), isAllowed);
}

} // namespace

std::optional<Message> NodeLimits::breachBy(const Graph& graph, const Node& node) const
{
    const ValueId first = node.input(0);
    const bool hasRank = first && graph[first].shape;
    const double rank = hasRank ? static_cast<double>(graph[first].shape.value_or(Shape()).size()) : 0;
    for (const auto& [name, choices] : attributes) {
        if (!allowsAttribute(node, name, choices, rank))
            return Message("of the value of its attribute {}", name);
    }
    if (hasRank && !isWithin(ranks, rank))
        return Message("its input has {} axes", rank);
    if (first && contains(refusedTypes, graph[first].type))
        return Message("its input is {}", nameOf(graph[first].type));
    if (!isWithin(inputs, countPresent(node.inputs)) || !isWithin(outputs, countPresent(node.outputs)))
        return Message("of the number of its inputs or outputs");
    for (const auto& [slots, mustBeStored] : {std::pair(&storedSlots, true), std::pair(&computedSlots, false)}) {
        for (const std::size_t slot : *slots) {
            const ValueId input = node.input(slot);
            if (input && isStored(graph, input) != mustBeStored)
                return mustBeStored ? Message("its input '{}' is computed as the model runs", graph[input].name)
                                    : Message("its input '{}' is a constant", graph[input].name);
        }
    }
    if (!allowsSecondInput(graph, node, secondInput))
        return Message("of the value of its input '{}'", graph[node.input(1)].name);
    return std::nullopt;
}

bool meetsAny(const std::vector<NodeLimits>& choices, const Graph& graph, const Node& node)
{
    return std::ranges::any_of(choices, [&](const NodeLimits& limits) { return !limits.breachBy(graph, node); });
}

NodeLimits readNodeLimits(const JsonReader& json, std::vector<std::string> otherKeys)
{
    otherKeys.insert(otherKeys.end(), {"attributes", "ranks", "refused_types", "inputs", "outputs", "stored_inputs",
                                       "computed_inputs", "second_input"});
    json.allowOnlyKeys(otherKeys);
    NodeLimits limits{.ranks = readCounts(json, "ranks"),
                      .inputs = readCounts(json, "inputs"),
                      .outputs = readCounts(json, "outputs"),
                      .storedSlots = readSlots(json, "stored_inputs"),
                      .computedSlots = readSlots(json, "computed_inputs")};
    if (const auto attributes = json.find("attributes")) {
        for (const auto& [name, choices] : attributes->members())
            limits.attributes[name] = readChoices(choices);
    }
    for (const JsonReader& type : json.itemsOf("refused_types"))
        limits.refusedTypes.push_back(type.parsed(parseElementType));
    if (const auto numbers = json.find("second_input"))
        limits.secondInput = numbers->numbers();
    return limits;
}

} // namespace quantscope
