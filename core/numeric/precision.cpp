#include "core/numeric/precision.h"

namespace quantscope {

std::optional<Precision> precisionSpelled(std::string_view text)
{
    using enum Precision;
    static const std::map<std::string, Precision> spellings{
        {"float32", Float32}, {"fp32", Float32}, {"f32", Float32},
        {"float", Float32},   {"32", Float32},   {"float16", Float16},
        {"fp16", Float16},    {"f16", Float16},  {"half", Float16},
        {"int16", Int16},     {"i16", Int16},    {"int8", Int8},
        {"i8", Int8},         {"8", Int8},       {"fp8", Float8},
        {"float8", Float8},   {"e4m3", Float8},  {"float8e4m3fn", Float8}};
    const auto found = spellings.find(lowerCase(trimmed(text)));
    return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

Precision parsePrecision(std::string_view text)
{
    if (trimmed(text) == "16")
        throw Error("'16' could be float16 or int16. Say which");
    const std::optional<Precision> precision = precisionSpelled(text);
    return precision ? *precision : valueIn(precisionNames, text);
}

} // namespace quantscope
