#pragma once

#include "core/base/range.h"
#include "core/graph/graph.h"
#include "core/recipe/precision.h"

namespace quantscope {

/// An integer kernel that replaces one operator together with the DQ and Q around it.
struct Kernel {
    std::string name{};
    /// The kernel that runs if no Q follows. Empty if a Q must follow.
    std::string floatOutput{};
    /// The kernel is wrong or missing for a node with any of these attributes.
    std::vector<std::string> unlessAttributes{};
    std::optional<std::int64_t> lastOpset{};
    /// The range that the kernel demands of its output.
    std::optional<Range> outputRange{};
};

/// What a target offers at one integer width.
struct IntegerSupport {
    /// The first of each is the default.
    std::vector<ElementType> activations{};
    std::vector<ElementType> weights{};
    /// The largest magnitude of an int8 weight with which the kernels cannot saturate.
    std::optional<std::int64_t> int8WeightLimit{};
    bool depthwiseIsUnlimited = false;
    /// Quantize operators by default even where there is no kernel for them.
    bool everyOperator = false;
    std::map<std::string, Kernel> kernels{};
};

/// What a runtime accepts and fuses. docs/targets.md describes the file.
struct Target {
    std::string name{};
    std::string title{};
    bool hasFloat16 = false;
    /// The runtime makes an integer kernel of whatever stands between a DQ and a Q.
    bool fusesFloatNodes = false;
    std::map<Precision, IntegerSupport> integers{};

    bool offers(Precision precision) const;

    /// Null if the node has none at this precision.
    const Kernel* kernelFor(const Node& node, Precision precision, std::int64_t opset) const;
};

Target parseTarget(std::string_view json);

/// Whether `nameOrPath` is spelled like a path, and not like a built-in target's name.
bool isTargetFile(const std::string& nameOrPath);
Target loadTarget(const std::string& nameOrPath);
const std::vector<Target>& builtInTargets();

} // namespace quantscope
