#include "core/calibration/rounding.h"

#include "core/numeric/conditioning_nodes.h"
#include "core/numeric/rounding_nodes.h"
#include "core/ops/domains.h"

namespace quantscope {
namespace {

ValueId addRounding(GraphEditor& editor, ValueId source, ValueId result, const Rounding& rounding)
{
    const std::string name = editor[source].name;
    if (!result)
        result = editor.addValue(name + "_rounded", ElementType::Float32);
    const NumberFormat format = rounding.format();
    if (format.isDynamic())
        return addDynamicRounding(editor, source, result);
    if (format.isCast())
        return editor.cast(editor.cast(source, format.element), ElementType::Float32, result);
    if (format.element == ElementType::Float8E4M3FN)
        return addFloat8Rounding(editor, source, rounding.encoding->scales[0], result);
    // ONNX Runtime's own Q and DQ take 16 bits at any opset.
    RoundingNodes nodes(editor, name, *rounding.encoding, {}, format.isByteInteger() ? "" : runtimeDomain);
    if (!rounding.conditioned)
        return nodes.dequantize(nodes.quantize(source), result);
    // The shape that the file notes may be stale.
    ConditioningNodes conditioning(editor, source, std::nullopt, *rounding.conditioned.by);
    return conditioning.addRestoring(nodes.dequantize(nodes.quantize(conditioning.conditioned())), result);
}

void addSite(GraphEditor& editor, const Graph& graph, const RoundingSite& site)
{
    const auto& [id, reader, rounding, fitted, integers] = site;
    const Value& value = graph[id];
    if (reader.node) {
        editor.moveTo(graph[reader.node].scope);
        ValueId fed;
        if (value.constant)
            fed = editor.addConstant(value.name + "_rounded", site.rounded(*value.constant));
        else
            fed = addRounding(editor, id, {}, rounding);
        editor[reader.node].inputs[reader.slot] = fed;
    } else {
        editor.moveTo(value.scope);
        const ValueId exact = editor.addValue(value.name + "_exact", ElementType::Float32);
        std::ranges::replace(editor[value.producer].outputs, id, exact);
        addRounding(editor, exact, id, rounding);
    }
}

} // namespace

NumberFormat Rounding::format() const
{
    if (isDynamic)
        return NumberFormat::dynamic();
    if (encoding)
        return encoding->format();
    return isHalf ? NumberFormat::float16() : NumberFormat::float32();
}

Tensor Rounding::rounded(const Tensor& values) const
{
    if (!*this || values.floats().empty())
        return values;
    return encoding && !isDynamic ? conditioned.roundTrip(values, *encoding) : roundedTo(values, format());
}

Tensor RoundingSite::rounded(const Tensor& values) const
{
    if (integers)
        return rounding.conditioned.restored(dequantized(*integers, *rounding.encoding), values);
    return fitted ? *fitted : rounding.rounded(values);
}

RoundingSite roundingOfResult(const Plan& plan, const Encodings& encodings, ValueId id)
{
    const ValuePlan& planned = plan.values[id];
    return {id, {}, {planned.produced ? &encodings[planned.produced] : nullptr, planned.isHalf}};
}

RoundingSite roundingOfInput(const Graph& graph, const Plan& plan, const Encodings& encodings, Use use)
{
    const InputEdge& edge = plan.nodes[use.node].feeds[use.slot];
    const NumberFormat format = plan.formatOf(edge);
    const bool hasEncoding = format.isQuantized() && !format.isDynamic();
    return {graph[use.node].inputs[use.slot],
            use,
            {hasEncoding ? &encodings[edge.quantizer] : nullptr, edge.isHalf, edge.isDynamic,
             hasEncoding ? plan.quantizers[edge.quantizer].conditioned : Conditioned()}};
}

SubgraphSession::Edit simulatedRounding(const Graph& graph, std::span<const RoundingSite> sites)
{
    return [&graph, sites](GraphEditor& editor, const Graph& part) {
        for (const RoundingSite& site : sites) {
            if (!site.rounding)
                continue;
            RoundingSite inPart = site;
            inPart.value = part.findValue(graph[site.value].name);
            if (site.reader.node)
                inPart.reader.node = part.findNode(graph[site.reader.node].name);
            addSite(editor, part, inPart);
        }
    };
}

} // namespace quantscope
