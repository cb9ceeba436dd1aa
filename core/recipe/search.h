#pragma once

#include "core/recipe/selector.h"

namespace quantscope {

struct SearchResult {
    std::vector<NodeId> nodes{};
    /// Present if the query was a selector, so that marking the results can make a rule of it.
    std::optional<Selector> selector{};
    /// Why nothing was found.
    std::string problem{};
};

/// A query with `*`, `?` or a selector's prefix is that selector. Any other is words that must all occur, in any
/// case, in a node's name, its operator, or the names of its results and constants. Constant nodes are left out.
SearchResult search(const Graph& graph, std::string_view query);

} // namespace quantscope
