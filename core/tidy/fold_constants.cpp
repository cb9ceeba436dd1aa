#include "core/base/limits.h"
#include "core/graph/graph_editor.h"
#include "core/ops/op_info.h"
#include "core/runtime/session.h"
#include "core/tidy/constant_values.h"
#include "core/tidy/passes.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t largestCopiedElements = 1024;

bool isSmall(const Value& value)
{
    if (!value.shape)
        return false;
    double count = 1;
    for (const Dimension& dimension : *value.shape)
        count *= dimension.isFixed() ? static_cast<double>(dimension.size) : largestCopiedElements + 1;
    return count <= largestCopiedElements;
}

/// Its consumers only cut it into pieces, so that it is not needed once they are folded.
bool isOnlyCut(const Graph& graph, const Value& value)
{
    return std::ranges::all_of(value.uses, [&](const Use& use) {
        const Node& consumer = graph[use.node];
        return infoOf(consumer).movement == Movement::Cut &&
               std::ranges::all_of(consumer.dependencies(),
                                   [&](ValueId id) { return graph.constantOf(id) != nullptr; });
    });
}

/// The result of a node that only shows a constant in another shape, order or width. Reads none of its values.
std::optional<Tensor> viewThrough(const Graph& graph, const Node& node, const Tensor& input)
{
    const Value& result = graph[node.output()];
    if (!isFloat(input.type()) || result.isOutput)
        return std::nullopt;
    const Movement movement = infoOf(node).movement;
    if (movement == Movement::Permute && input.dims().size() == 2)
        return node.attribute("perm", Dims{1, 0}) == Dims{1, 0} ? input.transposed() : input;
    if (movement == Movement::Convert && result.type == ElementType::Float32 && bitsOf(input.type()) <= 32)
        return input.widened();
    if (movement != Movement::Reshape)
        return std::nullopt;
    const std::optional<Dims> dims = fixedDimsOf(result.shape);
    const bool isCertain = !node.input(1) || graph.constantOf(node.input(1));
    return dims && isCertain && elementCount(*dims) == input.size() ? std::optional(input.reshaped(*dims))
                                                                    : std::nullopt;
}

Graph foldViews(const Graph& graph)
{
    GraphEditor editor(graph);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const std::optional<Tensor> input =
            node.input(0) && node.output() ? editor[node.input(0)].constant : std::nullopt;
        if (const std::optional<Tensor> view = input ? viewThrough(graph, node, *input) : std::nullopt) {
            editor.makeConstant(node.output(), *view);
            editor[node.output()].isDerived = true;
        }
    }
    return std::move(editor).finish();
}

/// The most values that each result can have, given those of the inputs.
double boundOnResult(const Graph& graph, const Node& node, const IdVector<ValueId, double>& bounds)
{
    const std::optional<Shape>& shape = graph[node.output()].shape;
    double product = 1;
    if (node.outputs.size() == 1 && shape && std::ranges::all_of(*shape, &Dimension::isFixed)) {
        for (const Dimension& dimension : *shape)
            product *= static_cast<double>(dimension.size);
        return product;
    }
    double sum = 0;
    for (const ValueId input : node.dependencies()) {
        sum += bounds[input];
        product *= bounds[input];
    }
    return hasTrait(node, Trait::MultipliesSizes) ? product : sum;
}

std::vector<ValueId> foldableValues(const Graph& graph)
{
    IdVector<ValueId, bool> isKnown(graph.values().size(), false);
    const auto canConsume = [&](ValueId input) {
        const Value& value = graph[input];
        return (value.constant || isKnown[input]) &&
               (value.uses.size() == 1 || isSmall(value) || isOnlyCut(graph, value));
    };
    const auto canStore = [&](ValueId output) {
        return output && !graph[output].isOutput && bitsOf(graph[output].type) != 0;
    };
    IdVector<ValueId, double> bounds(graph.values().size(), 0);
    for (const ValueId id : graph.values().ids()) {
        if (const auto& constant = graph[id].constant)
            bounds[id] = static_cast<double>(constant->size());
    }
    double growth = 0;
    std::vector<ValueId> foldable;
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (!hasTrait(node, Trait::Foldable) || !node.output() ||
            !std::ranges::all_of(node.dependencies(), canConsume) || !std::ranges::all_of(node.outputs, canStore))
            continue;
        // Broadcasting makes a huge tensor out of two small ones.
        const double bound = boundOnResult(graph, node, bounds);
        double added = bound;
        for (const ValueId input : node.dependencies())
            added -= bounds[input];
        if (!(growth + added <= limits::foldedValues))
            continue;
        growth += std::max(added, 0.0);
        for (const ValueId output : node.outputs) {
            bounds[output] = bound;
            isKnown[output] = true;
            foldable.push_back(output);
        }
    }
    return foldable;
}

Graph foldByRuntime(const Graph& graph)
{
    const std::vector<ValueId> values = foldableValues(graph);
    return values.empty() ? graph : withComputedConstants(graph, values);
}

} // namespace

Graph withComputedConstants(const Graph& graph, const std::vector<ValueId>& values)
{
    const std::vector<Tensor> results = computeConstantValues(graph, values);
    GraphEditor editor(graph);
    for (std::size_t index = 0; index < values.size(); ++index) {
        editor.makeConstant(values[index], results[index]);
        editor[values[index]].isDerived = true;
    }
    return std::move(editor).finish();
}

std::vector<Tensor> computeConstantValues(const Graph& graph, const std::vector<ValueId>& values)
{
    GraphEditor editor(graph);
    editor.main().inputs.clear();
    editor.main().outputs = values;
    for (const ValueId id : values) {
        Node& node = editor[graph[id].producer];
        node.scope = editor[id].scope = mainScope;
        for (const ValueId input : node.dependencies())
            editor[input].scope = mainScope;
    }
    const Graph constantPart = std::move(editor).finish();
    std::vector<Tensor> results = Session(constantPart, constantPart.main().outputs, Optimization::None).run({});
    // A result would keep the runtime's whole arena alive.
    for (Tensor& result : results)
        result = Tensor::fromBytes(result.type(), result.dims(), std::string(result.bytes()));
    return results;
}

Graph foldConstants(const Graph& graph)
{
    return foldViews(foldByRuntime(foldViews(graph)));
}

} // namespace quantscope
