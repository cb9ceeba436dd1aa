#include "core/settings/recipe_fields.h"

#include "core/methods/names.h"
#include "core/numeric/scheme.h"
#include "core/settings/deployment_fields.h"
#include "core/settings/field_builder.h"
#include "core/settings/judging_fields.h"
#include "core/settings/method_settings.h"
#include "core/settings/rule_syntax.h"
#include "core/target/target.h"

#include <fmt/format.h>

namespace quantscope {
namespace {

template <class Value>
FieldBuilder<Recipe, Value> recipeField(std::string key, Value Recipe::* member, ValueSyntax<Value> syntax,
                                        SettingStage invalidates)
{
    return {std::move(key), member, std::move(syntax), invalidates};
}

/// The name of a built-in target, or a path.
ValueSyntax<std::string> targetSyntax()
{
    ValueSyntax<std::string> target;
    target.read = [](const JsonReader& json, const Path& folder) {
        return isTargetFile(json.text()) ? toUtf8(pathFromFile(json.text(), folder)) : canonicalTargetName(json.text());
    };
    target.write = [](const std::string& name, const Path& folder) {
        return Json(isTargetFile(name) ? pathForFile(pathFromUtf8(name), folder) : name);
    };
    target.parse = [](const std::string& name) {
        return isTargetFile(name) ? toUtf8(typedPath(name)) : canonicalTargetName(name);
    };
    target.spell = [](const std::string& name) { return isTargetFile(name) ? absoluteText(pathFromUtf8(name)) : name; };
    for (const Target& builtIn : builtInTargets())
        target.choices.push_back(builtIn.name);
    return target;
}

ValueSyntax<std::optional<ElementType>> typeSyntax(const std::vector<std::string>& choices)
{
    const auto spell = [](const ElementType& type) { return std::string(nameOf(type)); };
    return syntax::optional(syntax::word<ElementType>(parseElementType, spell, choices));
}

ValueSyntax<std::optional<std::int64_t>> blockSizeSyntax()
{
    ValueSyntax<std::int64_t> size;
    size.read = [](const JsonReader& json, const Path& folder) {
        return static_cast<std::int64_t>(syntax::count().read(json, folder));
    };
    size.write = [](std::int64_t value, const Path&) { return Json(value); };
    size.parse = [](const std::string& text) { return parseNumber<std::int64_t>(text, 0, 65536); };
    size.spell = [](std::int64_t value) { return std::to_string(value); };
    return syntax::optional(size);
}

/// A file spells the automatic mode as "static" with a second key, since programs read the first one.
Field<Recipe> modeField()
{
    constexpr std::string_view automatic = "auto";
    const ValueSyntax<Mode> named = syntax::oneOf(modeNames);
    std::vector<std::string> choices = named.choices;
    choices.emplace(choices.begin(), automatic);
    const auto parse = [named, automatic](const std::string& name, const GivenValues&) {
        const bool isAutomatic = lowerCase(name) == automatic;
        return [mode = isAutomatic ? std::nullopt : std::optional(named.parse(name))](Recipe& recipe) {
            recipe.nameMode(mode);
        };
    };
    const auto valueOf = [named, automatic](const Recipe& recipe) {
        return recipe.hasAutomaticMode() ? std::string(automatic) : named.spell(recipe.mode);
    };
    const auto spell = [valueOf](const Recipe& recipe) {
        return std::vector(recipe.hasAutomaticMode() ? 0 : 1, valueOf(recipe));
    };
    return recipeField("mode", &Recipe::mode, named, SettingStage::Methods)
        .assignedBy(&Recipe::nameMode)
        .exactOption({.flag = "--mode",
                      .valueName = "MODE",
                      .help = Message("auto is static, with a scale per token for the layers that need it. Also "
                                      "static, or without calibration dynamic or weight-only (auto)"),
                      .choices = choices,
                      .parse = parse,
                      .spell = spell,
                      .valueOf = valueOf});
}

Field<Recipe> unprotectedField()
{
    const ValueSyntax<Protection> one = syntax::oneOf(protectionNames);
    ValueSyntax<std::set<Protection>> all;
    all.read = [one](const JsonReader& json, const Path& folder) {
        std::set<Protection> kinds;
        for (const JsonReader& kind : json.items())
            kinds.insert(one.read(kind, folder));
        return kinds;
    };
    all.write = [one](const std::set<Protection>& kinds, const Path& folder) {
        Json json = Json::array();
        for (const Protection kind : kinds)
            json.push_back(one.write(kind, folder));
        return json;
    };
    const auto parse = [one](const std::string& name, const GivenValues&) {
        return [kind = one.parse(name)](Recipe& recipe) { recipe.unprotected.insert(kind); };
    };
    const auto spell = [one](const Recipe& recipe) {
        std::vector<std::string> names;
        if (recipe.protects)
            std::ranges::transform(recipe.unprotected, std::back_inserter(names), one.spell);
        return names;
    };
    return recipeField("unprotect", &Recipe::unprotected, all, SettingStage::Quantization)
        .writtenUnlessDefault()
        .option({.flag = "--unprotect",
                 .valueName = "RULE",
                 .help = Message("Switch off one automatic rule: {}. Repeatable", joined(one.choices)),
                 .isRepeatable = true,
                 .choices = one.choices,
                 .parse = parse,
                 .spell = spell});
}

/// The methods in comma lists, by their own names.
std::set<std::string> methodsIn(const std::vector<std::string>& lists)
{
    std::set<std::string> names;
    for (const std::string& list : lists) {
        for (const std::string& name : split(list, ","))
            names.insert(canonicalMethodName(trimmed(name)));
    }
    return names;
}

SettingOption<Recipe> methodOption(bool isWanted, Message help)
{
    const auto parse = [isWanted](const std::string& list, const GivenValues& given) {
        const std::set<std::string> names = methodsIn({list});
        // The second of the two options does the check, so that each reports its own unknown names.
        if (!isWanted) {
            for (const std::string& name : methodsIn(given("--method"))) {
                if (names.contains(name))
                    throw Error("{} is also asked for with --method", name);
            }
        }
        return [names, isWanted](Recipe& recipe) {
            for (const std::string& name : names)
                recipe.methods[name] = isWanted;
        };
    };
    const auto spell = [isWanted](const Recipe& recipe) {
        std::vector<std::string> names;
        for (const auto& [name, wish] : recipe.methods) {
            if (wish == isWanted)
                names.push_back(name);
        }
        return names;
    };
    return {.flag = isWanted ? "--method" : "--no-method",
            .valueName = "NAME",
            .help = std::move(help),
            .isRepeatable = true,
            .choices = methodNames(),
            .parse = parse,
            .spell = spell};
}

Field<Recipe> methodsField()
{
    ValueSyntax<std::map<std::string, bool>> wishes;
    wishes.read = [](const JsonReader& json, const Path&) {
        std::map<std::string, bool> methods;
        for (const std::string& key : json.keys()) {
            std::string name;
            try {
                name = canonicalMethodName(key);
            } catch (const Error& error) {
                json.fail(error.message());
            }
            if (!methods.emplace(name, json[key].flag()).second)
                json[key].fail(Message("the method {} is named twice", name));
        }
        return methods;
    };
    wishes.write = [](const std::map<std::string, bool>& methods, const Path&) { return Json(methods); };
    return recipeField("methods", &Recipe::methods, wishes, SettingStage::Methods)
        .writtenUnlessDefault()
        .option(
            methodOption(true, Message("Use this method, whatever the effort: {}. Repeatable, or a list with commas",
                                       joined(methodNames()))))
        .option(methodOption(false, Message("Never use this method. Repeatable, or a list with commas")));
}

/// It says what the default is, and takes back a recipe file's "per_channel": false.
SettingOption<Recipe> perChannelOption()
{
    const auto parse = [](const std::string&, const GivenValues&) {
        return [](Recipe& recipe) { recipe.perChannel = true; };
    };
    return {.flag = "--per-channel",
            .help = Message("One scale for each channel of a weight, as is the default"),
            .excludes = "--per-tensor",
            .parse = parse};
}

Field<Recipe> calibrationField()
{
    const auto parse = [](const std::string& name, const GivenValues& given) {
        const CalibrationMethod method = valueIn(calibrationMethodNames, name);
        if (method != CalibrationMethod::Percentile && !given("--percentile").empty())
            throw Error("--percentile would have no effect with {}", name);
        return [method](Recipe& recipe) { recipe.calibration = method; };
    };
    const auto differsFromEffort = [](const Recipe& recipe) {
        Recipe usual;
        usual.setEffort(recipe.effort);
        return recipe.calibration != usual.calibration;
    };
    return recipeField("calibration", &Recipe::calibration, syntax::oneOf(calibrationMethodNames),
                       SettingStage::Methods)
        .option({.flag = "--calibration",
                 .valueName = "METHOD",
                 .help = Message("minmax, percentile, entropy or mse (mse)"),
                 .parse = parse},
                differsFromEffort);
}

Field<Recipe> percentileField()
{
    ValueSyntax<double> percent = syntax::number();
    percent.read = [](const JsonReader& json, const Path&) {
        if (json.number() < 50 || json.number() > 100)
            json.fail(Message("expected a number from 50 to 100"));
        return json.number();
    };
    const auto parse = [](const std::string& text, const GivenValues&) {
        return [value = parseNumber(text, 50.0, 100.0)](Recipe& recipe) {
            recipe.percentile = value;
            recipe.calibration = CalibrationMethod::Percentile;
        };
    };
    const auto hasEffect = [](const Recipe& recipe) {
        return recipe.calibration == CalibrationMethod::Percentile && recipe.percentile != Recipe().percentile;
    };
    return recipeField("percentile", &Recipe::percentile, percent, SettingStage::Methods)
        .option({.flag = "--percentile",
                 .valueName = "P",
                 .help = Message("Percentile calibration that keeps P% at each end (99.999)"),
                 .parse = parse},
                hasEffect);
}

Field<Recipe> rulesField()
{
    const auto parse = [](const std::string& text, const GivenValues&) {
        return [rule = parseMark(text)](Recipe& recipe) { recipe.rules.push_back(rule); };
    };
    const auto spell = [](const Recipe& recipe) {
        std::vector<std::string> marks;
        for (const Rule& rule : recipe.rules) {
            if (rule.isEnabled)
                marks.push_back(formatRule(rule));
        }
        return marks;
    };
    // An integer mark on everything sets the default precision, which the choice of methods does depend on.
    const auto keepDefaultMarks = [](Recipe& recipe) {
        std::erase_if(recipe.rules, [](const Rule& rule) {
            return !rule.isEnabled || !rule.marksEverything() || !isQuantized(rule.precision);
        });
    };
    return recipeField("rules", &Recipe::rules, syntax::rules(), SettingStage::Quantization)
        .forgottenBy(keepDefaultMarks)
        .option(
            {.flag = "--mark",
             .valueName = "PATTERN=PRECISION",
             .help = Message(
                 "Set nodes to float32, float16, int16, int8 or fp8, or name their weights and activations apart: "
                 "w16a16, w8a16, w4a16, w8a8, w4a8, w8 or w4. Repeatable; later wins. PATTERN is a "
                 "glob over node names, re:REGEX, op:TYPE,..., block:KIND,..., nodes:NAME,... or between:FIRST..LAST"),
             .isRepeatable = true,
             .parse = parse,
             .spell = spell});
}

Field<Recipe> rangesField()
{
    ValueSyntax<std::map<std::string, Range>> byTensor;
    byTensor.read = [](const JsonReader& json, const Path&) {
        std::map<std::string, Range> ranges;
        for (const auto& [tensor, range] : json.members())
            ranges[tensor] = range.range();
        return ranges;
    };
    byTensor.write = [](const std::map<std::string, Range>& ranges, const Path&) {
        Json json;
        for (const auto& [tensor, range] : ranges)
            json[tensor] = {range.low, range.high};
        return json;
    };
    const auto parse = [](const std::string& text, const GivenValues&) {
        return [entry = parseTensorRange(text)](Recipe& recipe) { recipe.ranges[entry.first] = entry.second; };
    };
    const auto spell = [](const Recipe& recipe) {
        std::vector<std::string> values;
        values.reserve(recipe.ranges.size());
        for (const auto& [tensor, range] : recipe.ranges)
            values.push_back(fmt::format("{}={},{}", tensor, range.low, range.high));
        return values;
    };
    return recipeField("ranges", &Recipe::ranges, byTensor, SettingStage::Quantization)
        .writtenUnlessDefault()
        .option({.flag = "--range",
                 .valueName = "TENSOR=LOW,HIGH",
                 .help = Message("Use this range instead of the calibrated one. Repeatable"),
                 .isRepeatable = true,
                 .parse = parse,
                 .spell = spell});
}

Field<Recipe> overridesField()
{
    ValueSyntax<TensorOverrides> byTensor;
    byTensor.read = [](const JsonReader& json, const Path&) {
        TensorOverrides overrides;
        for (const auto& [tensor, settings] : json.members())
            overrides[tensor] = readOverride(settings);
        return overrides;
    };
    byTensor.write = [](const TensorOverrides& overrides, const Path&) {
        Json json;
        for (const auto& [tensor, settings] : overrides)
            json[tensor] = toJson(settings);
        return json;
    };
    const auto parse = [](const std::string& text, const GivenValues& given) {
        const auto entry = parseTensorOverride(text);
        const auto isOfSameTensor = [&](const std::string& other) {
            return other.starts_with(entry.first) && parseTensorOverride(other).first == entry.first;
        };
        if (std::ranges::count_if(given("--override"), isOfSameTensor) > 1)
            throw Error("'{}' is given twice. Put all its settings into one", entry.first);
        return [entry](Recipe& recipe) { recipe.overrides[entry.first] = entry.second; };
    };
    const auto spell = [](const Recipe& recipe) {
        std::vector<std::string> values;
        values.reserve(recipe.overrides.size());
        for (const auto& [tensor, settings] : recipe.overrides)
            values.push_back(fmt::format("{}:{}", tensor, formatOverride(settings)));
        return values;
    };
    return recipeField("overrides", &Recipe::overrides, byTensor, SettingStage::Quantization)
        .writtenUnlessDefault()
        .option({.flag = "--override",
                 .valueName = "TENSOR:SETTINGS",
                 .help = Message("Such as w:type=int4,axis=0. Also symmetric, block, per_tensor, reduce_range, min, "
                                 "max, scale, zero_point. Repeatable"),
                 .isRepeatable = true,
                 .parse = parse,
                 .spell = spell});
}

} // namespace

const Fields<Recipe>& recipeFields()
{
    using enum SettingStage;
    static const Fields<Recipe> fields{
        recipeField("target", &Recipe::target, targetSyntax(), Methods)
            .option({"--target", "NAME|FILE", Message("The runtime to quantize for (ort-cpu)")}),
        chipField(),
        runtimeField(),
        shapesField(),
        lastOpsetField(),
        modeField(),
        recipeField("run_time_scales", &Recipe::mayScaleAtRunTime, syntax::boolean(), Methods)
            .writtenIf(&Recipe::hasAutomaticMode),
        recipeField("form", &Recipe::form, syntax::optional(syntax::oneOf(formNames)), Quantization)
            .writtenUnlessDefault()
            .option({"--form", "FORM", Message("qdq, or qoperator for the integer operators themselves (qdq)")}),
        recipeField("activations", &Recipe::activations,
                    typeSyntax({"uint8", "int8", "uint16", "int16", "float8e4m3fn"}), Methods)
            .writtenUnlessDefault()
            .option({"--activations", "TYPE", Message("The type of unmarked activations (uint8)")}),
        recipeField("weights", &Recipe::weights,
                    typeSyntax({"int8", "uint8", "int4", "uint4", "int16", "uint16", "float8e4m3fn"}), Methods)
            .writtenUnlessDefault()
            .option(
                {"--weights", "TYPE", Message("The type of unmarked weights (as wide as the activations, signed)")}),
        remainderField(),
        recipeField("per_channel", &Recipe::perChannel, syntax::boolean(), Methods)
            .flag({.flag = "--per-tensor", .help = Message("One scale per weight, not per channel")})
            .exactOption(perChannelOption()),
        recipeField("block_size", &Recipe::blockSize, blockSizeSyntax(), Methods)
            .writtenUnlessDefault()
            .option({"--block-size", "N",
                     Message("A scale for every N weights of a matrix product; 0 for none (32 for weight-only int4)")}),
        recipeField("full_range", &Recipe::usesFullRange, syntax::boolean(), Methods)
            .flag({.flag = "--full-range",
                   .help = Message("Use all of int8 for weights, though x86 CPUs without VNNI may saturate")}),
        recipeField("protect", &Recipe::protects, syntax::boolean(), Quantization)
            .flag({.flag = "--no-protect", .help = Message("Switch off all automatic rules")}),
        unprotectedField(),
        recipeField("external_data", &Recipe::usesExternalData, syntax::boolean(), Quantization)
            .flag({.flag = "--external-data",
                   .help = Message("Write the weights to FILE.data, as happens anyway near 2 GB")}),
        // The effort moves the calibration method, so it comes before that.
        recipeField("effort", &Recipe::effort, syntax::oneOf(effortNames), Methods)
            .assignedBy(&Recipe::setEffort)
            .option({"--effort", "LEVEL",
                     Message("fast only rounds; standard repairs ranges, channels and biases; best also fits the "
                             "weights (standard)")}),
        methodsField(),
        calibrationField(),
        percentileField(),
        rulesField(),
        rangesField(),
        overridesField(),
        tasksField(),
        goalsField(),
        metricCommandField(),
    };
    return fields;
}

Recipe methodSettingsOf(const Recipe& recipe)
{
    return settingsOfStage(recipeFields(), SettingStage::Methods, recipe);
}

} // namespace quantscope
