#pragma once

// Reads the quantization of a model that any tool made.

#include "core/calibration/encoding.h"
#include "core/ops/stored_tensors.h"

namespace quantscope {

bool isQuantize(const Node& node);
bool isDequantize(const Node& node);

/// From the tensors that hold a scale and a zero point. `type` serves if there is no zero point, and `axis` if there
/// are several scales. Nothing if either is computed.
std::optional<Encoding> readEncoding(const Graph& graph, ValueId scale, ValueId zeroPoint, ElementType type,
                                     std::int64_t axis);

/// The encoding of a Q or DQ. Nothing if its scale or zero point is computed, or its type is not an integer.
std::optional<Encoding> encodingOf(const Graph& graph, const Node& conversion);

/// By integer tensor: the encoding that a Q, a DQ, an integer operator or a Mul by its scales gives it.
IdVector<ValueId, std::optional<Encoding>> encodingsOf(const Graph& graph);

/// The DQ that computes a tensor, or the Q that alone reads it.
const Node* dequantizerOf(const Graph& graph, ValueId id);
const Node* quantizerOf(const Graph& graph, ValueId id);

} // namespace quantscope
