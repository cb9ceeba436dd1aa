#pragma once

#include "core/calibration/encodings.h"

namespace quantscope {

/// A plan carried out: its numbers, and the model that holds them.
struct Quantization {
    Encodings encodings;
    /// As it is written.
    Graph graph;
    /// For each activation of the tidied graph, the tensor of simulated() that holds it after its own rounding.
    IdVector<ValueId, ValueId> counterparts;
    DataLabel calibration;
    /// The same with Q/DQ, if `graph` holds integer operators.
    std::optional<Graph> withQdq{};

    const Graph& simulated() const { return withQdq ? *withQdq : graph; }
};

/// Writes Q, DQ and Cast nodes exactly where the plan has them, or the integer operators that they stand for.
/// Fails if the plan has errors.
Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics);

} // namespace quantscope
