#include "core/runtime/piece.h"

#include "core/graph/extraction.h"
#include "core/graph/traversal.h"

#include <set>

namespace quantscope {
namespace {

Graph cutOut(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
             const Piece::Edit& edit)
{
    const Graph part = extracted(graph, nodes, results);
    GraphEditor editor(part);
    if (edit)
        edit(editor, part);
    // A file's annotation of a shape may be stale, and would now be binding.
    for (const ValueId result : part.main().outputs)
        editor[result] = {part[result].name};
    return std::move(editor).finish();
}

} // namespace

Piece::Piece(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
             Optimization optimization, const Edit& edit)
    : m_graph(cutOut(graph, nodes, results, edit)), m_optimization(optimization),
      m_inputs(m_graph.namesOf(m_graph.main().inputs)), m_results(graph.namesOf(results))
{
}

std::shared_ptr<const Session> Piece::sessionFor(const Sample& inputs) const
{
    std::vector<Dims> shapes;
    for (const auto& [name, tensor] : inputs)
        shapes.push_back(tensor.dims());
    const std::scoped_lock lock(m_opening);
    if (m_session && (m_shapes.empty() || m_shapes == shapes))
        return m_session;
    const auto open = [&](bool knowsShapes) {
        GraphParts parts = m_graph.parts();
        for (const ValueId id : m_graph.main().inputs) {
            const Tensor& tensor = inputs.at(m_graph[id].name);
            parts.values[id] = {m_graph[id].name, tensor.type(),
                                knowsShapes ? std::optional(shapeOf(tensor.dims())) : std::nullopt};
        }
        m_session = std::make_shared<const Session>(Graph(std::move(parts)), m_graph.main().outputs, m_optimization,
                                                    Footprint::Small);
        m_shapes = knowsShapes ? shapes : std::vector<Dims>();
    };
    // The runtime fuses more where it knows the shapes, which it may until a second one turns up. It would also hold
    // them against a branch that is written for others.
    open(!m_session && m_optimization == Optimization::Full && m_graph.parts().scopes.size() == 1);
    return m_session;
}

void Piece::run(Sample& tensors, const Progress& progress) const
{
    Sample inputs;
    for (const std::string& name : m_inputs)
        inputs[name] = tensors[name];
    // What a custom operator should have computed is missing, and so is all behind it.
    const bool canRun = !m_results.empty() && std::ranges::all_of(inputs, [](const auto& input) {
        return input.second.type() != ElementType::Undefined;
    });
    std::vector<Tensor> results =
        canRun ? sessionFor(inputs)->run(inputs, progress) : std::vector<Tensor>(m_results.size());
    for (std::size_t index = 0; index < results.size(); ++index)
        tensors[m_results[index]] = std::move(results[index]);
}

Lifetimes::Lifetimes(const Graph& graph, const std::vector<ValueId>& kept)
    : m_graph(graph), m_places(graph.nodes().size()), m_ends(graph.values().size())
{
    const std::vector<NodeId>& nodes = graph.main().nodes;
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        m_places[nodes[place]] = place;
        for (const ValueId input : graph[nodes[place]].dependencies())
            m_ends[input] = place + 1;
    }
    for (const ValueId id : kept)
        m_ends[id] = nodes.size() + 1;
    std::vector<std::ptrdiff_t> starting(nodes.size() + 2);
    std::vector<std::ptrdiff_t> startingOpaque = starting;
    for (const ValueId id : graph.values().ids()) {
        const Value& value = graph[id];
        const std::size_t first = value.producer ? m_places[value.producer] + 1 : 0;
        if (value.scope != mainScope || value.constant || m_ends[id] <= first)
            continue;
        std::vector<std::ptrdiff_t>& counts = bitsOf(value.type) > 0 ? starting : startingOpaque;
        ++counts[first];
        --counts[m_ends[id]];
    }
    for (std::ptrdiff_t live = 0, opaque = 0; m_crossing.size() <= nodes.size();) {
        live += starting[m_crossing.size()];
        opaque += startingOpaque[m_crossing.size()];
        m_crossing.push_back(opaque == 0 ? std::optional<std::size_t>(live) : std::nullopt);
    }
}

std::size_t Lifetimes::placeOf(NodeId id) const
{
    return m_places[outermostNode(m_graph, id)];
}

std::vector<ValueId> Lifetimes::resultsOf(std::size_t first, std::size_t end) const
{
    std::vector<ValueId> results;
    for (const NodeId id : std::span(m_graph.main().nodes).subspan(first, end - first))
        std::ranges::copy_if(m_graph[id].outputs, std::back_inserter(results),
                             [&](ValueId value) { return value && isNeededFrom(value, end); });
    return results;
}

} // namespace quantscope
