#pragma once

// Every rounding of a plan, with the nodes that are to blame for its error.

#include "core/analysis/probes.h"
#include "core/explain/error_shares.h"

namespace quantscope {

/// A quantized model as far as explaining needs it. Ids are those of the tidied graph.
struct ExplainedModel {
    const Model& model;
    const Plan& plan;
    const QuantizationParameters& parameters;
    /// The float model cannot take the roundings around these.
    std::vector<NodeId> leftOut{};
};

/// One activation with all tensors that only rearrange it, or all constants of one node.
struct RoundedTensor {
    /// Of several constants, the largest.
    RoundingSite main{};
    std::vector<RoundingSite> sites{};
    /// They share its error equally.
    std::vector<NodeId> blamed{};
    Cause::Side side = Cause::Side::Input;
    /// The nodes that make or read it rounded. It is rounded as long as any of them asks for that.
    std::vector<NodeId> rounders{};

    bool isStored() const { return side == Cause::Side::Weights; }
};

/// In graph order. A layer is to blame for its weights and for its result. Any other activation is rounded for the sake
/// of the layers that read it, so those are to blame, and its producer only if there are none.
std::vector<RoundedTensor> roundedTensorsOf(const ExplainedModel& subject);

/// The node of the user's file that a tidied one stands for. None if tidying has made it up.
NodeId sourceNodeOf(const Model& model, NodeId tidiedNode);

} // namespace quantscope
