#include "core/runs/setting_words.h"

#include "core/base/digest.h"
#include "core/methods/names.h"
#include "core/plan/explain.h"

namespace quantscope {
namespace {

using SettingList = std::vector<SettingInWords>;

Message modeInWords(Mode mode)
{
    if (mode == Mode::Static)
        return Message("static");
    return mode == Mode::Dynamic ? Message("dynamic") : Message("weight-only");
}

Message effortInWords(Effort effort)
{
    if (effort == Effort::Fast)
        return Message("fast");
    return effort == Effort::Standard ? Message("standard") : Message("best");
}

Message calibrationInWords(const Recipe& recipe)
{
    switch (recipe.calibration) {
    case CalibrationMethod::MinMax:
        return Message("min-max");
    case CalibrationMethod::Percentile:
        return Message("percentile {}", recipe.percentile);
    case CalibrationMethod::Entropy:
        return Message("entropy");
    case CalibrationMethod::Mse:
        break;
    }
    return Message::verbatim("MSE");
}

Message typeInWords(std::optional<ElementType> type)
{
    return type ? Message::verbatim(nameOf(*type)) : Message("default");
}

void addToolbarSettings(const Recipe& recipe, SettingList& settings)
{
    settings.push_back({Message("Target"), Message::verbatim(titleOfTarget(recipe))});
    settings.push_back({Message("Mode"), recipe.hasAutomaticMode() ? Message("automatic") : modeInWords(recipe.mode)});
    settings.push_back({Message("Activations"), typeInWords(recipe.activations)});
    settings.push_back({Message("Weights"), typeInWords(recipe.weights)});
    settings.push_back(
        {Message("Scales of weights"), recipe.perChannel ? Message("per channel") : Message("per tensor")});
    settings.push_back({Message("Effort"), effortInWords(recipe.effort)});
    settings.push_back({Message("Calibration"), calibrationInWords(recipe)});
}

void addNumericSettings(const Recipe& recipe, SettingList& settings)
{
    if (recipe.blockSize)
        settings.push_back({Message("Blocks of weights"), recipe.blockSize == 0
                                                              ? Message("none")
                                                              : Message::verbatim(std::to_string(*recipe.blockSize))});
    if (recipe.usesFullRange)
        settings.push_back({Message("Full-range weights"), Message("on")});
    if (recipe.remainder)
        settings.push_back({Message("Nodes that are not quantized"), Message::verbatim(nameOf(*recipe.remainder))});
    if (!recipe.protects)
        settings.push_back({Message("Automatic rules"), Message("off")});
    for (const Protection protection : recipe.unprotected)
        settings.push_back({Message("Automatic rule “{}”", headingOf(protection)), Message("off")});
    for (const auto& [method, isAskedFor] : recipe.methods)
        settings.push_back({titleOfMethod(method), isAskedFor ? Message("always") : Message("never")});
}

/// An imported file sets hundreds of tensors, which then share one line.
void addTensorSettings(const std::map<std::string, std::string>& byTensor, const Message& titleOfAll,
                       const std::function<Message(const std::string&)>& titleOfOne, SettingList& settings)
{
    constexpr std::size_t mostListed = 8;
    if (byTensor.size() <= mostListed) {
        for (const auto& [tensor, value] : byTensor)
            settings.push_back({titleOfOne(tensor), Message::verbatim(value)});
        return;
    }
    Digest all;
    for (const auto& [tensor, value] : byTensor)
        all.add(tensor).add(value);
    settings.push_back({titleOfAll, countOf(byTensor.size(), "tensor", "tensors"), all.text()});
}

void addRangesAndOverrides(const Recipe& recipe, SettingList& settings)
{
    std::map<std::string, std::string> ranges;
    for (const auto& [tensor, range] : recipe.ranges)
        ranges[tensor] = fmt::format("{:.6g} … {:.6g}", range.low, range.high);
    addTensorSettings(
        ranges, Message("Ranges set by hand"), [](const std::string& tensor) { return Message("Range of {}", tensor); },
        settings);

    std::map<std::string, std::string> overrides;
    for (const auto& [tensor, given] : recipe.overrides)
        overrides[tensor] = formatOverride(given);
    addTensorSettings(
        overrides, Message("Overrides"), [](const std::string& tensor) { return Message("Override of {}", tensor); },
        settings);
}

void addDeploymentSettings(const Recipe& recipe, SettingList& settings)
{
    if (!recipe.chip.empty())
        settings.push_back({Message("Chip"), Message::verbatim(recipe.chip)});
    if (!recipe.runtime.empty())
        settings.push_back({Message("Runtime"), Message::verbatim(toUtf8(recipe.runtime))});
    for (const auto& [input, dims] : recipe.shapes)
        settings.push_back({input.empty() ? Message("Shape of the inputs") : Message("Shape of {}", input),
                            Message::verbatim(spellDims(dims))});
    if (recipe.lastOpset)
        settings.push_back({Message("Highest opset"), Message::verbatim(std::to_string(*recipe.lastOpset))});
    if (recipe.form)
        settings.push_back({Message("Form"),
                            recipe.form == Form::Operators ? Message("integer operators") : Message::verbatim("Q/DQ")});
    if (recipe.usesExternalData)
        settings.push_back({Message("Weights in a second file"), Message("on")});
}

void addJudgingSettings(const Recipe& recipe, SettingList& settings)
{
    for (const auto& [output, task] : recipe.tasks)
        settings.push_back({output.empty() ? Message("Role of the main output") : Message("Role of {}", output),
                            Message::verbatim(task.text())});
    std::vector<Message> goals;
    std::ranges::transform(recipe.goals, std::back_inserter(goals), &FigureGoal::message);
    if (!goals.empty())
        settings.push_back({Message("Goal"), Message::list(goals)});
    if (!recipe.metricCommand.empty())
        settings.push_back({Message("Metric command"), Message::verbatim(recipe.metricCommand)});
}

} // namespace

std::vector<SettingInWords> settingsInWords(const Recipe& recipe)
{
    SettingList settings;
    for (const auto add :
         {addToolbarSettings, addNumericSettings, addRangesAndOverrides, addDeploymentSettings, addJudgingSettings})
        add(recipe, settings);
    return settings;
}

std::string titleOfTarget(const Recipe& recipe)
{
    const auto builtIn = std::ranges::find(builtInTargets(), recipe.target, &Target::name);
    return builtIn == builtInTargets().end() ? recipe.target : builtIn->title;
}

} // namespace quantscope
