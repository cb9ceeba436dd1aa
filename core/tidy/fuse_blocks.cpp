// Exporters write GELU and the normalizations in many ways, and a look-alike must not be taken for one. So the patterns
// only say where to look. The nodes there are run on test values, and they are fused only if they give what the fused
// operator would.

#include "core/base/contains.h"
#include "core/graph/graph_editor.h"
#include "core/onnx/onnx_tools.h"
#include "core/ops/blocks.h"
#include "core/ops/operators.h"
#include "core/runtime/subgraph_session.h"
#include "core/tidy/passes.h"
#include "core/tidy/target_passes.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <ranges>

namespace quantscope {
namespace {

constexpr std::size_t mostNodesInBlock = 48;
/// A gain, a shift and a Cast may follow the node where a normalization scales its data.
constexpr std::size_t mostStepsBehindScaling = 3;
/// The two forms of GELU differ by 5·10⁻⁴.
constexpr double tolerance = 1e-4;

/// One block to replace. It holds names, which outlast a change of opset.
struct Replacement {
    Rewrite kind = Rewrite::Gelu;
    std::string input{};
    std::string output{};
    std::vector<Attribute> attributes{};
    /// Of a normalization. The gain and the shift are empty where it has none.
    std::int64_t axis = 0;
    std::string gain{};
    std::string shift{};
};

struct FusedOperator {
    const char* type;
    std::int64_t firstOpset;
};

FusedOperator fusedOperatorOf(Rewrite kind)
{
    if (kind == Rewrite::Gelu)
        return {"Gelu", 20};
    return kind == Rewrite::LayerNorm ? FusedOperator{"LayerNormalization", 17} : FusedOperator{"RMSNormalization", 23};
}

/// The nodes that compute `output` from `input` and constants alone, and whose other results nothing else reads. Empty
/// if there are no such nodes.
std::vector<NodeId> closedRegion(const Graph& graph, ValueId input, ValueId output)
{
    std::vector<NodeId> nodes;
    for (std::vector pending{output}; !pending.empty();) {
        const ValueId id = pending.back();
        pending.pop_back();
        const NodeId producer = graph[id].producer;
        if (id == input || graph.constantOf(id) || contains(nodes, producer))
            continue;
        if (!producer || nodes.size() == mostNodesInBlock || graph[producer].scope != mainScope ||
            hasWeights(graph[producer]))
            return {};
        nodes.push_back(producer);
        std::ranges::copy(graph[producer].dependencies(), std::back_inserter(pending));
    }
    const auto leaks = [&](ValueId id) {
        const auto isOutside = [&](const Use& use) { return !contains(nodes, use.node); };
        return id && id != output && (graph[id].isOutput || std::ranges::any_of(graph[id].uses, isOutside));
    };
    const bool isClosed =
        std::ranges::none_of(nodes, [&](NodeId id) { return std::ranges::any_of(graph[id].outputs, leaks); });
    const bool isFloat32 = graph[input].type == ElementType::Float32 && graph[output].type == ElementType::Float32;
    return isClosed && isFloat32 ? nodes : std::vector<NodeId>();
}

/// Whether the nodes give `expected` for `values`.
bool agrees(const SubgraphSession& region, const Tensor& values, const std::vector<double>& expected)
{
    try {
        Sample tensors{{region.inputs().at(0), values}};
        region.run(tensors);
        const Tensor& actual = tensors.at(region.results().front());
        return actual.dims() == values.dims() &&
               std::ranges::equal(actual.floats(), expected, [](double one, double other) {
                   return std::abs(one - other) <= tolerance * std::max(1.0, std::abs(other));
               });
    } catch (const Error&) {
        return false;
    }
}

/// Values without a pattern, whose mean is not zero.
Tensor testValues(const Dims& dims, double scale)
{
    std::vector<float> values(elementCount(dims));
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<float>(
            scale * (0.25 + std::sin(std::numbers::phi * static_cast<double>(index * index % 10007))));
    return Tensor::fromFloats(dims, std::move(values));
}

double gelu(double x, bool byTanh)
{
    constexpr double cubicTerm = 0.044715;
    const double squashed = byTanh ? std::tanh(std::sqrt(2 / std::numbers::pi) * (x + cubicTerm * x * x * x))
                                   : std::erf(x / std::numbers::sqrt2);
    return x * (1 + squashed) / 2;
}

std::optional<Replacement> asGelu(const Graph& graph, ValueId input, ValueId output)
{
    constexpr std::int64_t testCount = 256;
    const std::vector<NodeId> nodes = closedRegion(graph, input, output);
    if (nodes.empty())
        return std::nullopt;
    const SubgraphSession region(graph, nodes, {output}, Optimization::None);
    Dims dims(std::max<std::size_t>(graph[input].shape.value_or(Shape(4)).size(), 1), 1);
    dims.back() = testCount;
    const Tensor values = testValues(dims, 4);
    for (const bool byTanh : {false, true}) {
        std::vector<double> expected = values.toDoubles();
        std::ranges::transform(expected, expected.begin(), [&](double x) { return gelu(x, byTanh); });
        if (agrees(region, values, expected))
            return Replacement{Rewrite::Gelu,
                               graph[input].name,
                               graph[output].name,
                               {{"approximate", std::string(byTanh ? "tanh" : "none")}}};
    }
    return std::nullopt;
}

/// What the constants of a region would be in a normalization.
struct NormalizationParts {
    std::int64_t axis = 0;
    ValueId gain{};
    ValueId shift{};
    float epsilon = 0;
};

std::optional<NormalizationParts> partsOf(const Graph& graph, const std::vector<NodeId>& nodes, const Shape& shape)
{
    const auto mean = std::ranges::find_if(nodes, [&](NodeId id) { return hasTrait(graph[id], Trait::Averages); });
    const Dims axes = mean == nodes.end() ? Dims() : reducedAxes(graph, graph[*mean]);
    if (axes.size() != 1 || axes[0] < -std::ssize(shape) || axes[0] >= std::ssize(shape))
        return std::nullopt;
    NormalizationParts parts{axes[0] < 0 ? axes[0] + std::ssize(shape) : axes[0]};
    for (const NodeId id : nodes) {
        const Algebra algebra = infoOf(graph[id]).algebra;
        for (const ValueId input : graph[id].dependencies()) {
            const std::span<const float> values =
                graph.constantOf(input) ? graph.constantOf(input)->floats() : std::span<const float>();
            if (algebra != Algebra::None && values.size() > 1 && std::ssize(values) == shape[parts.axis].size)
                (algebra == Algebra::Product ? parts.gain : parts.shift) = input;
            else if (algebra == Algebra::Sum && values.size() == 1)
                parts.epsilon = values[0];
        }
    }
    return shape[parts.axis].size > 1 ? std::optional(parts) : std::nullopt;
}

std::vector<double> normalized(const Graph& graph, const Tensor& tensor, const NormalizationParts& parts,
                               bool isCentred)
{
    std::vector<double> values = tensor.toDoubles();
    const auto length = static_cast<std::size_t>(tensor.dims()[parts.axis]);
    const std::size_t stride = elementCount({tensor.dims().begin() + parts.axis + 1, tensor.dims().end()});
    const auto at = [&](ValueId id, std::size_t index, double absent) {
        return id ? graph.constantOf(id)->floats()[index] : absent;
    };
    for (std::size_t row = 0; row < values.size() / length; ++row) {
        double* const first = &values[row / stride * stride * length + row % stride];
        double sum = 0;
        double squares = 0;
        for (std::size_t index = 0; index < length; ++index) {
            sum += first[index * stride];
            squares += first[index * stride] * first[index * stride];
        }
        const double mean = isCentred ? sum / static_cast<double>(length) : 0;
        const double deviation = std::sqrt(squares / static_cast<double>(length) - mean * mean + parts.epsilon);
        for (std::size_t index = 0; index < length; ++index)
            first[index * stride] =
                (first[index * stride] - mean) / deviation * at(parts.gain, index, 1) + at(parts.shift, index, 0);
    }
    return values;
}

std::optional<Replacement> asNormalization(const Graph& graph, ValueId input, ValueId output)
{
    const std::vector<NodeId> nodes = closedRegion(graph, input, output);
    const Shape shape = graph[input].shape.value_or(Shape());
    const std::optional<NormalizationParts> parts = partsOf(graph, nodes, shape);
    if (!parts || shape.size() < 2 || shape.size() > 4)
        return std::nullopt;
    Dims dims(shape.size());
    std::ranges::transform(shape, dims.begin(), [](const Dimension& one) { return one.isFixed() ? one.size : 2; });

    const SubgraphSession region(graph, nodes, {output}, Optimization::None);
    for (const Rewrite kind : {Rewrite::LayerNorm, Rewrite::RmsNorm}) {
        const auto agreesAt = [&](double scale) {
            const Tensor values = testValues(dims, scale);
            return agrees(region, values, normalized(graph, values, *parts, kind == Rewrite::LayerNorm));
        };
        // Only small values show where the epsilon goes.
        const bool isPossible = kind == Rewrite::LayerNorm || !parts->shift;
        if (!isPossible || !agreesAt(1) || (parts->epsilon > 0 && !agreesAt(std::sqrt(parts->epsilon))))
            continue;
        const auto nameOrNone = [&](ValueId id) { return id ? graph[id].name : std::string(); };
        return Replacement{kind,
                           graph[input].name,
                           graph[output].name,
                           {{"axis", std::int64_t{-1}}, {"epsilon", parts->epsilon}},
                           parts->axis,
                           nameOrNone(parts->gain),
                           nameOrNone(parts->shift)};
    }
    return std::nullopt;
}

/// Where a block may end, the furthest first.
std::vector<ValueId> possibleEndsOf(const Graph& graph, const Block& block)
{
    std::vector<ValueId> ends;
    if (block.kind == BlockKind::Gelu) {
        for (const NodeId id : block.nodes | std::views::reverse | std::views::take(2))
            ends.push_back(graph[id].output());
        return ends;
    }
    for (NodeId id = block.varianceNodes.back(); id && ends.size() <= mostStepsBehindScaling;) {
        ends.insert(ends.begin(), graph[id].output());
        id = graph.soleConsumer(graph[id].output());
        if (id && infoOf(graph[id]).algebra == Algebra::None && infoOf(graph[id]).movement != Movement::Convert)
            break;
    }
    return ends;
}

std::optional<Replacement> replacementFor(const Graph& graph, const Block& block)
{
    const bool isGelu = block.kind == BlockKind::Gelu;
    if (block.nodes.size() < 2 || (!isGelu && block.kind != BlockKind::LayerNorm && block.kind != BlockKind::RmsNorm))
        return std::nullopt;
    const std::vector<ValueId> inputs = graph[block.nodes.front()].dependencies();
    const auto input = std::ranges::find_if(inputs, [&](ValueId id) { return !graph.constantOf(id); });
    if (input == inputs.end())
        return std::nullopt;
    for (const ValueId end : possibleEndsOf(graph, block)) {
        if (auto replacement = isGelu ? asGelu(graph, *input, end) : asNormalization(graph, *input, end))
            return replacement;
    }
    return std::nullopt;
}

/// A gain or a shift as a vector. It keeps its name unless other nodes read it too.
ValueId asVector(const Graph& graph, ValueId id, GraphEditor& editor)
{
    const Tensor& tensor = *graph.constantOf(id);
    if (tensor.dims().size() == 1)
        return id;
    const Tensor vector = tensor.reshaped({static_cast<std::int64_t>(tensor.size())});
    if (graph[id].uses.size() > 1)
        return editor.addConstant(graph[id].name + "_vector", vector);
    editor.makeConstant(id, vector);
    return id;
}

/// The block's last node becomes the fused one, so its name and its result stay.
bool replace(const Graph& graph, const Replacement& replacement, GraphEditor& editor)
{
    const ValueId input = graph.findValue(replacement.input);
    const ValueId output = graph.findValue(replacement.output);
    const std::vector<NodeId> nodes = input && output ? closedRegion(graph, input, output) : std::vector<NodeId>();
    if (nodes.empty())
        return false;
    std::vector<NodeId> origins;
    for (const NodeId id : nodes)
        std::ranges::copy_if(graph[id].origins, std::back_inserter(origins),
                             [&](NodeId origin) { return !contains(origins, origin); });
    editor.moveTo(mainScope, origins);
    Node fused{.name = graph[nodes.front()].name,
               .op = fusedOperatorOf(replacement.kind).type,
               .inputs = {input},
               .outputs = {output},
               .attributes = replacement.attributes,
               .origins = origins};

    if (replacement.kind != Rewrite::Gelu) {
        const Shape shape = graph[input].shape.value_or(Shape());
        const std::int64_t length = shape[replacement.axis].size;
        fused.inputs.push_back(
            replacement.gain.empty()
                ? editor.addConstant(fused.name + "_gain", Tensor::fromFloats({length}, std::vector<float>(length, 1)))
                : asVector(graph, graph.findValue(replacement.gain), editor));
        if (!replacement.shift.empty())
            fused.inputs.push_back(asVector(graph, graph.findValue(replacement.shift), editor));
        // Backends normalize only along the last axis.
        if (replacement.axis != std::ssize(shape) - 1) {
            Dims order(shape.size());
            std::iota(order.begin(), order.end(), 0);
            std::swap(order[replacement.axis], order.back());
            fused.inputs[0] =
                editor.derive("Transpose", {input}, "_axis_last", ElementType::Float32, {{"perm", order}});
            fused.outputs[0] = editor.addValue(replacement.output + "_axis_last", ElementType::Float32);
            editor.compute("Transpose", fused.outputs, output, {{"perm", order}});
        }
    }
    editor[nodes.front()] = std::move(fused);
    return true;
}

} // namespace

FusedGraph fuseBlocks(const Graph& graph, const std::set<Rewrite>& rewrites, std::optional<std::int64_t> lastOpset)
{
    FusedGraph result{graph};
    std::vector<Replacement> replacements;
    std::int64_t opset = graph.opset();
    const Blocks blocks(graph);
    for (const Block& block : blocks.all()) {
        const std::optional<Replacement> found = replacementFor(graph, block);
        if (!found || !rewrites.contains(found->kind) ||
            std::ranges::count(replacements, found->output, &Replacement::output) > 0)
            continue;
        const std::int64_t needed = fusedOperatorOf(found->kind).firstOpset;
        if (needed > lastOpset.value_or(needed)) {
            ++result.leftOut;
            continue;
        }
        opset = std::max(opset, needed);
        replacements.push_back(*found);
    }
    if (replacements.empty())
        return result;

    std::optional<Graph> converted;
    try {
        converted = opset > graph.opset() ? inferShapes(liftConstants(convertOpset(graph, opset))) : graph;
    } catch (const Error&) {
        return fuseBlocks(graph, rewrites, graph.opset());
    }
    GraphEditor editor(*converted);
    for (const Replacement& replacement : replacements) {
        if (replace(*converted, replacement, editor))
            ++result.counts[replacement.kind];
    }
    result.graph = inferShapes(std::move(editor).finish());
    return result;
}

} // namespace quantscope
