#include "core/target/target.h"

#include "core/base/files.h"
#include "core/numeric/scheme.h"
#include "core/target/built_in_targets.h"
#include "core/target/operators.h"

#include <algorithm>
#include <mutex>

namespace quantscope {
namespace {

/// Each edit of a recipe loads its target, so a chip's file is parsed only once.
Target builtInTargetFor(std::size_t index, const std::string& chip)
{
    static std::mutex mutex;
    static std::map<std::pair<std::size_t, std::string>, Target> parsed;
    const std::scoped_lock lock(mutex);
    if (!parsed.contains({index, chip}))
        parsed.emplace(std::pair(index, chip), parseTarget(builtInTargetFiles()[index], chip));
    return parsed.at({index, chip});
}

} // namespace

const Kernel* IntegerSupport::kernelFor(const Node& node, std::int64_t opset) const
{
    if (!node.domain.empty() || !kernels.contains(node.op))
        return nullptr;
    const Kernel& kernel = kernels.at(node.op);
    const auto has = [&](const std::string& name) {
        return node.findAttribute(name) && node.attribute<std::int64_t>(name, 1) != 0;
    };
    return opset > kernel.lastOpset.value_or(opset) || std::ranges::any_of(kernel.unlessAttributes, has) ? nullptr
                                                                                                         : &kernel;
}

const Kernel* IntegerSupport::kernelFor(const Graph& graph, const Node& node) const
{
    if (const auto special = specialKernels.find(node.op); special != specialKernels.end() && node.domain.empty()) {
        for (const Kernel& kernel : special->second) {
            if (!kernel.limits.breachBy(graph, node))
                return &kernel;
        }
    }
    const Kernel* kernel = kernelFor(node, graph.opset());
    return kernel && !kernel->limits.breachBy(graph, node) ? kernel : nullptr;
}

std::vector<ElementType> Target::activationTypes() const
{
    std::vector<ElementType> types;
    for (const Precision width : {Precision::Int8, Precision::Int16, Precision::Float8}) {
        if (const IntegerSupport* support = supportFor(width, Mode::Static))
            types.insert(types.end(), support->activations.begin(), support->activations.end());
    }
    return types;
}

const BackendOperator* Target::operatorOf(const Node& node) const
{
    const auto found = operators.find(node.op);
    return found == operators.end() ? nullptr : &found->second;
}

std::optional<std::size_t> Target::highestRankOf(const std::string& op) const
{
    const auto found = operators.find(op);
    const std::optional<Range> ranks = found == operators.end() ? std::nullopt : found->second.limits.ranks;
    return ranks ? std::optional(static_cast<std::size_t>(ranks->high)) : highestRank;
}

std::optional<Message> Target::refusalOf(const Graph& graph, const Node& node) const
{
    if (operators.empty())
        return std::nullopt;
    const BackendOperator* known = operatorOf(node);
    if (!known)
        return Message("{} has no {}.", title, node.op);

    std::optional<Message> cause = known->limits.breachBy(graph, node);
    if (meetsAny(known->exceptions, graph, node))
        cause = Message("of this combination of attributes");
    for (const std::vector<ValueId>* tensors : {&node.inputs, &node.outputs}) {
        for (const ValueId id : *tensors) {
            const std::size_t rank = id ? graph[id].shape.value_or(Shape()).size() : 0;
            if (rank > highestRank.value_or(rank))
                cause = Message("it takes no tensor with {} axes", rank);
            else if (id && graph[id].type == ElementType::Float64)
                cause = Message("it takes no float64");
        }
    }
    if (!cause)
        return std::nullopt;
    return Message("{} does not run this {}, because {}.", title, node.op, *cause);
}

const IntegerSupport* Target::supportFor(Precision precision, Mode mode) const
{
    if (mode == Mode::Static)
        return integers.contains(precision) ? &integers.at(precision) : nullptr;
    return precision == Precision::Int8 && modes.contains(mode) ? &modes.at(mode) : nullptr;
}

bool Target::offers(Precision precision, Mode mode) const
{
    if (isQuantized(precision))
        return supportFor(precision, mode) != nullptr;
    return precision == Precision::Float32 ? !isIntegerOnly : hasFloat16;
}

const Kernel* Target::kernelFor(const Graph& graph, const Node& node, Precision precision, Mode mode) const
{
    const IntegerSupport* support = supportFor(precision, mode);
    return support && !refusalOf(graph, node) ? support->kernelFor(graph, node) : nullptr;
}

const Kernel* Target::kernelFor(const Node& node, Precision precision, Mode mode, std::int64_t opset) const
{
    const IntegerSupport* support = supportFor(precision, mode);
    return support ? support->kernelFor(node, opset) : nullptr;
}

bool isTargetFile(const std::string& nameOrPath)
{
    const Path path = pathFromUtf8(nameOrPath);
    return path.has_extension() || path.has_parent_path();
}

std::string canonicalTargetName(const std::string& nameOrPath)
{
    static const std::map<std::string, std::string> aliases{
        {"cpu", "ort-cpu"}, {"onnxruntime", "ort-cpu"}, {"ort", "ort-cpu"},  {"htp", "qnn-htp"},
        {"qnn", "qnn-htp"}, {"qualcomm", "qnn-htp"},    {"trt", "tensorrt"}, {"ov", "openvino"}};
    std::string name = lowerCase(trimmed(nameOrPath));
    std::ranges::replace(name, '_', '-');
    if (aliases.contains(name))
        return aliases.at(name);
    return std::ranges::count(builtInTargets(), name, &Target::name) > 0 ? name : nameOrPath;
}

std::string canonicalChipName(std::string_view name)
{
    std::string word = lowerCase(trimmed(name));
    word.erase(0, word.find_last_of(' ') + 1);
    return numberFrom<unsigned>(word) ? 'v' + word : word;
}

Target loadTarget(const std::string& nameOrPath)
{
    return loadTarget(nameOrPath, {});
}

Target loadTarget(const std::string& nameOrPath, const std::string& chip)
{
    if (isTargetFile(nameOrPath))
        return concerning(nameOrPath, [&] { return parseTarget(readTextFile(pathFromUtf8(nameOrPath)), chip); });
    std::vector<std::string> names;
    for (const Target& target : builtInTargets()) {
        if (target.name == canonicalTargetName(nameOrPath))
            return chip.empty() ? target : builtInTargetFor(names.size(), chip);
        names.push_back(target.name);
    }
    throw Error("There is no target named '{}'. Use {}, or the path of a target file", nameOrPath, joined(names));
}

const std::vector<Target>& builtInTargets()
{
    static const std::vector<Target> targets = [] {
        std::vector<Target> parsed;
        for (const std::string_view file : builtInTargetFiles())
            parsed.push_back(parseTarget(file));
        return parsed;
    }();
    return targets;
}

} // namespace quantscope
