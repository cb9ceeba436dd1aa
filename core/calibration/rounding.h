#pragma once

#include "core/calibration/encodings.h"
#include "core/runtime/subgraph_session.h"

namespace quantscope {

/// How a tensor is held: quantized, cast to float16, or as it is.
struct Rounding {
    const Encoding* encoding = nullptr;
    bool isHalf = false;
    /// In uint8, over the range of each run.
    bool isDynamic = false;
    /// The encoding is then that of the conditioned tensor.
    Conditioned conditioned{};

    explicit operator bool() const { return encoding || isHalf || isDynamic; }

    NumberFormat format() const;
    Tensor rounded(const Tensor& values) const;
};

/// One place at which a simulation rounds a tensor.
struct RoundingSite {
    ValueId value{};
    /// Without a node: behind the producer, and so for every consumer.
    Use reader{};
    Rounding rounding{};
    /// For a constant that is not rounded to the nearest: what it becomes.
    const Tensor* fitted = nullptr;
    /// Or what the file stores for it.
    const Tensor* integers = nullptr;

    /// What the simulation gives in place of these values.
    Tensor rounded(const Tensor& values) const;
};

/// How the plan rounds a tensor behind its producer, and on its way into one slot of a node.
RoundingSite roundingOfResult(const Plan& plan, const Encodings& encodings, ValueId id);
RoundingSite roundingOfInput(const Graph& graph, const Plan& plan, const Encodings& encodings, Use use);

/// Makes a subgraph of a float graph compute as if it were rounded there. Tensors keep their names.
SubgraphSession::Edit simulatedRounding(const Graph& graph, std::span<const RoundingSite> sites);

} // namespace quantscope
