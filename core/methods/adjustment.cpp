#include "core/methods/adjustment.h"

#include "core/base/digest.h"
#include "core/calibration/ranges.h"
#include "core/graph/graph_digest.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

/// At 16 bits and in FP8, a wider range costs nothing that matters, and other data will go beyond the samples'
/// extremes.
constexpr double freeHeadroom = 2;
/// With fewer, the most extreme samples are nearly all of them, which overstates the tail. They get half the room.
constexpr std::size_t fewestSamplesForGrowth = 8;

Range rangeFor(const Quantizer& quantizer, const QuantizationInputs& inputs, const EncodingSetup& setup, bool isScaled)
{
    const ValueId id = quantizer.rangeOf;
    const Histogram& values = isScaled ? *setup.scaledValues.at(id) : inputs.statistics.values[id];
    if (!setup.clippingWeight)
        return calibratedRange(values, quantizer, inputs.recipe);
    if (bitsOf(quantizer.type) == 16 || quantizer.type == ElementType::Float8E4M3FN)
        return {freeHeadroom * std::min(values.extremes().low, 0.0),
                freeHeadroom * std::max(values.extremes().high, 0.0)};

    ErrorWeights weights{.clipping = *setup.clippingWeight, .expectsGrowth = true};
    if (setup.responses && setup.responses->contains(id) && !isScaled)
        weights.response = setup.responses->at(id);
    const Range roomy = leastSquaresRange(values, stepsOf(quantizer.type), weights);
    if (inputs.statistics.data.count >= fewestSamplesForGrowth)
        return roomy;
    weights.expectsGrowth = false;
    const Range tight = leastSquaresRange(values, stepsOf(quantizer.type), weights);
    return {(roomy.low + tight.low) / 2, (roomy.high + tight.high) / 2};
}

} // namespace

void Adjustments::add(std::string_view method, std::shared_ptr<const Adjustment> adjustment)
{
    BinaryWriter content({method});
    adjustment->write(content);
    Digest key;
    key.add(std::move(content).finish());
    for (const Sample& sample : adjustment->samples())
        key.add(digestOf(sample));
    m_entries.push_back({std::string(method), std::move(adjustment), key.text()});
}

bool Adjustments::includes(std::string_view method) const
{
    return std::ranges::any_of(m_entries, [&](const Entry& entry) { return entry.method == method; });
}

bool Adjustments::changesWeights() const
{
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.adjustment->changesWeights(); });
}

bool Adjustments::fitsWeightsToInputs() const
{
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.adjustment->fitsWeightsToInputs(); });
}

bool Adjustments::tamesOutliers() const
{
    return std::ranges::any_of(m_entries, [](const Entry& entry) { return entry.adjustment->tamesOutliers(); });
}

std::span<const Sample> Adjustments::samples() const
{
    for (const Entry& entry : m_entries) {
        if (!entry.adjustment->samples().empty())
            return entry.adjustment->samples();
    }
    return {};
}

std::size_t Adjustments::sampleSpread() const
{
    std::size_t spread = 0;
    for (const Entry& entry : m_entries)
        spread = std::max(spread, entry.adjustment->sampleSpread());
    return spread;
}

Adjustments Adjustments::withWeightsKept() const
{
    Adjustments kept = *this;
    std::erase_if(kept.m_entries, [](const Entry& entry) { return entry.adjustment->changesWeights(); });
    return kept;
}

std::string Adjustments::key() const
{
    Digest digest;
    for (const Entry& entry : m_entries)
        digest.add(entry.key);
    return digest.text();
}

CalibrationSummary Adjustments::informed(CalibrationSummary summary) const
{
    for (const Entry& entry : m_entries)
        entry.adjustment->informPlan(summary);
    return summary;
}

EncodingSetup Adjustments::encodingSetup() const
{
    EncodingSetup setup;
    for (const Entry& entry : m_entries)
        entry.adjustment->setUpEncodings(setup);
    return setup;
}

QuantizationParameters Adjustments::parametersFor(const QuantizationInputs& inputs) const
{
    inputs.plan.requireUsable();
    const Graph& graph = inputs.model.tidied();
    EncodingSetup setup = encodingSetup();
    std::erase_if(setup.scalings,
                  [&](const ChannelScaling* scaling) { return conflictsWithUser(*scaling, graph, inputs.plan); });

    QuantizationParameters parameters{.floats = withScaledChannels(graph, setup.scalings),
                                      .calibration = inputs.statistics.data};
    for (const ChannelScaling* scaling : setup.scalings) {
        parameters.gains.insert(scaling->tensors.begin(), scaling->tensors.end());
        for (const auto& [id, factors] : scaling->constants)
            parameters.gains[id] = {};
    }
    RoundedWeights preset;
    for (const Entry& entry : m_entries)
        entry.adjustment->presetWeights(inputs, preset);
    std::erase_if(preset, [&](const auto& entry) {
        return parameters.gains.contains(inputs.plan.quantizers[entry.first].value);
    });
    const auto rangeOf = [&](const Quantizer& quantizer) {
        return rangeFor(quantizer, inputs, setup, parameters.gains.contains(quantizer.rangeOf));
    };
    parameters.encodings = computeEncodings(parameters.floats, inputs.plan, inputs.recipe, rangeOf, preset);
    for (const auto& [id, weight] : preset)
        parameters.integers[id] = weight.integers;
    for (const Entry& entry : m_entries)
        entry.adjustment->roundWeights(inputs, parameters);
    return parameters;
}

Reconstruction Adjustments::reconstruct(const QuantizationInputs& inputs, const QuantizationParameters& parameters,
                                        const Progress& progress) const
{
    QuantizationParameters fitted = parameters;
    ReconstructionLimits limits;
    for (const Entry& entry : m_entries) {
        if (!entry.adjustment->samples().empty())
            limits = entry.adjustment->reconstruct(inputs, fitted, progress);
    }
    Reconstruction reconstruction = Reconstruction::between(parameters, fitted, reconstructionKey(inputs));
    reconstruction.limits = limits;
    return reconstruction;
}

std::string Adjustments::reconstructionKey(const QuantizationInputs& inputs) const
{
    // These settings only chose the adjustments or concern the file, or the plan says what they came to.
    Recipe recipe = inputs.recipe;

    recipe.methods.clear();
    recipe.goals.clear();
    recipe.metricCommand.clear();
    recipe.runtime.clear();
    recipe.usesExternalData = false;
    recipe.form = inputs.plan.form;
    std::erase_if(recipe.rules, [](const Rule& rule) { return !rule.isEnabled; });
    return digestOfAll(key(), digestOf(recipe, inputs.plan.target));
}

std::string digestOf(Recipe recipe, const Target& target)
{
    recipe.target = target.digest;
    return digestOfAll(toJson(recipe, {}).dump(-1, ' ', false, Json::error_handler_t::replace));
}

} // namespace quantscope
