#pragma once

#include "core/formats/entry.h"
#include "core/tidy/model.h"

namespace quantscope {

/// The encodings of a quantized model that was made from `model`, in the names of that.
Entries readEncodings(const Model& model, const Graph& quantized);

/// A Q/DQ model without its Q and DQ, and with its weights as the floats that they stand for.
Graph withoutQdq(const Graph& quantized);

/// Its encodings, in the names of `stripped`, which withoutQdq() made of it.
Entries encodingsOfQdq(const Graph& quantized, const Graph& stripped);

} // namespace quantscope
