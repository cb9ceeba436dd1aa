#include "core/recipe/recipe.h"

#include "core/base/json.h"
#include "core/target/target.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

using Kind = Selector::Kind;

constexpr std::string_view formatName = "quantscope-recipe";
constexpr int formatVersion = 1;

constexpr auto selectorKeys = std::to_array<Named<Kind>>({
    {Kind::Glob, "glob"},
    {Kind::Regex, "regex"},
    {Kind::Operator, "operators"},
    {Kind::Nodes, "nodes"},
    {Kind::Between, "between"},
});

bool isPattern(Kind kind)
{
    return kind == Kind::Glob || kind == Kind::Regex;
}

Selector readSelector(const JsonReader& rule)
{
    std::vector<Selector> selectors;
    for (const auto& [kind, key] : selectorKeys) {
        const std::optional<JsonReader> terms = rule.find(std::string(key));
        if (!terms)
            continue;
        selectors.push_back({kind, isPattern(kind) ? std::vector{terms->text()} : terms->texts()});
        if (kind == Kind::Between && selectors.back().terms.size() != 2)
            terms->fail(phrase("expected two node names"));
        if (selectors.back().terms.empty())
            terms->fail(phrase("the list is empty"));
    }
    if (selectors.size() != 1)
        rule.fail(phrase("a rule needs exactly one of {}", joined(namesIn(selectorKeys))));
    return selectors.front();
}

Rule readRule(const JsonReader& json)
{
    json.allowOnly({"glob", "regex", "operators", "nodes", "between", "precision", "enabled", "tuned"});
    const auto precision = json["precision"].parsed([](const auto& name) { return valueIn(precisionNames, name); });
    return {.selector = readSelector(json),
            .precision = precision,
            .isEnabled = !json.has("enabled") || json["enabled"].flag(),
            .isTuned = json.has("tuned") && json["tuned"].flag()};
}

void readSwitches(const JsonReader& root, Recipe& recipe)
{
    if (const auto mode = root.find("mode"))
        recipe.mode = mode->parsed([](const auto& name) { return valueIn(modeNames, name); });
    if (const auto form = root.find("form"))
        recipe.form = form->parsed([](const auto& name) { return valueIn(formNames, name); });
    if (const auto effort = root.find("effort"))
        recipe.setEffort(effort->parsed([](const auto& name) { return valueIn(effortNames, name); }));
    for (const JsonReader& kind : root.has("unprotect") ? root["unprotect"].items() : std::vector<JsonReader>())
        recipe.unprotected.insert(kind.parsed([](const auto& name) { return valueIn(protectionNames, name); }));
    if (const auto size = root.find("block_size")) {
        if (size->integer() < 0)
            size->fail(phrase("it cannot be negative"));
        recipe.blockSize = size->integer();
    }
    for (const auto& [key, flag] :
         {std::pair("per_channel", &recipe.perChannel), std::pair("full_range", &recipe.usesFullRange),
          std::pair("protect", &recipe.protects), std::pair("external_data", &recipe.usesExternalData)})
        *flag = root.has(key) ? root[key].flag() : *flag;
}

Json ruleToJson(const Rule& rule)
{
    const Selector& selector = rule.selector;
    Json json;
    json[nameIn(selectorKeys, selector.kind)] =
        isPattern(selector.kind) ? Json(selector.terms[0]) : Json(selector.terms);
    json["precision"] = nameOf(rule.precision);
    if (!rule.isEnabled)
        json["enabled"] = false;
    if (rule.isTuned)
        json["tuned"] = true;
    return json;
}

} // namespace

void Recipe::setEffort(Effort level)
{
    const auto methodOf = [](Effort one) {
        return one == Effort::Fast ? CalibrationMethod::MinMax : CalibrationMethod::Mse;
    };
    if (calibration == methodOf(effort))
        calibration = methodOf(level);
    effort = level;
}

Rule parseRule(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        throw Error("'{}' lacks a precision, as in '{}=float32'", text, text);
    return {parseSelector(text.substr(0, equals)), valueIn(precisionNames, text.substr(equals + 1))};
}

std::string formatRule(const Rule& rule)
{
    return fmt::format("{}={}", formatSelector(rule.selector), nameOf(rule.precision));
}

Range parseRange(std::string_view text)
{
    const std::vector<double> ends = parseNumbers(text);
    if (ends.size() != 2 || ends[0] >= ends[1])
        throw Error("'{}' is not a lowest and a highest value, such as -1,1", text);
    return {ends[0], ends[1]};
}

std::pair<std::string, Range> parseTensorRange(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        throw Error("'{}' lacks a range, as in '{}=-1,1'", text, text);
    return {std::string(text.substr(0, equals)), parseRange(text.substr(equals + 1))};
}

Recipe readRecipe(const JsonReader& root, const Path& folder)
{
    root.requireFormat(formatName, formatVersion);
    root.allowOnly({"format", "version", "target", "activations", "weights", "per_channel", "calibration", "percentile",
                    "rules", "ranges", "mode", "form", "block_size", "full_range", "protect", "external_data",
                    "overrides", "effort", "unprotect"});
    Recipe recipe;
    if (const auto target = root.find("target"))
        recipe.target = isTargetFile(target->text()) ? toUtf8(pathFromFile(target->text(), folder)) : target->text();
    if (const auto type = root.find("activations"))
        recipe.activations = type->parsed(parseElementType);
    if (const auto type = root.find("weights"))
        recipe.weights = type->parsed(parseElementType);
    readSwitches(root, recipe);
    if (const auto method = root.find("calibration"))
        recipe.calibration = method->parsed([](const auto& name) { return valueIn(calibrationMethodNames, name); });
    if (const auto percentile = root.find("percentile")) {
        recipe.percentile = percentile->number();
        if (recipe.percentile < 50 || recipe.percentile > 100)
            percentile->fail(phrase("expected a number from 50 to 100"));
    }
    if (const auto rules = root.find("rules")) {
        for (const JsonReader& rule : rules->items())
            recipe.rules.push_back(readRule(rule));
    }
    if (const auto ranges = root.find("ranges")) {
        for (const std::string& tensor : ranges->keys())
            recipe.ranges[tensor] = (*ranges)[tensor].range();
    }
    if (const auto overrides = root.find("overrides")) {
        for (const std::string& tensor : overrides->keys())
            recipe.overrides[tensor] = readOverride((*overrides)[tensor]);
    }
    return recipe;
}

Json toJson(const Recipe& recipe, const Path& folder)
{
    Json json{{"format", formatName}, {"version", formatVersion}, {"target", recipe.target}};
    if (isTargetFile(recipe.target))
        json["target"] = pathForFile(pathFromUtf8(recipe.target), folder);
    json["mode"] = nameIn(modeNames, recipe.mode);
    if (recipe.form)
        json["form"] = nameIn(formNames, *recipe.form);
    if (recipe.activations)
        json["activations"] = nameOf(*recipe.activations);
    if (recipe.weights)
        json["weights"] = nameOf(*recipe.weights);
    json["per_channel"] = recipe.perChannel;
    if (recipe.blockSize)
        json["block_size"] = *recipe.blockSize;
    json["full_range"] = recipe.usesFullRange;
    json["protect"] = recipe.protects;
    for (const Protection kind : recipe.unprotected)
        json["unprotect"].push_back(nameIn(protectionNames, kind));
    json["external_data"] = recipe.usesExternalData;
    json["effort"] = nameIn(effortNames, recipe.effort);
    json["calibration"] = nameIn(calibrationMethodNames, recipe.calibration);
    json["percentile"] = recipe.percentile;
    json["rules"] = Json::array();
    for (const Rule& rule : recipe.rules)
        json["rules"].push_back(ruleToJson(rule));
    for (const auto& [tensor, range] : recipe.ranges)
        json["ranges"][tensor] = {range.low, range.high};
    for (const auto& [tensor, given] : recipe.overrides)
        json["overrides"][tensor] = toJson(given);
    return json;
}

void saveRecipe(const Recipe& recipe, const Path& path)
{
    writeFileAtomically(path, formatJson(toJson(recipe, folderOf(path))));
}

} // namespace quantscope
