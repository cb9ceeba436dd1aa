#include "core/evaluate/staged_graph.h"

#include "core/evaluate/stage_bounds.h"

#include <set>

namespace quantscope {

class StagedGraph::Altered : public Executor {
public:
    Altered(const StagedGraph& staged, std::size_t firstStage, std::size_t endStage,
            const std::vector<RoundingSite>& sites)
        : m_staged(staged), m_endStage(endStage),
          m_rounded(staged.m_graph, staged.nodesOf(firstStage, endStage), staged.resultsOf(firstStage, endStage),
                    Optimization::None, simulatedRounding(staged.m_graph, sites))
    {
    }

    std::vector<Tensor> run(const Sample& inputs, const Progress& progress, const TensorObserver&) const override
    {
        Sample tensors = inputs;
        m_rounded.run(tensors, progress);
        std::set<std::string> changed(m_rounded.results().begin(), m_rounded.results().end());
        const auto hasChanged = [&](const std::string& name) { return changed.contains(name); };
        for (std::size_t index = m_endStage; index < m_staged.m_stages.size(); ++index) {
            const SubgraphSession& stage = m_staged.m_stages[index];
            if (std::ranges::none_of(stage.inputs(), hasChanged))
                continue;
            stage.run(tensors, progress);
            changed.insert(stage.results().begin(), stage.results().end());
            for (const std::string& name : stage.inputs()) {
                if (!m_staged.m_lifetimes.isNeededFrom(m_staged.m_graph.findValue(name), m_staged.m_bounds[index + 1]))
                    tensors.erase(name);
            }
        }
        return m_staged.resultsIn(tensors);
    }

private:
    const StagedGraph& m_staged;
    std::size_t m_endStage;
    SubgraphSession m_rounded;
};

StagedGraph::StagedGraph(const Graph& graph, std::vector<ValueId> results, const std::function<double(NodeId)>& costOf,
                         const std::function<double(ValueId)>& sizeOf)
    : m_graph(graph), m_results(std::move(results)), m_lifetimes(graph, m_results),
      m_bounds(stageBounds(graph, m_lifetimes, costOf, sizeOf))
{
    for (std::size_t stage = 0; stage + 1 < m_bounds.size(); ++stage)
        m_stages.emplace_back(graph, nodesOf(stage, stage + 1), resultsOf(stage, stage + 1), Optimization::Full);
}

Sample StagedGraph::runAllStages(Sample sample, const Progress& progress) const
{
    for (const SubgraphSession& stage : m_stages)
        stage.run(sample, progress);
    return sample;
}

std::vector<Tensor> StagedGraph::resultsIn(const Sample& tensors) const
{
    std::vector<Tensor> results;
    for (const ValueId id : m_results) {
        const auto found = tensors.find(m_graph[id].name);
        results.push_back(found == tensors.end() ? Tensor() : found->second);
    }
    return results;
}

std::unique_ptr<Executor> StagedGraph::altered(const std::vector<RoundingSite>& sites) const
{
    std::size_t first = m_stages.size();
    std::size_t end = 0;
    for (const RoundingSite& site : sites) {
        const NodeId node = site.reader.node ? site.reader.node : m_graph[site.value].producer;
        const auto nextBound = std::ranges::upper_bound(m_bounds, m_lifetimes.positionOf(node));
        const auto nextStage = static_cast<std::size_t>(nextBound - m_bounds.begin());
        first = std::min(first, nextStage - 1);
        end = std::max(end, nextStage);
    }
    return std::make_unique<Altered>(*this, std::min(first, end), end, sites);
}

std::span<const NodeId> StagedGraph::nodesOf(std::size_t firstStage, std::size_t endStage) const
{
    return std::span(m_graph.main().nodes).subspan(m_bounds[firstStage], m_bounds[endStage] - m_bounds[firstStage]);
}

std::vector<ValueId> StagedGraph::resultsOf(std::size_t firstStage, std::size_t endStage) const
{
    return m_lifetimes.resultsOf(m_bounds[firstStage], m_bounds[endStage]);
}

} // namespace quantscope
