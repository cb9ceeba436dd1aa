#pragma once

// Conditioning as nodes of a graph. They are all standard operators, so any runtime can load them.

#include "core/graph/graph_editor.h"
#include "core/numeric/conditioning.h"

namespace quantscope {

/// Adds the nodes that condition one input, and those that belong behind its rounding.
class ConditioningNodes {
public:
    /// `shape` is that of the input, as far as it is known.
    ConditioningNodes(GraphEditor& editor, ValueId input, const std::optional<Shape>& shape,
                      const Conditioning& conditioning);

    /// The tensor to round.
    ValueId conditioned() const { return m_conditioned; }

    /// Adds what turns the result of a layer on conditioned operands into that of the plain one. `weight` is the float
    /// one, and `axis` the one that the layer sums over.
    void complete(NodeId layer, const Value& weight, std::int64_t axis);
    /// For a simulation, whose layer stays as it is: writes to `result` what Conditioned::restored() gives.
    ValueId addRestoring(ValueId rounded, ValueId result);

private:
    ValueId apply(const std::string& op, std::vector<ValueId> inputs, const std::string& suffix,
                  std::vector<Attribute> attributes = {});
    ValueId addOutlierProduct(const std::string& weightName, const Tensor& weight, std::int64_t axis);
    ValueId addPerChannel(const std::string& suffix, std::vector<float> values);
    ValueId addBlockProduct(ValueId values, const Tensor& matrix);
    ValueId addLargestMagnitudes(ValueId values);

    GraphEditor& m_editor;
    const Conditioning& m_conditioning;
    ValueId m_input;
    std::string m_name;
    std::size_t m_rank;
    ValueId m_conditioned;
    ValueId m_tokenScales;
    ValueId m_outliers;
};

/// Is part of the name of each conditioned layer's stored weight, whose numbers are no longer those of the float one.
inline constexpr std::string_view conditionedWeightName = "_conditioned";

// A written model has only its names to tell what was added. Those of `floats`, the model that it was made from, never
// count, whatever they look like.

bool isConditioningNode(const Node& node, const Graph& floats);
/// It belongs to the stored weight of a conditioned layer.
bool isConditionedWeight(const Value& stored, const Graph& floats);
/// The weight in `floats` that such a one stands for. None for any other.
ValueId floatWeightOfConditioned(const Value& stored, const Graph& floats);

/// Whether this is a product that conditioning has added beside a layer, and so no layer of the model itself.
/// `graph` is `written`, or what a runtime has made of that.
bool isConditioningProduct(const Graph& graph, const Node& node, const Graph& written);

} // namespace quantscope
