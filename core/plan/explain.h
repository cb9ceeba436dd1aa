#pragma once

// The plan, told in terms of the user's own file. Ids are those of Model::source().

#include "core/plan/plan.h"

namespace quantscope {

/// What becomes of a node. The feeds are those of its tidied counterpart.
const NodePlan& outcomeOf(const Model& model, const Plan& plan, NodeId sourceNode);

/// "int8", "float16"; "w4a8" or "w8a16" if the weights are narrower than the activations, "dyn8" if dynamic, "w4" for
/// weights alone.
std::string badgeOf(const NodePlan& outcome);

/// The tensor of the tidied graph at which a node's result is rounded: behind a BatchNorm, Relu or Clip that it
/// absorbs.
ValueId roundedResultOf(const Model& model, const Plan& plan, NodeId sourceNode);

/// Why a node has its precision, in a sentence or two. codeOf(outcomeOf(...).reason) tells programs the same.
Message explanationOf(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode);
/// The same without the nodes that it is merged with, and so equal for many nodes.
Message precisionExplanationOf(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode);
/// Why a tensor of the tidied graph is held as it is.
Message tensorExplanationOf(const Model& model, const Plan& plan, ValueId tidiedValue);

/// A node's reason without its rule or its kernel, but with its type where that is the reason.
Message reasonOf(const Model& model, const Plan& plan, NodeId sourceNode);
/// The reason alone, without reference to one node.
Message messageOf(Reason reason, const Target& target);
Message messageOf(Protection protection);
/// "Attention masks".
Message headingOf(Protection protection);

/// The parts of one layer's conditioning: "16 outlier channels apart, smoothing".
Message messageOf(const Conditioning& conditioning);
/// "3 layers: smoothing in 3, Hadamard blocks in 1".
Message conditioningSummaryOf(const Conditionings& conditionings);
/// The first layer that takes this tensor as a conditioned input or weight. None if there is none.
NodeId conditionedReaderOf(const Graph& tidied, const Plan& plan, ValueId id);
/// Those that the plan carries out.
Conditionings conditioningsOf(const Plan& plan);
bool conditionsAnyLayer(const Plan& plan);

/// Those above, put into words at once.
std::string explain(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode);
std::string explainPrecision(const Model& model, const Recipe& recipe, const Plan& plan, NodeId sourceNode);
std::string explainTensor(const Model& model, const Plan& plan, ValueId tidiedValue);
std::string describe(Reason reason, const Target& target);
std::string describe(Protection protection);
std::string titleOf(Protection protection);

/// The nodes of the user's file that these stand for.
std::vector<NodeId> originsOf(const Model& model, const std::vector<NodeId>& tidiedNodes);
std::vector<std::string> sourceNamesOf(const Model& model, const std::vector<NodeId>& tidiedNodes);
/// The nodes of the user's file that the target is going to leave to the CPU, in the order in which they run.
std::vector<std::string> fallbackNamesOf(const Model& model, const Plan& plan);

/// What happens to a tensor on its way into one input of a node.
struct Conversion {
    /// The integer types that it passes through, each a Q and a DQ; for a constant, the one that it is stored in.
    std::vector<ElementType> integerTypes{};
    bool isHalf = false;
    /// What is done to it before the last of those roundings. Null if nothing is.
    std::shared_ptr<const Conditioning> conditioning{};
};

Conversion conversionInto(const Model& model, const Plan& plan, NodeId sourceNode, std::size_t slot);
Conversion conversionOfOutput(const Model& model, const Plan& plan, ValueId sourceOutput);

/// How many source nodes have each precision, leaving out those with nothing to quantize.
struct PlanSummary {
    std::map<Precision, std::size_t> nodes{};
    /// The nodes that stay float32 without a mark.
    std::map<Reason, std::vector<NodeId>> leftFloat{};
    /// Convolutions and matrix products of the tidied graph, and those of them that get an integer kernel.
    std::size_t layers = 0;
    std::size_t integerLayers = 0;
};

PlanSummary summarize(const Model& model, const Plan& plan);

/// Marks sweep up constants and shape arithmetic with the rest of a module, and nobody expects those to change.
bool hasNothingToQuantize(Reason reason);

} // namespace quantscope
