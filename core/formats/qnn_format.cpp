// Qualcomm's and AIMET's encodings, versions 0.4.0 to 0.6.1. The converters match tensor names only, and skip other
// keys silently.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/format_list.h"
#include "core/formats/tensor_choices.h"
#include "core/formats/units.h"
#include "core/plan/explain.h"
#include <cmath>
#include <nlohmann/json.hpp>

namespace quantscope {

namespace {

using Repair = Problem::Repair;

/// The converter applies string operations to these, so a JSON bool would fail.
std::string flagText(bool value)
{
    return value ? "True" : "False";
}

Json channelsOf(const Entry& entry)
{
    const TensorOverride& given = entry.given;
    const std::vector<double> offsets = given.scales.empty() ? std::vector<double>() : offsetsOf(entry);
    Json channels = Json::array();
    for (std::size_t index = 0; index < std::max({given.scales.size(), given.lows.size(), std::size_t{1}}); ++index) {
        Json& channel = channels.emplace_back(
            Json{{"bitwidth", bitsOf(entry.type)}, {"dtype", isFloat(entry.type) ? "float" : "int"}});
        if (given.isSymmetric)
            channel["is_symmetric"] = flagText(*given.isSymmetric);
        if (!given.scales.empty())
            channel.update({{"min", given.scales[index] * offsets[index] + 0.0},
                            {"max", given.scales[index] * (offsets[index] + std::exp2(bitsOf(entry.type)) - 1)},
                            {"scale", given.scales[index]},
                            {"offset", static_cast<std::int64_t>(offsets[index])}});
        else if (!given.lows.empty())
            channel.update({{"min", given.lows[index]}, {"max", given.highs[index]}});
    }
    return channels;
}

void writeQnn(const std::vector<Entry>& entries, Json& root)
{
    for (const auto& [key, kind] : encodingSections) {
        root[key] = Json::object();
        // Names are unique, and appending skips the search that would make this quadratic.
        for (const Entry& entry : entries) {
            if (entry.kind == kind)
                root[key].get_ref<Json::object_t&>().emplace_back(entry.name, channelsOf(entry));
        }
    }
}

Json quantizerArguments(const OverrideRequest& request)
{
    const Plan& plan = request.plan;
    const auto weight = std::ranges::find(plan.quantizers, Quantizer::Role::Weight, &Quantizer::role);
    Json arguments{{"activation_bitwidth", plan.defaultPrecision == Precision::Int16 ? 16 : 8},
                   {"param_bitwidth", weight == plan.quantizers.end() ? 8 : bitsOf(weight->type)},
                   {"dtype", "int"},
                   {"is_symmetric", flagText(weight == plan.quantizers.end() || weight->isSymmetric)},
                   {"per_channel_quantization",
                    flagText(std::ranges::any_of(
                        plan.quantizers, [](const Quantizer& quantizer) { return quantizer.axis.has_value(); }))},
                   {"quant_scheme", "post_training_tf"}};
    if (request.statistics && request.statistics->data.isRandom)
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
        file.warn(Message(
            "The file follows the plan for {}, and so leaves {} in float that you have not marked: {}.{}",
            request.plan.target.title, countOf(names.size(), "node", "nodes"), someOf(names),
            request.plan.target.runsHere
                ? Message::byAudience(Message(" To quantize all that the NPU can, use --target qnn-htp."),
                                      Message(" To quantize all that the NPU can, switch to the target Qualcomm HTP."))
                : Message()));
}

OverrideFile prepareQnn(const OverrideRequest& request)
{
    OverrideFile file{request.options.path};
    std::vector<Entry> entries = chooseForTensors(request, Meaning::Producer, file);
    dropBlocks(entries, file);
    describeForQualcomm(request, entries, file);
    Json root{{"version", "0.6.1"}};
    writeQnn(entries, root);
    root["quantizer_args"] = quantizerArguments(request);
    file.text = formatJson(root);
    std::vector<std::string> withoutRange;
    for (const Entry& entry : entries) {
        const ValueId value = request.model.tidied().findValue(entry.name);
        // The converter also has to find a range where it converts a float result for an integer reader.
        if (isInteger(entry.type) ? entry.given.scales.empty() : value && request.plan.values[value].primary())
            withoutRange.push_back(entry.name);
    }
    if (request.encodings && !withoutRange.empty())
        file.warn(
            Message("The file has no range for {}, so the converter has to calibrate that.", someOf(withoutRange)));
    warnOfUnmarkedFloat(request, file);
    file.nextStep = qualcommCommands(request, file, !withoutRange.empty());
    return file;
}

/// The values of a pair of keys in every channel, or nothing if a channel lacks one.
std::pair<std::vector<double>, std::vector<double>> pairsIn(const std::vector<JsonReader>& channels, const char* first,
                                                            const char* second, Entry& entry)
{
    std::pair<std::vector<double>, std::vector<double>> values;
    for (const JsonReader& channel : channels) {
        if (channel.has(first))
            values.first.push_back(channel[first].number());
        if (channel.has(second))
            values.second.push_back(channel[second].number());
    }
    if (values.first.size() == values.second.size() && (values.first.empty() || values.first.size() == channels.size()))
        return values;
    entry.report("half_a_pair", phrase("It needs both '{}' and '{}', or neither.", first, second));
    return {};
}

/// The manual has the scale computed from the range, and the converter also takes the scale alone.
void compareRangeWithScale(Entry& entry)
{
    TensorOverride& given = entry.given;
    const std::vector<double> offsets = offsetsOf(entry);
    for (std::size_t index = 0; index < given.scales.size() && !given.lows.empty(); ++index) {
        const Range grid{given.scales[index] * offsets[index],
                         given.scales[index] * (offsets[index] + std::exp2(bitsOf(entry.type)) - 1)};
        const double slack = 1.01 * given.scales[index] + 1e-4 * (grid.high - grid.low);
        if (std::abs(grid.low - std::min(given.lows[index], 0.0)) <= slack &&
            std::abs(grid.high - std::max(given.highs[index], 0.0)) <= slack)
            continue;
        entry.report("range_and_scale",
                     phrase("Its range is {:.6g} to {:.6g}, but its scale and offset give {:.6g} to {:.6g}. By "
                            "Qualcomm's manual the range wins.",
                            given.lows[index], given.highs[index], grid.low + 0.0, grid.high),
                     Repair::Likely);
        given.scales.clear();
        given.zeroPoints.clear();
    }
    if (!given.scales.empty()) {
        given.lows.clear();
        given.highs.clear();
    }
}

Entry readEntry(const JsonReader& json, Entry entry)
{
    if (!json.isList()) {
        if (json.has("output") || json.has("input"))
            throw Error("these encodings are keyed by PyTorch's modules. Use the file for the ONNX model, whose name "
                        "lacks '_torch'");
        entry.report("not_a_list", phrase("Its encoding has to stand in a list."), Repair::Certain);
    }
    const std::vector<JsonReader> channels = json.isList() ? json.items() : std::vector{json};
    if (channels.empty())
        json.fail(phrase("the list is empty"));
    const JsonReader& first = channels.front();
    reportUnknownKeys(first, {"bitwidth", "dtype", "is_symmetric", "min", "max", "scale", "offset"}, entry);
    const std::string dtype = first.has("dtype") ? lowerCase(first["dtype"].text()) : "int";
    if (dtype != "int" && dtype != "float")
        first["dtype"].fail(phrase("expected int or float"));
    if (dtype == "float") {
        entry.type = floatTypeOf(first["bitwidth"]);
        return entry;
    }
    const bool isSymmetric = first.has("is_symmetric") && first["is_symmetric"].flag();
    if (first.has("is_symmetric") && first["is_symmetric"].value().is_boolean())
        entry.report(
            "bool_for_string",
            phrase(R"(is_symmetric has to be the string "{}". The converter fails on a bool.)", flagText(isSymmetric)),
            Repair::Certain);
    if (std::ranges::any_of(channels, [&](const JsonReader& channel) {
            return channel["bitwidth"].integer() != first["bitwidth"].integer();
        }))
        entry.report("uneven_channels", phrase("Its channels differ in bitwidth."));
    std::tie(entry.given.lows, entry.given.highs) = pairsIn(channels, "min", "max", entry);
    auto [scales, offsets] = pairsIn(channels, "scale", "offset", entry);
    entry.given.scales = std::move(scales);
    readOffsets(entry, first["bitwidth"], std::move(offsets), isSymmetric);
    if (!first.has("is_symmetric"))
        entry.given.isSymmetric.reset();
    compareRangeWithScale(entry);
    return entry;
}

Entries readQnn(const JsonReader& root)
{
    Entries file;
    file.problems = missingSectionsOf(root);
    for (const auto& [key, kind] : encodingSections) {
        if (!root.has(key))
            continue;
        for (const auto& [name, json] : root[key].members())
            file.entries.push_back(readEntry(json, {kind, name}));
    }
    return file;
}

bool recognizesQnn(const JsonReader& root)
{
    return std::ranges::any_of(encodingSections, [&](const auto& section) {
        return root.has(section.first) && root[section.first].isObject();
    });
}

} // namespace

OverrideFormat qnnFormat()
{
    return {.name = "qnn",
            .title = phrase("Qualcomm SNPE, QNN and QAIRT (0.6.1)"),
            .isForQualcomm = true,
            .prepare = prepareQnn,
            .recognizes = recognizesQnn,
            .read = readQnn,
            .write = writeQnn};
}

} // namespace quantscope
