#include "core/validation/stored_encodings.h"

#include "core/graph/constants.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/operators.h"

namespace quantscope {

namespace {

std::int64_t rankOf(const Graph& graph, ValueId id)
{
    return id ? std::ssize(graph[id].shape.value_or(Shape())) : 0;
}

/// Integer operators take a tensor, its scale and its zero point in a row, and those of the result after them.
void readOperator(const Graph& graph, const Node& node, IdVector<ValueId, std::optional<Encoding>>& encodings)
{
    using Layout = IntegerSignature::Layout;
    const IntegerSignature& signature = infoOf(node).integer;
    const auto put = [&](ValueId id, std::size_t scaleSlot) {
        std::int64_t axis = signature.weights == WeightKind::Convolution ? 0 : rankOf(graph, id) - 1;
        if (node.attribute<std::int64_t>("transB", 0) != 0)
            axis = 0;
        if (id && !encodings[id])
            encodings[id] = readEncoding(graph, node.input(scaleSlot), node.input(scaleSlot + 1), graph[id].type, axis);
    };
    if (signature.layout == Layout::ResultThenTriples) {
        for (std::size_t slot = 2; slot < node.inputs.size(); slot += 3)
            put(node.input(slot), slot + 1);
        put(node.output(), 0);
        return;
    }
    const std::size_t end = std::min<std::size_t>(node.inputs.size() - node.inputs.size() % 3, 6);
    for (std::size_t slot = 0; slot < end; slot += 3)
        put(node.input(slot), slot + 1);
    put(node.output(), signature.layout == Layout::TriplesWithBiasBeforeResult ? 7 : end);
}

} // namespace

std::optional<Encoding> readEncoding(const Graph& graph, ValueId scale, ValueId zeroPoint, ElementType type,
                                     std::int64_t axis)
{
    const std::optional<Tensor> scales = storedTensor(graph, scale);
    const std::optional<Tensor> points = storedTensor(graph, zeroPoint);
    Encoding encoding{points ? points->type() : type};
    if (!scales || !isFloat(scales->type()) || scales->size() == 0 || (zeroPoint && !points) ||
        !holdsSteps(encoding.type))
        return std::nullopt;
    for (const double value : scales->toDoubles())
        encoding.scales.push_back(static_cast<float>(value));
    if (scales->size() > 1)
        encoding.axis = axis;
    if (points && (points->size() == 1 || points->size() == scales->size())) {
        std::vector<std::int64_t> numbers;
        for (const double value : points->toDoubles())
            numbers.push_back(static_cast<std::int64_t>(value));
        encoding.setZeroPoints(std::move(numbers));
    }
    encoding.isSymmetric = encoding.zeroPoints.empty() && encoding.zeroPoint == midpointOf(encoding.type);
    return encoding;
}

bool isQuantize(const Node& node)
{
    return infoOf(node).integer.role == IntegerSignature::Role::Quantize && node.input(0) && node.output();
}

bool isDequantize(const Node& node)
{
    return infoOf(node).integer.role == IntegerSignature::Role::Dequantize && node.input(0) && node.output();
}

std::optional<Encoding> encodingOf(const Graph& graph, const Node& conversion)
{
    ElementType type = graph[isQuantize(conversion) ? conversion.output() : conversion.input(0)].type;
    if (type == ElementType::Undefined)
        type = ElementType::UInt8;
    const auto axis = conversion.attribute<std::int64_t>("axis", 1);
    std::optional<Encoding> encoding = readEncoding(graph, conversion.input(1), conversion.input(2), type,
                                                    axis < 0 ? axis + rankOf(graph, conversion.input(0)) : axis);
    if (encoding && encoding->axis)
        encoding->blockSize = conversion.attribute<std::int64_t>("block_size", 0);
    return encoding;
}

IdVector<ValueId, std::optional<Encoding>> encodingsOf(const Graph& graph)
{
    IdVector<ValueId, std::optional<Encoding>> encodings(graph.values().size());
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        if (isQuantize(node) || isDequantize(node)) {
            encodings[isQuantize(node) ? node.output() : node.input(0)] = encodingOf(graph, node);
        } else if (const std::optional<WidenedWeight> weight = widenedWeightOf(graph, node)) {
            // The scales are broadcast from the last axis backwards.
            const Tensor integers = storedTensor(graph, weight->integers).value_or(Tensor());
            const Tensor scales = storedTensor(graph, weight->scales).value_or(Tensor());
            encodings[weight->integers] = readEncoding(graph, weight->scales, {}, integers.type(),
                                                       std::ssize(integers.dims()) - std::ssize(scales.dims()));
        } else if (infoOf(node).integer.hasTriples()) {
            readOperator(graph, node, encodings);
        } else if (behaviourOf(node) == Behaviour::Rearranging && node.input(0) &&
                   !encodings[node.input(0)].value_or(Encoding()).axis) {
            for (const ValueId output : node.outputs) {
                if (output)
                    encodings[output] = encodings[node.input(0)];
            }
        }
    }
    return encodings;
}

const Node* dequantizerOf(const Graph& graph, ValueId id)
{
    return id && graph[id].producer && isDequantize(graph[graph[id].producer]) ? &graph[graph[id].producer] : nullptr;
}

const Node* quantizerOf(const Graph& graph, ValueId id)
{
    const NodeId consumer = id ? graph.soleConsumer(id) : NodeId();
    return consumer && isQuantize(graph[consumer]) ? &graph[consumer] : nullptr;
}

} // namespace quantscope
