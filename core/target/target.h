#pragma once

#include "core/base/range.h"
#include "core/graph/graph.h"
#include "core/numeric/mode.h"
#include "core/numeric/precision.h"
#include "core/target/node_limits.h"

namespace quantscope {

enum class PerChannel { Always, OnRequest, Never };

/// An integer kernel that replaces one operator together with the DQ and Q around it.
struct Kernel {
    std::string name{};
    /// The kernel that runs if no Q follows. Empty if a Q must follow.
    std::string floatOutput{};
    /// The kernel is wrong or missing for a node with any of these attributes.
    std::vector<std::string> unlessAttributes{};
    std::optional<std::int64_t> lastOpset{};
    /// The range that the kernel demands of its output, by the output's type.
    std::map<ElementType, Range> outputRanges{};
    /// The weight types that it takes, the default first.
    std::vector<ElementType> weights{};
    PerChannel perChannel = PerChannel::Always;
    std::vector<std::int64_t> blockSizes{};
    /// The type that a second input must have if it is not a constant.
    std::optional<ElementType> computedWeight{};
    /// It is no layer, but takes its second input as a weight and its third as a bias.
    bool isWeighted = false;
    /// With int8 weights it can saturate on some CPUs.
    bool saturates = false;
    /// It is slower than float, so only a mark asks for it.
    bool needsMark = false;
    /// A dynamic kernel that static quantization uses too, having none of its own.
    bool servesStatic = false;
    /// The activation types that it takes, the one to fall back on first. Empty if it takes all of the target's.
    std::vector<ElementType> activations{};
    /// Weights of these types need one scale, and weights of those one for each channel.
    std::vector<ElementType> perTensorWeights{};
    std::vector<ElementType> perChannelWeights{};
    /// Its blocks have to divide the depth, and its packed rows have to fill whole bytes.
    bool needsWholeBlocks = false;
    /// The runtime converts a computed second input to `computedWeight` itself, if the file does not.
    bool convertsComputedWeight = false;
    /// It serves only the nodes within these.
    NodeLimits limits{};
};

/// What a target offers at one integer width, or in one of the other modes.
struct IntegerSupport {
    /// The first of each is the default.
    std::vector<ElementType> activations{};
    std::vector<ElementType> weights{};
    /// Quantize operators by default even where there is no kernel for them.
    bool everyOperator = false;
    std::map<std::string, Kernel> kernels{};

    /// Quantize each operator that has a kernel and lies before a layer, whether or not that saves a conversion.
    bool everyKernelBeforeLayers = false;
    /// By operator: kernels for some of its nodes, which come before the one in `kernels`.
    std::map<std::string, std::vector<Kernel>> specialKernels{};

    /// Null if the node has none.
    const Kernel* kernelFor(const Graph& graph, const Node& node) const;
    /// The same without a graph, and so without regard to the kernels' limits.
    const Kernel* kernelFor(const Node& node, std::int64_t opset) const;
};

/// An operator that a backend runs itself, in integers or in float.
struct BackendOperator {
    NodeLimits limits{};
    /// It leaves a node that is within one of these to the CPU too.
    std::vector<NodeLimits> exceptions{};
    /// It takes a node that is within one of these, and gives wrong results.
    std::vector<NodeLimits> faults{};
    /// In float16, it multiplies by the rounded reciprocal of its second input.
    bool dividesByReciprocal = false;
    /// In float16, a layer before it takes it over as a coarse table, unless a guard lies between the two.
    bool isCoarseBehindLayer = false;
    /// It is less exact than float16 would allow, in a way that cannot be simulated.
    bool isCoarse = false;
    /// As `faults`, but only while the node is float.
    std::vector<NodeLimits> floatFaults{};
    /// The backend merges it into a Concat that reads it, and then clips wrongly, unless the two have one grid.
    bool needsGridOfConcat = false;
    /// In 16 bits, the backend merges x · f(x) into a kernel that is wrong for some heights, unless a guard follows f.
    bool needsGuardAsGate = false;
};

/// The ways in which a model is rewritten for a target, before it is quantized.
enum class Rewrite { Gelu, LayerNorm, RmsNorm, Masks, Softplus, Clip, GroupNorm, Ranks, HardSigmoid };

inline constexpr auto rewriteNames = std::to_array<Named<Rewrite>>({
    {Rewrite::Gelu, "gelu"},
    {Rewrite::LayerNorm, "layer_norm"},
    {Rewrite::RmsNorm, "rms_norm"},
    {Rewrite::Masks, "masks"},
    {Rewrite::Softplus, "softplus"},
    {Rewrite::Clip, "clip"},
    {Rewrite::GroupNorm, "group_norm"},
    {Rewrite::Ranks, "ranks"},
    {Rewrite::HardSigmoid, "hard_sigmoid"},
});

/// What a runtime accepts and fuses. docs/targets.md describes the file.
struct Target {
    std::string name{};
    std::string title{};
    bool hasFloat16 = false;
    bool runsFloat32AsFloat16 = false;
    /// It is the runtime that this program holds, so what it executes is measured, not predicted.
    bool runsHere = false;
    /// It takes the integer operators themselves.
    bool hasOperatorForm = false;
    /// The runtime makes an integer kernel of whatever stands between a DQ and a Q, unless this operator hides one.
    std::string guard{};
    /// Integers without a kernel are an error, and not a float computation on rounded values.
    bool needsKernels = false;
    /// A kernel needs a DQ on its inputs, and no Q on its output.
    bool quantizesInputsOnly = false;
    bool isSymmetric = false;
    bool hasFloatBias = false;
    bool needsFixedShapes = false;
    /// int8 activations need signed weights, and a Q of their own for each reader.
    bool hasFragileInt8 = false;
    /// Its kernels take 4-bit weights only behind a Cast to 8 bits.
    bool widensInt4 = false;
    std::map<Precision, IntegerSupport> integers{};
    /// Of the modes other than static.
    std::map<Mode, IntegerSupport> modes{};
    /// Of the text that it was read from.
    std::string digest{};

    /// The chip that it describes, and all that its file knows. Both are empty for a target without chips.
    std::string chip{};
    std::vector<std::string> chips{};
    /// The execution provider of ONNX Runtime that runs its files, if there is one, and what that needs to be told.
    std::string provider{};
    std::map<std::string, std::string> providerOptions{};
    /// By type: all that the backend runs. Other nodes fall back to the CPU. Empty if nothing ever does.
    std::map<std::string, BackendOperator> operators{};
    std::optional<std::size_t> highestRank{};
    std::set<Rewrite> rewrites{};
    /// The backend cannot compile a float node.
    bool isIntegerOnly = false;
    /// Signed activations need signed weights.
    bool matchesSigns = false;
    /// Q and DQ take float16, so all around them can be float16 too.
    bool hasHalfRemainder = false;
    /// The backend converts wrongly between int16 and uint16, so a model gets only one of them.
    bool hasOneSignAt16Bits = false;
    /// The backend's own rounding, which is not simulated, can keep a result from getting better than this.
    std::optional<double> predictsUpToDb{};
    /// Float nodes are cheap beside its integer kernels, so matrix products may be conditioned, and attention stays
    /// float.
    bool conditionsLayers = false;
    /// Its kernels take an int16 weight as two signed bytes, and drop the low 16 bits of the sums with such weights.
    bool splitsWideWeights = false;

    /// "Qualcomm HTP v73".
    std::string fullTitle() const { return chip.empty() ? title : title + ' ' + chip; }
    /// "qnn-htp v73".
    std::string nameWithChip() const { return chip.empty() ? name : name + ' ' + chip; }
    /// Of all widths, the default one first.
    std::vector<ElementType> activationTypes() const;
    /// Null if the backend lacks the operator, or the target lists none.
    const BackendOperator* operatorOf(const Node& node) const;
    /// The most axes that the backend takes for this type of operator. Absent if there is no limit.
    std::optional<std::size_t> highestRankOf(const std::string& op) const;
    /// Why the backend leaves the node to the CPU, as a sentence. It takes the node's shapes to be fixed.
    std::optional<Message> refusalOf(const Graph& graph, const Node& node) const;

    /// Null if there is none.
    const IntegerSupport* supportFor(Precision precision, Mode mode) const;
    bool offers(Precision precision, Mode mode) const;
    const Kernel* kernelFor(const Graph& graph, const Node& node, Precision precision, Mode mode) const;
    /// The same without a graph, and so without regard to any limits.
    const Kernel* kernelFor(const Node& node, Precision precision, Mode mode, std::int64_t opset) const;
};

Target parseTarget(std::string_view json);
/// For one of the file's chips. An empty name stands for its default one.
Target parseTarget(std::string_view json, const std::string& chip);

/// Whether `nameOrPath` is spelled like a path, and not like a built-in target's name.
bool isTargetFile(const std::string& nameOrPath);
/// The built-in target that a person means by "TensorRT", "QNN" or "cpu". Any other text comes back as it is.
std::string canonicalTargetName(const std::string& nameOrPath);
Target loadTarget(const std::string& nameOrPath);
Target loadTarget(const std::string& nameOrPath, const std::string& chip);
/// "v73" for "V73", "73" and "htp v73".
std::string canonicalChipName(std::string_view name);
const std::vector<Target>& builtInTargets();

} // namespace quantscope
