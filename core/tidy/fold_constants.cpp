#include "core/graph/graph_editor.h"
#include "core/runtime/session.h"
#include "core/tidy/passes.h"

#include <algorithm>
#include <set>

namespace quantscope {
namespace {

constexpr std::size_t largestCopiedElements = 1024;

bool isFoldableOperator(const Node& node)
{
    // None of these is random, or makes a large tensor out of a description of one.
    static const std::set<std::string> foldable = {"Add",  "Cast", "Concat",     "Div",       "Flatten",  "Gather",
                                                   "Mul",  "Neg",  "Reciprocal", "Reshape",   "Slice",    "Split",
                                                   "Sqrt", "Sub",  "Squeeze",    "Transpose", "Unsqueeze"};
    return node.domain.empty() && foldable.contains(node.op);
}

bool isSmall(const Value& value)
{
    if (!value.shape)
        return false;
    double count = 1;
    for (const Dimension& dimension : *value.shape)
        count *= dimension.isFixed() ? static_cast<double>(dimension.size) : largestCopiedElements + 1;
    return count <= largestCopiedElements;
}

std::vector<ValueId> foldableValues(const Graph& graph)
{
    IdVector<ValueId, bool> isKnown(graph.values().size(), false);
    const auto canConsume = [&](ValueId input) {
        const Value& value = graph[input];
        return (value.constant || isKnown[input]) && (value.uses.size() == 1 || isSmall(value));
    };
    const auto canStore = [&](ValueId output) {
        return output && !graph[output].isOutput && bitsOf(graph[output].type) != 0;
    };
    std::vector<ValueId> foldable;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        if (!isFoldableOperator(node) || !std::ranges::all_of(node.dependencies(), canConsume) ||
            !std::ranges::all_of(node.outputs, canStore))
            continue;
        for (const ValueId output : node.outputs) {
            isKnown[output] = true;
            foldable.push_back(output);
        }
    }
    return foldable;
}

std::vector<Tensor> evaluate(const Graph& graph, const std::vector<ValueId>& values)
{
    GraphEditor editor(graph);
    editor.main().inputs.clear();
    editor.main().outputs = values;
    const Graph constantPart = std::move(editor).finish();
    return Session(constantPart, constantPart.main().outputs, Optimization::None).run({});
}

} // namespace

Graph foldConstants(const Graph& graph)
{
    const std::vector<ValueId> values = foldableValues(graph);
    if (values.empty())
        return graph;
    const std::vector<Tensor> results = evaluate(graph, values);
    GraphEditor editor(graph);
    for (std::size_t index = 0; index < values.size(); ++index) {
        // A copy, so that the runtime's whole arena is not kept alive.
        const Tensor& result = results[index];
        editor.makeConstant(values[index],
                            Tensor::fromBytes(result.type(), result.dims(), std::string(result.bytes())));
        editor[values[index]].isDerived = true;
    }
    return std::move(editor).finish();
}

} // namespace quantscope
