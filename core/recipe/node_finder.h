#pragma once

#include "core/base/suggestions.h"
#include "core/recipe/selector.h"

namespace quantscope {

/// Matches many selectors against one graph, without reading all its names for each. One thread uses it at a time.
class NodeFinder {
public:
    /// Both have to outlive it. Without `blocks`, it finds them when it needs them.
    explicit NodeFinder(const Graph& graph, const Blocks* blocks = nullptr) : m_graph(graph), m_blocks(blocks) {}

    /// As selectNodes(), but only the first few failures suggest names.
    std::vector<NodeId> select(const Selector& selector) const;

private:
    /// Among the nodes whose names start with `prefix`.
    std::vector<NodeId> matching(const std::string& regex, std::string_view prefix) const;
    /// By the paths of modulePathsOf(), which differ from the names where the file has no modules of its own.
    std::vector<NodeId> matchingModulePaths(const std::string& regex) const;
    std::vector<NodeId> selectByPattern(const Selector& selector) const;
    NodeId namedNode(const std::string& name) const;

    const Graph& m_graph;
    const Blocks* m_blocks;
    /// Sorted, with each node under its name and any other that it has in the file. It is made when first needed.
    mutable std::vector<std::pair<std::string_view, NodeId>> m_names;
    /// Made when first needed, too.
    mutable IdVector<NodeId, std::string> m_modulePaths;
    mutable Suggestions m_suggestions;
};

} // namespace quantscope
