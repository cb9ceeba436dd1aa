#pragma once

// What is known about each operator, on any target. table.cpp has one row for each domain and type, and the rest of
// the program asks for a property in that row, never for the operator's name.

#include "core/graph/graph.h"

#include <limits>
#include <span>

namespace quantscope {

enum class Behaviour {
    /// Not an operator that Quantscope can give another precision.
    Opaque,
    /// A convolution or matrix product: data, weight and an optional bias.
    Layer,
    /// Computes new values, which need a range of their own.
    Arithmetic,
    /// Only moves, picks or blends values, so its result can share its input's scale and zero point.
    Rearranging,
    /// Relu or Clip, which a Q's own clamping can replace.
    Clamp,
    /// LSTM, GRU or RNN: data, two weights, and states.
    Recurrent,
};

/// How an operator's learnt operand is laid out.
enum class WeightKind {
    None,
    /// Output channels × input channels of a group × kernel.
    Convolution,
    /// Input channels × output channels of a group × kernel.
    TransposedConvolution,
    /// A matrix, or a stack of them, with the output channels last. There is no slot for a bias.
    Matrix,
    /// One matrix, which `transB` may transpose, and a slot for a bias.
    MatrixWithBias,
    /// Two weights, each directions × gates' channels × inputs.
    Recurrent,
    /// A table in the first slot, of which the second picks rows.
    Embedding,
    /// One gain for each channel.
    ChannelGain,
};

/// The four operations on two broadcast operands, which can be merged with a gain or a bias.
enum class Algebra { None, Sum, Difference, Product, Quotient };

/// What an operator does that computes no new values.
enum class Movement {
    None,
    Copy,
    /// A copy, except while training.
    CopyInInference,
    /// The same values in another type.
    Convert,
    /// The same values in the same order.
    Reshape,
    /// The same values with their axes in the order of `perm`.
    Permute,
    /// Its inputs, one after another along `axis`.
    Join,
    /// Parts of its input.
    Cut,
    /// Its input inside a border.
    Border,
};

/// When positive scales on the channels of the input come out as the same scales on the result.
enum class ScalePassage {
    Never,
    /// f(s·x) = s·f(x) for each element.
    Always,
    /// If all operands have the same scales.
    WithAllOperands,
    /// If the channels are on axis 1, since it mixes values along the later axes only.
    WithChannelsFirst,
    /// If the axes that it reduces lie behind the channels.
    WithLaterAxesReduced,
};

/// Where the channels of a result are.
enum class ResultAxis {
    AsInput,
    /// It moves axes about, so its input says nothing.
    Unknown,
    /// On axis 1.
    First,
    Last,
};

/// How an operator chooses items by their values, so that a small error can change which ones come out.
enum class Picking {
    None,
    /// Its second result lists the chosen indices along `axis`.
    Ranked,
    /// Its second input is a mask, and all results are chosen by it.
    Masked,
    /// Its result has a row for each chosen item.
    Rows,
    /// Its result has a column for each chosen item.
    Columns,
};

/// The groups that the canvas colours, as Netron has them.
enum class OpCategory {
    Other,
    Layer,
    Activation,
    Pool,
    Normalization,
    Transform,
    Reshaping,
    Splicing,
    Dropout,
    Resampling,
    Quantization,
    Attention,
};

/// A computation that a model may hold as one fused operator or written out in several. See blocks.h.
enum class BlockKind {
    LayerNorm,
    RmsNorm,
    /// A mean of squares that scales no data, such as a power or a loss.
    MeanSquare,
    Gelu,
    Silu,
    Attention,
    /// A convolution with the normalization and the activation behind it.
    Convolution,
    /// Data times a squashed function of other data.
    Gate,
    /// The sum of a tensor and of something that layers computed from it.
    Residual,
};

enum class Trait {
    /// Each element of the result depends on that element of the operands alone, and on no axis.
    ElementWise,
    /// Tidying computes it on constants. It is not random, and makes no large tensor out of a description of one.
    Foldable,
    /// Its result can have as many elements as the product of its inputs' counts.
    MultipliesSizes,
    /// It looks at the shape of its input, and at none of the values.
    IgnoresValues,
    /// Its result is the shape of its input.
    GivesShape,
    /// Its result holds the attribute `value` in every element.
    Fills,
    /// max(x, 0).
    Rectifies,
    /// Its result lies within [-1, 1], so in a product it is the gate and the other operand is the data.
    Squashes,
    /// It exponentiates and normalizes scores, so a very negative one is a mask.
    NormalizesScores,
    /// Its result is a probability distribution.
    GivesProbabilities,
    /// A sum or a mean along axes.
    Averages,
    /// Its second input is an exponent.
    Raises,
    /// Its second input holds positions in the first.
    SamplesAtCoordinates,
    /// Its attributes choose how it interpolates, and its scales stay float32 whatever it computes in.
    Interpolates,
    /// Its further results are part of its work, and not extras with types of their own.
    HasSeveralResults,
    /// Runtimes still take a weight behind it for a stored one.
    KeepsWeightStored,
    /// With one tensor as all its operands it is an exact copy, so it can serve as a guard.
    CanGuard,
    /// It turns floats into stored numbers or back, with a scale and a zero point behind its first input.
    ConvertsWithScale,
    /// It takes one range from its whole input as it runs, so a sample's result depends on the others in the batch.
    RangeSpansBatch,
    /// The kernel rounds an input to 8 bits inside, where no Q shows it.
    RoundsInside,
    /// ONNX Runtime fuses it between a DQ and a Q, although no target lists a kernel for it.
    OrtFusesUnlisted,
    /// ONNX Runtime's quantizer gives its result the scale of its input, unlike Quantscope.
    OrtQuantizerSharesScale,
    /// It is no layer, but ONNX Runtime fuses it again where its quantizer was told to exclude it.
    OrtFusesExcluded,
    /// It holds matrix products, and so counts among the layers, though it is not of that category.
    MultipliesMatrices,
    /// Its attribute `equation` names the axes of its operands.
    HasEquation,
    /// Its second input only gives the type that it converts the first one to.
    TakesTypeOfOperand,
    /// Its input is an angle.
    IsPeriodic,
    TakesLogarithm,
    /// It drops the sign or the phase of its input.
    TakesMagnitude,
    /// A fixed linear transform without stored weights, such as Fourier's.
    IsFixedTransform,
    /// Its result is the position of the largest value.
    PicksClass,
    /// log(1 + eˣ).
    IsSoftplus,
    /// x · tanh(softplus(x)).
    IsMish,
    /// clip(αx + β, 0, 1).
    IsHardSigmoid,
    /// x · clip(x / 6 + 1/2, 0, 1).
    IsHardSwish,
};

/// What a random operator draws.
enum class Noise { None, Normal, Uniform, Bernoulli, Multinomial };

/// Where an operator that is no layer by its behaviour takes learnt weights.
struct WeightSlots {
    /// A bit for each slot.
    std::uint32_t mask = 0;
    /// That of the output channels, or of the rows of a table. A negative one counts from the end.
    std::int64_t axis = 0;
    bool areTables = false;
};

/// An old form of an operator, whose meaning libonnx's converter would change.
struct LegacyForm {
    enum class Kind {
        None,
        /// No newer operator does the same.
        Irreplaceable,
        /// It works on its input flattened to a matrix at `axis`.
        OnFlattenedInput,
        /// Its gain and shift are for each group of channels.
        GainPerGroup,
    };

    Kind kind = Kind::None;
    /// The first opset with today's meaning.
    std::int64_t replacedIn = 0;
};

/// What an operator of a quantized model is, and where it takes its integers, scales and zero points.
struct IntegerSignature {
    enum class Role {
        /// It is not a sign of quantization.
        None,
        Quantize,
        Dequantize,
        /// It chooses a scale and a zero point as it runs, and gives them as further results.
        DynamicQuantize,
        /// Another toolkit's rounding, after which it computes in floats.
        FakeQuantize,
        /// A convolution, matrix product or recurrent layer on integers.
        Layer,
        /// Any other kernel on integers.
        Kernel,
    };

    enum class Layout {
        /// The operands, and from `firstParameterSlot` on all scales and zero points.
        OperandsFirst,
        /// Each operand with its scale and zero point, then those of the result, then a bias.
        Triples,
        /// As Triples, but the bias comes before the result's scale and zero point, which may be absent.
        TriplesWithBiasBeforeResult,
        /// The result's scale and zero point, then any number of triples.
        ResultThenTriples,
    };

    Role role = Role::None;
    Layout layout = Layout::OperandsFirst;
    std::optional<std::size_t> firstParameterSlot{};
    WeightKind weights = WeightKind::None;
    /// Of a kernel that multiplies 8-bit inputs by 8-bit weights.
    std::optional<std::size_t> weightSlot{};
    /// Absent where the kernel quantizes its input itself.
    std::optional<std::size_t> inputZeroPointSlot{};
    /// Of a dynamic kernel. One without a slot for the scale leaves that to a Mul behind it.
    std::optional<std::size_t> weightScaleSlot{};
    std::optional<std::size_t> weightZeroPointSlot{};
    /// Its weights are packed in blocks, with a scale for each.
    bool isPacked = false;
    /// It takes the scales too, and gives floats and not int32 sums.
    bool givesFloats = false;
    /// It must be told the model's opset in an attribute.
    bool needsOpset = false;

    /// It computes on integers, as opposed to converting to them or from them.
    bool isKernel() const { return role == Role::Layer || role == Role::Kernel; }
    bool hasTriples() const { return layout != Layout::OperandsFirst; }
};

/// One row of the table.
struct OpInfo {
    /// Empty for standard ONNX.
    std::string_view domain{};
    /// With a * at either end, it stands for a family of operators that have no row of their own.
    std::string_view type{};
    Behaviour behaviour = Behaviour::Opaque;
    /// Data comes first in every operator's inputs; the slots after these are parameters.
    std::size_t dataSlots = std::numeric_limits<std::size_t>::max();
    OpCategory category = OpCategory::Other;
    WeightKind weights = WeightKind::None;
    Algebra algebra = Algebra::None;
    Movement movement = Movement::None;
    ScalePassage scalePassage = ScalePassage::Never;
    ResultAxis resultAxis = ResultAxis::AsInput;
    Picking picking = Picking::None;
    /// Of a normalization that computes its own statistics: the axis that its gain and shift run along.
    std::optional<std::int64_t> gainAxis{};
    /// The input near whose zero the result grows without bound.
    std::optional<std::size_t> singularSlot{};
    /// The block that it is in one node.
    std::optional<BlockKind> fuses{};
    LegacyForm legacy{};
    IntegerSignature integer{};
    /// A bit for each Trait.
    std::uint64_t traits = 0;
    WeightSlots weightSlots{};
    Noise noise = Noise::None;
    /// The standard operator that does its main work. Tidying writes it out as that one.
    std::string_view plainType{};

    bool has(Trait trait) const { return (traits >> static_cast<unsigned>(trait) & 1U) != 0; }
};

std::span<const OpInfo> operatorTable();

/// The node's row, or a row of defaults if it has none. Runtimes and toolkits repeat the operators of quantized models
/// in domains of their own, so those match in any domain.
const OpInfo& infoOf(const Node& node);
/// Whatever the domain: for the name of a kernel, for what a runtime executes, and for colours.
const OpInfo& infoOfType(std::string_view type);

inline bool hasTrait(const Node& node, Trait trait)
{
    return infoOf(node).has(trait);
}

} // namespace quantscope
