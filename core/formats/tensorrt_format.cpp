// TensorRT's calibration cache: a header, then each tensor's name and the bits of its scale.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/calibration/ranges.h"
#include "core/formats/format_list.h"
#include "core/formats/units.h"
#include <bit>

namespace quantscope {

namespace {

/// The cache is for a network whose every tensor has a range, wherever the plan would put a Q.
std::optional<float> scaleOf(const OverrideRequest& request, ValueId id)
{
    Range range;
    if (const QuantizerId quantizer = request.plan.values[id].primary()) {
        const Encoding& encoding = (*request.encodings)[quantizer];
        if (encoding.type == ElementType::Int8 && encoding.isSymmetric)
            return encoding.scales[0];
        range = encoding.range();
    } else {
        range = chooseRange(request.statistics->values[id], request.recipe.calibration, request.recipe.percentile, 255);
    }
    return range == Range() ? std::nullopt : std::optional(static_cast<float>(std::max(-range.low, range.high) / 127));
}

std::string precisionFlags(const OverrideRequest& request, OverrideFile& file)
{
    std::vector<std::string> layers;
    for (const auto& [precision, names] : singledOutNodes(request, {Precision::Float32, Precision::Float16}, file)) {
        for (const std::string& name : names) {
            if (name.find_first_of(",*") == std::string::npos)
                layers.push_back(name + (precision == Precision::Float16 ? ":fp16" : ":fp32"));
            else
                file.warn(Message("trtexec cannot name the layer {}, so its mark is lost.", name));
        }
    }
    return layers.empty()
               ? ""
               : " --fp16 --precisionConstraints=obey " + shellQuoted("--layerPrecisions=" + joined(layers, ","));
}

OverrideFile prepareTensorRt(const OverrideRequest& request)
{
    const Model& model = request.model;
    const Graph& graph = model.tidied();
    OverrideFile file{request.options.path, "TRT-8601-EntropyCalibration2\n"};
    for (const ValueId id : activationsOf(graph)) {
        const NodePlan* producer = graph[id].producer ? &request.plan.nodes[graph[id].producer] : nullptr;
        const bool isFloatOnly = producer && (producer->reason == Reason::NotData ||
                                              (producer->reason == Reason::Marked && !isInteger(producer->precision) &&
                                               !request.plan.values[id].primary()));
        const std::optional<float> scale =
            isFloatOnly || !model.source().findValue(graph[id].name) ? std::nullopt : scaleOf(request, id);
        if (scale && graph[id].name.find_first_of("\r\n") != std::string::npos) {
            file.warn(Message("The cache cannot hold a name with a line break, so it lacks {}.",
                              pythonString(graph[id].name)));
        } else if (scale) {
            file.text += fmt::format("{}: {:08x}\n", graph[id].name, std::bit_cast<std::uint32_t>(*scale));
            ++file.activations;
        }
    }
    if (!request.plan.target.isSymmetric)
        file.warn(Message("The cache holds one symmetric range for each activation, so it lacks the zero "
                          "points that the plan for {} has.",
                          request.plan.target.name));
    file.warn(Message("The cache holds no weights, and calibration caches end with TensorRT 10. For TensorRT 11 and "
                      "later, quantize for the target tensorrt instead."));
    const std::string flags = precisionFlags(request, file);
    file.nextStep = fmt::format("trtexec {} --int8 {}{}", shellQuoted("--onnx=" + toUtf8(modelFor(request, file))),
                                shellQuoted("--calib=" + toUtf8(file.path)), flags);
    return file;
}

} // namespace

OverrideFormat tensorRtCacheFormat()
{
    return {.name = "tensorrt-cache",
            .title = phrase("TensorRT calibration cache"),
            .extension = ".cache",
            .hasPrecisions = false,
            .prepare = prepareTensorRt};
}

} // namespace quantscope
