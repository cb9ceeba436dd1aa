#pragma once

#include "core/evaluate/executor.h"
#include "core/evaluate/kept_tensors.h"
#include "core/graph/lineage.h"

namespace quantscope {

/// What lets the runs of one graph start from the tensors of earlier runs, which may have been of another graph.
struct Resumption {
    std::shared_ptr<KeptTensors> kept{};
    Lineages lineages{};
    /// Results of nodes in the main scope, whose types are known. These are looked for among the kept tensors, and
    /// replace them.
    std::vector<ValueId> worthKeeping{};
};

/// Runs a graph node by node as it is written, but only the nodes between the kept tensors and the wanted ones.
/// It gives the same bits as a run of the whole graph.
class ResumingExecutor : public Executor {
public:
    /// `results`, `footprint` and `observed` are as for a Session.
    ResumingExecutor(Graph graph, std::vector<ValueId> results, Footprint footprint, std::vector<ValueId> observed,
                     Resumption resumption);
    ~ResumingExecutor() override;

    std::vector<Tensor> run(const Sample& inputs, const Progress& progress,
                            const TensorObserver& observer) const override;

private:
    struct Part;

    const Part& partBehind(const std::set<ValueId>& known) const;
    std::unique_ptr<Part> makePart(const std::set<ValueId>& known) const;

    Graph m_graph;
    std::vector<ValueId> m_results;
    Footprint m_footprint;
    std::vector<ValueId> m_observed;
    Resumption m_resumption;
    mutable std::mutex m_loading;
    /// By the kept tensors that they start from. Most samples have the same ones.
    mutable std::map<std::set<ValueId>, std::unique_ptr<Part>> m_parts;
};

} // namespace quantscope
