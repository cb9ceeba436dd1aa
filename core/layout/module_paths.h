#pragma once

// The module of every node, also in files whose nodes are only called "Conv_47" or "245".

#include "core/layout/modules.h"

namespace quantscope {

/// By node: its module's prefix and then its own name, such as "/encoder/layer.0/MatMul" or "stage2/Conv_47".
using ModulePaths = IdVector<NodeId, std::string>;

/// The nodes' own names where those are paths. Otherwise the modules come from the names of the weights, or else from
/// the graph's topology. A glob that matches no name is tried on these paths, so `stage2/*` is a rule like any other,
/// and selectorFor() finds it.
ModulePaths modulePathsOf(const Graph& source);

/// The modules of one scope. Constant nodes are in none.
ModuleTree modulesOf(const Graph& source, const ModulePaths& paths, ScopeId scope = mainScope);

/// Its title without a part that the next one repeats: "extras.0" for "extras/extras.0".
std::string shortTitleOf(const Module& module);

/// One of the few large parts of a model.
struct TopModule {
    /// Such as "layer.0".
    std::string title{};
    /// What the paths of its nodes start with.
    std::string prefix{};
    /// In the order of the graph, with those in bodies and without Constant nodes.
    std::vector<NodeId> nodes{};
};

/// In the order of the graph. A module that holds most of the model is replaced by its children. No node is in two,
/// and some may be in none.
std::vector<TopModule> topModulesOf(const Graph& source, const ModulePaths& paths);

} // namespace quantscope
