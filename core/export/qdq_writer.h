#pragma once

#include "core/calibration/encodings.h"

namespace quantscope {

/// A plan carried out: its numbers, and the model that holds them.
struct Quantization {
    Encodings encodings;
    Graph graph;
    /// For each activation of the tidied graph, the tensor here that holds it after its own rounding.
    IdVector<ValueId, ValueId> counterparts;
    DataLabel calibration;
};

/// Writes Q, DQ and Cast nodes exactly where the plan has them. Fails if the plan has errors.
Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics);

} // namespace quantscope
