#include "core/settings/deployment_fields.h"

#include "core/settings/field_builder.h"
#include "core/target/target.h"

namespace quantscope {

Field<Recipe> chipField()
{
    std::vector<std::string> chips;
    for (const Target& target : builtInTargets())
        chips.insert(chips.end(), target.chips.begin(), target.chips.end());
    const auto parse = [](const std::string& name) {
        if (trimmed(name).empty())
            throw Error("the name is empty");
        return canonicalChipName(name);
    };
    const auto spell = [](const std::string& name) { return name; };
    return fieldOf<Recipe>("chip", &Recipe::chip, syntax::word<std::string>(parse, spell, chips), SettingStage::Methods)
        .writtenUnlessDefault()
        .option({"--chip", "NAME", Message("The target's chip. qnn-htp has {} (v73)", joined(chips))});
}

Field<Recipe> shapesField()
{
    ValueSyntax<std::map<std::string, Dims>> byInput;
    byInput.read = [](const JsonReader& json, const Path&) {
        std::map<std::string, Dims> shapes;
        for (const auto& [input, shape] : json.members()) {
            Dims sizes;
            for (const JsonReader& size : shape.isList() ? shape.items() : std::vector<JsonReader>())
                sizes.push_back(size.integer());
            try {
                shapes[input] = parseDims(shape.isList() ? spellDims(sizes) : shape.text());
            } catch (const Error& error) {
                shape.fail(error.message());
            }
        }
        return shapes;
    };
    byInput.write = [](const std::map<std::string, Dims>& shapes, const Path&) { return Json(shapes); };

    const auto parse = [](const std::string& text, const GivenValues&) {
        return [entry = parseInputShape(text)](Recipe& recipe) { recipe.shapes[entry.first] = entry.second; };
    };
    const auto spell = [](const Recipe& recipe) {
        std::vector<std::string> values;
        values.reserve(recipe.shapes.size());
        for (const auto& [input, dims] : recipe.shapes)
            values.push_back(input.empty() ? spellDims(dims) : input + '=' + spellDims(dims));
        return values;
    };
    return fieldOf<Recipe>("shapes", &Recipe::shapes, byInput, SettingStage::Calibration)
        .writtenUnlessDefault()
        .option({.flag = "--shape",
                 .valueName = "[INPUT=]1x3x224x224",
                 .help = Message(
                     "Fix the shape of an input, or without a name of all inputs whose shape is open. Repeatable"),
                 .isRepeatable = true,
                 .parse = parse,
                 .spell = spell});
}

Field<Recipe> lastOpsetField()
{
    // Q and DQ have a channel axis from 13 on.
    const auto parse = [](const std::string& text) { return parseNumber<std::int64_t>(trimmed(text), 13, 99); };
    ValueSyntax<std::int64_t> opset;
    opset.read = [](const JsonReader& json, const Path&) {
        if (json.integer() < 13 || json.integer() > 99)
            json.fail(Message("expected a number from 13 to 99"));
        return json.integer();
    };
    opset.write = [](std::int64_t value, const Path&) { return Json(value); };
    opset.parse = parse;
    opset.spell = [](std::int64_t value) { return std::to_string(value); };
    return fieldOf<Recipe>("max_opset", &Recipe::lastOpset, syntax::optional(opset), SettingStage::Calibration)
        .writtenUnlessDefault()
        .option({"--max-opset", "N", Message("Write no newer opset than this, for a converter that stops there")});
}

Field<Recipe> remainderField()
{
    const auto parse = [](const std::string& text) {
        const std::optional<Precision> precision = precisionSpelled(text);
        if (precision != Precision::Float32 && precision != Precision::Float16)
            throw Error("'{}' is not one of {}", text, "float32, float16");
        return precision.value_or(Precision::Float32);
    };
    const auto spell = [](const Precision& precision) { return nameOf(precision); };
    return fieldOf<Recipe>("remainder", &Recipe::remainder,
                           syntax::optional(syntax::word<Precision>(parse, spell, {"float32", "float16"})),
                           SettingStage::Methods)
        .writtenUnlessDefault()
        .option(
            {"--remainder", "PRECISION",
             Message(
                 "For tensorrt: float32 or float16 for all that is not quantized (float16 beside FP8 activations)")});
}

Field<Recipe> runtimeField()
{
    ValueSyntax<Path> path = syntax::path();
    path.parse = [](const std::string& text) {
        if (trimmed(text).empty())
            throw Error("the path is empty");
        return typedPath(text);
    };
    return fieldOf<Recipe>("runtime", &Recipe::runtime, path, SettingStage::Evaluation)
        .writtenUnlessDefault()
        .option(
            {"--runtime", "PATH",
             Message(
                 "Measure with the ONNX Runtime, and the plug-in providers, of this Python environment or library")});
}

} // namespace quantscope
