// AIMET's encodings: version 1.0.0 on Qualcomm's unsigned grid, and 2.0.0 with the fields of QuantizeLinear.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/format_list.h"
#include "core/formats/tensor_choices.h"
#include "core/formats/units.h"
#include "core/graph/constants.h"
#include <nlohmann/json.hpp>

namespace quantscope {

namespace {

Json wholeNumbers(const std::vector<double>& values)
{
    return std::vector<std::int64_t>(values.begin(), values.end());
}

const Graph& graphFor(const OverrideRequest& request, const OverrideFile& file)
{
    return file.floatModel ? *file.floatModel : request.model.source();
}

Dims dimsOf(const Graph& graph, const Entry& entry)
{
    return storedTensor(graph, graph.findValue(entry.name)).value_or(Tensor()).dims();
}

std::string nextStep(const OverrideRequest& request, const OverrideFile& file)
{
    return fmt::format("import onnx\nfrom aimet_onnx.quantsim import QuantizationSimModel, load_encodings_to_sim\n"
                       "sim = QuantizationSimModel(onnx.load({}))\nload_encodings_to_sim(sim, {}, strict=False)\n"
                       "# Or for Qualcomm's tools:\n# {}",
                       pythonString(toUtf8(modelFor(request, file))), pythonString(toUtf8(file.path)),
                       joined(split(qualcommCommands(request, file, false), "\n"), "\n# "));
}

/// AIMET rounds each listed tensor, and leaves the others float.
std::vector<Entry> roundedTensors(const OverrideRequest& request, OverrideFile& file)
{
    std::vector<Entry> entries = chooseForTensors(request, Meaning::Rounding, file);
    if (std::ranges::any_of(request.plan.nodes, [](const NodePlan& node) {
            return node.reason == Reason::Marked && !isInteger(node.precision);
        }))
        file.warn(
            Message("A float node is only left out of this file. Qualcomm's tools then choose its width, and quantize "
                    "it if they get an input list. The format qnn states float marks outright."));
    if (const std::vector<std::string> names = roundedForSomeReaders(request, entries); !names.empty())
        file.warn(Message(
            "The format rounds a tensor for all of its readers, while the plan leaves {} exact for the float ones.",
            someOf(names)));
    return entries;
}

/// An integer entry needs a scale, so without one only the float entries remain.
std::vector<Entry> floatTensors(const OverrideRequest& request, OverrideFile& file)
{
    std::vector<Entry> entries = chooseForTensors(request, Meaning::Producer, file);
    std::vector<std::string> lost;
    for (const Entry& entry : entries) {
        // The command that goes with the file names the width of all other activations.
        const bool isActivation = entry.kind == Entry::Kind::Activation;
        const int usualBits = isActivation && request.plan.defaultPrecision == Precision::Int16 ? 16 : 8;
        if (isInteger(entry.type) && bitsOf(entry.type) != usualBits && bitsOf(entry.type) != 32)
            lost.push_back(entry.name);
    }
    std::erase_if(entries, [](const Entry& entry) { return isInteger(entry.type); });
    if (!lost.empty())
        file.warn(Message("An integer entry of this format needs a scale, so the file cannot give the width of {}.",
                          someOf(lost)));
    file.warn(Message("A file of precisions only is for Qualcomm's tools. aimet-onnx refuses its float32 entries."));
    return entries;
}

void writeVersion1(const std::vector<Entry>& entries, Json& root)
{
    for (const auto& [key, kind] : encodingSections)
        root[key] = Json::array();
    for (const Entry& entry : entries) {
        const TensorOverride& given = entry.given;
        if (entry.kind > Entry::Kind::Parameter)
            continue;
        const char* spread = given.scales.size() > 1 || given.axis ? "PER_CHANNEL" : "PER_TENSOR";
        Json json{{"name", entry.name},
                  {"enc_type", given.blockSize > 0 ? "PER_BLOCK" : spread},
                  {"dtype", isFloat(entry.type) ? "FLOAT" : "INT"},
                  {"bw", bitsOf(entry.type)}};
        if (isInteger(entry.type))
            json.update({{"is_sym", given.isSymmetric.value_or(false)},
                         {"scale", given.scales},
                         {"offset", wholeNumbers(offsetsOf(entry))}});
        if (given.blockSize > 0)
            json["block_size"] = given.blockSize;
        root[encodingSections[entry.kind == Entry::Kind::Parameter ? 1 : 0].first].push_back(std::move(json));
    }
}

OverrideFile prepareVersion1(const OverrideRequest& request)
{
    OverrideFile file{request.options.path};
    std::vector<Entry> entries = request.encodings ? roundedTensors(request, file) : floatTensors(request, file);
    describeForQualcomm(request, entries, file);
    std::erase_if(entries, [](const Entry& entry) { return isInteger(entry.type) && entry.given.scales.empty(); });
    for (Entry& entry : entries) {
        if (entry.given.blockSize > 0 && entry.given.axis == 0)
            transposeBlocks(entry.given, entry.given.scales.size() / dimsOf(graphFor(request, file), entry)[1]);
    }
    Json root{{"version", "1.0.0"}};
    writeVersion1(entries, root);
    root["excluded_layers"] = Json::array();
    file.text = formatJson(root);
    file.nextStep = request.encodings ? nextStep(request, file) : qualcommCommands(request, file, true);
    return file;
}

/// With its setting unsigned_symmetric, AIMET calls an encoding symmetric whose range starts at zero.
bool isUnsignedSymmetric(const JsonReader& json)
{
    return json.has("is_sym") && json.has("offset") && !json.has("per_block_int_scale") && json["is_sym"].flag() &&
           json["bw"].integer() < 32 && std::ranges::none_of(json["offset"].numbers(), std::identity());
}

Entry readVersion1Entry(const JsonReader& json, Entry::Kind kind)
{
    Entry entry{kind, json["name"].text()};
    reportUnknownKeys(json,
                      {"name", "enc_type", "dtype", "bw", "is_sym", "scale", "offset", "block_size", "compressed_bw",
                       "per_block_int_scale"},
                      entry);
    if (lowerCase(json["dtype"].text()) == "float") {
        entry.type = floatTypeOf(json["bw"]);
        return entry;
    }
    if (json["is_sym"].value().is_string())
        entry.report("string_for_bool", phrase("In this version is_sym is a bool, and any string counts as true."),
                     Problem::Repair::Certain);
    TensorOverride& given = entry.given;
    given.scales = json["scale"].numbers();
    given.blockSize = json.has("block_size") ? json["block_size"].integer() : 0;
    if (given.scales.empty() || json["offset"].numbers().size() != given.scales.size())
        json["offset"].fail(phrase("expected one offset for each scale"));
    if (!json.has("per_block_int_scale")) {
        readOffsets(entry, json["bw"], json["offset"].numbers(), json["is_sym"].flag() && !isUnsignedSymmetric(json));
        return entry;
    }
    // Low-power blocks: each scale is a whole multiple of its channel's.
    std::vector<double> factors = json["per_block_int_scale"].numbers();
    for (std::size_t block = 0; block < factors.size(); ++block)
        factors[block] *= given.scales[block * given.scales.size() / factors.size()];
    given.scales = std::move(factors);
    readOffsets(entry, json["compressed_bw"], std::vector(given.scales.size(), 0.0), true);
    return entry;
}

Entries readVersion1(const JsonReader& root)
{
    Entries file;
    std::vector<std::string> unsignedSymmetric;
    file.problems = missingSectionsOf(root);
    for (const auto& [key, kind] : encodingSections) {
        for (const JsonReader& json : root.itemsOf(key)) {
            const Entry& entry = file.entries.emplace_back(readVersion1Entry(json, kind));
            if (isInteger(entry.type) && isUnsignedSymmetric(json))
                unsignedSymmetric.push_back(entry.name);
        }
    }
    if (!unsignedSymmetric.empty())
        file.notes.push_back(
            Message("These symmetric entries have the offset 0, so their range starts at zero, as AIMET "
                    "reads them: {}.",
                    someOf(unsignedSymmetric)));
    file.omitsFloat = std::ranges::any_of(file.entries, [](const Entry& entry) {
        return entry.kind == Entry::Kind::Activation && isInteger(entry.type);
    });
    return file;
}

/// A number, a list, or for blocks a list of `rows` lists.
Json shaped(const Json& flat, const TensorOverride& given, std::size_t rows)
{
    if (given.blockSize == 0)
        return given.axis ? flat : flat[0];
    Json matrix = Json::array();
    for (std::size_t index = 0; index < flat.size(); ++index)
        matrix[index * rows / flat.size()].push_back(flat[index]);
    return matrix;
}

OverrideFile prepareVersion2(const OverrideRequest& request)
{
    OverrideFile file{request.options.path};
    Json list = Json::array();
    for (const Entry& entry : roundedTensors(request, file)) {
        const TensorOverride& given = entry.given;
        const std::size_t rows =
            given.blockSize > 0 ? parameterDims(dimsOf(graphFor(request, file), entry), given.axis, given.blockSize)[0]
                                : 1;
        Json& json = list.emplace_back(Json{{"name", entry.name},
                                            {"output_dtype", nameOf(entry.type)},
                                            {"y_scale", shaped(given.scales, given, rows)}});
        if (std::ranges::any_of(given.zeroPoints, std::identity()))
            json["y_zero_point"] = shaped(wholeNumbers(given.zeroPoints), given, rows);
        if (given.axis)
            json["axis"] = *given.axis;
        if (given.blockSize > 0)
            json["block_size"] = given.blockSize;
        ++(entry.kind == Entry::Kind::Parameter ? file.parameters : file.activations);
    }
    file.text = formatJson({{"version", "2.0.0"}, {"encodings", std::move(list)}});
    file.nextStep = nextStep(request, file);
    return file;
}

std::vector<double> flattened(const JsonReader& json)
{
    if (!json.isList())
        return {json.number()};
    std::vector<double> values;
    for (const JsonReader& item : json.items())
        std::ranges::copy(flattened(item), std::back_inserter(values));
    return values;
}

Entry readVersion2Entry(const JsonReader& json)
{
    Entry entry{Entry::Kind::Tensor, json["name"].text(), json["output_dtype"].parsed(parseElementType)};
    reportUnknownKeys(json,
                      {"name", "output_dtype", "y_scale", "y_zero_point", "axis", "block_size", "per_block_int_scale",
                       "per_channel_float_scale"},
                      entry);
    if (!isInteger(entry.type) || bitsOf(entry.type) < 4)
        json["output_dtype"].fail(phrase("Quantscope takes integers of 4 bits or more, not {}", nameOf(entry.type)));
    TensorOverride& given = entry.given;
    if (json.has("axis"))
        given.axis = json["axis"].integer();
    given.blockSize = json.has("block_size") ? json["block_size"].integer() : 0;
    given.scales = flattened(json[json.has("per_block_int_scale") ? "per_block_int_scale" : "y_scale"]);
    const std::vector<double> channels =
        json.has("per_block_int_scale") ? flattened(json["per_channel_float_scale"]) : std::vector{1.0};
    if (given.scales.empty() || channels.empty())
        json.fail(phrase("it has no scale"));
    for (std::size_t block = 0; block < given.scales.size(); ++block)
        given.scales[block] *=
            channels[given.axis == 0 ? block % channels.size() : block * channels.size() / given.scales.size()];
    given.zeroPoints =
        json.has("y_zero_point") ? flattened(json["y_zero_point"]) : std::vector(given.scales.size(), 0.0);
    if (!isSigned(entry.type) && std::ranges::any_of(given.zeroPoints, [](double point) { return point < 0; })) {
        entry.report("offset_sign",
                     phrase("Its zero point is negative, as an offset would be. This version has ONNX's sign."),
                     Problem::Repair::Certain);
        for (double& point : given.zeroPoints)
            point = std::abs(point);
    }
    if (given.scales.size() > 1 && !given.axis)
        entry.report("missing_axis", phrase("Several scales need an axis."));
    return entry;
}

Entries readVersion2(const JsonReader& root)
{
    Entries file{.omitsFloat = true};
    for (const JsonReader& json : root["encodings"].items())
        file.entries.push_back(readVersion2Entry(json));
    return file;
}

void dropSigns(Json& json)
{
    if (json.is_number())
        json = std::abs(json.get<std::int64_t>());
    else
        std::ranges::for_each(json, dropSigns);
}

/// In place, since the entries do not remember how their lists were nested.
void writeVersion2(const std::vector<Entry>& entries, Json& root)
{
    std::map<std::string, Json> old;
    for (const Json& json : root["encodings"])
        old[json["name"]] = json;
    root["encodings"] = Json::array();
    for (const Entry& entry : entries) {
        Json& json =
            root["encodings"].emplace_back(old[entry.problems.empty() ? entry.name : entry.problems.front().entry]);
        json["name"] = entry.name;
        if (!isSigned(entry.type) && json.contains("y_zero_point"))
            dropSigns(json["y_zero_point"]);
    }
}

} // namespace

OverrideFormat aimet1Format()
{
    const auto recognizes = [](const JsonReader& root) {
        return std::ranges::any_of(encodingSections, [&](const auto& section) { return root.has(section.first); });
    };
    return {.name = "aimet-1.0.0",
            .title = phrase("AIMET 1.0.0"),
            .extension = ".encodings",
            .isForQualcomm = true,
            .prepare = prepareVersion1,
            .recognizes = recognizes,
            .read = readVersion1,
            .write = writeVersion1};
}

OverrideFormat aimet2Format()
{
    return {.name = "aimet-2.0.0",
            .title = phrase("AIMET 2.0.0"),
            .extension = ".encodings",
            .hasPrecisions = false,
            .isForQualcomm = true,
            .prepare = prepareVersion2,
            .recognizes = [](const JsonReader& root) { return root.has("encodings"); },
            .read = readVersion2,
            .write = writeVersion2};
}

} // namespace quantscope
