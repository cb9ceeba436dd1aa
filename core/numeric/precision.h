#pragma once

#include "core/base/names.h"

namespace quantscope {

/// The names by which a rule asks for a Scheme. The integer ones name a width; the target picks the sign.
enum class Precision { Float32, Float16, Int16, Int8, Float8 };

inline constexpr auto precisionNames = std::to_array<Named<Precision>>({
    {Precision::Float32, "float32"},
    {Precision::Float16, "float16"},
    {Precision::Int16, "int16"},
    {Precision::Int8, "int8"},
    {Precision::Float8, "fp8"},
});

inline std::string nameOf(Precision precision)
{
    return nameIn(precisionNames, precision);
}

/// By its name, or as other tools spell it: fp16, half, FP32, float.
std::optional<Precision> precisionSpelled(std::string_view text);
/// The same, failing with the names.
Precision parsePrecision(std::string_view text);

/// To ask whether a node has scales, use isQuantized() in scheme.h.
constexpr bool isInteger(Precision precision)
{
    return precision == Precision::Int16 || precision == Precision::Int8;
}

constexpr bool isEightBit(Precision precision)
{
    return precision == Precision::Int8 || precision == Precision::Float8;
}

} // namespace quantscope
