#include "core/graph/graph_editor.h"
#include "core/tidy/passes.h"

namespace quantscope {
namespace {

template <class T>
Tensor tensorOf(ElementType type, Dims dims, const T* values)
{
    const std::size_t size = elementCount(dims) * sizeof(T);
    return Tensor::fromBytes(type, std::move(dims), std::string(reinterpret_cast<const char*>(values), size));
}

std::optional<Tensor> valueOf(const Attribute& attribute)
{
    if (const auto* tensor = std::get_if<Tensor>(&attribute.value))
        return *tensor;
    if (const auto* number = std::get_if<float>(&attribute.value))
        return tensorOf(ElementType::Float32, {}, number);
    if (const auto* number = std::get_if<std::int64_t>(&attribute.value))
        return tensorOf(ElementType::Int64, {}, number);
    if (const auto* list = std::get_if<std::vector<float>>(&attribute.value))
        return tensorOf(ElementType::Float32, {std::ssize(*list)}, list->data());
    if (const auto* list = std::get_if<std::vector<std::int64_t>>(&attribute.value))
        return tensorOf(ElementType::Int64, {std::ssize(*list)}, list->data());
    return std::nullopt;
}

} // namespace

Graph liftConstants(const Graph& graph)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        if (!node.is("Constant") || node.attributes.size() != 1 || !node.output() || graph[node.output()].isOutput)
            continue;
        if (const std::optional<Tensor> tensor = valueOf(node.attributes.front()))
            editor.makeConstant(node.output(), *tensor);
    }
    editor.main().inputs = graph.requiredInputs();
    // Before IR 4, every initializer had to be an input.
    editor.header().irVersion = std::max<std::int64_t>(graph.header().irVersion, 4);
    return std::move(editor).finish();
}

} // namespace quantscope
