#include "core/base/contains.h"
#include "core/workflow/project.h"

#include <fmt/format.h>

namespace quantscope {
namespace {

/// Collects only the options that differ from their defaults.
class Words {
public:
    void add(bool isNeeded, std::string_view option, const std::string& value = {})
    {
        if (!isNeeded)
            return;
        // Apart from its option, a value that starts with a dash would be taken for another option.
        const std::string_view separator = value.starts_with('-') ? "=" : " ";
        m_options.push_back(value.empty() ? std::string(option)
                                          : fmt::format("{}{}{}", option, separator, shellQuoted(value)));
    }

    std::string text() const { return joined(m_options, " "); }
    std::string textBeyond(const Words& other) const
    {
        std::vector<std::string> options = m_options;
        std::erase_if(options, [&](const std::string& option) { return contains(other.m_options, option); });
        return joined(options, " ");
    }

private:
    std::vector<std::string> m_options;
};

std::string absoluteText(const Path& path)
{
    return path.empty() ? "" : toUtf8(std::filesystem::absolute(path).lexically_normal());
}

void addRecipe(const Recipe& recipe, Words& words)
{
    Recipe usual;
    usual.setEffort(recipe.effort);
    words.add(recipe.target != usual.target, "--target",
              isTargetFile(recipe.target) ? absoluteText(pathFromUtf8(recipe.target)) : recipe.target);
    words.add(recipe.mode != usual.mode, "--mode", nameIn(modeNames, recipe.mode));
    words.add(recipe.form.has_value(), "--form", nameIn(formNames, recipe.form.value_or(Form::Qdq)));
    words.add(recipe.activations.has_value(), "--activations",
              nameOf(recipe.activations.value_or(ElementType::Undefined)));
    words.add(recipe.weights.has_value(), "--weights", nameOf(recipe.weights.value_or(ElementType::Undefined)));
    words.add(!recipe.perChannel, "--per-tensor");
    words.add(recipe.blockSize.has_value(), "--block-size", std::to_string(recipe.blockSize.value_or(0)));
    words.add(recipe.usesFullRange, "--full-range");
    words.add(!recipe.protects, "--no-protect");
    for (const Protection kind : recipe.unprotected)
        words.add(recipe.protects, "--unprotect", nameIn(protectionNames, kind));
    words.add(recipe.effort != Recipe().effort, "--effort", nameIn(effortNames, recipe.effort));
    words.add(recipe.usesExternalData, "--external-data");
    words.add(recipe.calibration != usual.calibration, "--calibration",
              nameIn(calibrationMethodNames, recipe.calibration));
    words.add(recipe.calibration == CalibrationMethod::Percentile && recipe.percentile != usual.percentile,
              "--percentile", fmt::to_string(recipe.percentile));
    for (const Rule& rule : recipe.rules)
        words.add(rule.isEnabled, "--mark", formatRule(rule));
    for (const auto& [tensor, range] : recipe.ranges)
        words.add(true, "--range", fmt::format("{}={},{}", tensor, range.low, range.high));
    for (const auto& [tensor, given] : recipe.overrides)
        words.add(true, "--override", fmt::format("{}:{}", tensor, formatOverride(given)));
}

void addData(const DataChoice& data, Words& words)
{
    const DataSpec& spec = data.calibration;
    words.add(spec.isRandom, "--random-data");
    words.add(!spec.isRandom, "--data", absoluteText(spec.path));
    words.add(spec.limit > 0, "--samples", std::to_string(spec.limit));
    words.add(!data.evaluationPath.empty(), "--eval", absoluteText(data.evaluationPath));
    words.add(data.evaluationLimit > 0, "--eval-samples", std::to_string(data.evaluationLimit));
    words.add(!data.labelsPath.empty(), "--labels", absoluteText(data.labelsPath));

    for (const auto& [input, value] : spec.constants)
        words.add(true, "--input", fmt::format("{}={}", input, value));
    for (const auto& [input, output] : spec.carried)
        words.add(true, "--carry", fmt::format("{}={}", output, input));
    words.add(spec.frame > 0, "--frame", std::to_string(spec.frame));
    words.add(spec.hop > 0, "--hop", std::to_string(spec.hop));
    words.add(spec.rawIsNhwc, "--raw-layout", "nhwc");

    const PictureOptions usual;
    const PictureOptions& pictures = spec.pictures;
    words.add(pictures.mean != usual.mean, "--mean", formatNumbers(pictures.mean));
    words.add(pictures.deviation != usual.deviation, "--std", formatNumbers(pictures.deviation));
    words.add(pictures.isBgr, "--bgr");
    words.add(pictures.cropFraction != usual.cropFraction, "--crop", fmt::to_string(pictures.cropFraction));
    words.add(pictures.stretch, "--stretch");
    words.add(pictures.width > 0, "--size", fmt::format("{}x{}", pictures.width, pictures.height));
    words.add(pictures.interpolation != usual.interpolation, "--interpolation",
              nameIn(interpolationNames, pictures.interpolation));
    words.add(pictures.layout != usual.layout, "--layout", nameIn(pictureLayoutNames, pictures.layout));
}

} // namespace

std::string optionsFor(const Fix& fix, const Recipe& recipe, const DataChoice& data)
{
    Words before;
    Words after;
    addRecipe(recipe, before);
    addData(data, before);
    addRecipe(fix.recipe.value_or(recipe), after);
    addData(fix.data.value_or(data), after);
    std::string added = after.textBeyond(before);
    const std::string dropped = before.textBeyond(after);
    if (dropped.empty())
        return added;
    return added.empty() ? phrase("without {}", dropped) : phrase("{} instead of {}", added, dropped);
}

std::string commandLineFor(const Project& project)
{
    Words words;
    addRecipe(project.recipe, words);
    if (project.data)
        addData(*project.data, words);
    words.add(!project.data && project.recipe.mode == Mode::Static, "--data", "SAMPLES");
    words.add(true, "-o", toUtf8(project.model.stem()) + ".qdq.onnx");
    return fmt::format("quantscope-cli quantize {} {}", shellQuoted(absoluteText(project.model)), words.text());
}

} // namespace quantscope
