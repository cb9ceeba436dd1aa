#pragma once

#include "core/numeric/number_format.h"
#include "core/numeric/precision.h"

namespace quantscope {

/// What a node computes with: a format for its activations and one for its weights.
struct Scheme {
    NumberFormat activations{};
    /// Float32 for a quantized node that has none.
    NumberFormat weights{};

    constexpr bool isQuantized() const { return activations.isQuantized() || weights.isQuantized(); }
    /// Its activations have scales that are known before the model runs.
    constexpr bool isStatic() const { return activations.isQuantized() && !activations.isDynamic(); }
    constexpr bool isDynamic() const { return activations.isDynamic(); }
    constexpr bool isWeightOnly() const { return weights.isQuantized() && !activations.isQuantized(); }

    /// "float16", "int8", "w4a8" with 4-bit weights, "dyn8" if dynamic, "w4" for weights alone.
    std::string name() const;

    bool operator==(const Scheme&) const = default;
};

/// The scheme that a precision names. A target chooses the signs and the granularity, and a recipe may choose other
/// weights.
constexpr Scheme schemeOf(Precision precision)
{
    switch (precision) {
    case Precision::Float16:
        return {NumberFormat::float16(), NumberFormat::float16()};
    case Precision::Int16:
        return {NumberFormat::calibrated(ElementType::Int16), NumberFormat::stored(ElementType::Int8)};
    case Precision::Int8:
        return {NumberFormat::calibrated(ElementType::Int8), NumberFormat::stored(ElementType::Int8)};
    case Precision::Float8:
        return {NumberFormat::calibrated(ElementType::Float8E4M3FN), NumberFormat::stored(ElementType::Float8E4M3FN)};
    case Precision::Float32:
        break;
    }
    return {};
}

constexpr bool isQuantized(Precision precision)
{
    return schemeOf(precision).isQuantized();
}

/// The precision to ask for so that a node computes on activations of this type.
Precision precisionFor(ElementType activations);

} // namespace quantscope
