#include "core/calibration/encodings.h"

#include "core/base/parallel.h"
#include "core/calibration/ranges.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

using Role = Quantizer::Role;

/// Half of int32, which leaves the other half for the sum of products that the bias is added to.
constexpr double largestBias = 0x1p30;

Range rangeFor(const Graph& graph, const Quantizer& quantizer, const Recipe& recipe, const Statistics& statistics)
{
    if (quantizer.fixedRange)
        return *quantizer.fixedRange;
    // Every value of a constant is known to be needed, so none is clipped.
    if (const Tensor* constant = graph.constantOf(quantizer.rangeOf)) {
        Histogram values;
        values.add(constant->floats());
        return values.extremes();
    }
    const IntegerLimits limits = limitsOf(quantizer.type);
    return chooseRange(statistics.values[quantizer.rangeOf], recipe.calibration, recipe.percentile,
                       limits.highest - limits.lowest);
}

/// Widens the weight's scale wherever the bias would not fit otherwise. A bias is never clipped.
Encoding encodeBias(const Tensor& bias, const Quantizer& quantizer, double inputScale, Encoding& weight)
{
    const std::span<const float> values = bias.floats();
    for (std::size_t index = 0; index < values.size(); ++index) {
        float& scale = weight.scales[weight.axis ? index : 0];
        scale = std::max(scale, static_cast<float>(std::abs(values[index]) / (inputScale * largestBias)));
    }
    Encoding encoding{ElementType::Int32, {}, 0, quantizer.axis, true};
    for (const float scale : weight.scales)
        encoding.scales.push_back(static_cast<float>(inputScale * scale));
    return encoding;
}

} // namespace

Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const Statistics& statistics)
{
    Encodings encodings(plan.quantizers.size());
    parallelFor(plan.quantizers.size(), [&](std::size_t index) {
        const Quantizer& quantizer = plan.quantizers[QuantizerId(index)];
        Encoding& encoding = encodings[QuantizerId(index)];
        if (quantizer.role == Role::Weight) {
            encoding = concerning(phrase("The weight '{}'", graph[quantizer.value].name), [&] {
                return encodeWeight(*graph.constantOf(quantizer.value), quantizer.type, quantizer.axis,
                                    quantizer.limit);
            });
        } else if (quantizer.role != Role::Bias) {
            encoding = encodeRange(rangeFor(graph, quantizer, recipe, statistics), quantizer.type, quantizer.bounds);
        }
    });

    for (const QuantizerId id : plan.quantizers.ids()) {
        const Quantizer& bias = plan.quantizers[id];
        if (bias.role != Role::Bias)
            continue;
        // A computed weight's scale belongs to other nodes too, so it cannot be widened.
        Encoding weight = encodings[bias.weight];
        encodings[id] = encodeBias(*graph.constantOf(bias.value), bias, encodings[bias.input].scales[0], weight);
        if (weight != encodings[bias.weight] && plan.quantizers[bias.weight].role != Role::Weight)
            throw Error("The bias '{}' does not fit int32. Mark its node float32", graph[bias.value].name);
        encodings[bias.weight] = std::move(weight);
    }
    return encodings;
}

} // namespace quantscope
