#pragma once

#include "core/graph/graph.h"

namespace quantscope {

/// Which tensors carry the model's data, as opposed to shapes and parameters.
class DataFlow {
public:
    explicit DataFlow(const Graph& graph);

    /// The node computes on values that depend on the samples, and not merely to steer another node.
    bool carriesData(NodeId id) const { return m_carriesData[id]; }

    /// A convolution or matrix product lies somewhere downstream.
    bool precedesLayer(NodeId id) const { return m_precedesLayer[id]; }

    /// It is a convolution or matrix product, or one lies somewhere upstream.
    bool followsLayer(NodeId id) const { return m_followsLayer[id]; }

private:
    IdVector<NodeId, bool> m_carriesData;
    IdVector<NodeId, bool> m_precedesLayer;
    IdVector<NodeId, bool> m_followsLayer;
};

} // namespace quantscope
