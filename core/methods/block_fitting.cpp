// Takes a model's 4-bit matrices through block_rounding.cpp. Only the inputs of a few layers and the Hessian of one are
// held at a time, and of the layers before them only the integers.

#include "core/methods/block_fitting.h"

#include "core/evaluate/input_walk.h"
#include "core/methods/product_groups.h"

namespace quantscope {
namespace {

/// More tokens than this change no Hessian by much.
constexpr std::size_t tokensPerHessian = 16384;

struct FittedBlocks {
    /// The weight of the layer that it was fitted for.
    ValueId value{};
    bool isConditioned = false;
    RoundedWeight weight{};
};

class FittedBlocksAdjustment : public Adjustment {
public:
    explicit FittedBlocksAdjustment(std::vector<FittedBlocks> fits) : m_fits(std::move(fits)) {}

    void informPlan(CalibrationSummary& summary) const override { summary.fitsZeroPoints = true; }

    /// Each fit also serves the copies of its weight, such as the embedding table behind a language model's last layer.
    void presetWeights(const QuantizationInputs& inputs, RoundedWeights& weights) const override
    {
        const IdVector<ValueId, Tie>& ties = inputs.model.ties();
        std::multimap<ValueId, const FittedBlocks*> byWeight;
        for (const FittedBlocks& fit : m_fits)
            byWeight.emplace(firstCopyOf(inputs.model, fit.value), &fit);
        for (const QuantizerId id : inputs.plan.quantizers.ids()) {
            const Quantizer& quantizer = inputs.plan.quantizers[id];
            if (quantizer.role != Quantizer::Role::Weight || quantizer.given)
                continue;
            const ValueId first = firstCopyOf(inputs.model, quantizer.value);
            for (auto [entry, end] = byWeight.equal_range(first); entry != end; ++entry) {
                const FittedBlocks& fit = *entry->second;
                const bool isCrosswise = ties[fit.value].isTransposed != ties[quantizer.value].isTransposed;
                if (suits(fit, quantizer, inputs.model.tidied().constantOf(quantizer.value)->dims(), isCrosswise))
                    weights[id] = isCrosswise ? transposed(fit.weight) : fit.weight;
            }
        }
    }

    bool changesWeights() const override { return true; }
    bool fitsWeightsToInputs() const override { return true; }

    Message describe() const override
    {
        return Message("Rounding {} in blocks with GPTQ", countOf(m_fits.size(), "weight", "weights"));
    }

    void write(BinaryWriter& file) const override
    {
        file.each(m_fits, [&](const FittedBlocks& fit) {
            file.integer(fit.value.index());
            file.flag(fit.isConditioned);
            writeEncoding(fit.weight.encoding, file);
            writeTensor(fit.weight.integers, file);
        });
    }

private:
    static bool suits(const FittedBlocks& fit, const Quantizer& quantizer, Dims dims, bool isCrosswise)
    {
        const Encoding& encoding = fit.weight.encoding;
        if (isCrosswise)
            std::ranges::reverse(dims);
        return dims == fit.weight.integers.dims() && quantizer.type == encoding.type &&
               quantizer.blockSize == encoding.blockSize && (quantizer.axis != encoding.axis) == isCrosswise &&
               quantizer.isSymmetric == encoding.isSymmetric &&
               quantizer.conditioned.changesWeight() == fit.isConditioned;
    }

    std::vector<FittedBlocks> m_fits;
};

class BlockFitter {
public:
    BlockFitter(MethodContext& context, const Plan& plan, std::span<const Sample> samples)
        : m_context(context), m_graph(context.graph()), m_plan(plan), m_samples(samples),
          m_groups(productGroupsOf(context.subject().model,
                                   [&](NodeId id) { return hasFourBitBlocks(context.graph(), plan, id); })),
          m_walk(m_graph, samples, context.progress())
    {
    }

    std::vector<FittedBlocks> run() &&
    {
        const std::uint64_t mostValues = m_context.subject().budget.valuesForHessian;
        for (std::size_t first = 0, end = 0; first < m_groups.size(); first = end) {
            for (std::uint64_t values = 0; end < m_groups.size(); ++end) {
                values += tokensPerHessian * static_cast<std::uint64_t>(m_groups[end].channels);
                if (values > mostValues && end > first)
                    break;
            }
            fitGroups(first, end);
        }
        return std::move(m_fits);
    }

private:
    void fitGroups(std::size_t first, std::size_t end)
    {
        std::vector<NodeId> readers;
        for (const ProductGroup& group : std::span(m_groups).subspan(first, end - first))
            std::ranges::copy(group.readers, std::back_inserter(readers));
        const std::size_t tokensPerSample = (tokensPerHessian - 1) / m_samples.size() + 1;
        std::vector<Tensor> seen(readers.size() * m_samples.size());
        const auto read = [&](std::size_t reader, std::size_t sample, const Tensor& rows) {
            const Tensor some =
                rowsAt(rows, spreadPositions(tokensPerSample, static_cast<std::size_t>(rows.dims()[0]), sample + 1));
            seen[reader * m_samples.size() + sample] =
                Conditioned{m_plan.nodes[readers[reader]].conditioning}.transformed(some);
        };
        m_walk.read(readers, end < m_groups.size() ? m_groups[end].layers.front() : NodeId(), read);

        std::span<Tensor> rest = seen;
        for (std::size_t index = first; index < end; ++index) {
            m_context.progress().report(phrase("Rounding weights"), index, m_groups.size());
            const std::span<Tensor> own = rest.first(m_groups[index].readers.size() * m_samples.size());
            const Tensor inputs = stackedRows(own);
            std::ranges::fill(own, Tensor());
            rest = rest.subspan(own.size());
            fitGroup(m_groups[index], inputs);
        }
    }

    void fitGroup(const ProductGroup& group, const Tensor& inputs)
    {
        const simd::Extents extents = simd::extentsOf(inputs.floats(), 1, inputs.size());
        if (inputs.floats().empty() || !extents.isFinite || extents.lows[0] == extents.highs[0])
            return;
        const BlockRounding rounding(inputs, m_context.subject().budget.hessianSize);
        for (const NodeId id : group.owners) {
            const Quantizer& quantizer = m_plan.quantizers[m_plan.nodes[id].feeds[weightSlot].quantizer];
            const Tensor weight = quantizer.conditioned.transformed(*m_graph.constantOf(quantizer.value));
            m_fits.push_back(
                {quantizer.value, quantizer.conditioned.changesWeight(), rounding.rounded(weight, quantizer)});
        }
    }

    MethodContext& m_context;
    const Graph& m_graph;
    const Plan& m_plan;
    std::span<const Sample> m_samples;
    std::vector<ProductGroup> m_groups;
    InputWalk m_walk;
    std::vector<FittedBlocks> m_fits;
};

} // namespace

bool hasFourBitBlocks(const Graph& graph, const Plan& plan, NodeId id)
{
    const NodePlan& planned = plan.nodes[id];
    return isProductWithMatrix(graph, graph[id]) && planned.isQuantized() && planned.mode == Mode::WeightOnly &&
           bitsOf(planned.weights) == 4 && planned.weightBlockSize > 0;
}

bool isMostlyFourBitBlocks(const Graph& graph, const Plan& plan)
{
    std::size_t inBlocks = 0;
    std::size_t all = 0;
    for (const NodeId id : graph.order()) {
        const Tensor* weight = hasWeights(graph[id]) ? graph.constantOf(graph[id].input(weightSlot)) : nullptr;
        const std::size_t count = weight && plan.nodes[id].isQuantized() ? weight->size() : 0;
        all += count;
        inBlocks += hasFourBitBlocks(graph, plan, id) ? count : 0;
    }
    constexpr double leastShare = 0.8;
    return static_cast<double>(inBlocks) > leastShare * static_cast<double>(all);
}

std::unique_ptr<Adjustment> fitBlocks(MethodContext& context, std::span<const Sample> samples)
{
    Adjustments withZeroPoints = context.adjustments();
    withZeroPoints.add("gptq", std::make_shared<FittedBlocksAdjustment>(std::vector<FittedBlocks>()));
    std::vector<FittedBlocks> fits = BlockFitter(context, context.planWith(withZeroPoints), samples).run();
    return fits.empty() ? nullptr : std::make_unique<FittedBlocksAdjustment>(std::move(fits));
}

std::unique_ptr<Adjustment> readFittedBlocks(BinaryReader& file)
{
    std::vector<FittedBlocks> fits;
    file.each([&] { fits.push_back({ValueId(file.integer()), file.flag(), {readEncoding(file), readTensor(file)}}); });
    return std::make_unique<FittedBlocksAdjustment>(std::move(fits));
}

} // namespace quantscope
