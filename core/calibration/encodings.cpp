#include "core/calibration/encodings.h"

#include "core/base/parallel.h"
#include "core/calibration/ranges.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

using Role = Quantizer::Role;

Range rangeOfValues(const Graph& graph, const Quantizer& quantizer, const RangeChooser& rangeOf)
{
    if (quantizer.conditioned)
        return quantizer.conditioned.by->range;
    if (quantizer.fixedRange)
        return *quantizer.fixedRange;
    // Every value of a constant is known to be needed, so none is clipped.
    if (const Tensor* constant = graph.constantOf(quantizer.rangeOf)) {
        Histogram values;
        values.add(constant->floats());
        return values.extremes();
    }
    return rangeOf(quantizer);
}

/// One number serves all.
double at(const std::vector<double>& numbers, std::size_t index, double absent)
{
    if (numbers.empty())
        return absent;
    return numbers[numbers.size() == 1 ? 0 : index];
}

/// Widens the weight's scale wherever the bias would not fit otherwise. A bias is never clipped.
void makeRoomForBias(const Graph& graph, const Plan& plan, const Quantizer& bias, Encodings& encodings)
{
    const Quantizer& weight = plan.quantizers[bias.weight];
    const std::span<const float> values = graph.constantOf(bias.value)->floats();
    const double inputScale = encodings[bias.input].scales[0];
    for (std::size_t index = 0; index < values.size(); ++index) {
        float& scale = encodings[bias.weight].scales[weight.axis ? index : 0];
        const auto needed = static_cast<float>(std::abs(values[index]) / (inputScale * largestBias));
        // A computed weight's scale belongs to other nodes too, and one that the user gave is not ours to change.
        const bool isFixed = weight.role != Role::Weight || (weight.given && !weight.given->scales.empty());
        if (isFixed && needed > 1.99F * scale)
            throw Error("The bias '{}' does not fit int32. Mark its node float32", graph[bias.value].name);
        scale = isFixed ? scale : std::max(scale, needed);
    }
}

/// Tied weights take the widest of their scales. Those with blocks are equal as they are.
void shareScales(const Plan& plan, Encodings& encodings)
{
    for (const bool isGathering : {true, false}) {
        for (const QuantizerId id : plan.quantizers.ids()) {
            const Quantizer& quantizer = plan.quantizers[id];
            if (!quantizer.tiedTo || quantizer.blockSize > 0)
                continue;
            std::vector<float>& shared = encodings[quantizer.tiedTo].scales;
            if (isGathering && plan.quantizers[quantizer.tiedTo].role == Role::Weight)
                std::ranges::transform(shared, encodings[id].scales, shared.begin(), std::ranges::max);
            else if (!isGathering)
                std::ranges::transform(shared, encodings[id].scales, encodings[id].scales.begin(), std::ranges::max);
        }
    }
}

Encoding layoutOf(const Quantizer& quantizer)
{
    return {quantizer.type, {}, 0, quantizer.axis, quantizer.isSymmetric, quantizer.blockSize};
}

/// From a range for each scale, unless an override says otherwise.
Encoding encodeWithin(std::vector<Range> ranges, const Quantizer& quantizer)
{
    Encoding encoding = layoutOf(quantizer);
    const TensorOverride given = quantizer.given.value_or(TensorOverride());
    std::vector<std::int64_t> zeroPoints(ranges.size());
    for (std::size_t group = 0; group < ranges.size(); ++group) {
        ranges[group] = {std::min(at(given.lows, group, ranges[group].low), 0.0),
                         std::max(at(given.highs, group, ranges[group].high), 0.0)};
        encoding.scales.push_back(static_cast<float>(at(given.scales, group, 0)));
        zeroPoints[group] = static_cast<std::int64_t>(at(given.zeroPoints, group, 0));
    }
    if (!given.scales.empty()) {
        encoding.setZeroPoints(std::move(zeroPoints));
        return encoding;
    }
    if (quantizer.role != Role::Weight && !quantizer.isSymmetric)
        return encodeRange(ranges[0], quantizer.type, quantizer.bounds);
    if (quantizer.role == Role::Activation && ranges[0] == Range())
        ranges[0] = {-1, 1};
    return encodeRanges(std::move(encoding), ranges, given.reducesRange.value_or(false));
}

} // namespace

Encoding encodeWeight(const Tensor& weight, const Quantizer& quantizer, const Recipe& recipe)
{
    Encoding encoding = encodeWithin(rangesOf(weight, layoutOf(quantizer)), quantizer);
    if (quantizer.given && quantizer.given->hasNumbers())
        return encoding;
    if (bitsOf(quantizer.type) == 4 && recipe.effort != Effort::Fast)
        narrowByError(weight, encoding);
    if (quantizer.guardedSums)
        preventSaturation(weight, *quantizer.guardedSums, encoding);
    if (quantizer.isSplitIntoBytes) {
        constexpr float highestOfTwoBytes = 0x7F7F;
        for (float& scale : encoding.scales)
            scale *= std::numeric_limits<std::int16_t>::max() / highestOfTwoBytes;
    }
    if (quantizer.hasCompactScales)
        compactScales(encoding);
    return encoding;
}

Encoding encode(const Graph& graph, const Quantizer& quantizer, const Recipe& recipe, const RangeChooser& rangeOf)
{
    if (quantizer.role == Role::Weight)
        return encodeWeight(quantizer.conditioned.transformed(*graph.constantOf(quantizer.value)), quantizer, recipe);
    return encodeWithin({rangeOfValues(graph, quantizer, rangeOf)}, quantizer);
}

void roundHalfScales(const Plan& plan, Encodings& encodings)
{
    for (const QuantizerId id : plan.quantizers.ids()) {
        if (plan.quantizers[id].hasHalfScale)
            roundScalesToHalf(encodings[id]);
    }
}

Range calibratedRange(const Histogram& values, const Quantizer& quantizer, const Recipe& recipe)
{
    // FP8 rounds small values as finely whatever its range is, so a search would clip for no gain.
    const bool keepsAll = !isInteger(quantizer.type) && recipe.calibration != CalibrationMethod::Percentile;
    return chooseRange(values, keepsAll ? CalibrationMethod::MinMax : recipe.calibration, recipe.percentile,
                       stepsOf(quantizer.type));
}

Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const Statistics& statistics)
{
    return computeEncodings(graph, plan, recipe, [&](const Quantizer& quantizer) {
        return calibratedRange(statistics.values[quantizer.rangeOf], quantizer, recipe);
    });
}

Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const RangeChooser& rangeOf)
{
    return computeEncodings(graph, plan, recipe, rangeOf, {});
}

Encodings computeEncodings(const Graph& graph, const Plan& plan, const Recipe& recipe, const RangeChooser& rangeOf,
                           const RoundedWeights& rounded)
{
    Encodings encodings(plan.quantizers.size());
    parallelFor(plan.quantizers.size(), [&](std::size_t index) {
        const Quantizer& quantizer = plan.quantizers[QuantizerId(index)];
        if (const auto known = rounded.find(QuantizerId(index)); known != rounded.end())
            encodings[QuantizerId(index)] = known->second.encoding;
        else if (quantizer.role != Role::Bias)
            encodings[QuantizerId(index)] = concerning(phrase("The weight '{}'", graph[quantizer.value].name),
                                                       [&] { return encode(graph, quantizer, recipe, rangeOf); });
    });
    for (const Quantizer& quantizer : plan.quantizers) {
        if (quantizer.role == Role::Bias)
            makeRoomForBias(graph, plan, quantizer, encodings);
    }
    shareScales(plan, encodings);
    roundHalfScales(plan, encodings);
    for (const QuantizerId id : plan.quantizers.ids()) {
        const Quantizer& bias = plan.quantizers[id];
        if (bias.role != Role::Bias)
            continue;
        encodings[id] = {ElementType::Int32, encodings[bias.weight].scales, 0, bias.axis, true};
        for (float& scale : encodings[id].scales)
            scale *= encodings[bias.input].scales[0];
    }
    return encodings;
}

} // namespace quantscope
