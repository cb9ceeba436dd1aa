#pragma once

#include "core/graph/graph_editor.h"
#include "core/runtime/session.h"

#include <mutex>

namespace quantscope {

/// Runs some nodes of a graph's main scope on their own.
class SubgraphSession {
public:
    /// `part` holds just these nodes, under their names but with ids of its own.
    using Edit = std::function<void(GraphEditor& editor, const Graph& part)>;

    /// `results` are tensors that the nodes compute. `edit` may change these nodes, and add more. `observed` is as for
    /// a Session.
    SubgraphSession(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
                    Optimization optimization, const Edit& edit = {}, const std::vector<ValueId>& observed = {});

    const std::vector<std::string>& inputs() const { return m_inputs; }
    const std::vector<std::string>& results() const { return m_results; }

    /// Reads its inputs from `tensors`, and puts its results there. Several threads may call it at once.
    void run(Sample& tensors, const Progress& progress = {}, const TensorObserver& observer = {}) const;

private:
    std::shared_ptr<const Session> sessionFor(const Sample& inputs) const;

    Graph m_graph;
    Optimization m_optimization;
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_results;
    std::vector<std::string> m_observed;
    mutable std::mutex m_opening;
    mutable std::shared_ptr<const Session> m_session;
    /// The shapes that the session is specialized for. Empty once it takes any.
    mutable std::vector<Dims> m_shapes;
};

} // namespace quantscope
