// GPTQ rounds each layer's weights so that the layer's result changes least. gptq_rounding.cpp has the algorithm.
// It corrects biases on its way, because the layers behind have to see the corrected results. A model that is mostly
// 4-bit matrices in blocks gets the form in block_fitting.cpp instead.

#include "core/methods/block_fitting.h"
#include "core/methods/method.h"
#include "core/methods/selection.h"

namespace quantscope {
namespace {

class GptqAdjustment : public Adjustment {
public:
    GptqAdjustment(std::vector<Sample> samples, ReconstructionOptions options)
        : m_samples(std::move(samples)), m_options(std::move(options))
    {
    }

    ReconstructionLimits reconstruct(const QuantizationInputs& inputs, QuantizationParameters& parameters,
                                     const Progress& progress) const override
    {
        return reconstructLayers(inputs.model, inputs.plan, m_samples, m_options, parameters, progress);
    }

    std::span<const Sample> samples() const override { return m_samples; }
    bool changesWeights() const override { return true; }
    bool fitsWeightsToInputs() const override { return true; }
    void write(BinaryWriter& file) const override { file.flag(m_options.correctsBiases); }

    Message describe() const override
    {
        return m_options.correctsBiases ? Message("Rounding weights with GPTQ, and correcting biases")
                                        : Message("Rounding weights with GPTQ");
    }

private:
    std::vector<Sample> m_samples;
    ReconstructionOptions m_options;
};

class GptqMethod : public Method {
public:
    MethodInfo info() const override
    {
        return {.name = "gptq", .formerName = "compensation", .title = Message("GPTQ"), .effort = Effort::Best};
    }

    std::optional<Message> obstacle(const MethodContext& context) const override
    {
        if (context.isAskedFor("gptq") && !affects(context.graph(), context.plan()))
            return Message("no weight is quantized");
        return std::nullopt;
    }

    /// Four bits need it. In a small model it takes only seconds, and those are well spent on one that is not fine yet.
    bool suitsStandardEffort(const MethodContext& context) const override
    {
        constexpr std::uint64_t mostWeightBytes = 16'000'000;
        constexpr double fineDb = 30;
        if (context.plan().mode == Mode::WeightOnly && hasFourBitWeights(context.plan()))
            return true;
        const std::optional<MethodScore>& score = context.score();
        const bool isAt8Bits = context.plan().mode == Mode::Static &&
                               context.plan().defaultPrecision == Precision::Int8 &&
                               bitsOf(context.subject().settings.weights.value_or(ElementType::Int8)) == 8;
        return isAt8Bits && score && (score->failsTask || score->snrDb < fineDb) &&
               context.graph().constantBytes() <= mostWeightBytes;
    }

    bool affects(const Graph& /*graph*/, const Plan& plan) const override
    {
        const auto isWeight = [](const Quantizer& quantizer) { return quantizer.role == Quantizer::Role::Weight; };
        return std::ranges::any_of(plan.quantizers, isWeight);
    }

    std::vector<std::string_view> heededWishes() const override { return {"gptq"}; }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        const bool isThorough = context.subject().settings.effort == Effort::Best || context.isAskedFor("gptq");
        const std::size_t mostSamples = isThorough ? 256 : 64;
        const ReconstructionOptions options{.usesGptq = true,
                                            .correctsBiases = !context.isRefused("bias_correction"),
                                            .budget = context.subject().budget};
        std::vector<Sample> samples = context.subject().openSamples().loadSome(mostSamples, context.progress());
        if (fitsBlocks(context))
            return fitBlocks(context, samples);
        return std::make_unique<GptqAdjustment>(std::move(samples), options);
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& context) const override
    {
        return fitsBlocks(context) ? readFittedBlocks(file) : propose(context);
    }

private:
    static bool fitsBlocks(const MethodContext& context)
    {
        // The blocks are fitted to the model's own channels.
        return !context.subject().isForRepairs && context.adjustments().encodingSetup().scalings.empty() &&
               isMostlyFourBitBlocks(context.graph(), context.plan());
    }
};

} // namespace

std::unique_ptr<Method> makeGptqMethod()
{
    return std::make_unique<GptqMethod>();
}

} // namespace quantscope
