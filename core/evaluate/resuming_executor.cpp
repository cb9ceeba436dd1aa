#include "core/evaluate/resuming_executor.h"

#include "core/graph/extraction.h"
#include "core/graph/graph_digest.h"
#include "core/graph/traversal.h"

#include <algorithm>

namespace quantscope {
namespace {

/// The node of the main scope that has to run for a tensor to exist. None for the model's inputs and constants.
NodeId mainNodeOf(const Graph& graph, ValueId id)
{
    const NodeId node = graph[id].producer ? graph[id].producer : graph[graph[id].scope].owner;
    return node ? outermostNode(graph, node) : NodeId();
}

/// Walks back from the wanted tensors as far as the known ones, and flags the nodes on the way.
IdVector<NodeId, bool> nodesBetween(const Graph& graph, const std::set<ValueId>& known, std::vector<ValueId> wanted)
{
    IdVector<NodeId, bool> isNeeded(graph.nodes().size(), false);
    while (!wanted.empty()) {
        const ValueId id = wanted.back();
        wanted.pop_back();
        const NodeId node = known.contains(id) ? NodeId() : mainNodeOf(graph, id);
        if (!node || isNeeded[node])
            continue;
        isNeeded[node] = true;
        std::ranges::copy(graph[node].dependencies(), std::back_inserter(wanted));
    }
    return isNeeded;
}

/// Those nodes as a graph of their own. Whatever none of them reads is an output, so that all of them run.
Graph graphOfNodes(const Graph& graph, const IdVector<NodeId, bool>& isNeeded)
{
    const auto isInPart = [&](const Use& use) -> bool { return isNeeded[outermostNode(graph, use.node)]; };
    std::vector<NodeId> nodes;
    std::vector<ValueId> ends;
    for (const NodeId id : graph.main().nodes) {
        if (!isNeeded[id])
            continue;
        nodes.push_back(id);
        std::ranges::copy_if(graph[id].outputs, std::back_inserter(ends), [&](ValueId result) {
            return result && (graph[result].isOutput || std::ranges::none_of(graph[result].uses, isInPart));
        });
    }

    const Graph part = extracted(graph, nodes, ends);
    GraphParts parts = part.parts();
    // A file's annotation of an inner shape may be stale, and would now be binding.
    for (const ValueId id : part.values().ids()) {
        const Value& whole = graph[graph.findValue(part[id].name)];
        if (part[id].isInput && whole.producer)
            parts.values[id] = {whole.name, whole.type};
        else if (part[id].isOutput && !whole.isOutput)
            parts.values[id] = {whole.name};
    }
    return Graph(std::move(parts));
}

} // namespace

/// The nodes that have to run if some tensors are known.
struct ResumingExecutor::Part {
    /// A tensor that the session shows, to the caller's observer under this index, or else to be kept.
    struct Watch {
        ValueId value{};
        std::optional<std::size_t> index{};
    };

    /// Null if all that is wanted is known.
    std::unique_ptr<Session> session{};
    std::vector<std::string> inputs{};
    std::vector<ValueId> results{};
    std::vector<Watch> watches{};
    /// The indices of the observed tensors that are known, or are inputs of the model.
    std::vector<std::size_t> givenObserved{};
};

ResumingExecutor::ResumingExecutor(Graph graph, std::vector<ValueId> results, Footprint footprint,
                                   std::vector<ValueId> observed, Resumption resumption)
    : m_graph(std::move(graph)), m_results(std::move(results)), m_footprint(footprint), m_observed(std::move(observed)),
      m_resumption(std::move(resumption))
{
}

ResumingExecutor::~ResumingExecutor() = default;

std::unique_ptr<ResumingExecutor::Part> ResumingExecutor::makePart(const std::set<ValueId>& known) const
{
    std::vector<ValueId> wanted = m_results;
    wanted.insert(wanted.end(), m_observed.begin(), m_observed.end());
    const IdVector<NodeId, bool> isNeeded = nodesBetween(m_graph, known, wanted);
    const auto isComputed = [&](ValueId id) {
        const NodeId node = mainNodeOf(m_graph, id);
        return node && isNeeded[node] && !known.contains(id);
    };

    auto part = std::make_unique<Part>();
    std::ranges::copy_if(m_results, std::back_inserter(part->results), isComputed);
    for (std::size_t index = 0; index < m_observed.size(); ++index) {
        if (isComputed(m_observed[index]))
            part->watches.push_back({m_observed[index], index});
        else
            part->givenObserved.push_back(index);
    }
    if (part->results.empty() && part->watches.empty())
        return part;
    for (const ValueId id : m_resumption.worthKeeping) {
        if (isComputed(id))
            part->watches.push_back({id});
    }

    // In graph order, the runtime holds the fewest of them at once.
    IdVector<NodeId, std::size_t> positions(m_graph.nodes().size());
    for (std::size_t position = 0; position < m_graph.main().nodes.size(); ++position)
        positions[m_graph.main().nodes[position]] = position;
    std::ranges::stable_sort(part->watches, {},
                             [&](const Part::Watch& watch) { return positions[mainNodeOf(m_graph, watch.value)]; });

    const Graph graph = graphOfNodes(m_graph, isNeeded);
    std::vector<ValueId> watched;
    watched.reserve(part->watches.size());
    for (const Part::Watch& watch : part->watches)
        watched.push_back(graph.findValue(m_graph[watch.value].name));
    part->inputs = graph.namesOf(graph.main().inputs);
    part->session = std::make_unique<Session>(graph, graph.findValues(m_graph.namesOf(part->results)),
                                              Optimization::None, m_footprint, watched);
    return part;
}

const ResumingExecutor::Part& ResumingExecutor::partBehind(const std::set<ValueId>& known) const
{
    const std::scoped_lock lock(m_loading);
    std::unique_ptr<Part>& part = m_parts[known];
    if (!part)
        part = makePart(known);
    return *part;
}

std::vector<Tensor> ResumingExecutor::run(const Sample& inputs, const Progress& progress,
                                          const TensorObserver& observer) const
{
    const std::string sampleDigest = digestOf(inputs);
    const KeptTensors::OfSample earlier = m_resumption.kept->of(sampleDigest);
    KeptTensors::OfSample toKeep;
    std::set<ValueId> known;
    Sample tensors = inputs;
    for (const ValueId id : m_resumption.worthKeeping) {
        if (const auto found = earlier.find(m_resumption.lineages[id]); found != earlier.end()) {
            known.insert(id);
            tensors[m_graph[id].name] = found->second;
            toKeep.insert(*found);
        }
    }
    const auto valueOf = [&](ValueId id) { return m_graph[id].constant.value_or(tensors[m_graph[id].name]); };

    const Part& part = partBehind(known);
    for (const std::size_t index : part.givenObserved) {
        if (observer)
            observer(index, valueOf(m_observed[index]));
    }
    if (part.session) {
        Sample fed;
        for (const std::string& name : part.inputs)
            fed[name] = tensors[name];
        const TensorObserver distribute = [&](std::size_t at, const Tensor& tensor) {
            const auto& [id, index] = part.watches[at];
            if (index && observer)
                observer(*index, tensor);
            else if (!index && tensor.type() != ElementType::Undefined)
                toKeep[m_resumption.lineages[id]] = detached(tensor);
        };
        std::vector<Tensor> computed = part.session->run(fed, progress, distribute);
        for (std::size_t at = 0; at < computed.size(); ++at)
            tensors[m_graph[part.results[at]].name] = std::move(computed[at]);
    }
    m_resumption.kept->replace(sampleDigest, std::move(toKeep));

    std::vector<Tensor> results(m_results.size());
    std::ranges::transform(m_results, results.begin(), valueOf);
    return results;
}

} // namespace quantscope
