#include "core/base/text.h"
#include "core/graph/constants.h"
#include "core/layout/derived_modules.h"
#include "core/ops/operators.h"

#include <algorithm>

namespace quantscope::layout {
namespace {

/// "base_net.7.conv.weight" gives "base_net/base_net.7/", as PyTorch's own exporter would name it. The last two parts
/// are the layer and its parameter, so a name with no more than those is at the top level.
std::string moduleOfWeightName(const std::string& name)
{
    const std::vector<std::string> parts = split(name, name.find('/') == std::string::npos ? "." : "/");
    std::string prefix;
    std::string title;
    for (std::size_t index = 0; index + 2 < parts.size(); ++index) {
        if (parts[index].empty())
            continue;
        // A bare number would say little as a title.
        const bool continuesTitle = !title.empty() && numberFrom<unsigned>(parts[index]);
        title = continuesTitle ? fmt::format("{}.{}", title, parts[index]) : parts[index];
        prefix += title + '/';
    }
    return prefix;
}

/// Scalars do not count, since exporters share them among all modules.
std::optional<std::string> moduleOfWeights(const Graph& graph, const Node& node)
{
    for (const ValueId input : node.inputs) {
        const std::optional<Tensor> stored = storedTensor(graph, input);
        if (!stored || !isFloat(stored->type()) || stored->size() < 2)
            continue;
        if (std::string prefix = moduleOfWeightName(graph[input].name); !prefix.empty())
            return prefix;
    }
    return std::nullopt;
}

} // namespace

std::optional<Prefixes> prefixesFromWeights(const Graph& graph)
{
    Prefixes prefixes(graph.nodes().size());
    std::size_t layers = 0;
    std::size_t namedLayers = 0;
    std::set<std::string> modules;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        if (isConstantNode(graph, id))
            continue;
        prefixes[id] = moduleOfWeights(graph, node);
        if (!hasWeights(node) || storedWeightSlots(graph, node).empty())
            continue;
        // Exporters rename a weight that they transpose, and leave the bias behind it as it was.
        if (const NodeId next = node.output() ? graph.soleConsumer(node.output()) : NodeId();
            !prefixes[id] && next && !hasWeights(graph[next]))
            prefixes[id] = moduleOfWeights(graph, graph[next]);
        ++layers;
        namedLayers += prefixes[id] ? 1 : 0;
        // A layer such as "fc.weight" is at the top level, and not part of the module before it.
        prefixes[id] = prefixes[id].value_or("");
        modules.insert(prefixes[id].value_or(""));
    }
    if (2 * namedLayers <= layers || modules.size() < 2)
        return std::nullopt;
    spreadPrefixes(graph, prefixes);
    return prefixes;
}

} // namespace quantscope::layout
