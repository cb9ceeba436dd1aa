#pragma once

#include "core/base/json.h"
#include "core/graph/graph.h"

namespace quantscope {

/// What a node has to be like for a kernel or a backend to take it. Whatever is left empty allows any node.
struct NodeLimits {
    /// The first alternative stands for an attribute that is absent.
    using Choice = std::variant<std::monostate, double, std::string>;

    /// By name. Each element of a list has to be one of the choices, and an axis may be counted from either end.
    std::map<std::string, std::vector<Choice>> attributes{};
    /// These two are of the first input.
    std::optional<Range> ranks{};
    std::vector<ElementType> refusedTypes{};
    /// The fewest and the most that are present.
    std::optional<Range> inputs{};
    std::optional<Range> outputs{};
    /// The slots that have to hold a stored tensor, if they hold any, and those that must not.
    std::vector<std::size_t> storedSlots{};
    std::vector<std::size_t> computedSlots{};
    /// The numbers that a stored second input may hold, such as an exponent.
    std::vector<double> secondInput{};

    /// The first limit that the node breaks, in words that follow "because".
    std::optional<Message> breachBy(const Graph& graph, const Node& node) const;
};

/// Whether the node is within one of these.
bool meetsAny(const std::vector<NodeLimits>& choices, const Graph& graph, const Node& node);

/// Fails on a key that is neither a limit's nor one of `otherKeys`.
NodeLimits readNodeLimits(const JsonReader& json, std::vector<std::string> otherKeys = {});

} // namespace quantscope
