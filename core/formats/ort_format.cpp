// ONNX Runtime's TensorQuantOverrides, {tensor: [entry, …]}, alone or beside the other arguments of quantize_static().

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/format_list.h"
#include "core/formats/tensor_choices.h"
#include "core/formats/units.h"
#include "core/onnx/onnx_tools.h"
#include "core/plan/explain.h"
#include <nlohmann/json.hpp>
#include <utility>

namespace quantscope {

namespace {

constexpr const char* rewiring = R"(
# The quantizer rounds a tensor for all of its readers, the excluded ones too. This undoes that.
import onnx
model = onnx.load("quantized.onnx")
exact = {name + "_DequantizeLinear_Output": name for name in config["exact_for_excluded_nodes"]}
for node in model.graph.node:
    if node.name in config["nodes_to_exclude"]:
        node.input[:] = [exact.get(name, name) for name in node.input]
onnx.save(model, "quantized.onnx"))";

std::string quantTypeOf(ElementType type)
{
    return fmt::format("Q{}Int{}", isSigned(type) ? "" : "U", bitsOf(type));
}

/// "QUInt8", also behind "QuantType.", or ONNX's own name.
ElementType parseQuantType(const std::string& text)
{
    const std::string name = lowerCase(text.substr(text.rfind('.') + 1));
    try {
        if (const ElementType type = parseElementType(name.starts_with('q') ? name.substr(1) : name); isInteger(type))
            return type;
    } catch (const Error&) {
        throw Error("'{}' is not a type such as QInt8, QUInt16 or QInt4", text);
    }
    throw Error("'{}' is not an integer type. To keep a node in float, list it in nodes_to_exclude", text);
}

Json channelsOf(ElementType type, const TensorOverride& given)
{
    Json channels = Json::array({{{"quant_type", quantTypeOf(type)}}});
    if (given.axis)
        channels[0]["axis"] = *given.axis;
    if (given.scales.empty())
        channels[0]["symmetric"] = given.isSymmetric.value_or(false);
    if (given.reducesRange)
        channels[0]["reduce_range"] = *given.reducesRange;
    for (std::size_t index = 0; index < given.scales.size(); ++index) {
        channels[index]["scale"] = given.scales[index];
        channels[index]["zero_point"] = static_cast<std::int64_t>(given.zeroPoints[index]);
    }
    return channels;
}

class Writer {
public:
    explicit Writer(const OverrideRequest& request)
        : m_request(request), m_model(request.model), m_plan(request.plan), m_file{request.options.path}
    {
    }

    OverrideFile run() &&
    {
        const Graph& source = m_model.source();
        if (std::ranges::any_of(source.nodes(), [](const Node& node) { return node.name != node.nameInFile; }))
            bringModel(m_model.tidied(), phrase("Some nodes have no name of their own"), m_file);
        if (needsConversion(source, 13))
            bringModel(m_model.tidied(), phrase("The quantizer needs opset 13 and no local functions"), m_file);
        std::vector<Entry> entries = chooseForTensors(m_request, Meaning::Rounding, m_file);
        dropBlocks(entries, m_file);
        Json root = nodeLists();
        root["exact_for_excluded_nodes"] = roundedForSomeReaders(m_request, entries);
        const bool needsRewiring = !root["exact_for_excluded_nodes"].empty();
        Json& overrides = root["TensorQuantOverrides"] = Json::object();
        for (const Entry& entry : entries) {
            // With an override, the quantizer would treat a bias as a weight.
            if (entry.type == ElementType::Int32)
                continue;
            Json channels = channelsOf(entry.type, entry.given);
            addConversion(entry, channels[0]);
            overrides.get_ref<Json::object_t&>().emplace_back(entry.name, std::move(channels));
            ++(entry.kind == Entry::Kind::Parameter ? m_file.parameters : m_file.activations);
        }
        m_file.text = formatJson(root);
        m_file.nextStep = script() + (needsRewiring ? rewiring : "");
        return std::move(m_file);
    }

private:
    const Graph& graph() const { return m_file.floatModel ? m_model.tidied() : m_model.source(); }
    const NodePlan& planOf(NodeId id) const
    {
        return m_file.floatModel ? m_plan.nodes[id] : outcomeOf(m_model, m_plan, id);
    }

    Json nodeLists()
    {
        std::set<std::string> types;
        std::set<std::string> bare;
        std::vector<std::string> excluded;
        std::map<std::string, std::vector<std::string>> caveats;
        for (const NodeId id : graph().main().nodes) {
            if (planOf(id).isStatic())
                types.insert(graph()[id].op);
        }
        for (const NodeId id : graph().main().nodes) {
            const Node& node = graph()[id];
            const NodePlan& planned = planOf(id);
            if (!planned.isStatic() && (!hasNothingToQuantize(planned.reason) || types.contains(node.op)))
                excluded.push_back(node.name);
            const ValueId result = m_model.tidied().findValue(node.output() ? graph()[node.output()].name : "");
            if (planned.isStatic() && result && !m_plan.values[result].produced &&
                !absorbedClampOf(m_model.tidied(), m_plan, result))
                bare.insert(node.op);
            if (const std::string caveat = caveatOf(node, planned); !caveat.empty())
                caveats[caveat].push_back(node.name);
        }
        for (const auto& [caveat, names] : caveats)
            m_file.warn(Message("{}: {}.", caveat, someOf(names)));
        m_file.nodes = excluded.size();
        return {{"op_types_to_quantize", types},
                {"nodes_to_exclude", excluded},
                {"OpTypesToExcludeOutputQuantization", bare}};
    }

    static std::string caveatOf(const Node& node, const NodePlan& planned)
    {
        if (planned.precision == Precision::Float16 || (isInteger(planned.precision) && !planned.isStatic()))
            return phrase("The format has neither float16 nor dynamic kernels, so it leaves these in float32");
        if (planned.isStatic() && hasTrait(node, Trait::OrtQuantizerSharesScale))
            return phrase("The quantizer gives the results of these their input's scale");
        const bool isFusable = hasWeights(node) || hasTrait(node, Trait::OrtFusesExcluded);
        return planned.reason == Reason::Marked && isFusable && planned.kernel.empty() &&
                       std::ranges::any_of(planned.feeds, &InputEdge::isGuarded)
                   ? phrase("The quantizer writes no guards, so between a DQ and a Q the runtime fuses these excluded "
                            "nodes again")
                   : "";
    }

    void addConversion(const Entry& entry, Json& json)
    {
        const Graph& tidied = m_model.tidied();
        const ValueId value = tidied.findValue(entry.name);
        if (tidied[value].constant)
            return;
        for (const Use& use : tidied[value].uses) {
            const QuantizerId read = m_plan.nodes[use.node].feeds[use.slot].quantizer;
            if (!read || m_plan.quantizers[read].type == entry.type)
                continue;
            if (!json.contains("convert"))
                json["convert"] =
                    channelsOf(m_plan.quantizers[read].type,
                               m_request.encodings ? overrideOf((*m_request.encodings)[read]) : TensorOverride())[0];
            json["convert"]["recv_nodes"].push_back(tidied[use.node].name);
        }
    }

    std::string script() const
    {
        return pythonPreamble(m_request, true) + fmt::format(R"(def load(entry):
    convert = {{"quant_type": quantization.QuantType.__getitem__, "scale": lambda value: numpy.array(value, "float32"),
               "zero_point": numpy.array, "recv_nodes": set, "convert": load}}
    return {{key: convert.get(key, lambda value: value)(value) for key, value in entry.items()}}
overrides = {{name: [load(entry) for entry in entries] for name, entries in config["TensorQuantOverrides"].items()}}
quantization.quantize_static(
    {}, "quantized.onnx", Reader(), activation_type=quantization.QuantType.QUInt8,
    op_types_to_quantize=config["op_types_to_quantize"], nodes_to_exclude=config["nodes_to_exclude"],
    extra_options={{"TensorQuantOverrides": overrides, "ForceQuantizeNoInputCheck": True,
                   "QDQKeepRemovableActivations": {}, "QuantizeBias": {},
                   "OpTypesToExcludeOutputQuantization": config["OpTypesToExcludeOutputQuantization"]}}))",
                                                             pythonString(toUtf8(modelFor(m_request, m_file))),
                                                             keepsClamps() ? "True" : "False",
                                                             m_plan.target.hasFloatBias ? "False" : "True");
    }

    /// The quantizer drops every Relu and Clip behind a node, whether or not the range replaces it.
    bool keepsClamps() const
    {
        return m_plan.target.isSymmetric || std::ranges::any_of(m_plan.quantizers, [](const Quantizer& quantizer) {
                   return quantizer.bounds && quantizer.given;
               });
    }

    const OverrideRequest& m_request;
    const Model& m_model;
    const Plan& m_plan;
    OverrideFile m_file;
};

/// The entries for further channels may repeat a setting, but not change it.
template <class T>
void agree(std::optional<T>& setting, const T& value, const JsonReader& json, bool isFirst)
{
    if (!isFirst && setting != value)
        json.fail(phrase("it differs from the first entry"));
    setting = value;
}

void readChannel(const JsonReader& json, bool isFirst, Entry& entry)
{
    TensorOverride& given = entry.given;
    reportUnknownKeys(json,
                      {"quant_type", "symmetric", "reduce_range", "axis", "block_size", "rmin", "rmax", "scale",
                       "zero_point", "convert"},
                      entry);
    if (const auto type = json.find("quant_type"))
        agree(given.type, type->parsed(parseQuantType), *type, isFirst);
    if (const auto flag = json.find("symmetric"))
        agree(given.isSymmetric, flag->flag(), *flag, isFirst);
    if (const auto flag = json.find("reduce_range"))
        agree(given.reducesRange, flag->flag(), *flag, isFirst);
    if (const auto axis = json.find("axis"))
        agree(given.axis, axis->integer(), *axis, isFirst);
    if (const auto size = json.find("block_size"))
        given.blockSize = size->integer();
    for (const auto& [key, list] : {std::pair("rmin", &given.lows), std::pair("rmax", &given.highs),
                                    std::pair("scale", &given.scales), std::pair("zero_point", &given.zeroPoints)}) {
        if (json.has(key))
            std::ranges::copy(json[key].numbers(), std::back_inserter(*list));
    }
    if (const auto conversion = json.find("convert")) {
        entry.converted = (*conversion)["quant_type"].parsed(parseQuantType);
        if (conversion->has("recv_nodes"))
            entry.others = (*conversion)["recv_nodes"].texts();
    }
}

void readOverrides(const JsonReader& overrides, Entries& file)
{
    for (const auto& [name, json] : overrides.members()) {
        Entry entry{Entry::Kind::Tensor, name};
        // Olive gives just the type.
        if (json.value().is_string())
            entry.given.type = json.parsed(parseQuantType);
        std::vector<JsonReader> channels;
        if (json.isObject())
            channels = {json};
        else if (!json.value().is_string())
            channels = json.items();
        bool isFirst = true;
        for (const JsonReader& channel : channels)
            readChannel(channel, std::exchange(isFirst, false), entry);
        entry.type = std::exchange(entry.given.type, std::nullopt).value_or(ElementType::Undefined);
        if (entry.given.scales.size() > 1 && !entry.given.axis)
            entry.report("missing_axis", phrase("Several scales need an axis."));
        file.entries.push_back(std::move(entry));
    }
}

constexpr auto overrideKeys = std::to_array({"TensorQuantOverrides", "tensor_quant_overrides", "init_overrides"});

bool isWrapped(const JsonReader& root)
{
    return root.has("nodes_to_exclude") ||
           std::ranges::any_of(overrideKeys, [&](const char* key) { return root.has(key); });
}

Entries readOrt(const JsonReader& root)
{
    Entries file;
    if (!isWrapped(root)) {
        readOverrides(root, file);
        return file;
    }
    root.allowOnly({"TensorQuantOverrides", "tensor_quant_overrides", "init_overrides", "nodes_to_exclude",
                    "op_types_to_quantize", "OpTypesToExcludeOutputQuantization", "exact_for_excluded_nodes",
                    "activation_type", "weight_type", "per_channel"});
    for (const char* key : overrideKeys) {
        if (root.has(key))
            readOverrides(root[key], file);
    }
    if (const auto names = root.find("nodes_to_exclude"))
        addNodes(*names, ElementType::Float32, file);
    if (const auto type = root.find("activation_type"))
        file.activations = type->parsed(parseQuantType);
    if (const auto type = root.find("weight_type"))
        file.weights = type->parsed(parseQuantType);
    if (const auto flag = root.find("per_channel"))
        file.perChannel = flag->flag();
    if (const auto types = root.find("op_types_to_quantize"))
        file.quantizedOperators = types->texts();
    return file;
}

bool recognizesOrt(const JsonReader& root)
{
    const auto isOverride = [](const Json& value) {
        const Json& first = value.is_array() && !value.empty() ? value[0] : value;
        if (first.is_string())
            return !value.is_array() && first.get<std::string>().starts_with('Q');
        return first.is_object() &&
               (value.is_array() || first.contains("quant_type") || first.contains("axis") || first.contains("scale"));
    };
    return isWrapped(root) || std::any_of(root.value().begin(), root.value().end(), isOverride);
}

} // namespace

OverrideFormat ortFormat()
{
    return {.name = "ort",
            .title = phrase("ONNX Runtime"),
            .prepare = [](const OverrideRequest& request) { return Writer(request).run(); },
            .recognizes = recognizesOrt,
            .read = readOrt};
}

} // namespace quantscope
