#pragma once

#include "core/graph/graph_editor.h"
#include "core/runtime/session.h"

#include <mutex>

namespace quantscope {

/// Some nodes of a graph's main scope, which run on their own.
class Piece {
public:
    /// `part` holds just these nodes, under their names but with ids of its own.
    using Edit = std::function<void(GraphEditor& editor, const Graph& part)>;

    /// `results` are tensors that the nodes compute. `edit` may change these nodes, and add more.
    Piece(const Graph& graph, std::span<const NodeId> nodes, const std::vector<ValueId>& results,
          Optimization optimization, const Edit& edit = {});

    const std::vector<std::string>& inputs() const { return m_inputs; }
    const std::vector<std::string>& results() const { return m_results; }

    /// Reads its inputs from `tensors`, and puts its results there. Several threads may call it at once.
    void run(Sample& tensors, const Progress& progress = {}) const;

private:
    std::shared_ptr<const Session> sessionFor(const Sample& inputs) const;

    Graph m_graph;
    Optimization m_optimization;
    std::vector<std::string> m_inputs;
    std::vector<std::string> m_results;
    mutable std::mutex m_opening;
    mutable std::shared_ptr<const Session> m_session;
    /// The shapes that the session is specialized for. Empty once it takes any.
    mutable std::vector<Dims> m_shapes;
};

/// For running the main scope in pieces: where each tensor is computed, and until where it is needed.
class Lifetimes {
public:
    /// The tensors in `kept` are needed to the end.
    Lifetimes(const Graph& graph, const std::vector<ValueId>& kept);

    /// The place in the main scope's order of a node, or of the one whose bodies hold it.
    std::size_t placeOf(NodeId id) const;
    /// What the nodes from `first` up to `end` compute that is needed afterwards.
    std::vector<ValueId> resultsOf(std::size_t first, std::size_t end) const;
    bool isNeededFrom(ValueId id, std::size_t place) const { return m_ends[id] > place; }
    /// How many tensors pass from the nodes before `place` to the rest. Nothing if one is not a tensor of numbers.
    std::optional<std::size_t> crossingAt(std::size_t place) const { return m_crossing[place]; }

private:
    const Graph& m_graph;
    IdVector<NodeId, std::size_t> m_places;
    IdVector<ValueId, std::size_t> m_ends;
    std::vector<std::optional<std::size_t>> m_crossing;
};

} // namespace quantscope
