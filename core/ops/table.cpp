// The table of operators. To add one, add its row: the type, and then in any order the properties that differ from the
// defaults in OpInfo.

#include "core/ops/domains.h"
#include "core/ops/op_info.h"

#include <algorithm>
#include <unordered_map>

namespace quantscope {
namespace {

struct Domain {
    std::string_view name;
};
struct DataSlots {
    std::size_t count;
};
struct GainAxis {
    std::int64_t axis;
};
struct SingularSlot {
    std::size_t slot;
};

struct PlainType {
    std::string_view type;
};

/// Puts each property into the column of its type.
struct RowWriter {
    OpInfo info;

    void set(Domain domain) { info.domain = domain.name; }
    void set(Behaviour behaviour) { info.behaviour = behaviour; }
    void set(DataSlots slots) { info.dataSlots = slots.count; }
    void set(OpCategory category) { info.category = category; }
    void set(WeightKind weights) { info.weights = weights; }
    void set(Algebra algebra) { info.algebra = algebra; }
    void set(Movement movement) { info.movement = movement; }
    void set(ScalePassage passage) { info.scalePassage = passage; }
    void set(ResultAxis axis) { info.resultAxis = axis; }
    void set(Picking picking) { info.picking = picking; }
    void set(GainAxis gain) { info.gainAxis = gain.axis; }
    void set(SingularSlot singular) { info.singularSlot = singular.slot; }
    void set(BlockKind kind) { info.fuses = kind; }
    void set(LegacyForm legacy) { info.legacy = legacy; }
    void set(const IntegerSignature& signature) { info.integer = signature; }
    void set(WeightSlots slots) { info.weightSlots = slots; }
    void set(Noise noise) { info.noise = noise; }
    void set(PlainType plain) { info.plainType = plain.type; }
    void set(Trait trait) { info.traits |= std::uint64_t{1} << static_cast<unsigned>(trait); }
};

template <class... Properties>
OpInfo row(std::string_view type, const Properties&... properties)
{
    RowWriter writer{{.type = type}};
    (writer.set(properties), ...);
    return writer.info;
}

constexpr Domain microsoft{runtimeDomain};
constexpr Domain qonnx{"qonnx.custom_op.general"};
constexpr DataSlots oneDataSlot{1};
constexpr Domain machineLearning{"ai.onnx.ml"};

constexpr WeightSlots weightsIn(std::initializer_list<unsigned> slots, std::int64_t axis)
{
    WeightSlots weights{.axis = axis};
    for (const unsigned slot : slots)
        weights.mask |= 1U << slot;
    return weights;
}

constexpr WeightSlots tablesIn(std::initializer_list<unsigned> slots)
{
    return {weightsIn(slots, 0).mask, 0, true};
}

std::vector<OpInfo> floatOperators()
{
    using enum Trait;
    return {
        // Layers
        row("Conv", Behaviour::Layer, OpCategory::Layer, WeightKind::Convolution, ResultAxis::First),
        row("ConvTranspose", Behaviour::Layer, OpCategory::Layer, WeightKind::TransposedConvolution, ResultAxis::First),
        row("DeformConv", OpCategory::Layer, weightsIn({1}, 0)),
        row("LinearClassifier", machineLearning, OpCategory::Layer),
        row("LinearRegressor", machineLearning, OpCategory::Layer),
        row("Gemm", Behaviour::Layer, OpCategory::Layer, WeightKind::MatrixWithBias, ResultAxis::Last),
        row("MatMul", Behaviour::Layer, OpCategory::Layer, WeightKind::Matrix, ResultAxis::Last),
        row("GRU", Behaviour::Recurrent, OpCategory::Layer, WeightKind::Recurrent, HasSeveralResults),
        row("LSTM", Behaviour::Recurrent, OpCategory::Layer, WeightKind::Recurrent, HasSeveralResults),
        row("RNN", Behaviour::Recurrent, OpCategory::Layer, WeightKind::Recurrent, HasSeveralResults),

        // Activations
        row("Celu", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise),
        row("Clip", Behaviour::Clamp, oneDataSlot, OpCategory::Activation, ElementWise),
        row("Elu", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise),
        row("Gelu", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, BlockKind::Gelu, ElementWise),
        row("HardSigmoid", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, Squashes,
            IsHardSigmoid),
        row("HardSwish", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, IsHardSwish),
        row("Hardmax", LegacyForm{LegacyForm::Kind::OnFlattenedInput, 13}),
        row("LeakyRelu", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ScalePassage::Always, ElementWise),
        row("LogSoftmax", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, NormalizesScores),
        row("Mish", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, IsMish),
        row("PRelu", Behaviour::Arithmetic, OpCategory::Activation, ScalePassage::Always),
        row("Relu", Behaviour::Clamp, oneDataSlot, OpCategory::Activation, ScalePassage::Always, ElementWise,
            Rectifies),
        row("Selu", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise),
        row("Sigmoid", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, Squashes,
            OrtFusesExcluded),
        row("Softmax", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, Squashes, NormalizesScores,
            GivesProbabilities, OrtFusesExcluded),
        row("Softplus", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, IsSoftplus),
        row("Softsign", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise),
        row("Tanh", Behaviour::Arithmetic, oneDataSlot, OpCategory::Activation, ElementWise, Squashes),

        // Arithmetic
        row("Abs", Behaviour::Arithmetic, oneDataSlot, ScalePassage::Always, ElementWise, TakesMagnitude),
        row("Add", Behaviour::Arithmetic, Algebra::Sum, ScalePassage::WithAllOperands, ElementWise, Foldable,
            MultipliesSizes, OrtFusesExcluded),
        row("Cos", Behaviour::Arithmetic, oneDataSlot, ElementWise, IsPeriodic),
        row("CumSum", Behaviour::Arithmetic, oneDataSlot),
        row("Div", Behaviour::Arithmetic, Algebra::Quotient, SingularSlot{1}, ElementWise, Foldable, MultipliesSizes),
        row("Einsum", Behaviour::Arithmetic, MultipliesMatrices, HasEquation),
        row("Erf", Behaviour::Arithmetic, oneDataSlot, ElementWise),
        row("Exp", Behaviour::Arithmetic, oneDataSlot, ElementWise),
        row("Log", Behaviour::Arithmetic, oneDataSlot, SingularSlot{0}, ElementWise, TakesLogarithm),
        row("Max", Behaviour::Arithmetic, ScalePassage::WithAllOperands, ElementWise, CanGuard),
        row("Mean", Behaviour::Arithmetic),
        row("Min", Behaviour::Arithmetic, ScalePassage::WithAllOperands, ElementWise),
        row("Mul", Behaviour::Arithmetic, Algebra::Product, ElementWise, Foldable, MultipliesSizes, OrtFusesExcluded),
        row("Neg", Behaviour::Arithmetic, oneDataSlot, ScalePassage::Always, ElementWise, Foldable),
        row("Pow", Behaviour::Arithmetic, oneDataSlot, ElementWise, Raises),
        row("Reciprocal", Behaviour::Arithmetic, oneDataSlot, SingularSlot{0}, Foldable),
        row("Sin", Behaviour::Arithmetic, oneDataSlot, ElementWise, IsPeriodic),
        row("Sqrt", Behaviour::Arithmetic, oneDataSlot, ElementWise, Foldable),
        row("Sub", Behaviour::Arithmetic, Algebra::Difference, ScalePassage::WithAllOperands, ElementWise, Foldable,
            MultipliesSizes),
        row("Sum", Behaviour::Arithmetic, ScalePassage::WithAllOperands, CanGuard),
        row("Tan", ElementWise, IsPeriodic),
        row("Where", Behaviour::Arithmetic, OrtFusesUnlisted),
        row("Atan", ElementWise),
        row("Ceil", ElementWise),
        row("Floor", ElementWise),
        row("Round", ElementWise),
        row("Sign", ElementWise),

        // Normalizations and attention
        row("BatchNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization,
            WeightKind::ChannelGain, ResultAxis::First),
        row("GroupNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization,
            LegacyForm{LegacyForm::Kind::GainPerGroup, 21}),
        row("InstanceNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization, GainAxis{1}),
        row("LayerNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization, ResultAxis::Last,
            GainAxis{-1}, BlockKind::LayerNorm),
        row("LpNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization),
        row("LRN", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization),
        row("RMSNormalization", Behaviour::Arithmetic, oneDataSlot, OpCategory::Normalization, ResultAxis::Last,
            GainAxis{-1}, BlockKind::RmsNorm),
        row("SimplifiedLayerNormalization", BlockKind::RmsNorm),
        row("Attention", OpCategory::Attention, BlockKind::Attention, MultipliesMatrices),

        // Pooling, reductions and resampling
        row("AveragePool", Behaviour::Arithmetic, oneDataSlot, OpCategory::Pool, ScalePassage::WithChannelsFirst,
            OrtQuantizerSharesScale),
        row("GlobalAveragePool", Behaviour::Arithmetic, oneDataSlot, OpCategory::Pool, ScalePassage::WithChannelsFirst),
        row("GlobalMaxPool", Behaviour::Rearranging, oneDataSlot, OpCategory::Pool, ScalePassage::WithChannelsFirst),
        row("LpPool", OpCategory::Pool),
        row("MaxPool", Behaviour::Rearranging, oneDataSlot, OpCategory::Pool, ScalePassage::WithChannelsFirst),
        row("RoiAlign", OpCategory::Pool),
        row("ReduceL1", Behaviour::Arithmetic, oneDataSlot, TakesMagnitude),
        row("ReduceL2", Behaviour::Arithmetic, oneDataSlot, TakesMagnitude),
        row("ReduceLogSumExp", Behaviour::Arithmetic, oneDataSlot),
        row("ReduceMax", Behaviour::Rearranging, oneDataSlot, ScalePassage::WithLaterAxesReduced),
        row("ReduceMean", Behaviour::Arithmetic, oneDataSlot, ScalePassage::WithLaterAxesReduced, Averages),
        row("ReduceMin", Behaviour::Rearranging, oneDataSlot),
        row("ReduceProd", Behaviour::Arithmetic, oneDataSlot),
        row("ReduceSum", Behaviour::Arithmetic, oneDataSlot, ScalePassage::WithLaterAxesReduced, Averages),
        row("ReduceSumSquare", Behaviour::Arithmetic, oneDataSlot, TakesMagnitude),
        row("GridSample", Behaviour::Arithmetic, OpCategory::Resampling, SamplesAtCoordinates),
        row("Resize", Behaviour::Rearranging, oneDataSlot, OpCategory::Resampling, ScalePassage::WithChannelsFirst,
            Interpolates),
        row("Upsample", OpCategory::Resampling),

        // Moving values
        row("Cast", Movement::Convert, Foldable, KeepsWeightStored),
        row("CastLike", PlainType{"Cast"}, TakesTypeOfOperand),
        row("Concat", Behaviour::Arithmetic, OpCategory::Splicing, Movement::Join, Foldable, OrtFusesExcluded),
        row("DepthToSpace", Behaviour::Rearranging, oneDataSlot),
        row("Dropout", OpCategory::Dropout, Movement::CopyInInference),
        row("Expand", Behaviour::Rearranging, oneDataSlot, OpCategory::Reshaping),
        row("Flatten", Behaviour::Rearranging, oneDataSlot, OpCategory::Reshaping, Movement::Reshape, Foldable),
        row("Gather", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform, WeightKind::Embedding, Foldable,
            MultipliesSizes),
        row("GatherElements", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform),
        row("GatherND", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform),
        row("Identity", Behaviour::Rearranging, oneDataSlot, Movement::Copy, KeepsWeightStored),
        row("Pad", Behaviour::Arithmetic, oneDataSlot, OpCategory::Splicing, Movement::Border, OrtQuantizerSharesScale),
        row("Reshape", Behaviour::Rearranging, oneDataSlot, OpCategory::Reshaping, Movement::Reshape,
            ResultAxis::Unknown, Foldable, KeepsWeightStored),
        row("ScatterElements", Behaviour::Arithmetic),
        row("ScatterND", Behaviour::Arithmetic),
        row("Slice", Behaviour::Rearranging, oneDataSlot, OpCategory::Splicing, Movement::Cut, Foldable),
        row("SpaceToDepth", Behaviour::Rearranging, oneDataSlot),
        row("Split", Behaviour::Rearranging, oneDataSlot, OpCategory::Splicing, Movement::Cut, Foldable,
            HasSeveralResults),
        row("Squeeze", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform, Movement::Reshape, Foldable),
        row("Tile", Behaviour::Rearranging, oneDataSlot, OpCategory::Reshaping),
        row("Transpose", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform, Movement::Permute,
            ResultAxis::Unknown, Foldable, KeepsWeightStored),
        row("Unsqueeze", Behaviour::Rearranging, oneDataSlot, OpCategory::Transform, Movement::Reshape, Foldable),

        // Signals
        row("DFT", oneDataSlot, IsFixedTransform),
        row("STFT", oneDataSlot, IsFixedTransform),

        // Random numbers
        row("Bernoulli", Noise::Bernoulli),
        row("Multinomial", Noise::Multinomial),
        row("RandomNormal", Noise::Normal),
        row("RandomNormalLike", Noise::Normal),
        row("RandomUniform", Noise::Uniform),
        row("RandomUniformLike", Noise::Uniform),

        // Picking by value
        row("Compress", Picking::Masked),
        row("NonMaxSuppression", DataSlots{2}, Picking::Rows),
        row("NonZero", Picking::Columns),
        row("ArgMax", PicksClass),
        row("TopK", Behaviour::Arithmetic, oneDataSlot, Picking::Ranked, HasSeveralResults, OrtQuantizerSharesScale),

        // Shapes and control
        row("ConstantOfShape", Fills),
        row("OneHot", DataSlots{0}),
        row("Range", DataSlots{0}),
        row("Scan", LegacyForm{LegacyForm::Kind::Irreplaceable, 9}),
        row("Shape", IgnoresValues, GivesShape),
        row("Size", IgnoresValues),

        // ONNX Runtime's fused operators
        row("Attention", microsoft, OpCategory::Attention, BlockKind::Attention, MultipliesMatrices,
            PlainType{"MatMul"}, weightsIn({1}, -1)),
        row("AttnLSTM", microsoft, OpCategory::Layer, weightsIn({1, 2}, 1)),
        row("DecoderAttention", microsoft, OpCategory::Attention, MultipliesMatrices, weightsIn({2, 3}, -1)),
        row("EmbedLayerNormalization", microsoft, tablesIn({2, 3, 4})),
        row("MoE", microsoft, OpCategory::Layer, weightsIn({2, 4, 6}, 1)),
        row("PackedAttention", microsoft, OpCategory::Attention, MultipliesMatrices, weightsIn({1}, -1)),
        row("BiasGelu", microsoft, BlockKind::Gelu),
        row("FastGelu", microsoft, BlockKind::Gelu),
        row("FusedConv", microsoft, OpCategory::Layer, BlockKind::Convolution, PlainType{"Conv"}, weightsIn({1}, 0)),
        row("FusedGemm", microsoft, OpCategory::Layer, PlainType{"Gemm"}, weightsIn({0, 1}, -1)),
        row("FusedMatMul", microsoft, OpCategory::Layer, PlainType{"MatMul"}, weightsIn({0, 1}, -1)),
        row("Gelu", microsoft, OpCategory::Activation, BlockKind::Gelu),
        row("GroupQueryAttention", microsoft, BlockKind::Attention, MultipliesMatrices),
        row("MultiHeadAttention", microsoft, OpCategory::Attention, BlockKind::Attention, MultipliesMatrices),
        row("QuickGelu", microsoft, BlockKind::Gelu),
        row("SkipLayerNormalization", microsoft, BlockKind::LayerNorm),
        row("SkipSimplifiedLayerNormalization", microsoft, BlockKind::RmsNorm),
    };
}

std::vector<OpInfo> integerOperators()
{
    using enum Trait;
    using Role = IntegerSignature::Role;
    using Layout = IntegerSignature::Layout;
    using Signature = IntegerSignature;
    constexpr Signature triples{.role = Role::Kernel, .layout = Layout::Triples};
    return {
        // Conversions
        row("QuantizeLinear", OpCategory::Quantization, ConvertsWithScale,
            Signature{.role = Role::Quantize, .firstParameterSlot = 1}),
        row("DequantizeLinear", OpCategory::Quantization, ConvertsWithScale,
            Signature{.role = Role::Dequantize, .firstParameterSlot = 1}),
        row("DynamicQuantizeLinear", OpCategory::Quantization, ConvertsWithScale, RangeSpansBatch,
            Signature{.role = Role::DynamicQuantize}),
        row("Quant", qonnx, Signature{.role = Role::FakeQuantize}),
        row("BipolarQuant", qonnx, Signature{.role = Role::FakeQuantize}),

        // Layers
        row("QLinearConv", OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .layout = Layout::Triples,
                      .weights = WeightKind::Convolution,
                      .weightSlot = 3,
                      .inputZeroPointSlot = 2}),
        row("QLinearMatMul", OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .layout = Layout::Triples,
                      .weights = WeightKind::Matrix,
                      .weightSlot = 3,
                      .inputZeroPointSlot = 2}),
        row("QGemm", microsoft, OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .layout = Layout::TriplesWithBiasBeforeResult,
                      .weights = WeightKind::MatrixWithBias,
                      .weightSlot = 3,
                      .inputZeroPointSlot = 2}),
        row("ConvInteger", OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Convolution,
                      .weightSlot = 1,
                      .inputZeroPointSlot = 2,
                      .weightZeroPointSlot = 3}),
        row("MatMulInteger", OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Matrix,
                      .weightSlot = 1,
                      .inputZeroPointSlot = 2,
                      .weightZeroPointSlot = 3}),
        row("MatMulIntegerToFloat", microsoft, OpCategory::Layer,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Matrix,
                      .weightSlot = 1,
                      .inputZeroPointSlot = 4,
                      .weightScaleSlot = 3,
                      .weightZeroPointSlot = 5,
                      .givesFloats = true}),
        row("DynamicQuantizeMatMul", microsoft, RangeSpansBatch,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Matrix,
                      .weightSlot = 1,
                      .weightScaleSlot = 2,
                      .weightZeroPointSlot = 3,
                      .givesFloats = true}),
        row("DynamicQuantizeLSTM", microsoft, RoundsInside,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 8,
                      .weights = WeightKind::Recurrent,
                      .weightSlot = 1,
                      .givesFloats = true}),
        row("MatMulNBits", microsoft, OpCategory::Layer, RoundsInside,
            Signature{.role = Role::Layer,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Matrix,
                      .isPacked = true,
                      .givesFloats = true}),
        row("QAttention", microsoft, BlockKind::Attention,
            Signature{.role = Role::Layer, .weightSlot = 1, .inputZeroPointSlot = 6, .givesFloats = true}),

        // Other kernels
        row("GatherBlockQuantized", microsoft,
            Signature{.role = Role::Kernel,
                      .firstParameterSlot = 2,
                      .weights = WeightKind::Embedding,
                      .isPacked = true,
                      .givesFloats = true}),
        row("MatMulInteger16", microsoft, Signature{.role = Role::Kernel}),
        row("MulInteger", microsoft, Signature{.role = Role::Kernel}),
        row("ReduceSumInteger", microsoft, Signature{.role = Role::Kernel}),
        row("MatMulBnb4", microsoft, Signature{.role = Role::FakeQuantize}),
        row("QLinearAveragePool", microsoft, OpCategory::Pool, triples),
        row("QLinearGlobalAveragePool", microsoft, OpCategory::Pool, triples),
        row("QLinearLeakyRelu", microsoft, OpCategory::Activation, triples),
        row("QLinearSigmoid", microsoft, OpCategory::Activation, triples),
        row("QLinearSoftmax", microsoft, OpCategory::Activation,
            Signature{.role = Role::Kernel, .layout = Layout::Triples, .needsOpset = true}),
        row("QLinearConcat", microsoft, OpCategory::Splicing,
            Signature{.role = Role::Kernel, .layout = Layout::ResultThenTriples}),

        // Families
        row("QLinear*", microsoft, triples),
        row("*uantizeLinear", ConvertsWithScale),
    };
}

bool isInFamily(std::string_view type, std::string_view family)
{
    if (family.starts_with('*'))
        return type.ends_with(family.substr(1));
    return type.starts_with(family.substr(0, family.size() - 1));
}

class OperatorIndex {
public:
    OperatorIndex() : m_rows(floatOperators())
    {
        std::ranges::copy(integerOperators(), std::back_inserter(m_rows));
        for (const OpInfo& info : m_rows) {
            if (info.type.find('*') == std::string_view::npos)
                m_rowsByType[info.type].push_back(&info);
            else
                m_families.push_back(&info);
        }
    }

    std::span<const OpInfo> rows() const { return m_rows; }

    /// Without a domain, the first row of the type.
    const OpInfo& find(std::string_view type, std::optional<std::string_view> domain) const
    {
        if (const auto found = m_rowsByType.find(type); found != m_rowsByType.end()) {
            for (const OpInfo* info : found->second) {
                if (!domain || info->domain == *domain || info->integer.role != IntegerSignature::Role::None)
                    return *info;
            }
        }
        for (const OpInfo* family : m_families) {
            if (isInFamily(type, family->type))
                return *family;
        }
        return m_unknown;
    }

private:
    std::vector<OpInfo> m_rows;
    std::unordered_map<std::string_view, std::vector<const OpInfo*>> m_rowsByType;
    std::vector<const OpInfo*> m_families;
    OpInfo m_unknown;
};

const OperatorIndex& operatorIndex()
{
    static const OperatorIndex index;
    return index;
}

} // namespace

std::span<const OpInfo> operatorTable()
{
    return operatorIndex().rows();
}

const OpInfo& infoOf(const Node& node)
{
    return operatorIndex().find(node.op, node.domain);
}

const OpInfo& infoOfType(std::string_view type)
{
    return operatorIndex().find(type, std::nullopt);
}

} // namespace quantscope
