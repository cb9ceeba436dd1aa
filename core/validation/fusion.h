#pragma once

#include "core/base/message.h"
#include "core/target/target.h"

namespace quantscope {

/// What a target makes of one float operator of a Q/DQ model.
struct Fusion {
    /// Null if it stays float.
    const Kernel* kernel = nullptr;
    std::string name{};
    /// `obstacleMessage` in words.
    std::string why{};
    /// A Relu or Clip that the kernel takes over.
    NodeId clamp{};
    /// Why it stays float, as a sentence.
    Message obstacleMessage{};
};

/// From the target's file alone. `graph` needs its types.
Fusion predictFusion(const Graph& graph, const Target& target, NodeId id);

/// The graph with a node in `predictedDomain` for each kernel, in place of the operator and its Q and DQ.
Graph predictedGraph(const Graph& graph, const Target& target);

/// Where a backend runs the nodes of a quantized graph.
struct Placement {
    /// Why the node falls back to the CPU. Nothing if it does not.
    IdVector<NodeId, std::optional<Message>> fallbacks{};
    /// Counted from 1. It is 0 on the CPU, and where the partitions are not known.
    IdVector<NodeId, std::size_t> partitions{};
};
/// As above. A node on the CPU keeps its operator, and each node's attribute `runsOnAttribute` says where it runs.
Graph predictedGraph(const Graph& graph, const Target& target, const Placement& placement);

/// It holds `onCpu`, or "partition 2".
inline constexpr std::string_view runsOnAttribute = "runs_on";
inline constexpr std::string_view onCpu = "CPU";
inline constexpr std::string_view predictedDomain = "predicted";

/// For a predicted kernel, the operator that it replaces. For any other node, its own.
std::string operatorBehind(const Node& node);

} // namespace quantscope
