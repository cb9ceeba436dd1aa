// Gives each layer the bias that undoes the mean error of its channels. bias_error.cpp has the formula and its source.

#include "core/methods/method.h"
#include "core/methods/reconstruction_memory.h"

namespace quantscope {
namespace {

class BiasCorrectionAdjustment : public Adjustment {
public:
    BiasCorrectionAdjustment(std::vector<Sample> samples, std::size_t spread, const Budget& budget)
        : m_samples(std::move(samples)), m_spread(spread), m_budget(budget)
    {
    }

    ReconstructionLimits reconstruct(const QuantizationInputs& inputs, QuantizationParameters& parameters,
                                     const Progress& progress) const override
    {
        return reconstructLayers(inputs.model, inputs.plan, m_samples, {.budget = m_budget, .memory = m_memory},
                                 parameters, progress);
    }

    std::span<const Sample> samples() const override { return m_samples; }
    std::size_t sampleSpread() const override { return m_spread; }
    bool changesWeights() const override { return true; }
    Message describe() const override { return Message("Correcting biases"); }

    void write(BinaryWriter& file) const override
    {
        file.integer(m_spread);
        file.integer(m_samples.size());
    }

private:
    std::vector<Sample> m_samples;
    std::size_t m_spread;
    Budget m_budget;
    std::shared_ptr<ReconstructionMemory> m_memory = std::make_shared<ReconstructionMemory>();
};

class BiasCorrectionMethod : public Method {
public:
    MethodInfo info() const override { return {.name = "bias_correction", .title = Message("Bias correction")}; }

    /// GPTQ corrects biases on its walk through the model. Where it needs none, its Hessian covers the mean error.
    bool isCovered(const MethodContext& context) const override { return !context.adjustments().samples().empty(); }
    bool isPromising(const MethodContext& context) const override
    {
        return !context.adjustments().fitsWeightsToInputs();
    }

    std::unique_ptr<Adjustment> propose(MethodContext& context) const override
    {
        constexpr std::size_t samplesWithoutScorer = 16;
        const Scorer* scorer = context.bench().scorer.get();
        if (!scorer)
            return withSamples(samplesWithoutScorer, samplesWithoutScorer, context);
        return std::make_unique<BiasCorrectionAdjustment>(std::vector(scorer->inputs().begin(), scorer->inputs().end()),
                                                          scorer->samples().size(), context.subject().budget);
    }

    std::unique_ptr<Adjustment> read(BinaryReader& file, MethodContext& context) const override
    {
        const std::size_t spread = file.integer();
        return withSamples(file.integer(), spread, context);
    }

private:
    static std::unique_ptr<Adjustment> withSamples(std::size_t count, std::size_t spread, const MethodContext& context)
    {
        std::vector<Sample> samples = context.subject().openSamples().loadSome(spread, context.progress());
        samples.resize(std::min(count, samples.size()));
        return std::make_unique<BiasCorrectionAdjustment>(std::move(samples), spread, context.subject().budget);
    }
};

} // namespace

std::unique_ptr<Method> makeBiasCorrectionMethod()
{
    return std::make_unique<BiasCorrectionMethod>();
}

} // namespace quantscope
