#pragma once

// Private to this folder: the steps of makePlan(), in order. Each fills in more of the plan.

#include "core/plan/plan.h"

namespace quantscope {

struct IntegerTypes {
    ElementType activations = ElementType::UInt8;
    ElementType weights = ElementType::Int8;
};

using TypesByPrecision = std::map<Precision, IntegerTypes>;

/// Sets each rule's matches, and each node's rule.
void resolveRules(const Model& model, const Recipe& recipe, Plan& plan);

/// Sets each node's precision, reason and foldedInto.
void choosePrecisions(const Graph& graph, const Recipe& recipe, Plan& plan);

/// Adds the quantizers, and sets kernels and feeds.
void placeQuantizers(const Graph& graph, const Recipe& recipe, const TypesByPrecision& types, Plan& plan);

/// Gives quantizers the ranges that the user set.
void applyRanges(const Model& model, const Recipe& recipe, Plan& plan);

/// Keeps the runtime from fusing what the plan leaves in float.
void placeGuards(const Graph& graph, Plan& plan);

/// Reports each rule that did not get all that it asked for.
void reviewRules(const Model& model, const Recipe& recipe, Plan& plan);

/// The slots of a node that hold float32 data.
std::vector<std::size_t> floatDataSlots(const Graph& graph, const Node& node);

} // namespace quantscope
