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
        m_text +=
            value.empty() ? fmt::format(" {}", option) : fmt::format(" {}{}{}", option, separator, shellQuoted(value));
    }

    const std::string& text() const { return m_text; }

private:
    std::string m_text;
};

std::string absoluteText(const Path& path)
{
    return path.empty() ? "" : toUtf8(std::filesystem::absolute(path).lexically_normal());
}

void addRecipe(const Recipe& recipe, Words& words)
{
    const Recipe usual;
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

std::string commandLineFor(const Project& project)
{
    Words words;
    addRecipe(project.recipe, words);
    if (project.data)
        addData(*project.data, words);
    words.add(!project.data && project.recipe.mode == Mode::Static, "--data", "SAMPLES");
    words.add(true, "-o", toUtf8(project.model.stem()) + ".qdq.onnx");
    return fmt::format("quantscope-cli quantize {}{}", shellQuoted(absoluteText(project.model)), words.text());
}

} // namespace quantscope
