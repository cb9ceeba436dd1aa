#include "core/recipe/search.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/constants.h"

#include <algorithm>

namespace quantscope {
namespace {

std::string searchableText(const Graph& graph, const Node& node)
{
    std::string text = fmt::format("{} {}", node.name, node.op);
    for (const auto* values : {&node.outputs, &node.inputs}) {
        for (const ValueId id : *values) {
            if (id && (values == &node.outputs || !graph[id].producer))
                text += ' ' + graph[id].name;
        }
    }
    return lowerCase(text);
}

std::vector<NodeId> withWords(const Graph& graph, const std::vector<std::string>& words)
{
    std::vector<NodeId> found;
    for (const NodeId id : graph.nodes().ids()) {
        const std::string text = searchableText(graph, graph[id]);
        if (std::ranges::all_of(words, [&](const std::string& word) { return text.find(word) != std::string::npos; }))
            found.push_back(id);
    }
    return found;
}

} // namespace

SearchResult search(const Graph& graph, std::string_view query)
{
    SearchResult result;
    if (trimmed(query).empty())
        return result;
    try {
        const Selector selector = parseSelector(query);
        if (selector.kind != Selector::Kind::Glob || query.find_first_of("*?") != std::string_view::npos) {
            result.nodes = selectNodes(graph, selector);
            result.selector = selector;
        } else {
            result.nodes = withWords(graph, split(lowerCase(query), " "));
        }
    } catch (const Error& error) {
        result.problem = error.what();
    }
    std::erase_if(result.nodes, [&](NodeId id) { return isConstantNode(graph, id); });
    return result;
}

} // namespace quantscope
