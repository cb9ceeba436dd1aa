#pragma once

#include "core/calibration/encodings.h"

namespace quantscope {

/// The weights, scales and zero points of a quantized model, by the ids of the tidied graph.
struct QuantizationParameters {
    /// The tidied graph, or one that computes the same with rescaled channels.
    Graph floats;
    Encodings encodings{};
    /// What each channel of a rescaled activation is multiplied by. Rescaled constants have an empty entry.
    std::map<ValueId, PerChannelValues> gains{};
    /// Weights and biases that were fitted to the samples, to be rounded in place of those in `floats`.
    std::map<ValueId, Tensor> fitted{};
    DataLabel calibration{};
    /// Weights that a method has rounded itself, as the file stores them.
    std::map<QuantizerId, Tensor> integers{};

    /// `floats` with the fitted constants in place.
    Graph fittedGraph() const;
    /// The same with the values of `integers` too.
    Graph roundedGraph(const Plan& plan) const;
};

/// A plan carried out: its parameters, and the model that holds them.
struct Quantization {
    QuantizationParameters numbers;
    /// As it is written.
    Graph graph;
    /// For each activation of the tidied graph, the tensor of simulated() that holds it after its own rounding.
    IdVector<ValueId, ValueId> counterparts;

    /// The same with Q/DQ, if `graph` holds integer operators.
    std::optional<Graph> withQdq{};

    /// The same with the target's float16 arithmetic spelled out, if it has any.
    std::optional<Graph> withHalfArithmetic{};
    IdVector<ValueId, ValueId> halfCounterparts{};

    const Graph& simulated() const { return withQdq ? *withQdq : graph; }

    /// What the simulated figures are measured on, and its counterparts.
    const Graph& measured() const { return withHalfArithmetic ? *withHalfArithmetic : simulated(); }
    const IdVector<ValueId, ValueId>& measuredCounterparts() const
    {
        return withHalfArithmetic ? halfCounterparts : counterparts;
    }
};

/// Writes Q, DQ and Cast nodes exactly where the plan has them, or the integer operators that they stand for.
/// Fails if the plan has errors.
Quantization quantize(const Plan& plan, QuantizationParameters numbers);
/// With every weight rounded to the nearest.
Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics);

} // namespace quantscope
