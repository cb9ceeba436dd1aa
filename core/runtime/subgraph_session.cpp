#include "core/runtime/subgraph_session.h"

#include "core/graph/extraction.h"

namespace quantscope {
namespace {

Graph cutOut(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
             const SubgraphSession::Edit& edit)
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

SubgraphSession::SubgraphSession(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
                                 Optimization optimization, const Edit& edit, const std::vector<ValueId>& observed)
    : m_graph(cutOut(graph, nodes, results, edit)), m_optimization(optimization),
      m_inputs(m_graph.namesOf(m_graph.main().inputs)), m_results(graph.namesOf(results)),
      m_observed(graph.namesOf(observed))
{
}

std::shared_ptr<const Session> SubgraphSession::sessionFor(const Sample& inputs) const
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
                                                    Footprint::Small, m_graph.findValues(m_observed));
        m_shapes = knowsShapes ? shapes : std::vector<Dims>();
    };
    // The runtime fuses more where it knows the shapes, which it may until a second one turns up. It would also hold
    // them against a branch that is written for others.
    open(!m_session && m_optimization == Optimization::Full && m_graph.parts().scopes.size() == 1);
    return m_session;
}

void SubgraphSession::run(Sample& tensors, const Progress& progress, const TensorObserver& observer) const
{
    Sample inputs;
    for (const std::string& name : m_inputs)
        inputs[name] = tensors[name];
    // What a custom operator should have computed is missing, and so is all behind it.
    const bool canRun = !m_results.empty() && std::ranges::all_of(inputs, [](const auto& input) {
        return input.second.type() != ElementType::Undefined;
    });
    std::vector<Tensor> results =
        canRun ? sessionFor(inputs)->run(inputs, progress, observer) : std::vector<Tensor>(m_results.size());
    for (std::size_t index = 0; index < results.size(); ++index)
        tensors[m_results[index]] = std::move(results[index]);
}

} // namespace quantscope
