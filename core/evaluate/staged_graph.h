#pragma once

#include "core/calibration/rounding.h"
#include "core/evaluate/executor.h"
#include "core/runtime/lifetimes.h"
#include "core/runtime/subgraph_session.h"

#include <deque>

namespace quantscope {

/// A float graph that is cut into consecutive stages. Once the tensors between the stages are known for a sample, a
/// change to some nodes only needs their stages and those behind them to run again.
class StagedGraph {
public:
    /// The graph has to outlive it. `costOf` estimates a node's work, by which the stages are made about equal.
    /// `sizeOf` gives a tensor's number of values, which keeps the cuts away from the largest ones.
    StagedGraph(const Graph& graph, std::vector<ValueId> results, const std::function<double(NodeId)>& costOf,
                const std::function<double(ValueId)>& sizeOf = {});

    /// The sample with every tensor that leaves a stage.
    Sample runAllStages(Sample sample, const Progress& progress) const;
    std::vector<Tensor> resultsIn(const Sample& tensors) const;

    /// The graph with these roundings in it. It takes what runAllStages() gave, and starts from the first stage that
    /// differs.
    std::unique_ptr<Executor> altered(const std::vector<RoundingSite>& sites) const;

private:
    class Altered;

    std::span<const NodeId> nodesOf(std::size_t firstStage, std::size_t endStage) const;
    std::vector<ValueId> resultsOf(std::size_t firstStage, std::size_t endStage) const;

    const Graph& m_graph;
    std::vector<ValueId> m_results;
    Lifetimes m_lifetimes;
    /// The positions at which the stages start, and the end of the last.
    std::vector<std::size_t> m_bounds;
    std::deque<SubgraphSession> m_stages;
};

} // namespace quantscope
