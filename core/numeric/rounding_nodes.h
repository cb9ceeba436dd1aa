#pragma once

// Rounding as nodes of a graph. The written model and every simulation of it are made of these.

#include "core/graph/graph_editor.h"
#include "core/numeric/encoding.h"

namespace quantscope {

/// Stores both in this shape, and names them after the tensor `name`.
std::pair<ValueId, ValueId> addScaleAndZeroPoint(GraphEditor& editor, const std::string& name, const Encoding& encoding,
                                                 const Dims& shape, ElementType scaleType = ElementType::Float32);
/// Its axis and its block size, where it has them.
std::vector<Attribute> dequantizeAttributesOf(const Encoding& encoding);

/// Adds the Q and DQ of one tensor, and names what it adds after that tensor.
class RoundingNodes {
public:
    /// Stores the scales and zero points. `dims` are the tensor's, and matter only to an encoding with an axis.
    RoundingNodes(GraphEditor& editor, std::string name, const Encoding& encoding, const Dims& dims = {},
                  std::string domain = {});

    /// Returns the integers.
    ValueId quantize(ValueId floats, std::vector<Attribute> attributes = {});
    /// Returns `result`, or without one a new tensor.
    ValueId dequantize(ValueId integers, ValueId result = {});

private:
    GraphEditor& m_editor;
    std::string m_name;
    const Encoding& m_encoding;
    std::string m_domain;
    ValueId m_scale;
    ValueId m_zeroPoint;
};

/// Rounds to NumberFormat::dynamic() and back. Returns `result`, or without one a new tensor.
ValueId addDynamicRounding(GraphEditor& editor, ValueId floats, ValueId result = {});

/// Rounds to FP8 with this scale and back, by arithmetic alone, since Q and DQ take FP8 only from opset 19 on.
ValueId addFloat8Rounding(GraphEditor& editor, ValueId floats, float scale, ValueId result);

} // namespace quantscope
