#pragma once

// Private to this folder: the steps of diagnose().

#include "core/analysis/analysis.h"

namespace quantscope {

/// A measured result, and the findings that explain it.
struct Inquiry {
    const Model& model;
    /// The tidied graph.
    const Graph& graph;
    const Recipe& recipe;
    const Plan& plan;
    const Statistics& statistics;
    const Quantization& quantization;
    const DataChoice& data;
    SampleSet& samples;
    const Analysis& analysis;
    std::vector<Finding>& findings;

    /// Marks these nodes of the tidied graph, by default as saferPrecision() has it.
    Fix marking(const std::vector<NodeId>& nodes, std::optional<Precision> precision = {}) const;
    /// The nodes that make or read a tensor in 8 bits.
    std::vector<NodeId> nodesRounding(ValueId id) const;
};

/// Masks, normalizations, coordinates and the other cases that automatic rules know, protected or not.
void findHazards(const Inquiry& inquiry);

/// Outlier channels, heavy clipping, and biases that overflow.
void findRangeProblems(const Inquiry& inquiry);

/// Locates saturation and disagreement with the simulation, and finds float islands.
void findRuntimeProblems(const Inquiry& inquiry);

/// Samples that are too few, too empty or wrongly normalised.
void findDataProblems(const Inquiry& inquiry);

} // namespace quantscope
