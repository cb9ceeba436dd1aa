#include "core/numeric/rounding_nodes.h"
#include "core/graph/float8.h"

#include <tuple>

namespace quantscope {

std::pair<ValueId, ValueId> addScaleAndZeroPoint(GraphEditor& editor, const std::string& name, const Encoding& encoding,
                                                 const Dims& shape, ElementType scaleType)
{
    std::vector<double> zeroPoints(encoding.scales.size());
    for (std::size_t group = 0; group < zeroPoints.size(); ++group)
        zeroPoints[group] = static_cast<double>(encoding.zeroPointOf(group));
    return {editor.addConstant(name + "_scale", Tensor::fromFloats(shape, encoding.scales).converted(scaleType)),
            editor.addConstant(name + "_zero_point", Tensor::fromDoubles(encoding.type, shape, zeroPoints))};
}

std::vector<Attribute> dequantizeAttributesOf(const Encoding& encoding)
{
    std::vector<Attribute> attributes;
    if (encoding.axis)
        attributes.push_back({"axis", *encoding.axis});
    if (encoding.blockSize > 0)
        attributes.push_back({"block_size", encoding.blockSize});
    return attributes;
}

RoundingNodes::RoundingNodes(GraphEditor& editor, std::string name, const Encoding& encoding, const Dims& dims,
                             std::string domain)
    : m_editor(editor), m_name(std::move(name)), m_encoding(encoding), m_domain(std::move(domain))
{
    std::tie(m_scale, m_zeroPoint) =
        addScaleAndZeroPoint(editor, m_name, encoding, parameterDims(dims, encoding.axis, encoding.blockSize));
}

ValueId RoundingNodes::quantize(ValueId floats, std::vector<Attribute> attributes)
{
    const ValueId integers = m_editor.addValue(m_name + "_quantized", m_encoding.type);
    return m_editor.compute("QuantizeLinear", {floats, m_scale, m_zeroPoint}, integers, std::move(attributes),
                            m_domain);
}

ValueId RoundingNodes::dequantize(ValueId integers, ValueId result)
{
    if (!result)
        result = m_editor.addValue(m_name + "_dequantized", ElementType::Float32);
    return m_editor.compute("DequantizeLinear", {integers, m_scale, m_zeroPoint}, result,
                            dequantizeAttributesOf(m_encoding), m_domain);
}

ValueId addDynamicRounding(GraphEditor& editor, ValueId floats, ValueId result)
{
    constexpr NumberFormat format = NumberFormat::dynamic();
    const std::string name = editor[floats].name;
    const std::vector<ValueId> parts{editor.addValue(name + "_quantized", format.element),
                                     editor.addValue(name + "_scale", format.scaleType),
                                     editor.addValue(name + "_zero_point", format.element)};
    editor.addNode({name + "/DynamicQuantizeLinear", "DynamicQuantizeLinear", {floats}, parts});
    if (!result)
        result = editor.addValue(name + "_dequantized", ElementType::Float32);
    return editor.compute("DequantizeLinear", parts, result);
}

ValueId addFloat8Rounding(GraphEditor& editor, ValueId floats, float scale, ValueId result)
{
    const std::string name = editor[floats].name;
    const auto number = [&](double value) {
        return editor.addConstant(name + "_constant", Tensor::fromFloats({}, {static_cast<float>(value)}));
    };
    const auto apply = [&](const std::string& op, std::vector<ValueId> inputs,
                           ElementType type = ElementType::Float32) {
        return editor.compute(op, std::move(inputs), editor.addValue(name + '_' + op, type));
    };
    const ValueId steps =
        apply("Clip", {apply("Div", {floats, number(scale)}), number(-Float8::largest), number(Float8::largest)});

    // Veltkamp's splitting: with p = x · (2ⁿ + 1), p − (p − x) is x without its last n bits, rounded to the nearest.
    constexpr int droppedBits = std::numeric_limits<float>::digits - 1 - Float8::mantissaBits;
    const ValueId product = apply("Mul", {steps, number(std::ldexp(1, droppedBits) + 1)});
    const ValueId normal = apply("Sub", {product, apply("Sub", {product, steps})});

    const ValueId gap = number(std::ldexp(Float8::smallestNormal, -Float8::mantissaBits));
    const ValueId subnormal = apply("Mul", {apply("Round", {apply("Div", {steps, gap})}), gap});
    const ValueId isSubnormal =
        apply("Less", {apply("Abs", {steps}), number(Float8::smallestNormal)}, ElementType::Bool);
    return editor.compute("Mul", {apply("Where", {isSubnormal, subnormal, normal}), number(scale)}, result);
}

} // namespace quantscope
