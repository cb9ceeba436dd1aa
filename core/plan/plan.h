#pragma once

#include "core/numeric/conditioning.h"
#include "core/numeric/scheme.h"
#include "core/plan/codes.h"
#include "core/recipe/recipe.h"
#include "core/target/operators.h"
#include "core/target/target.h"
#include "core/tidy/model.h"

namespace quantscope {

using QuantizerId = Id<struct QuantizerTag>;

/// Why a node has its precision. explain.h has a message for each.
enum class Reason {
    // It has the precision that was wanted.
    Default,
    Marked,
    Overridden,
    FollowsInput,
    // It stays float by default. A mark is honoured, if the target allows that.
    NoKernel,
    FloatInput,
    AfterLastLayer,
    SlowKernel,
    SmallTable,
    Protected,
    // It cannot have another precision, or not this one.
    NotFloat32,
    NotData,
    UnknownOperator,
    NoWeights,
    NotCalibrated,
    ControlFlow,
    UnusableBias,
    ExtremeConstant,
    ModelObstacle,
    // Source nodes only.
    Constant,
    Removed,
    // It cannot be quantized either.
    FallsBack,
    UnevenBlocks,
};

/// A stable name for programs, such as "no_kernel".
Code codeOf(Reason reason);

/// One way to quantize a tensor: a Q and a DQ, or for a constant, stored integers and a DQ.
struct Quantizer {
    enum class Role { Activation, Constant, Weight, Bias };

    Role role = Role::Activation;
    ValueId value{};
    ElementType type = ElementType::UInt8;

    /// Activations and constants: the tensor whose values give the range. Equal ones get equal parameters.
    ValueId rangeOf{};
    /// The range may not leave these bounds, because it replaces a Relu or Clip.
    std::optional<Range> bounds{};
    /// The range to use whatever the data, because the kernel demands it or the user set it.
    std::optional<Range> fixedRange{};
    bool isUserRange = false;

    /// Weights and biases: the channel axis, if there is one scale per channel.
    std::optional<std::int64_t> axis{};
    /// Weights: above 0, one scale serves this many positions along the axis.
    std::int64_t blockSize = 0;
    bool isSymmetric = false;
    /// Saturation-safe weights: the kernel's sums, which must not saturate.
    std::optional<SumOrder> guardedSums{};
    /// Weights: those with the same one hold the same numbers, and get the same integers.
    QuantizerId tiedTo{};
    /// The user's override of the tensor, or of the one whose range it shares.
    std::optional<TensorOverride> given{};
    /// Biases: the scale is the product of these two's.
    QuantizerId input{};
    QuantizerId weight{};
    /// A node reads it in float16, and so its scales are float16 too.
    bool hasHalfScale = false;
    /// It rounds an operand of a conditioned layer, and so not the tensor as the float model has it.
    Conditioned conditioned{};
    /// Weights in blocks: the file stores the scales as float16.
    bool hasCompactScales = false;
    /// Symmetric int16 weights: each integer has to be the sum of two signed bytes, of which one counts 256 times.
    bool isSplitIntoBytes = false;

    NumberFormat format() const;
    bool isSaturationSafe() const { return guardedSums.has_value(); }
    /// The nearest range that holds zero and stays within the bounds.
    Range usableRange(Range wanted) const;
    bool needsCalibration() const { return format().range == RangeSource::Calibration; }
    /// Q and DQ take FP8 and float16 scales from the same opset on.
    bool needsFloat8Opset() const { return hasHalfScale || !isInteger(type); }
};

/// How a node receives one input.
struct InputEdge {
    /// Through this quantizer's DQ. Without one, the node reads a tensor that was never quantized.
    QuantizerId quantizer{};
    /// Rounded to uint8 with a range that is measured as the model runs.
    bool isDynamic = false;
    /// Converted to float16.
    bool isHalf = false;
    /// Through a fusion barrier, so that the runtime does not fuse the node with the DQ.
    bool isGuarded = false;
    /// Multiplied by 2 to this power, so that the node's result fits float16.
    int shift = 0;

    bool hasFusionBarrier() const { return isGuarded; }
    /// The floats that reach the node, behind any DQ.
    NumberFormat floatFormat() const { return isHalf ? NumberFormat::float16() : NumberFormat::float32(); }
};

/// What becomes of one node. scheme() says what it computes with.
struct NodePlan {
    /// The name of its scheme, as a rule would ask for it. This says nothing about the width of its weights.
    Precision precision = Precision::Float32;
    Reason reason = Reason::Default;
    /// The rule that applies, whether or not it could be honoured.
    std::optional<std::size_t> rule{};
    /// The automatic rule that decides it, if the reason is Protected.
    Protection protection = Protection::Mask;
    /// The integer kernel that runs it. Empty if it computes in float, even between DQ and Q.
    std::string kernel{};
    /// For a Relu or Clip: the node whose output range replaces it.
    NodeId foldedInto{};
    /// One for each input.
    std::vector<InputEdge> feeds{};
    /// The mode whose kernel serves it, and the types that it computes with. Float32 stands for none.
    Mode mode = Mode::Static;
    ElementType activations = ElementType::Float32;
    ElementType weights = ElementType::Float32;
    /// `kernelObstacle` in the language in which the plan was made.
    std::string obstacle{};
    /// Why an override or a block size costs it the kernel that it would have.
    std::optional<Diagnostic> kernelObstacle{};

    /// With `activations` and `weights`, these hold the scheme.
    bool hasSymmetricActivations = false;
    bool hasSymmetricWeights = false;
    Granularity weightGranularity = Granularity::PerTensor;
    std::int64_t weightBlockSize = 0;
    /// No kernel serves it, so it computes in float, on weights that the file holds as integers to be small. Its mode
    /// is then WeightOnly, whatever the plan's is.
    bool storesWeightsOnly = false;
    /// It is quantized, and the floats around its Q and DQ are float16.
    bool hasHalfSurroundings = false;
    /// Why the target's backend leaves it to the CPU, if it does.
    std::optional<Message> fallback{};
    /// How its operands are prepared for rounding. Null for most nodes.
    std::shared_ptr<const Conditioning> conditioning{};

    Scheme scheme() const;
    void setActivations(const NumberFormat& format);
    void setWeights(const NumberFormat& format);
    /// Takes the node's kernel away, and records why.
    void loseKernel(Diagnostic why);

    bool isQuantized() const { return quantscope::isQuantized(precision); }
    /// It reads and writes tensors with calibrated ranges.
    bool isStatic() const { return isQuantized() && mode == Mode::Static; }
    /// A rule keeps it in float32 or float16.
    bool isMarkedFloat() const { return reason == Reason::Marked && !isQuantized(); }
};

struct ValuePlan {
    /// The output quantizer, which belongs to a quantized producer. All consumers get the tensor through it.
    QuantizerId produced{};
    /// The input quantizers that consumers need besides. Those of a conditioned input are only in their layers' feeds.
    std::vector<QuantizerId> others{};
    /// Produced in float16.
    bool isHalf = false;
    /// A fusion barrier follows the producer, so that the runtime does not fuse it with what comes next.
    bool isGuarded = false;
    /// It would overflow float16, so the model holds it divided by 2 to this power.
    int halfExponent = 0;
    /// What its producer computes is multiplied by 2 to this power, to arrive at that.
    int shift = 0;
    /// Its range ends just below the scores that count, and an attention mask saturates there.
    bool cutsOffMask = false;

    bool hasFusionBarrier() const { return isGuarded; }
    /// The floats that the producer computes, before any Q.
    NumberFormat floatFormat() const { return isHalf ? NumberFormat::float16() : NumberFormat::float32(); }
    /// The quantizer that stands for the tensor in reports.
    QuantizerId primary() const { return produced || others.empty() ? produced : others.front(); }
};

struct RuleReport {
    /// Source nodes that the selector matches.
    std::vector<NodeId> matches{};
    /// How many of them no later rule overrides.
    std::size_t governed = 0;
    /// `diagnostic` in the language in which the plan was made.
    std::string problem{};
    /// The problem stops the model from being written.
    bool isFatal = false;
    /// What went wrong. Nothing if the rule applies in full.
    std::optional<Diagnostic> diagnostic{};
};

/// Nodes that integers would harm. The user's rules win over it.
struct AutomaticRule {
    Protection kind = Protection::Mask;
    /// Of the tidied graph, in its order.
    std::vector<NodeId> nodes{};
    Precision precision = Precision::Float32;
    bool isEnabled = true;
};

/// Where each Q and DQ goes, and why. Ids are those of Model::tidied().
struct Plan {
    Target target{};
    Mode mode = Mode::Static;
    Form form = Form::Qdq;
    /// The precision of nodes without a mark.
    Precision defaultPrecision = Precision::Int8;
    IdVector<NodeId, NodePlan> nodes{};
    IdVector<ValueId, ValuePlan> values{};
    IdVector<QuantizerId, Quantizer> quantizers{};
    std::vector<RuleReport> rules{};
    /// Those that are switched off are listed too.
    std::vector<AutomaticRule> automatic{};
    /// `diagnostics` in the language in which the plan was made.
    std::vector<std::string> errors{};
    std::vector<std::string> warnings{};
    /// The errors and warnings, those of the rules included. codes.h has their codes.
    std::vector<Diagnostic> diagnostics{};
    /// What is not quantized computes in float16.
    bool hasHalfRemainder = false;
    /// The newest opset that the written model may have.
    std::optional<std::int64_t> lastOpset{};
    /// It needs no calibration, but there are samples, and its weights are coarse enough to gain from them.
    bool gainsFromSamples = false;

    /// Adds a diagnostic, and its wording to `errors` or `warnings`.
    void report(Diagnostic diagnostic);
    void warn(Code code, Message message) { report({code, std::move(message), Severity::Warning}); }
    void refuse(Code code, Message message) { report({code, std::move(message), Severity::Error}); }
    bool has(Code code) const;
    bool hasErrors() const { return !errors.empty(); }
    std::vector<Diagnostic> diagnosticsOf(Severity severity) const;

    /// The format that a tensor is last rounded to on its way into a node.
    NumberFormat formatOf(const InputEdge& edge) const;
    /// The format that stands for a tensor in reports.
    NumberFormat formatOf(ValueId value) const;

    /// Fails with the errors, if there are any.
    void requireUsable() const;
    bool needsCalibration() const;
    /// Whether a layer measures a scale for each token as the model runs.
    bool scalesTokens() const;
};

using Conditionings = std::map<NodeId, std::shared_ptr<const Conditioning>>;

/// What running the model has shown, by the ids of the tidied graph.
struct CalibrationSummary {
    explicit CalibrationSummary(std::size_t valueCount)
        : extremes(valueCount), smallest(valueCount, 0), lowestUnmasked(valueCount, 0)
    {
    }

    /// The minimum and maximum of each activation. Nothing if it never held a value.
    IdVector<ValueId, std::optional<Range>> extremes;
    /// The magnitude that only one value in a thousand falls below.
    IdVector<ValueId, double> smallest;
    /// The sensitive layers: the few nodes that were measured to cause most of the error.
    std::vector<NodeId> fragile;
    /// The minimum of the values that no attention mask has lowered.
    IdVector<ValueId, double> lowestUnmasked;
    /// For the matrix products that were measured to need one.
    Conditionings conditionings;
    /// GPTQ chooses a zero point for each block of a 4-bit matrix.
    bool fitsZeroPoints = false;

    /// The largest magnitude, or 0.
    double absMaxOf(ValueId id) const
    {
        const Range range = extremes[id].value_or(Range());
        return std::max(-range.low, range.high);
    }
    /// Deprecated: use absMaxOf().
    double reachOf(ValueId id) const { return absMaxOf(id); }
};

/// A pure function that needs no data. What cannot be honoured goes into errors and warnings; it does not throw.
/// A summary can only widen nodes, to float or to saferPrecision(): those that no sample reached, and those that the
/// values endanger.
Plan makePlan(const Model& model, const Recipe& recipe, const Target& target,
              const CalibrationSummary* summary = nullptr);
/// For the target that the recipe names. One that cannot be loaded is an error in a plan for the default target.
Plan makePlan(const Model& model, const Recipe& recipe, const CalibrationSummary* summary = nullptr);

/// For use without samples. If overrides give most layers their ranges, the nodes that still lack one stay float, as
/// in the float fallback of Qualcomm's tools. Otherwise this is `plan` itself.
Plan withoutCalibration(const Model& model, const Recipe& recipe, Plan plan);

/// A Concat of tensors whose ranges differ so much that 8 bits leave the narrowest a few steps at most.
bool joinsMixedRanges(const Node& node, const CalibrationSummary& summary);

/// The input of a Log, Div or the like at which small values become large ones. None for other nodes.
ValueId singularInputOf(const Graph& graph, const Node& node);

/// What a node that suffers at 8 bits should get: float32, or 16 bits where the target has no real float32.
Precision saferPrecision(const Target& target);

/// Whether the target could run the node with conditioned operands, at its planned precision.
bool canBeConditioned(const Graph& graph, const Plan& plan, NodeId id);

/// Whether the target computes the node's floats in float16, be it by a mark or of its own accord.
bool computesInHalf(const Plan& plan, NodeId id);

/// The Relu or Clip that reads this tensor and is folded into its producer, if there is one.
NodeId absorbedClampOf(const Graph& graph, const Plan& plan, ValueId value);

} // namespace quantscope
