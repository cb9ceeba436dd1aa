#pragma once

// A model as a short chain of boxes, with each stack of repeated layers in it once. Ids are those of the user's file.

#include "core/explain/structure.h"
#include "core/plan/plan.h"

namespace quantscope {

struct OutlineBox {
    enum class Kind {
        /// The model's inputs or outputs.
        Terminal,
        /// It holds one layer with weights.
        Layer,
        /// It holds several, a table, or many other operators.
        Module,
        /// It has no weights, as a normalization or an activation.
        Glue,
    };

    Kind kind = Kind::Module;
    std::string title{};
    /// What it computes, such as "MatMul" and "Add", or "Add" and "LayerNorm".
    std::vector<Message> operators{};
    /// Those of all layers, if it is in a stack.
    std::vector<NodeId> nodes{};
    std::size_t nodesInLayer = 0;
    /// Its first layer with weights, or else its first node that computes. None for a terminal.
    NodeId main{};
    /// Of a Layer.
    Dims weight{};
    std::optional<std::size_t> stack{};
    /// It also reads what these earlier boxes get as their input.
    std::set<std::size_t> skipsFrom{};
};

/// From the inputs to the outputs. Parts that only prepare shapes or masks are left out.
std::vector<OutlineBox> outlineOf(const Model& model, const ModelStructure& structure);

/// Without the boxes in branches that no calibration sample has reached, which would seem to feed those that run.
std::vector<OutlineBox> withoutIdleBranches(const std::vector<OutlineBox>& outline, const Model& model,
                                            const Plan& plan);

} // namespace quantscope
