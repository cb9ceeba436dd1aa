#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace quantscope {

/// Numbered as in ONNX's TensorProto.
enum class ElementType : std::int32_t {
    Undefined,
    Float32,
    UInt8,
    Int8,
    UInt16,
    Int16,
    Int32,
    Int64,
    String,
    Bool,
    Float16,
    Float64,
    UInt32,
    UInt64,
    Complex64,
    Complex128,
    BFloat16,
    Float8E4M3FN,
    Float8E4M3FNUZ,
    Float8E5M2,
    Float8E5M2FNUZ,
    UInt4,
    Int4,
    Float4E2M1,
    Float8E8M0,
    UInt2,
    Int2,
};

std::string nameOf(ElementType type);
ElementType parseElementType(std::string_view name);

/// 0 for strings, and for types that are newer than this program.
int bitsOf(ElementType type);

bool isFloat(ElementType type);
bool isInteger(ElementType type);
bool isSigned(ElementType type);
/// Its elements count steps of a scale: it is an integer type, or FP8 (E4M3).
bool holdsSteps(ElementType type);
/// "uint8, int8".
std::string listed(const std::vector<ElementType>& types);

struct IntegerLimits {
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
};

/// For uint64, the part that fits int64. For FP8, its largest finite values.
IntegerLimits limitsOf(ElementType type);

/// The zero point of a symmetric encoding: 0, or 128 for uint8.
std::int64_t midpointOf(ElementType type);

} // namespace quantscope
