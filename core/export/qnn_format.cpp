#include "core/export/qnn_format.h"

#include "core/base/json.h"
#include "core/export/tensor_choices.h"
#include "core/plan/explain.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace quantscope {
namespace {

/// The converter applies string operations to these, so a JSON bool would fail.
std::string flagText(bool value)
{
    return value ? "True" : "False";
}

/// The format's grid is always unsigned: real = scale · (q + offset).
Json entriesOf(const Encoding& encoding)
{
    Json entries = Json::array();
    for (std::size_t channel = 0; channel < encoding.scales.size(); ++channel) {
        const Range range = encoding.range(channel);
        entries.push_back({{"bitwidth", bitsOf(encoding.type)},
                           {"dtype", "int"},
                           {"is_symmetric", flagText(encoding.isSymmetric)},
                           {"min", range.low},
                           {"max", range.high},
                           {"scale", static_cast<double>(encoding.scales[channel])},
                           {"offset", limitsOf(encoding.type).lowest - encoding.zeroPointOf(channel)}});
    }
    return entries;
}

Json entriesOf(const TensorChoice& choice, const OverrideRequest& request)
{
    if (choice.quantizer && request.encodings)
        return entriesOf((*request.encodings)[choice.quantizer]);
    Json entry{{"bitwidth", bitsOf(choice.type)}, {"dtype", isFloat(choice.type) ? "float" : "int"}};
    if (choice.quantizer) {
        entry["is_symmetric"] = flagText(request.plan.quantizers[choice.quantizer].isSymmetric);
    }
    return Json::array({entry});
}

bool hasPerChannelWeights(const Plan& plan)
{
    return std::ranges::any_of(plan.quantizers, [](const Quantizer& quantizer) { return quantizer.axis.has_value(); });
}

Json quantizerArguments(const OverrideRequest& request)
{
    const Plan& plan = request.plan;
    const auto weight = std::ranges::find(plan.quantizers, Quantizer::Role::Weight, &Quantizer::role);
    Json arguments{{"activation_bitwidth", plan.defaultPrecision == Precision::Int16 ? 16 : 8},
                   {"param_bitwidth", weight == plan.quantizers.end() ? 8 : bitsOf(weight->type)},
                   {"dtype", "int"},
                   {"is_symmetric", flagText(weight == plan.quantizers.end() || weight->isSymmetric)},
                   {"per_channel_quantization", flagText(hasPerChannelWeights(plan))},
                   {"quant_scheme", "post_training_tf"}};
    if (request.isFromRandomData)
        arguments["calibration"] = "random data";
    return arguments;
}

void warnOfUnmarkedFloat(const OverrideRequest& request, OverrideFile& file)
{
    std::vector<std::string> names;
    for (const auto& [reason, nodes] : summarize(request.model, request.plan).leftFloat) {
        for (const NodeId id : nodes)
            names.push_back(request.model.source()[id].name);
    }
    if (!names.empty())
        file.warnings.push_back(phrase("The plan for {} leaves {} in float without a mark, and the file follows it: "
                                       "{}. Mark them int8 or int16 to have them quantized.",
                                       request.plan.target.name, counted(names.size(), "node", "nodes"),
                                       abridged(names)));
}

std::string nextStep(const OverrideRequest& request, const Path& model, bool needsCalibration)
{
    std::string command =
        fmt::format("qairt-converter --input_network {} --quantization_overrides {} --output_path model.dlc",
                    shellQuoted(toUtf8(model)), shellQuoted(toUtf8(request.path)));
    if (needsCalibration)
        command += fmt::format(
            "\nqairt-quantizer --input_dlc model.dlc --input_list input_list.txt{}",
            !request.encodings && hasPerChannelWeights(request.plan) ? " --use_per_channel_quantization" : "");
    return command;
}

} // namespace

OverrideFile prepareQnnOverrides(const OverrideRequest& request)
{
    if (std::ranges::any_of(request.plan.quantizers, &Quantizer::blockSize))
        throw Error("Version 0.6.1 of this format cannot express blocks");
    const TensorChoices choices = chooseForTensors(request);
    OverrideFile file{.path = request.path, .warnings = choices.warnings};
    Json activations = Json::object();
    Json parameters = Json::object();
    std::vector<std::string> withoutRange;
    for (const TensorChoice& choice : choices.tensors) {
        // Names are unique, and appending skips the search that would make this quadratic.
        auto& section = (choice.isParameter ? parameters : activations).get_ref<Json::object_t&>();
        section.emplace_back(choice.name, entriesOf(choice, request));
        if (isInteger(choice.type) && !(choice.quantizer && request.encodings))
            withoutRange.push_back(choice.name);
    }
    file.activations = activations.size();
    file.parameters = parameters.size();
    file.text = formatJson({{"version", "0.6.1"},
                            {"activation_encodings", std::move(activations)},
                            {"param_encodings", std::move(parameters)},
                            {"quantizer_args", quantizerArguments(request)}});

    if (choices.needsTidiedModel) {
        file.floatModelPath = Path(request.path).replace_extension(".float.onnx");
        file.warnings.push_back(phrase("Tidying changed some weights, so these encodings fit {}, not the original "
                                       "model. Give that file to the converter.",
                                       toUtf8(file.floatModelPath)));
    }
    if (request.encodings && !withoutRange.empty())
        file.warnings.push_back(
            phrase("The plan does not round {}, so the converter has to calibrate that.", abridged(withoutRange)));
    warnOfUnmarkedFloat(request, file);
    file.nextStep =
        nextStep(request, choices.needsTidiedModel ? file.floatModelPath : request.model.path(), !withoutRange.empty());
    return file;
}

} // namespace quantscope
