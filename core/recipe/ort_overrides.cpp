// ONNX Runtime's dialect: {tensor: [entry, …]}, with one entry, or one for each channel.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/recipe/tensor_override.h"

namespace quantscope {

namespace {

/// "QUInt8", also behind "QuantType.", or ONNX's own name.
ElementType parseQuantType(const std::string& text)
{
    const std::string name = lowerCase(text.substr(text.rfind('.') + 1));
    try {
        return parseElementType(name.starts_with('q') ? name.substr(1) : name);
    } catch (const Error&) {
        throw Error("'{}' is not a type such as QInt8, QUInt16 or QInt4", text);
    }
}

/// The entries for further channels may repeat a setting, but not change it.
template <class T>
void agree(std::optional<T>& setting, const T& value, const JsonReader& json, bool isFirst)
{
    if (!isFirst && setting != value)
        json.fail(phrase("it differs from the first entry"));
    setting = value;
}

void readEntry(const JsonReader& entry, bool isFirst, TensorOverride& given)
{
    if (entry.has("convert"))
        entry["convert"].fail(
            phrase("this is not supported. Readers convert a tensor by themselves; mark them to choose their type"));
    entry.allowOnly(
        {"quant_type", "symmetric", "reduce_range", "axis", "block_size", "rmin", "rmax", "scale", "zero_point"});
    if (const auto type = entry.find("quant_type"))
        agree(given.type, type->parsed(parseQuantType), *type, isFirst);
    if (const auto flag = entry.find("symmetric"))
        agree(given.isSymmetric, flag->flag(), *flag, isFirst);
    if (const auto flag = entry.find("reduce_range"))
        agree(given.reducesRange, flag->flag(), *flag, isFirst);
    if (const auto axis = entry.find("axis"))
        agree(given.axis, axis->integer(), *axis, isFirst);
    if (const auto size = entry.find("block_size"))
        given.blockSize = size->integer();
    for (const auto& [key, list] : {std::pair("rmin", &given.lows), std::pair("rmax", &given.highs),
                                    std::pair("scale", &given.scales), std::pair("zero_point", &given.zeroPoints)}) {
        for (const double number : entry.has(key) ? entry[key].numbers() : std::vector<double>())
            list->push_back(number);
    }
}

} // namespace

TensorOverrides loadOverrides(const Path& path)
{
    return concerning(toUtf8(path), [&] {
        const JsonReader root = JsonReader::parse(readFile(path));
        if (root.has("activation_encodings") || root.has("param_encodings"))
            throw Error("these are Qualcomm or AIMET encodings. Only ONNX Runtime's overrides can be read");
        TensorOverrides overrides;
        for (const std::string& name : root.keys()) {
            TensorOverride& given = overrides[name];
            const std::vector<JsonReader> entries = root[name].isList() ? root[name].items() : std::vector{root[name]};
            for (const JsonReader& entry : entries)
                readEntry(entry, &entry == entries.data(), given);
            concerning(name, [&] { given.check(); });
            // In this dialect, an entry without an axis means one scale.
            given.isPerTensor = !given.axis && given.blockSize == 0;
        }
        if (overrides.empty())
            throw Error("it holds no overrides");
        return overrides;
    });
}

} // namespace quantscope
