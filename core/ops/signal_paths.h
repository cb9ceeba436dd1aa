#pragma once

// Stretches of a graph whose values cannot be rounded like those of a network.

#include "core/graph/graph.h"

namespace quantscope {

/// By tensor: it reaches a Softmax, or an attention operator, with no layer between. Only these can be masks.
IdVector<ValueId, bool> tensorsFeedingSoftmax(const Graph& graph);

/// The logarithms that end a spectrogram which is computed from the model's inputs, in graph order.
std::vector<NodeId> endsOfSpectrograms(const Graph& graph);

/// The mildest of the usual attention masks. Even this one makes an 8-bit step about 39.
inline constexpr float mildestMask = -1e4F;
/// The stored values of a constant, or the one that a node fills its result with. Empty for any other tensor, and for
/// one so large that it is a weight, since reading those would slow the preview.
Tensor possibleMaskOf(const Graph& graph, ValueId id);

/// By node: its results depend on the values of an input, and not just on shapes. A runtime computes the others once.
IdVector<NodeId, bool> nodesDependingOnSamples(const Graph& graph);

} // namespace quantscope
