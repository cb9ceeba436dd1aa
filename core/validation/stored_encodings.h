#pragma once

// Reads the quantization of a model that any tool made.

#include "core/calibration/encoding.h"

namespace quantscope {

bool isQuantize(const Node& node);
bool isDequantize(const Node& node);

/// The encoding of a Q or DQ. Nothing if its scale or zero point is computed, or its type is not an integer.
std::optional<Encoding> encodingOf(const Graph& graph, const Node& conversion);

/// By integer tensor: the encoding that a Q, a DQ or an integer operator gives it.
IdVector<ValueId, std::optional<Encoding>> encodingsOf(const Graph& graph);

/// The DQ that computes a tensor, or the Q that alone reads it.
const Node* dequantizerOf(const Graph& graph, ValueId id);
const Node* quantizerOf(const Graph& graph, ValueId id);

/// It is a constant, perhaps behind conversions and rearrangements.
bool isStored(const Graph& graph, ValueId id);

} // namespace quantscope
