#pragma once

// Private to this folder: the steps of makePlan(), in order. Each fills in more of the plan.

#include "core/base/suggestions.h"
#include "core/ops/learnt_weights.h"
#include "core/plan/data_flow.h"
#include "core/plan/plan.h"

namespace quantscope {

struct IntegerTypes {
    ElementType activations = ElementType::UInt8;
    ElementType weights = ElementType::Int8;
};

struct Planning {
    const Model& model;
    /// The tidied graph.
    const Graph& graph;
    const Recipe& recipe;
    const CalibrationSummary* summary;
    Plan& plan;
    std::map<Precision, IntegerTypes> types{};
    std::map<ValueId, TensorOverride> overrides{};

    const TensorOverride* overrideOf(ValueId id) const { return overrides.contains(id) ? &overrides.at(id) : nullptr; }
    /// The kernel for a node at its planned precision, if there is one.
    const Kernel* kernelOf(NodeId id) const;
    /// What the summary has for the node, unless the user has given numbers for one of its tensors.
    std::shared_ptr<const Conditioning> conditioningFor(NodeId id) const;
    /// x86 runtimes turn int8 activations into uint8, but not the constants beside them, and then fuse nothing.
    bool losesKernelToConstant(const Node& node, ElementType activations) const;
};

/// Sets the plan's mode, form and default precision, and the types.
void applySettings(Planning& planning);

/// Sets each rule's matches, and each node's rule.
void resolveRules(const Model& model, const Recipe& recipe, Plan& plan);

/// Finds the tensors that the overrides name.
void resolveOverrides(Planning& planning);

/// Sets the plan's automatic rules.
void findProtections(const Planning& planning, const DataFlow& flow);

/// The nodes of the automatic rule for attention masks.
IdVector<NodeId, bool> nodesWithMask(const Planning& planning, const DataFlow& flow);

/// Sets each node's precision, reason, mode, types and foldedInto.
void choosePrecisions(const Planning& planning, const DataFlow& flow);

/// Adds an automatic rule for the float16 nodes whose overflow no scaling repairs. Returns whether that rule applies,
/// so that the precisions have to be chosen again.
bool protectOverflows(const Planning& planning, const DataFlow& flow);
/// Scales the tensors that still overflow float16, and warns of those that cannot be scaled.
void scaleOverflows(const Planning& planning, const DataFlow& flow);

/// Narrows the ranges of tensors with an attention mask to the scores that count.
void cutOffMasks(const Planning& planning, const DataFlow& flow);

/// Adds the quantizers, and sets kernels and feeds.
void placeQuantizers(const Planning& planning);

/// The quantizer for the stored weight in one slot of an integer node.
Quantizer weightQuantizer(const Planning& planning, NodeId id, std::size_t slot);
/// The block size for a weight in this kernel: `wanted`, or a smaller one if the kernel needs whole blocks and those
/// would not be whole. 0 if no size fits.
std::int64_t fittingBlockSize(const Kernel& kernel, const Node& layer, const Dims& weight, std::int64_t wanted);
/// What the recipe asks for, or else what is usual for such a node. 0 for no blocks.
std::int64_t wantedBlockSize(const Recipe& recipe, Mode mode, ElementType weights, const Kernel* kernel);
/// The same for a node that only stores its weights as integers.
Quantizer storageQuantizer(const Planning& planning, NodeId id, const LearntWeight& weight);
/// The weights that such a node stores as integers: all if a mark asks for it, and otherwise those that are worth it.
std::vector<LearntWeight> weightsToStore(const Planning& planning, NodeId id);
/// Whether a weight of this type and axis is symmetric where nothing else decides.
bool isUsuallySymmetric(const Quantizer& weight, Mode mode);
/// Applies the override of the quantizer's tensor, if there is one.
void applyOverride(const Planning& planning, Quantizer& quantizer);
/// Why the kernel cannot take this weight. Nothing if it can.
std::optional<Diagnostic> weightObstacle(const Planning& planning, NodeId id, const Kernel& kernel,
                                         const Quantizer& weight);

/// Makes the readers of a shared weight agree on one encoding, so that it is stored once.
void tieWeights(const Planning& planning);

/// Gives quantizers the ranges that the user set.
void applyRanges(const Model& model, const Recipe& recipe, Plan& plan);

/// Keeps the runtime from fusing what the plan leaves in float.
void placeGuards(const Graph& graph, Plan& plan);

/// These report each rule, override and setting that did not get all that it asked for.
void reviewRules(const Model& model, const Recipe& recipe, Plan& plan);
void reviewOverrides(const Planning& planning);
void reviewSettings(const Planning& planning);
/// Reports the layers that lose their conditioning to a range or an override.
void reviewConditioning(const Planning& planning);
/// Reports what the target's backend does otherwise than the recipe says, or cannot do.
void reviewTarget(const Planning& planning, const DataFlow& flow);

/// The slots of a node that hold float32 data.
std::vector<std::size_t> floatDataSlots(const Graph& graph, const Node& node);

/// Fails, with the right name or the nearest ones, unless the user's file has this tensor.
ValueId requireTensor(const Model& model, const std::string& name, Suggestions& suggestions);

} // namespace quantscope
