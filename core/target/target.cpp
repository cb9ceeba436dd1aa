#include "core/target/target.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/target/operators.h"

#include <algorithm>

namespace quantscope {
namespace {

Kernel readKernel(const JsonReader& json)
{
    json.allowOnly({"name", "float_output", "unless_attributes", "last_opset", "output_range"});
    Kernel kernel{json["name"].text()};
    if (const auto name = json.find("float_output"))
        kernel.floatOutput = name->text();
    if (const auto names = json.find("unless_attributes"))
        kernel.unlessAttributes = names->texts();
    if (const auto opset = json.find("last_opset"))
        kernel.lastOpset = opset->integer();
    if (const auto range = json.find("output_range"))
        kernel.outputRange = range->range();
    return kernel;
}

std::vector<ElementType> readTypes(const JsonReader& json, int fewestBits, int mostBits)
{
    std::vector<ElementType> types;
    for (const JsonReader& item : json.items()) {
        const ElementType type = item.parsed(parseElementType);
        if (!isInteger(type) || bitsOf(type) < fewestBits || bitsOf(type) > mostBits)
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

IntegerSupport readSupport(const JsonReader& json, int bits)
{
    json.allowOnly(
        {"activations", "weights", "int8_weight_limit", "depthwise_is_unlimited", "every_operator", "kernels"});
    IntegerSupport support{readTypes(json["activations"], bits, bits), readTypes(json["weights"], 8, 16)};
    if (const auto limit = json.find("int8_weight_limit")) {
        if (limit->integer() < 1 || limit->integer() > 127)
            limit->fail(phrase("expected a number from 1 to 127"));
        support.int8WeightLimit = limit->integer();
    }
    support.depthwiseIsUnlimited = flagIn(json, "depthwise_is_unlimited");
    support.everyOperator = flagIn(json, "every_operator");
    const JsonReader kernels = json["kernels"];
    const std::vector<std::string> known = quantizableOperators();
    for (const std::string& op : kernels.keys()) {
        if (std::ranges::find(known, op) == known.end())
            kernels.fail(phrase("'{}' is not an operator that can be quantized. Nearest: {}", op,
                                joined(nearestNames(op, known))));
        support.kernels[op] = readKernel(kernels[op]);
    }
    return support;
}

} // namespace

bool Target::offers(Precision precision) const
{
    if (isInteger(precision))
        return integers.contains(precision);
    return precision == Precision::Float32 || hasFloat16;
}

const Kernel* Target::kernelFor(const Node& node, Precision precision, std::int64_t opset) const
{
    if (!node.domain.empty() || !integers.contains(precision) || !integers.at(precision).kernels.contains(node.op))
        return nullptr;
    const Kernel& kernel = integers.at(precision).kernels.at(node.op);
    const auto has = [&](const std::string& attribute) { return node.findAttribute(attribute) != nullptr; };
    return opset > kernel.lastOpset.value_or(opset) || std::ranges::any_of(kernel.unlessAttributes, has) ? nullptr
                                                                                                         : &kernel;
}

Target parseTarget(std::string_view json)
{
    const JsonReader root = JsonReader::parse(json);
    root.requireFormat("quantscope-target", 1);
    root.allowOnly({"format", "version", "name", "title", "float16", "fuses_float_nodes", "int8", "int16"});
    Target target{root["name"].text(), root["title"].text(), flagIn(root, "float16"),
                  flagIn(root, "fuses_float_nodes")};
    target.integers[Precision::Int8] = readSupport(root["int8"], 8);
    if (const auto support = root.find("int16"))
        target.integers[Precision::Int16] = readSupport(*support, 16);
    return target;
}

bool isTargetFile(const std::string& nameOrPath)
{
    const Path path = pathFromUtf8(nameOrPath);
    return path.has_extension() || path.has_parent_path();
}

Target loadTarget(const std::string& nameOrPath)
{
    if (isTargetFile(nameOrPath))
        return concerning(nameOrPath, [&] { return parseTarget(readFile(pathFromUtf8(nameOrPath))); });
    std::vector<std::string> names;
    for (const Target& target : builtInTargets()) {
        if (target.name == nameOrPath)
            return target;
        names.push_back(target.name);
    }
    throw Error("There is no target named '{}'. Use {}, or the path of a target file", nameOrPath, joined(names));
}

} // namespace quantscope
