#pragma once

#include "core/graph/graph.h"
#include "core/numeric/precision.h"
#include "core/target/target.h"

namespace quantscope {

/// What a target executes for a model.
struct KernelCounts {
    /// Convolutions and matrix products.
    std::size_t integerLayers = 0;
    std::size_t floatLayers = 0;
    /// Every executed operator, by type.
    std::map<std::string, std::size_t> operators{};
    /// Some of `integerLayers` compute in FP8.
    bool hasFloat8 = false;
};

/// `executed` is what a target makes of `written`. The products that conditioning has added are no layers.
KernelCounts countKernels(const Graph& executed, const Graph& written);
/// The same where only the executed graph is at hand, so that a product which the runtime has fused may count.
KernelCounts countKernels(const Graph& executed);

/// The graph that the target executes for `graph`, with each node's origins traced back: ONNX Runtime's own if the
/// target runs here, and otherwise a prediction.
Graph executedGraph(const Graph& graph, const Target& target);

/// Gives what a runtime has made of `graph` its types, and each of its nodes their origins.
Graph withTracedOrigins(const Graph& optimized, const Graph& graph);

/// What a node of an executed graph computes in. Nothing for a conversion, or for work on shapes.
std::optional<Precision> executedPrecision(const Graph& executed, const Node& node);

} // namespace quantscope
