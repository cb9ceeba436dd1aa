#include "core/recipe/recipe.h"
#include "core/base/limits.h"

#include <fmt/format.h>
#include <utility>

namespace quantscope {
namespace {

/// The position of the = before the precision.
std::size_t startOfPrecision(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals != std::string_view::npos)
        return equals;
    // People also put a colon or a space there.
    const std::size_t gap = text.find_last_of(": ");
    const std::optional<Mark> meant = gap == std::string_view::npos ? std::nullopt : markSpelled(text.substr(gap + 1));
    throw Error("'{}' lacks a precision behind an = sign, as in '{}={}'", text, meant ? text.substr(0, gap) : text,
                meant.value_or(Mark()).name());
}

} // namespace

Rule Rule::of(Selector selector, Mark mark)
{
    Rule rule{std::move(selector)};
    rule.setMark(mark);
    return rule;
}

void Rule::setMark(Mark mark)
{
    precision = mark.precision;
    weightBits = mark.weightBits;
    isWeightOnly = mark.isWeightOnly;
}

Recipe Recipe::forJudging() const
{
    return {.target = target,
            .tasks = tasks,
            .goals = goals,
            .metricCommand = metricCommand,
            .chip = chip,
            .shapes = shapes,
            .lastOpset = lastOpset,
            .runtime = runtime};
}

void Recipe::setEffort(Effort level)
{
    const auto methodOf = [](Effort one) {
        return one == Effort::Fast ? CalibrationMethod::MinMax : CalibrationMethod::Mse;
    };
    if (calibration == methodOf(effort))
        calibration = methodOf(level);
    effort = level;
}

bool Recipe::asksFor(std::string_view method) const
{
    const auto choice = methods.find(std::string(method));
    return choice != methods.end() && choice->second;
}

void Recipe::nameMode(std::optional<Mode> named)
{
    mode = named.value_or(Mode::Static);
    mayScaleAtRunTime = named != Mode::Static;
}

void Recipe::setMode(Mode chosen)
{
    if (std::exchange(mode, chosen) == chosen)
        return;
    activations.reset();
    form.reset();
    unprotected.clear();
}

void Recipe::setActivations(std::optional<ElementType> type)
{
    if (std::exchange(activations, type) != type)
        weights.reset();
}

Rule parseRule(std::string_view text)
{
    const std::size_t equals = startOfPrecision(text);
    const std::string_view name = text.substr(equals + 1);
    const Mark mark = markSpelled(name).value_or(Mark());
    return Rule::of(parseSelector(text.substr(0, equals)),
                    mark.weightBits > 0 ? mark : Mark{valueIn(precisionNames, name)});
}

Rule parseMark(std::string_view text)
{
    const std::size_t equals = startOfPrecision(text);
    return Rule::of(parseSelector(text.substr(0, equals)), parseMarkName(text.substr(equals + 1)));
}

bool endsInPrecision(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    return equals != std::string_view::npos && markSpelled(text.substr(equals + 1));
}

std::string formatRule(const Rule& rule)
{
    return fmt::format("{}={}", formatSelector(rule.selector), rule.mark().name());
}

Range parseRange(std::string_view text)
{
    const std::vector<double> ends = parseNumbers(text);
    if (ends.size() != 2 || ends[0] >= ends[1])
        throw Error("'{}' is not a lowest and a highest value, such as -1,1", text);
    return {ends[0], ends[1]};
}

Dims parseDims(std::string_view text)
{
    std::string spaced = joined(split(lowerCase(text), "×"), " ");
    std::ranges::replace_if(
        spaced, [](char letter) { return std::string_view("x,*[]()\t").find(letter) != std::string_view::npos; }, ' ');
    Dims dims;
    double count = 1;
    for (const std::string& word : split(spaced, " ")) {
        if (word.empty())
            continue;
        dims.push_back(numberFrom<std::int64_t>(word).value_or(-1));
        count *= static_cast<double>(dims.back());
    }
    if (dims.empty() || std::ranges::min(dims) < 1)
        throw Error("'{}' is not a shape of sizes above 0, such as 1x3x224x224", text);
    if (count > limits::sampleValues)
        throw Error("the shape {} has more values than a sample may have, which is {}", text, limits::sampleValues);
    return dims;
}

std::pair<std::string, Dims> parseInputShape(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        return {{}, parseDims(text)};
    return {std::string(trimmed(text.substr(0, equals))), parseDims(text.substr(equals + 1))};
}

std::string spellDims(const Dims& dims)
{
    return fmt::format("{}", fmt::join(dims, "x"));
}

std::pair<std::string, Range> parseTensorRange(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        throw Error("'{}' lacks a range, as in '{}=-1,1'", text, text);
    return {std::string(text.substr(0, equals)), parseRange(text.substr(equals + 1))};
}

} // namespace quantscope
