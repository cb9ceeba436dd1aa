#pragma once

#include "core/graph/graph.h"

#include <set>

namespace quantscope {

using ModuleId = Id<struct ModuleTag>;

/// Nodes whose names start alike, and that can be drawn as one box without making a cycle.
/// A module that the data leaves and enters again comes as several, with the same prefix.
struct Module {
    /// Such as "/encoder/layer.0/".
    std::string prefix{};
    /// The part of the prefix that the parent's lacks, such as "layer.0".
    std::string title{};
    ModuleId parent{};
    std::vector<ModuleId> children{};
    /// Those that lie in no child, and all of them, in topological order.
    std::vector<NodeId> ownNodes{};
    std::vector<NodeId> nodes{};
};

constexpr ModuleId rootModule(0);

/// Parents come before their children. A module of a single node, or of a single module, is dissolved.
using ModuleTree = IdVector<ModuleId, Module>;

/// `nodes` are in topological order, and `names` are the paths to group them by.
ModuleTree findModules(const Graph& graph, const std::vector<NodeId>& nodes,
                       const std::vector<std::string_view>& names);

/// The prefixes to fold so that a large model opens with a readable number of boxes.
std::set<std::string> foldedAtFirst(const ModuleTree& modules);
/// The same, for a drawing that is folded from another number of nodes on.
std::set<std::string> foldedAtFirst(const ModuleTree& modules, std::size_t mostUnfoldedNodes);

} // namespace quantscope
