// How each stored weight is encoded.

#include "core/base/contains.h"
#include "core/base/error.h"
#include "core/plan/steps.h"

#include <fmt/format.h>

namespace quantscope {

namespace {

using Role = Quantizer::Role;

constexpr std::int64_t usualBlockSize = 32;
/// For a smaller weight, the scales and the nodes that widen it take up most of what integers save.
constexpr std::size_t fewestStoredElements = 1024;

/// ONNX Runtime 1.24 misreads the packed zero points of a table with an odd number of blocks in a row.
bool needsSymmetry(const Planning& planning, NodeId id, const Quantizer& weight)
{
    if (!isEmbeddingLookup(planning.graph[id]) || planning.plan.nodes[id].mode != Mode::WeightOnly ||
        bitsOf(weight.type) != 4)
        return false;
    const std::int64_t length = planning.graph.constantOf(weight.value)->dims().back();
    return !weight.hasCompactScales || length % (2 * weight.blockSize) != 0;
}

/// What the methods change in how a weight is stored.
void applyMethods(const Planning& planning, NodeId id, Quantizer& weight)
{
    const NodePlan& planned = planning.plan.nodes[id];
    if (planned.conditioning)
        weight.conditioned = {planned.conditioning,
                              blockAxis(planning.graph[id], planning.graph.constantOf(weight.value)->dims())};
    // Beside 4-bit weights, float32 scales would be a fifth of the file. Zero points pay where a method fits them.
    weight.hasCompactScales = planned.mode == Mode::WeightOnly && bitsOf(weight.type) == 4 && weight.blockSize > 0 &&
                              planning.plan.target.hasOperatorForm && !planning.overrideOf(weight.value);
    if (weight.hasCompactScales && planning.summary && planning.summary->fitsZeroPoints)
        weight.isSymmetric = false;
}

/// Makes the readers of one group of equal weights agree.
class WeightTying {
public:
    WeightTying(const Planning& planning, const std::vector<ValueId>& values)
        : m_planning(planning), m_graph(planning.graph), m_plan(planning.plan)
    {
        for (const ValueId value : values)
            m_uses.insert(m_uses.end(), m_graph[value].uses.begin(), m_graph[value].uses.end());
        // These round other numbers than the stored ones.
        std::erase_if(m_uses, [&](const Use& use) {
            return feedOf(use).quantizer && quantizerOf(use).conditioned.changesWeight();
        });
    }

    void run()
    {
        // Readers that only store the weight can take any encoding, so they follow those with a kernel.
        const auto isEncoded = [&](const Use& use) {
            return feedOf(use).quantizer && quantizerOf(use).role == Role::Weight;
        };
        std::ranges::stable_partition(m_uses, [&](const Use& use) { return !onlyStores(use); });
        const auto first = std::ranges::find_if(m_uses, isEncoded);
        std::map<int, std::vector<Use>> byWidth;
        for (const Use& use : m_uses) {
            const QuantizerId id = feedOf(use).quantizer;
            if (id && !onlyStores(use) && m_plan.quantizers[id].role != Role::Bias && !m_plan.quantizers[id].given)
                byWidth[bitsOf(m_plan.quantizers[id].type)].push_back(use);
        }
        for (auto& [bits, uses] : byWidth)
            agree(uses);
        if (first != m_uses.end())
            shareWithFloatReaders(feedOf(*first).quantizer);
    }

private:
    bool onlyStores(const Use& use) const { return m_plan.nodes[use.node].storesWeightsOnly; }
    InputEdge& feedOf(const Use& use) const { return m_plan.nodes[use.node].feeds[use.slot]; }
    Quantizer& quantizerOf(const Use& use) const { return m_plan.quantizers[feedOf(use).quantizer]; }
    const Dims& dimsOf(ValueId id) const { return m_graph.constantOf(id)->dims(); }
    bool isTransposed(ValueId id) const { return m_planning.model.ties()[id].isTransposed; }

    /// Equal for two quantizers that give the same elements a common scale.
    Dims groupingOf(const Quantizer& quantizer) const
    {
        if (!quantizer.axis)
            return {};
        Dims dims = dimsOf(quantizer.value);
        std::int64_t axis = *quantizer.axis;
        if (isTransposed(quantizer.value)) {
            std::ranges::reverse(dims);
            axis = 1 - axis;
        }
        return {dims[axis], static_cast<std::int64_t>(elementCount({dims.begin() + axis + 1, dims.end()})),
                quantizer.blockSize};
    }

    void agree(std::vector<Use>& uses)
    {
        // A table has few choices and a constant that is not a weight has none, so they lead.
        std::ranges::stable_partition(uses, [&](const Use& use) { return isEmbeddingLookup(m_graph[use.node]); });
        std::ranges::stable_partition(uses, [&](const Use& use) { return quantizerOf(use).role == Role::Constant; });
        const QuantizerId leader = feedOf(uses.front()).quantizer;
        const auto differs = [&](const Use& use) {
            return groupingOf(quantizerOf(use)) != groupingOf(m_plan.quantizers[leader]);
        };
        const bool needsOneScale = std::ranges::any_of(uses, differs);
        if (needsOneScale && std::ranges::any_of(uses, [&](const Use& use) { return quantizerOf(use).blockSize > 0; }))
            return;
        for (const Use& use : uses) {
            Quantizer agreed = quantizerOf(use);
            if (agreed.role == Role::Constant)
                continue;
            agreed.type = m_plan.quantizers[leader].type;
            agreed.isSymmetric = m_plan.quantizers[leader].isSymmetric;
            agreed.tiedTo = leader;
            if (agreed.type != ElementType::Int8)
                agreed.guardedSums.reset();
            if (needsOneScale)
                agreed.axis.reset();
            const Kernel* kernel = m_planning.kernelOf(use.node);
            const bool couldSaturate = agreed.type == ElementType::Int8 && kernel && kernel->saturates &&
                                       (agreed.type != quantizerOf(use).type || !agreed.isSymmetric);
            if (couldSaturate || (kernel && weightObstacle(m_planning, use.node, *kernel, agreed)))
                continue;
            quantizerOf(use) = agreed;
            m_plan.nodes[use.node].setWeights(agreed.format());
            dropBiasAxis(use.node, agreed);
        }
    }

    void dropBiasAxis(NodeId layer, const Quantizer& weight)
    {
        for (const InputEdge& edge : m_plan.nodes[layer].feeds) {
            if (edge.quantizer && m_plan.quantizers[edge.quantizer].role == Role::Bias && !weight.axis)
                m_plan.quantizers[edge.quantizer].axis.reset();
        }
    }

    /// A layer that stays float without a mark would keep a second, larger copy in the file.
    void shareWithFloatReaders(QuantizerId id)
    {
        for (const Use& use : m_uses) {
            const NodePlan& reader = m_plan.nodes[use.node];
            const QuantizerId own = onlyStores(use) ? feedOf(use).quantizer : QuantizerId();
            const bool isFloatLayer = reader.precision == Precision::Float32 && reader.reason != Reason::NotData &&
                                      contains(storedWeightSlots(m_graph, m_graph[use.node]), use.slot);
            const bool canFollow = own ? own != id && !m_plan.quantizers[own].given : isFloatLayer;
            if (!canFollow || reader.reason == Reason::Marked)
                continue;
            Quantizer& encoded = m_plan.quantizers[id];
            if (!encoded.tiedTo)
                encoded.tiedTo = id;
            Quantizer copy = encoded;
            copy.value = m_graph[use.node].inputs[use.slot];
            copy.guardedSums.reset();
            copy.conditioned = {};
            if (copy.axis && isTransposed(copy.value) != isTransposed(encoded.value))
                copy.axis = 1 - *copy.axis;
            if (copy.axis >= std::ssize(dimsOf(copy.value)) || groupingOf(copy) != groupingOf(encoded))
                continue;
            if (own) {
                m_plan.quantizers[own] = copy;
                m_plan.nodes[use.node].setWeights(copy.format());
            } else {
                feedOf(use).quantizer = m_plan.values[copy.value].others.emplace_back(m_plan.quantizers.add(copy));
            }
        }
    }

    const Planning& m_planning;
    const Graph& m_graph;
    Plan& m_plan;
    std::vector<Use> m_uses;
};

} // namespace

bool isUsuallySymmetric(const Quantizer& weight, Mode mode)
{
    return isSigned(weight.type) || !isInteger(weight.type) || (weight.axis && mode != Mode::WeightOnly);
}

std::int64_t wantedBlockSize(const Recipe& recipe, Mode mode, ElementType weights, const Kernel* kernel)
{
    const bool isUsual =
        mode == Mode::WeightOnly && bitsOf(weights) == 4 && recipe.perChannel && kernel && !kernel->blockSizes.empty();
    if (!isUsual)
        return recipe.blockSize.value_or(0);
    return recipe.blockSize.value_or(contains(kernel->blockSizes, usualBlockSize) ? usualBlockSize
                                                                                  : kernel->blockSizes.front());
}

std::int64_t fittingBlockSize(const Kernel& kernel, const Node& layer, const Dims& weight, std::int64_t wanted)
{
    const std::optional<std::int64_t> axis = blockAxis(layer, weight);
    // A size that the kernel does not offer at all is reported as that.
    if (!kernel.needsWholeBlocks || !axis || !contains(kernel.blockSizes, wanted))
        return wanted;
    std::int64_t fitting = 0;
    for (const std::int64_t size : kernel.blockSizes) {
        if (size <= wanted && size > 0 && weight[*axis] % size == 0 && weight.back() % 2 == 0)
            fitting = std::max(fitting, size);
    }
    return fitting;
}

Quantizer weightQuantizer(const Planning& planning, NodeId id, std::size_t slot)
{
    const Node& layer = planning.graph[id];
    const NodePlan& planned = planning.plan.nodes[id];
    const Kernel* kernel = planning.kernelOf(id);
    const Dims& dims = planning.graph.constantOf(layer.inputs[slot])->dims();
    const TensorOverride* given = planning.overrideOf(layer.inputs[slot]);
    Quantizer quantizer{Role::Weight, layer.inputs[slot], planned.weights};
    // One number per channel would otherwise lose all but the largest.
    const bool wantsChannels = planning.recipe.perChannel || hasChannelGain(layer) ||
                               (kernel && contains(kernel->perChannelWeights, planned.weights));
    if (wantsChannels &&
        (!kernel || (kernel->perChannel == PerChannel::Always && !contains(kernel->perTensorWeights, planned.weights))))
        quantizer.axis = channelAxis(layer, dims);
    const bool takesBlocks = isMatrixProduct(layer) || planned.mode == Mode::WeightOnly;
    std::int64_t blockSize = takesBlocks ? wantedBlockSize(planning.recipe, planned.mode, planned.weights, kernel) : 0;
    if (kernel)
        blockSize = fittingBlockSize(*kernel, layer, dims, blockSize);
    if (given && given->blockSize > 0)
        blockSize = given->blockSize;
    if (blockSize > 0 && blockAxis(layer, dims)) {
        quantizer.axis = blockAxis(layer, dims);
        quantizer.blockSize = blockSize;
    } else if (given && given->blockSize > 0) {
        quantizer.axis.reset();
    }
    quantizer.isSymmetric = isUsuallySymmetric(quantizer, planned.mode);
    applyMethods(planning, id, quantizer);
    applyOverride(planning, quantizer);
    if (needsSymmetry(planning, id, quantizer) && (!given || (!given->isSymmetric && given->scales.empty())))
        quantizer.isSymmetric = true;
    const bool isLeftToUs = !given || (!given->hasNumbers() && !given->reducesRange);
    if (kernel && kernel->saturates && quantizer.type == ElementType::Int8 && quantizer.isSymmetric && isLeftToUs &&
        !planning.recipe.usesFullRange && !isDepthwise(layer, dims) &&
        !weightObstacle(planning, id, *kernel, quantizer))
        quantizer.guardedSums = sumOrderOf(layer, dims);
    quantizer.isSplitIntoBytes = kernel && planning.plan.target.splitsWideWeights &&
                                 quantizer.type == ElementType::Int16 && quantizer.isSymmetric;
    return quantizer;
}

std::vector<LearntWeight> weightsToStore(const Planning& planning, NodeId id)
{
    const Node& node = planning.graph[id];
    const std::optional<std::size_t> rule = planning.plan.nodes[id].rule;
    std::vector<LearntWeight> weights = learntWeightsOf(planning.graph, node);
    if (rule && !planning.recipe.rules[*rule].marksEverything())
        return weights;
    std::erase_if(weights, [&](const LearntWeight& weight) {
        return planning.graph.constantOf(node.inputs[weight.slot])->size() < fewestStoredElements;
    });
    return weights;
}

Quantizer storageQuantizer(const Planning& planning, NodeId id, const LearntWeight& weight)
{
    Quantizer quantizer{Role::Weight, planning.graph[id].inputs[weight.slot], planning.plan.nodes[id].weights};
    quantizer.isSymmetric = true;
    if (planning.recipe.perChannel)
        quantizer.axis = weight.axis;
    // Sixteen levels are too few for a whole channel of a matrix.
    const Node& node = planning.graph[id];
    if (bitsOf(quantizer.type) == 4 && planning.recipe.perChannel && isMatrixProduct(node) &&
        weight.slot == weightSlot) {
        const std::optional<std::int64_t> axis = blockAxis(node, planning.graph.constantOf(quantizer.value)->dims());
        quantizer.blockSize = axis ? planning.recipe.blockSize.value_or(usualBlockSize) : 0;
        quantizer.axis = quantizer.blockSize > 0 ? axis : weight.axis;
    }
    applyOverride(planning, quantizer);
    return quantizer;
}

std::optional<Diagnostic> weightObstacle(const Planning& planning, NodeId id, const Kernel& kernel,
                                         const Quantizer& weight)
{
    const Node& layer = planning.graph[id];
    const NodePlan& planned = planning.plan.nodes[id];
    const Dims& dims = planning.graph.constantOf(weight.value)->dims();
    if (!contains(kernel.weights, weight.type))
        return Diagnostic{codes::kernelWeightType, Message("{} takes {} weights, not {}", kernel.name,
                                                           listed(kernel.weights), nameOf(weight.type))};
    if (planning.plan.target.hasFragileInt8 && planned.activations == ElementType::Int8 && !isSigned(weight.type))
        return Diagnostic{codes::kernelWeightType,
                          Message("with int8 activations, {} takes signed weights only", kernel.name)};
    if (planned.mode == Mode::WeightOnly && planning.plan.target.needsKernels && weight.blockSize == 0)
        return Diagnostic{codes::kernelGranularity, Message("{} takes weights alone only in blocks", kernel.name)};
    if (needsSymmetry(planning, id, weight) && !weight.isSymmetric)
        return Diagnostic{codes::kernelSymmetry,
                          Message("{} takes a 4-bit table only if it is symmetric", kernel.name)};
    if (!weight.axis && contains(kernel.perChannelWeights, weight.type))
        return Diagnostic{codes::kernelGranularity, Message("{} takes {} weights only with a scale per channel",
                                                            kernel.name, nameOf(weight.type))};
    if (!weight.axis)
        return std::nullopt;
    if (weight.blockSize > 0 && fittingBlockSize(kernel, layer, dims, weight.blockSize) != weight.blockSize)
        return Diagnostic{codes::kernelGranularity,
                          Message("{} takes only whole blocks, and {} does not divide into blocks of {}", kernel.name,
                                  formatDims(dims), weight.blockSize)};
    if (weight.blockSize > 0 && kernel.blockSizes.empty())
        return Diagnostic{codes::kernelGranularity, Message("{} takes no blocks", kernel.name)};
    if (weight.blockSize > 0 && !contains(kernel.blockSizes, weight.blockSize))
        return Diagnostic{codes::kernelGranularity,
                          Message("{} takes blocks of {}, not {}", kernel.name,
                                  fmt::format("{}", fmt::join(kernel.blockSizes, ", ")), weight.blockSize)};
    const std::optional<std::int64_t> axis = weight.blockSize > 0 ? blockAxis(layer, dims) : channelAxis(layer, dims);
    if (!axis || kernel.perChannel == PerChannel::Never || contains(kernel.perTensorWeights, weight.type))
        return Diagnostic{codes::kernelGranularity, Message("{} takes one scale for this weight", kernel.name)};
    if (axis != weight.axis)
        return Diagnostic{codes::kernelGranularity, Message("{} takes scales along axis {} of its weight, not {}",
                                                            kernel.name, *axis, *weight.axis)};
    if (!weight.isSymmetric && planned.mode != Mode::WeightOnly)
        return Diagnostic{codes::kernelSymmetry,
                          Message("{} takes a scale per channel only if the weight is symmetric", kernel.name)};
    return std::nullopt;
}

void tieWeights(const Planning& planning)
{
    for (const std::vector<ValueId>& values : sharedWeights(planning.graph, planning.model.ties()))
        WeightTying(planning, values).run();
}

} // namespace quantscope
