#include "core/base/digest.h"
#include "core/compat/repair/balancing.h"
#include "core/compat/repair/conversions.h"
#include "core/compat/repair/layer_fitting.h"
#include "core/compat/repair/study.h"
#include "core/compat/tuning/tuner.h"
#include "core/graph/graph_digest.h"
#include "core/methods/data_free_rounding.h"
#include "core/settings/method_settings.h"
#include "core/tuning/search.h"

namespace quantscope {
namespace {

/// All of a Repairs that needs no samples, as one adjustment.
class RepairsAdjustment : public Adjustment {
public:
    explicit RepairsAdjustment(const Repairs& repairs) : m_repairs(repairs)
    {
        std::ranges::transform(repairs.rescalings, std::back_inserter(m_scalings), scalingOf);
    }

    void setUpEncodings(EncodingSetup& setup) const override
    {
        for (const ChannelScaling& scaling : m_scalings)
            setup.scalings.push_back(&scaling);
        for (const auto& [id, values] : m_repairs.rescaledValues)
            setup.scaledValues[id] = &values;
        setup.clippingWeight = m_repairs.clippingWeight;
        setup.responses = &m_repairs.responses;
    }

    void roundWeights(const QuantizationInputs& inputs, QuantizationParameters& parameters) const override
    {
        if (m_repairs.balancesKernels)
            roundConvolutionsDataFree(inputs.model, inputs.plan, parameters);
    }

    Message describe() const override { return {}; }

private:
    const Repairs& m_repairs;
    std::vector<ChannelScaling> m_scalings;
};

} // namespace

Repairs repairsOf(const MethodSelection& selection)
{
    const Adjustments& adjustments = selection.adjustments;
    const EncodingSetup setup = adjustments.encodingSetup();
    Repairs repairs{.clippingWeight = setup.clippingWeight,
                    .balancesKernels = adjustments.includes("adaptive_rounding"),
                    .correctsBiases = !adjustments.samples().empty(),
                    .compensatesRounding = adjustments.includes("gptq"),
                    .samples = {adjustments.samples().begin(), adjustments.samples().end()},
                    .sampleSpread = adjustments.sampleSpread(),
                    .fit = selection.reconstruction,
                    .fragile = adjustments.informed(CalibrationSummary(0)).fragile,
                    .steps = selection.steps};
    for (const ChannelScaling* scaling : setup.scalings)
        repairs.rescalings.push_back(rescalingOf(*scaling));
    for (const auto& [id, values] : setup.scaledValues)
        repairs.rescaledValues[id] = *values;
    if (setup.responses)
        repairs.responses = *setup.responses;
    return repairs;
}

void balanceKernels(const Model& model, const Plan& plan, QuantizationParameters& numbers)
{
    roundConvolutionsDataFree(model, plan, numbers);
}

std::vector<Rescaling> findRescalings(const Model& model, const Plan& plan, const Statistics& statistics)
{
    std::vector<Rescaling> found;
    std::ranges::transform(findChannelScalings(model, plan, statistics), std::back_inserter(found), rescalingOf);
    return found;
}

bool conflictsWithUser(const Rescaling& rescaling, const Graph& graph, const Plan& plan)
{
    return conflictsWithUser(scalingOf(rescaling), graph, plan);
}

Graph rescaled(const Graph& graph, std::span<const Rescaling* const> rescalings)
{
    ChannelScaling all;
    for (const Rescaling* rescaling : rescalings)
        all.constants.insert(all.constants.end(), rescaling->constants.begin(), rescaling->constants.end());
    return withScaledChannels(graph, std::array<const ChannelScaling*, 1>{&all});
}

void fitLayers(const Model& model, const Plan& plan, std::span<const Sample> samples, bool compensates,
               QuantizationParameters& numbers, const Progress& progress)
{
    reconstructLayers(model, plan, samples, {.usesGptq = compensates}, numbers, progress);
}

std::string digestForFitting(const Plan& plan, const QuantizationParameters& numbers)
{
    Digest digest;
    for (const NodePlan& node : plan.nodes) {
        digest.add(node.precision).add(node.kernel.empty()).add(node.isMarkedFloat());
        for (const InputEdge& edge : node.feeds)
            digest.add(edge.quantizer.index()).add(edge.isDynamic).add(edge.isHalf);
    }
    for (const ValuePlan& value : plan.values)
        digest.add(value.produced.index()).add(value.isHalf);
    for (const Quantizer& quantizer : plan.quantizers)
        digest.add(quantizer.role).add(quantizer.given.has_value()).add(quantizer.isSaturationSafe());
    for (const auto& [id, gains] : numbers.gains)
        digest.add(id.index()).add(gains.values);
    Reconstruction encodings;
    for (const QuantizerId id : plan.quantizers.ids())
        encodings.encodings[id] = numbers.encodings[id];
    return digest.add(serializeReconstruction(encodings)).text();
}

QuantizationParameters plainNumbers(const Model& model, const Plan& plan, const Recipe& recipe,
                                    const Statistics& statistics, const Repairs& repairs)
{
    Adjustments adjustments;
    adjustments.add("repairs", std::make_shared<RepairsAdjustment>(repairs));
    return adjustments.parametersFor({model, plan, recipe, statistics});
}

Quantization quantize(const Model& model, const Plan& plan, const Recipe& recipe, const Statistics& statistics,
                      const Repairs& repairs, const Progress& progress, const FitKeeper& keeper)
{
    QuantizationParameters numbers = plainNumbers(model, plan, recipe, statistics, repairs);
    if (!repairs.correctsBiases && !repairs.compensatesRounding)
        return quantize(plan, std::move(numbers));

    Digest digest;
    for (const Sample& sample : repairs.samples)
        digest.add(digestOf(sample));
    const std::string key = digest.add(digestForFitting(plan, numbers))
                                .add(repairs.balancesKernels)
                                .add(repairs.compensatesRounding)
                                .text();
    const auto fit = [&] {
        QuantizationParameters fitted = numbers;
        fitLayers(model, plan, repairs.samples, repairs.compensatesRounding, fitted, progress);
        return Fit::between(numbers, fitted, key);
    };
    if (repairs.fit && repairs.fit->key == key)
        repairs.fit->applyTo(numbers);
    else
        (keeper ? keeper(key, fit) : fit()).applyTo(numbers);
    return quantize(plan, std::move(numbers));
}

Recipe defaultsOf(const Recipe& recipe)
{
    return methodSettingsOf(recipe);
}

bool needsStudy(const Recipe& recipe, const Plan& plan)
{
    return needsMethods(recipe, plan);
}

Repairs study(const Model& model, const Recipe& defaults, const Target& target, const Statistics& statistics,
              const std::function<SampleSet()>& samples, const Progress& progress)
{
    MethodSubject subject{model, defaults, target, statistics, samples};
    subject.isForRepairs = true;
    return repairsOf(selectMethods(subject, {}, progress));
}

Tuning tune(const TuningSubject& subject, const Goal& goal, SampleSet calibration, SampleSet evaluation,
            const TuningListener& listener, const Progress& progress)
{
    const auto parametersOf = [&](const Recipe& recipe, const Plan& plan) {
        return plainNumbers(subject.model, plan, recipe, subject.statistics, subject.repairs);
    };
    const auto build = [&](const Recipe& recipe, const Plan& plan, const Progress& quiet) {
        return quantize(subject.model, plan, recipe, subject.statistics, subject.repairs, quiet);
    };
    return searchMarks({subject.model, subject.recipe, subject.target, subject.evidence, parametersOf, build}, goal,
                       std::move(calibration), std::move(evaluation), listener, progress);
}

} // namespace quantscope
