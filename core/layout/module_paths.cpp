#include "core/layout/module_paths.h"

#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/layout/derived_modules.h"

#include <algorithm>
#include <ranges>

namespace quantscope {
namespace {

/// A smaller model is read more easily without modules that its author never made.
constexpr std::size_t fewestNodesForDerivedModules = 24;

/// Some exporters name nodes "p2o.Conv.3", which looks like a path and groups next to nothing.
bool groupsEnough(const ModuleTree& modules)
{
    const Module& root = modules[rootModule];
    const std::size_t grouped = root.nodes.size() - root.ownNodes.size();
    return 4 * grouped >= root.nodes.size();
}

/// "a/b/" of "a/b/c/" and "a/b/d/".
std::string commonModuleOf(const std::string& one, const std::string& other)
{
    const std::string shared(one.begin(), std::ranges::mismatch(one, other).in1);
    return shared.substr(0, shared.rfind('/') + 1);
}

/// Where a branch meets a skip connection, the branch decides. The skip is the input that other nodes read too.
std::optional<std::string> moduleOfInputs(const Graph& graph, const layout::Prefixes& prefixes, const Node& node)
{
    std::optional<std::string> ofAll;
    std::optional<std::string> ofBranches;
    for (const ValueId input : node.dependencies()) {
        const NodeId producer = graph[input].producer;
        if (!producer || !prefixes[producer])
            continue;
        const std::string prefix = prefixes[producer].value_or("");
        ofAll = commonModuleOf(ofAll.value_or(prefix), prefix);
        if (graph[input].uses.size() == 1)
            ofBranches = commonModuleOf(ofBranches.value_or(prefix), prefix);
    }
    return ofBranches ? ofBranches : ofAll;
}

void appendWithBodies(const Graph& graph, NodeId id, std::vector<NodeId>& nodes)
{
    for (const ScopeId body : graph[id].bodies()) {
        for (const NodeId inner : graph[body].nodes) {
            if (!isConstantNode(graph, inner))
                appendWithBodies(graph, inner, nodes);
        }
    }
    nodes.push_back(id);
}

/// `id` is the root of a scope's modules, or a module that is too large to be one of the top ones.
void collectTopModules(const Graph& graph, const ModulePaths& paths, const ModuleTree& modules, ModuleId id,
                       std::vector<TopModule>& found)
{
    for (const ModuleId child : modules[id].children) {
        const Module& module = modules[child];
        if (2 * module.nodes.size() > modules[rootModule].nodes.size() && module.children.size() > 1) {
            collectTopModules(graph, paths, modules, child, found);
            continue;
        }
        TopModule& top = found.emplace_back(TopModule{shortTitleOf(module), module.prefix});
        for (const NodeId node : module.nodes)
            appendWithBodies(graph, node, top.nodes);
    }
    for (const NodeId node : modules[id].ownNodes) {
        for (const ScopeId body : graph[node].bodies())
            collectTopModules(graph, paths, modulesOf(graph, paths, body), rootModule, found);
    }
}

} // namespace

void layout::spreadPrefixes(const Graph& graph, Prefixes& prefixes)
{
    const std::vector<NodeId>& nodes = graph.main().nodes;
    for (const NodeId id : nodes) {
        if (!prefixes[id])
            prefixes[id] = moduleOfInputs(graph, prefixes, graph[id]);
    }
    std::ranges::for_each(nodes | std::views::reverse, [&](NodeId id) {
        const ValueId result = graph[id].output();
        if (!prefixes[id] && result && !graph[result].uses.empty())
            prefixes[id] = prefixes[graph[result].uses.front().node];
    });
}

ModulePaths modulePathsOf(const Graph& source)
{
    ModulePaths paths;
    for (const Node& node : source.nodes())
        paths.add(node.name);
    const ModuleTree named = modulesOf(source, paths);
    if (named[rootModule].nodes.size() < fewestNodesForDerivedModules || groupsEnough(named))
        return paths;

    std::optional<layout::Prefixes> prefixes = layout::prefixesFromWeights(source);
    if (!prefixes)
        prefixes = layout::prefixesFromTopology(source);
    for (const NodeId id : source.main().nodes) {
        const std::string prefix = (*prefixes)[id].value_or("");
        if (prefix.empty())
            continue;
        // A slash in the node's own name would start a further module.
        std::ranges::replace(paths[id], '/', '_');
        paths[id].insert(0, prefix);
    }
    return paths;
}

ModuleTree modulesOf(const Graph& source, const ModulePaths& paths, ScopeId scope)
{
    std::vector<NodeId> nodes;
    std::vector<std::string_view> names;
    for (const NodeId id : source[scope].nodes) {
        if (!isConstantNode(source, id)) {
            nodes.push_back(id);
            names.emplace_back(paths[id]);
        }
    }
    return findModules(source, nodes, names);
}

std::string shortTitleOf(const Module& module)
{
    std::vector<std::string> kept;
    for (const std::string& part : split(module.title, "/")) {
        if (!kept.empty() && part.starts_with(kept.back()))
            kept.pop_back();
        kept.push_back(part);
    }
    return joined(kept, "/");
}

std::vector<TopModule> topModulesOf(const Graph& source, const ModulePaths& paths)
{
    std::vector<TopModule> found;
    collectTopModules(source, paths, modulesOf(source, paths), rootModule, found);
    IdVector<NodeId, std::size_t> positions(source.nodes().size());
    std::size_t position = 0;
    for (const NodeId id : source.order())
        positions[id] = position++;
    std::ranges::sort(found, {}, [&](const TopModule& module) { return positions[module.nodes.front()]; });
    return found;
}

} // namespace quantscope
