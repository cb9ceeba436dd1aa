#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/graph_editor.h"
#include "core/graph/input_shape.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/operators.h"
#include "core/target/fallbacks.h"
#include "core/tidy/constant_values.h"
#include "core/tidy/passes.h"
#include "core/tidy/target_passes.h"

namespace quantscope {
namespace {

/// Enough for a causal mask of 2,048 tokens. Larger constants are weights, which folding could store twice.
constexpr double mostFoldedElements = 1U << 22U;

std::map<ValueId, Dims> shapesByInput(const Graph& graph, const std::map<std::string, Dims>& shapes)
{
    const std::vector<ValueId> inputs = graph.requiredInputs();
    const std::vector<ValueId> open = openInputsOf(graph);
    std::map<ValueId, Dims> wanted;
    // The empty name comes first, so that the others win.
    for (const auto& [name, dims] : shapes) {
        if (name.empty()) {
            for (const ValueId id : open.empty() ? inputs : open)
                wanted[id] = dims;
            continue;
        }
        const ValueId id = graph.findValue(name);
        if (std::ranges::find(inputs, id) == inputs.end())
            throw Error("A shape is given for '{}', but the model's inputs are {}", name,
                        someOf(graph.namesOf(inputs), 8));
        wanted[id] = dims;
    }
    return wanted;
}

/// A file keeps how it has declared an input or output, unless that is dropped.
Graph withFixedShapesDeclared(const Graph& graph)
{
    GraphParts parts = graph.parts();
    for (const std::vector<ValueId>& ends : {graph.requiredInputs(), graph.main().outputs}) {
        for (const ValueId id : ends) {
            if (graph[id].shape && graph[id].type != ElementType::Undefined)
                parts.values[id].declaration = {};
        }
    }
    return Graph(std::move(parts));
}

bool isSmallAndFixed(const Value& value)
{
    const std::optional<Dims> dims = fixedDimsOf(value.shape);
    double count = 1;
    for (const std::int64_t size : dims.value_or(Dims()))
        count *= static_cast<double>(size);
    return dims && count <= mostFoldedElements && bitsOf(value.type) > 0;
}

/// The result of a Shape or a Size, if its input's shape is fixed.
std::optional<Tensor> knownShapeFrom(const Graph& graph, const Node& node)
{
    if (!hasTrait(node, Trait::IgnoresValues) || !node.input(0) || !node.output() || graph[node.output()].isOutput)
        return std::nullopt;
    const std::optional<Dims> dims = fixedDimsOf(graph[node.input(0)].shape);
    // The declared shapes of a body's inputs and of what follows from them may be those of one iteration.
    if (!dims || graph[node.input(0)].scope != mainScope)
        return std::nullopt;
    if (!hasTrait(node, Trait::GivesShape))
        return Tensor::fromDoubles(ElementType::Int64, {}, std::array{static_cast<double>(elementCount(*dims))});
    const std::int64_t rank = std::ssize(*dims);
    const auto position = [&](const char* name, std::int64_t usual) {
        const std::int64_t axis = node.attribute(name, usual);
        return std::clamp<std::int64_t>(axis < 0 ? axis + rank : axis, 0, rank);
    };
    const std::int64_t start = position("start", 0);
    const std::vector<double> sizes(dims->begin() + start, dims->begin() + std::max(start, position("end", rank)));
    return Tensor::fromDoubles(ElementType::Int64, {std::ssize(sizes)}, sizes);
}

Rewritten withKnownShapes(const Graph& graph)
{
    GraphEditor editor(graph);
    std::size_t count = 0;
    for (const Node& node : graph.nodes()) {
        if (const std::optional<Tensor> shape = knownShapeFrom(graph, node)) {
            editor.makeConstant(node.output(), *shape);
            editor[node.output()].isDerived = true;
            ++count;
        }
    }
    return {std::move(editor).finish(), count};
}

/// Unlike foldConstants(), this takes any standard operator, but only small tensors.
Rewritten withSmallConstantsFolded(const Graph& graph)
{
    IdVector<ValueId, bool> isKnown(graph.values().size(), false);
    const auto canRead = [&](ValueId id) {
        return isKnown[id] || (graph.constantOf(id) && isSmallAndFixed(graph[id]));
    };
    const auto canStore = [&](ValueId id) { return id && !graph[id].isOutput && isSmallAndFixed(graph[id]); };
    // A weight that other nodes read too would be stored twice, and lose its tie.
    const auto isSharedWeight = [&](ValueId id) {
        return std::ranges::any_of(graph[id].uses, [&](const Use& use) { return hasWeights(graph[use.node]); });
    };
    std::vector<ValueId> values;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        const std::vector<ValueId> inputs = node.dependencies();
        if (!node.domain.empty() || !node.bodies().empty() || drawsNoise(graph, node) || !node.output() ||
            !std::ranges::all_of(inputs, canRead) || !std::ranges::all_of(node.outputs, canStore) ||
            std::ranges::any_of(inputs, isSharedWeight))
            continue;
        for (const ValueId output : node.outputs) {
            isKnown[output] = true;
            values.push_back(output);
        }
    }
    if (values.empty())
        return {graph};
    return {withComputedConstants(graph, values), values.size()};
}

/// The branch that an If takes, if its condition is a constant.
ScopeId takenBranchOf(const Graph& graph, const Node& node)
{
    const Tensor* condition = node.bodies().size() == 2 ? graph.constantOf(node.input(0)) : nullptr;
    if (!condition || condition->size() != 1)
        return {};
    return node.attribute(condition->toDoubles().front() != 0 ? "then_branch" : "else_branch", ScopeId());
}

/// An exporter writes an If where the code asks about a shape, and a backend leaves every If to the CPU.
Rewritten withTakenBranchesInlined(const Graph& graph)
{
    std::map<ScopeId, NodeId> ownerOfBranch;
    for (const NodeId id : graph.main().nodes) {
        if (const ScopeId branch = takenBranchOf(graph, graph[id]))
            ownerOfBranch[branch] = id;
    }
    if (ownerOfBranch.empty())
        return {graph};

    GraphEditor editor(graph);
    for (const ValueId value : graph.values().ids()) {
        if (ownerOfBranch.contains(graph[value].scope))
            editor[value].scope = mainScope;
    }
    for (const auto& [branch, id] : ownerOfBranch) {
        for (const NodeId inner : graph[branch].nodes)
            editor[inner].scope = mainScope;
        editor[id].outputs.clear();
        editor[id].attributes.clear();
        editor.moveTo(mainScope, graph[id].origins);
        for (std::size_t slot = 0; slot < graph[id].outputs.size(); ++slot)
            editor.compute("Identity", {graph[branch].outputs.at(slot)}, graph[id].outputs[slot]);
    }
    return {removeNoOps(std::move(editor).finish()), ownerOfBranch.size()};
}

} // namespace

void requireFittingShape(const Value& input, const Dims& dims)
{
    if (!fitsShape(input, dims))
        throw Error("The input '{}' has the shape {}, so it cannot be fixed to {}", input.name,
                    formatShape(input.shape.value_or(Shape())), formatDims(dims));
}

Graph fixInputShapes(const Graph& graph, const std::map<std::string, Dims>& shapes)
{
    GraphParts parts = graph.parts();
    std::map<std::string, std::int64_t> sizeOfSymbol;
    for (const auto& [id, dims] : shapesByInput(graph, shapes)) {
        requireFittingShape(graph[id], dims);
        const Shape declared = graph[id].shape.value_or(Shape());
        for (std::size_t axis = 0; axis < declared.size(); ++axis)
            sizeOfSymbol.emplace(declared[axis].symbol, dims[axis]);
        parts.values[id].shape = shapeOf(dims);
    }
    sizeOfSymbol.erase("");
    sizeOfSymbol.erase("?");
    for (const ValueId id : graph.requiredInputs()) {
        if (std::optional<Shape>& shape = parts.values[id].shape) {
            for (Dimension& dimension : *shape) {
                if (!dimension.isFixed() && sizeOfSymbol.contains(dimension.symbol))
                    dimension = {sizeOfSymbol.at(dimension.symbol)};
            }
        }
    }
    return withFixedShapesDeclared(inferShapes(Graph(std::move(parts))));
}

// A folded shape lets inference get further, so this goes on until nothing is left to fold.
Rewritten foldShapes(const Graph& graph)
{
    Rewritten result{graph};
    for (std::size_t folded = 1; folded > 0; result.count += folded) {
        const Rewritten shapes = withKnownShapes(result.graph);
        const Rewritten constants =
            withSmallConstantsFolded(shapes.count > 0 ? inferShapes(shapes.graph) : shapes.graph);
        const Rewritten branches = withTakenBranchesInlined(constants.graph);
        folded = shapes.count + constants.count + branches.count;
        if (folded > 0)
            result.graph = inferShapes(foldConstants(branches.graph));
    }
    if (result.count > 0)
        result.graph = withFixedShapesDeclared(result.graph);
    return result;
}

} // namespace quantscope
