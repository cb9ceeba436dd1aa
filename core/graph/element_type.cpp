#include "core/graph/element_type.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/float8.h"

#include <algorithm>
#include <array>
#include <limits>

namespace quantscope {
namespace {

enum class Kind { Other, Float, Signed, Unsigned };

struct Facts {
    std::string_view name;
    int bits;
    Kind kind;
};

constexpr auto table = std::to_array<Facts>({
    {"unknown", 0, Kind::Other},        {"float32", 32, Kind::Float},   {"uint8", 8, Kind::Unsigned},
    {"int8", 8, Kind::Signed},          {"uint16", 16, Kind::Unsigned}, {"int16", 16, Kind::Signed},
    {"int32", 32, Kind::Signed},        {"int64", 64, Kind::Signed},    {"string", 0, Kind::Other},
    {"bool", 8, Kind::Other},           {"float16", 16, Kind::Float},   {"float64", 64, Kind::Float},
    {"uint32", 32, Kind::Unsigned},     {"uint64", 64, Kind::Unsigned}, {"complex64", 64, Kind::Other},
    {"complex128", 128, Kind::Other},   {"bfloat16", 16, Kind::Float},  {"float8e4m3fn", 8, Kind::Other},
    {"float8e4m3fnuz", 8, Kind::Other}, {"float8e5m2", 8, Kind::Other}, {"float8e5m2fnuz", 8, Kind::Other},
    {"uint4", 4, Kind::Unsigned},       {"int4", 4, Kind::Signed},      {"float4e2m1", 4, Kind::Other},
    {"float8e8m0", 8, Kind::Other},     {"uint2", 2, Kind::Unsigned},   {"int2", 2, Kind::Signed},
});

const Facts& factsOf(ElementType type)
{
    const auto index = static_cast<std::size_t>(type);
    return table[index < table.size() ? index : 0];
}

} // namespace

std::string nameOf(ElementType type)
{
    return std::string(factsOf(type).name);
}

ElementType parseElementType(std::string_view name)
{
    std::string wanted = lowerCase(trimmed(name));
    // ONNX Runtime's quantizer says QInt8 and QUInt8.
    if (wanted.starts_with("qint") || wanted.starts_with("quint"))
        wanted.erase(0, 1);
    if (wanted == "fp8" || wanted == "float8" || wanted == "e4m3")
        return ElementType::Float8E4M3FN;
    for (std::size_t index = 1; index < table.size(); ++index) {
        if (table[index].name == wanted)
            return static_cast<ElementType>(index);
    }
    throw Error("'{}' is not an ONNX type name such as uint8 or int16", name);
}

int bitsOf(ElementType type)
{
    return factsOf(type).bits;
}

bool isFloat(ElementType type)
{
    return factsOf(type).kind == Kind::Float;
}

bool isInteger(ElementType type)
{
    return factsOf(type).kind == Kind::Signed || factsOf(type).kind == Kind::Unsigned;
}

bool isSigned(ElementType type)
{
    return factsOf(type).kind == Kind::Signed;
}

bool holdsSteps(ElementType type)
{
    return isInteger(type) || type == ElementType::Float8E4M3FN;
}

std::string listed(const std::vector<ElementType>& types)
{
    std::vector<std::string> names(types.size());
    std::ranges::transform(types, names.begin(), [](ElementType type) { return nameOf(type); });
    return joined(names);
}

IntegerLimits limitsOf(ElementType type)
{
    constexpr auto largestFloat8 = static_cast<std::int64_t>(Float8::largest);
    if (type == ElementType::Float8E4M3FN)
        return {-largestFloat8, largestFloat8};
    const Facts& facts = factsOf(type);
    const int valueBits = isSigned(type) ? facts.bits - 1 : facts.bits;
    const std::int64_t highest =
        valueBits >= 63 ? std::numeric_limits<std::int64_t>::max() : (std::int64_t{1} << valueBits) - 1;
    return {isSigned(type) ? -highest - 1 : 0, highest};
}

std::int64_t midpointOf(ElementType type)
{
    return (limitsOf(type).lowest + limitsOf(type).highest + 1) / 2;
}

} // namespace quantscope
