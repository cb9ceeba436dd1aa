#include "core/formats/qualcomm_tools.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/units.h"

namespace quantscope {

namespace {

/// These leave nothing to the converter's guesses, so that the .raw files fit.
std::string layoutFlags(const Graph& graph, QualcommTool tool)
{
    if (tool == QualcommTool::Qairt)
        return {};
    std::string flags;
    for (const ValueId input : graph.requiredInputs()) {
        if (graph[input].shape.value_or(Shape()).size() > 2)
            flags += fmt::format(" --input_layout {} {}", shellQuoted(graph[input].name),
                                 turnsChannelsLast(graph, input, tool) ? "NCHW" : "NONTRIVIAL");
    }
    return flags;
}

/// What the quantizer takes for each tensor that the file does not decide. Its own default is 8 bits with one scale.
std::string quantizerFlags(const OverrideRequest& request)
{
    const Plan& plan = request.plan;
    const Graph& graph = request.model.tidied();
    std::map<int, std::size_t> layersByWidth;
    bool hasChannels = false;
    bool hasRows = false;
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        if (!hasWeights(graph[id]) || !isInteger(planned.weights))
            continue;
        ++layersByWidth[bitsOf(planned.weights)];
        if (planned.weightGranularity != Granularity::PerTensor)
            (isMatrixProduct(graph[id]) ? hasRows : hasChannels) = true;
    }

    std::string flags = " --bias_bitwidth 32";
    if (plan.defaultPrecision == Precision::Int16)
        flags += " --act_bitwidth 16";
    const auto commonest = std::ranges::max_element(layersByWidth, {}, [](const auto& entry) { return entry.second; });
    if (commonest != layersByWidth.end() && commonest->first != 8)
        flags += fmt::format(" --weights_bitwidth {}", commonest->first);
    // The first covers only convolutions, and the second only matrix products.
    if (hasChannels && !request.encodings)
        flags += " --use_per_channel_quantization";
    if (hasRows && !request.encodings)
        flags += " --use_per_row_quantization";
    return flags;
}

} // namespace

bool turnsChannelsLast(const Graph& graph, ValueId input, QualcommTool tool)
{
    const auto isTranspose = [&](const Use& use) { return infoOf(graph[use.node]).movement == Movement::Permute; };
    return tool != QualcommTool::Qairt && graph[input].shape.value_or(Shape()).size() == 4 &&
           !std::ranges::all_of(graph[input].uses, isTranspose);
}

void describeForQualcomm(const OverrideRequest& request, std::vector<Entry>& entries, OverrideFile& file)
{
    const Graph& graph = file.floatModel ? *file.floatModel : request.model.source();
    std::vector<std::string> turned;
    for (Entry& entry : entries) {
        const TensorOverride twoScales{.blockSize = entry.given.blockSize, .scales = {1, 1}};
        if (entry.given.axis && entry.type != ElementType::Int32 &&
            entry.given.axis != axisOf(graph, graph.findValue(entry.name), twoScales)) {
            entry.given = {.isSymmetric = entry.given.isSymmetric};
            turned.push_back(entry.name);
        }
    }
    if (!turned.empty())
        file.warn(Message("The format cannot name an axis, so it lacks the scales of {}.", someOf(turned)));

    std::vector<std::string> resigned;
    std::vector<std::string> uneven;
    for (const Entry& entry : entries) {
        ++(entry.kind == Entry::Kind::Parameter ? file.parameters : file.activations);
        if (isInteger(entry.type) && entry.given.isSymmetric && isSigned(entry.type) != *entry.given.isSymmetric)
            resigned.push_back(entry.name);
        if (entry.given.axis && entry.given.isSymmetric == false)
            uneven.push_back(entry.name);
    }
    if (!resigned.empty())
        file.warn(Message("The format has no sign: a symmetric entry is read as signed and any other as "
                          "unsigned. {} keep their values, but not their type.",
                          someOf(resigned)));
    if (!uneven.empty())
        file.warn(Message("Qualcomm's tools take a scale per channel only if it is symmetric, which {} is not.",
                          someOf(uneven)));
}

std::string qualcommCommands(const OverrideRequest& request, const OverrideFile& file, bool needsCalibration)
{
    const OverrideOptions& options = request.options;
    const std::string source =
        fmt::format("--input_network {} --quantization_overrides {}{}", shellQuoted(toUtf8(modelFor(request, file))),
                    shellQuoted(toUtf8(file.path)), layoutFlags(request.model.source(), options.tool));

    std::string calibration = "--float_fallback";
    if (needsCalibration)
        calibration = fmt::format("--input_list {}{}", shellQuoted(toUtf8(options.inputListFolder / "input_list.txt")),
                                  quantizerFlags(request));
    if (options.tool == QualcommTool::Qnn)
        return fmt::format("qnn-onnx-converter {} {} --output_path model.cpp", source, calibration);
    if (options.tool == QualcommTool::Snpe)
        return fmt::format("snpe-onnx-to-dlc {} --output_path model.dlc\nsnpe-dlc-quantize --input_dlc model.dlc "
                           "--override_params {} --output_dlc quantized.dlc",
                           source, calibration);
    return fmt::format("qairt-converter {} --output_path model.dlc{}", source,
                       needsCalibration ? "\nqairt-quantizer --input_dlc model.dlc " + calibration : "");
}

} // namespace quantscope
