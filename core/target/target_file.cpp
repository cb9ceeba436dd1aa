// Reads a target file. docs/targets.md describes it.

#include "core/base/contains.h"
#include "core/base/digest.h"
#include "core/base/json.h"
#include "core/numeric/scheme.h"
#include "core/target/operators.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

constexpr auto perChannelNames = std::to_array<Named<PerChannel>>(
    {{PerChannel::Always, "always"}, {PerChannel::OnRequest, "on_request"}, {PerChannel::Never, "never"}});

std::vector<ElementType> readTypes(const JsonReader& json, int fewestBits, int mostBits)
{
    std::vector<ElementType> types;
    for (const JsonReader& item : json.items()) {
        const ElementType type = item.parsed(parseElementType);
        if (!holdsSteps(type) || bitsOf(type) < fewestBits || bitsOf(type) > mostBits)
            item.fail(phrase("{} cannot be used here", nameOf(type)));
        types.push_back(type);
    }
    if (types.empty())
        json.fail(phrase("the list is empty"));
    return types;
}

bool flagIn(const JsonReader& json, const std::string& key)
{
    return json.has(key) && json[key].flag();
}

std::map<ElementType, Range> readOutputRanges(const JsonReader& json, const IntegerSupport& support)
{
    std::map<ElementType, Range> ranges;
    for (const ElementType type : support.activations) {
        if (json.isList() || json.has(nameOf(type)))
            ranges[type] = json.isList() ? json.range() : json[nameOf(type)].range();
    }
    if (!json.isList() && ranges.size() != json.keys().size())
        json.fail(phrase("expected only the keys {}", listed(support.activations)));
    return ranges;
}

Kernel readKernel(const JsonReader& json, const IntegerSupport& support)
{
    Kernel kernel{json["name"].text()};
    kernel.limits = readNodeLimits(
        json, {"name", "float_output", "unless_attributes", "last_opset", "output_range", "weights", "per_channel",
               "block_sizes", "computed_weight", "weighted", "saturates", "needs_mark", "serves_static", "activations",
               "per_tensor_weights", "per_channel_weights", "whole_blocks", "converts_computed_weight"});
    for (const auto& [key, types] : {std::pair("activations", &kernel.activations),
                                     {"per_tensor_weights", &kernel.perTensorWeights},
                                     {"per_channel_weights", &kernel.perChannelWeights}}) {
        if (json.has(key))
            *types = readTypes(json[key], 4, 16);
    }
    kernel.needsWholeBlocks = flagIn(json, "whole_blocks");
    kernel.convertsComputedWeight = flagIn(json, "converts_computed_weight");
    if (const auto name = json.find("float_output"))
        kernel.floatOutput = name->text();
    if (const auto names = json.find("unless_attributes"))
        kernel.unlessAttributes = names->texts();
    if (const auto opset = json.find("last_opset"))
        kernel.lastOpset = opset->integer();
    if (const auto ranges = json.find("output_range"))
        kernel.outputRanges = readOutputRanges(*ranges, support);
    kernel.weights = json.has("weights") ? readTypes(json["weights"], 4, 16) : support.weights;
    if (const auto when = json.find("per_channel"))
        kernel.perChannel = when->parsed([](const auto& name) { return valueIn(perChannelNames, name); });
    for (const JsonReader& size : json.itemsOf("block_sizes"))
        kernel.blockSizes.push_back(size.integer());
    if (const auto type = json.find("computed_weight"))
        kernel.computedWeight = type->parsed(parseElementType);
    kernel.isWeighted = flagIn(json, "weighted");
    kernel.saturates = flagIn(json, "saturates");
    kernel.needsMark = flagIn(json, "needs_mark");
    kernel.servesStatic = flagIn(json, "serves_static");
    return kernel;
}

/// With 0 bits, it has no activations.
IntegerSupport readSupport(const JsonReader& json, int bits)
{
    if (bits == 0)
        json.allowOnly({"weights", "kernels"});
    else
        json.allowOnly({"activations", "weights", "every_operator", "every_kernel_before_layers", "kernels"});
    IntegerSupport support{bits == 0 ? std::vector<ElementType>() : readTypes(json["activations"], bits, bits),
                           readTypes(json["weights"], 4, 16), flagIn(json, "every_operator")};
    support.everyKernelBeforeLayers = flagIn(json, "every_kernel_before_layers");
    const JsonReader kernels = json["kernels"];
    const std::vector<std::string> known = quantizableOperators();
    for (const std::string& op : kernels.keys()) {
        if (!contains(known, op))
            kernels.fail(phrase("'{}' is not an operator that can be quantized. Nearest: {}", op,
                                joined(nearestNames(op, known))));
        const std::vector<JsonReader> entries = kernels[op].isList() ? kernels[op].items() : std::vector{kernels[op]};
        if (entries.empty())
            kernels[op].fail(phrase("the list is empty"));
        for (const JsonReader& special : std::span(entries).first(entries.size() - 1))
            support.specialKernels[op].push_back(readKernel(special, support));
        support.kernels[op] = readKernel(entries.back(), support);
    }
    return support;
}

/// For a width whose kernels are mostly those of another.
void inheritKernels(const IntegerSupport& from, IntegerSupport& support)
{
    const auto inherited = [&](Kernel kernel) {
        kernel.outputRanges.clear();
        if (kernel.weights == from.weights)
            kernel.weights = support.weights;
        return kernel;
    };
    for (const auto& [op, kernel] : from.kernels) {
        if (support.kernels.emplace(op, inherited(kernel)).second && from.specialKernels.contains(op))
            std::ranges::transform(from.specialKernels.at(op), std::back_inserter(support.specialKernels[op]),
                                   inherited);
    }
}

/// A kernel's types may span both widths. It keeps those of this one, and goes if there are none.
void keepTypesOfWidth(IntegerSupport& support)
{
    const auto losesAll = [&](Kernel& kernel) {
        const auto isForeign = [&](ElementType type) { return !contains(support.activations, type); };
        return std::erase_if(kernel.activations, isForeign) > 0 && kernel.activations.empty();
    };
    for (auto entry = support.kernels.begin(); entry != support.kernels.end();)
        entry = losesAll(entry->second) ? support.kernels.erase(entry) : std::next(entry);
    for (auto& [op, kernels] : support.specialKernels) {
        for (auto kernel = kernels.begin(); kernel != kernels.end();)
            kernel = losesAll(*kernel) ? kernels.erase(kernel) : std::next(kernel);
    }
}

void readWidths(const JsonReader& root, Target& target)
{
    target.integers[Precision::Int8] = readSupport(root["int8"], 8);
    if (const auto support = root.find("int16")) {
        target.integers[Precision::Int16] = readSupport(*support, 16);
        if (flagIn(root, "int16_has_int8_kernels"))
            inheritKernels(target.integers[Precision::Int8], target.integers[Precision::Int16]);
    }
    if (const auto support = root.find("float8"))
        target.integers[Precision::Float8] = readSupport(*support, 8);
    for (auto& [precision, support] : target.integers) {
        const auto isOfWidth = [&, wanted = precision](ElementType type) { return precisionFor(type) == wanted; };
        if (!std::ranges::all_of(support.activations, isOfWidth))
            root.fail(phrase("FP8 activations belong under float8, and no others do"));
        keepTypesOfWidth(support);
    }
    if (const auto support = root.find("dynamic"))
        target.modes[Mode::Dynamic] = readSupport(*support, 0);
    if (const auto support = root.find("weight_only"))
        target.modes[Mode::WeightOnly] = readSupport(*support, 0);
}

BackendOperator readBackendOperator(const JsonReader& json)
{
    BackendOperator known{readNodeLimits(json, {"except", "wrong_for", "by_reciprocal", "coarse_behind_layer", "coarse",
                                                "wrong_in_float_for", "needs_grid_of_concat", "needs_guard_as_gate"})};
    for (const JsonReader& limits : json.itemsOf("except"))
        known.exceptions.push_back(readNodeLimits(limits));
    for (const JsonReader& limits : json.itemsOf("wrong_for"))
        known.faults.push_back(readNodeLimits(limits));
    for (const JsonReader& limits : json.itemsOf("wrong_in_float_for"))
        known.floatFaults.push_back(readNodeLimits(limits));
    known.needsGridOfConcat = flagIn(json, "needs_grid_of_concat");
    known.needsGuardAsGate = flagIn(json, "needs_guard_as_gate");
    known.dividesByReciprocal = flagIn(json, "by_reciprocal");
    known.isCoarseBehindLayer = flagIn(json, "coarse_behind_layer");
    known.isCoarse = flagIn(json, "coarse");
    return known;
}

/// A target file may come from anyone, and an option that holds a path could make a provider load any library.
std::string readProviderWord(const JsonReader& json)
{
    const std::string word = json.text();
    const auto isPlain = [](unsigned char letter) {
        return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
    };
    if (word.empty() || !std::ranges::all_of(word, isPlain))
        json.fail(phrase("expected a word of letters, digits, - and _"));
    return word;
}

void readBackend(const JsonReader& root, Target& target)
{
    if (const auto provider = root.find("provider"))
        target.provider = readProviderWord(*provider);
    if (const auto options = root.find("provider_options")) {
        for (const auto& [name, value] : options->members()) {
            if (name.find("path") != std::string::npos)
                value.fail(phrase("a target file may not name a path"));
            target.providerOptions[name] = readProviderWord(value);
        }
    }
    if (const auto rank = root.find("highest_rank"))
        target.highestRank = std::max<std::int64_t>(rank->integer(), 0);
    if (const auto limit = root.find("predicts_up_to_db"))
        target.predictsUpToDb = limit->number();
    for (const JsonReader& name : root.itemsOf("rewrites"))
        target.rewrites.insert(name.parsed([](const auto& text) { return valueIn(rewriteNames, text); }));

    const std::optional<JsonReader> operators = root.find("operators");
    if (!operators)
        return;
    for (const auto& [op, limits] : operators->members())
        target.operators[op] = readBackendOperator(limits);
    for (const auto& [precision, support] : target.integers) {
        for (const auto& [op, kernel] : support.kernels)
            target.operators.try_emplace(op);
    }
}

Target readTarget(const JsonReader& root)
{
    Target target{root["name"].text(), root["title"].text()};
    const std::map<std::string, bool*> flags{{"float16", &target.hasFloat16},
                                             {"float32_runs_as_float16", &target.runsFloat32AsFloat16},
                                             {"runs_here", &target.runsHere},
                                             {"operator_form", &target.hasOperatorForm},
                                             {"needs_kernels", &target.needsKernels},
                                             {"inputs_only", &target.quantizesInputsOnly},
                                             {"symmetric", &target.isSymmetric},
                                             {"float_bias", &target.hasFloatBias},
                                             {"fixed_shapes", &target.needsFixedShapes},
                                             {"fragile_int8", &target.hasFragileInt8},
                                             {"widens_int4", &target.widensInt4},
                                             {"conditioning", &target.conditionsLayers},
                                             {"integers_only", &target.isIntegerOnly},
                                             {"matches_signs", &target.matchesSigns},
                                             {"one_sign_at_16_bits", &target.hasOneSignAt16Bits},
                                             {"splits_int16_weights", &target.splitsWideWeights},
                                             {"float16_remainder", &target.hasHalfRemainder}};
    std::vector<std::string> keys{"format",
                                  "predicts_up_to_db",
                                  "version",
                                  "name",
                                  "title",
                                  "guard",
                                  "int16_has_int8_kernels",
                                  "int8",
                                  "int16",
                                  "float8",
                                  "dynamic",
                                  "weight_only",
                                  "chip",
                                  "chips",
                                  "provider",
                                  "provider_options",
                                  "operators",
                                  "highest_rank",
                                  "rewrites"};
    for (const auto& [key, flag] : flags)
        keys.push_back(key);
    root.allowOnlyKeys(keys);

    for (const auto& [key, flag] : flags)
        *flag = flagIn(root, key);
    if (const auto guard = root.find("guard")) {
        target.guard = guard->text();
        if (target.guard != "Sum" && target.guard != "Max")
            guard->fail(phrase("expected Sum or Max"));
    }
    readWidths(root, target);
    readBackend(root, target);
    return target;
}

/// A chip's entry changes the rest of the file, as a JSON merge patch does.
Target readTargetForChip(const JsonReader& root, const std::string& chip)
{
    const JsonReader changes = root["chips"][chip];
    if (!changes.isObject())
        changes.fail(phrase("expected an object"));
    Json patched = root.value();
    patched.merge_patch(changes.value());
    return concerning(phrase("The chip {}", chip), [&] { return readTarget(JsonReader::of(patched)); });
}

} // namespace

Target parseTarget(std::string_view json)
{
    return parseTarget(json, {});
}

Target parseTarget(std::string_view json, const std::string& chip)
{
    const JsonReader root = JsonReader::parse(json);
    root.requireFormat("quantscope-target", 1);
    // The file as it stands comes first, since only its errors can name a line.
    Target target = readTarget(root);
    target.digest = digestOfAll(json);
    if (!root.has("chips") && !root.has("chip")) {
        if (!chip.empty())
            throw Error("The target {} has no chips to choose from, so the chip {} would have no effect", target.name,
                        chip);
        return target;
    }

    const std::vector<std::string> chips = root["chips"].keys();
    const std::string wanted = canonicalChipName(chip.empty() ? root["chip"].text() : chip);
    const auto found = std::ranges::find(chips, wanted, canonicalChipName);
    if (found == chips.end())
        throw Error("The target {} has no chip '{}'. It has {}", target.name, wanted, joined(chips));
    target = readTargetForChip(root, *found);
    target.chip = *found;
    target.chips = chips;
    target.digest = digestOfAll(json, target.chip);
    return target;
}

} // namespace quantscope
