#pragma once

#include "core/base/progress.h"
#include "core/graph/graph.h"

namespace quantscope {

/// How much one sample makes a graph compute.
struct Workload {
    /// Of each float32 activation. 0 if it was not computed.
    IdVector<ValueId, double> elements{};
    /// The multiplications of each layer.
    IdVector<NodeId, double> products{};

    /// In float, counted in multiplications. It orders choices, and predicts no times.
    double effortOf(const Graph& graph, NodeId id) const;
    double total(const Graph& graph) const;
};

/// Moving one value through memory takes about as long as this many multiplications in a layer.
constexpr double effortPerElement = 20;
/// And starting a node this many.
constexpr double effortPerNode = 5e4;

Workload measureWorkload(const Graph& graph, const Sample& sample, const Progress& progress = {});

} // namespace quantscope
