#include "core/graph/graph_digest.h"

#include "core/base/digest.h"
#include "core/base/parallel.h"

#include <algorithm>

namespace quantscope {

std::string digestOf(const Tensor& tensor)
{
    return digestOfAll(tensor.type(), tensor.dims(), tensor.isStoredTransposed(), tensor.stored().bytes());
}

std::string digestOf(const Attribute& attribute)
{
    const auto ofValue = []<class T>(const T& value) {
        if constexpr (std::is_same_v<T, Tensor>)
            return digestOf(value);
        else if constexpr (std::is_same_v<T, ScopeId>)
            return std::string();
        else if constexpr (std::is_same_v<T, Verbatim>)
            return value.bytes;
        else
            return digestOfAll(value);
    };
    return digestOfAll(attribute.name, std::visit(ofValue, attribute.value));
}

namespace {

std::string digestOf(const Graph& graph, const Node& node)
{
    Digest digest;
    digest.add(node.domain).add(node.op);
    for (const std::vector<ValueId>* ids : {&node.inputs, &node.outputs}) {
        for (const ValueId id : *ids)
            digest.add(id ? graph[id].name : "");
    }
    for (const Attribute& attribute : node.attributes)
        digest.add(quantscope::digestOf(attribute));
    return digest.text();
}

} // namespace

std::string digestOf(const Graph& graph)
{
    std::vector<std::string> parts(graph.nodes().size() + graph.values().size());
    parallelFor(graph.nodes().size(), [&](std::size_t index) { parts[index] = digestOf(graph, graph[NodeId(index)]); });
    parallelFor(graph.values().size(), [&](std::size_t index) {
        if (const Value& value = graph[ValueId(index)]; value.constant)
            parts[graph.nodes().size() + index] = digestOfAll(value.name, digestOf(*value.constant));
    });
    // So the numbering of the graph does not matter.
    std::erase(parts, "");
    std::ranges::sort(parts);
    for (const Scope& scope : graph.parts().scopes)
        parts.push_back(digestOfAll(graph.namesOf(scope.inputs), graph.namesOf(scope.outputs)));
    return digestOfAll(parts, graph.opset(), graph.header().functions.empty() ? "" : graph.header().extras.bytes);
}

std::string digestOf(const Sample& sample)
{
    Digest digest;
    for (const auto& [name, tensor] : sample)
        digest.add(name).add(digestOf(tensor));
    return digest.text();
}

} // namespace quantscope
