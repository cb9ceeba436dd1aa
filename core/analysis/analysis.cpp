#include "core/analysis/analysis.h"

#include "core/analysis/layer_analysis.h"
#include "core/analysis/output_evaluation.h"
#include "core/evaluate/evaluator.h"

#include <algorithm>

namespace quantscope {
namespace {

Counterparts counterpartsOf(const Outcome& outcome)
{
    const Graph& graph = outcome.model.tidied();
    const Plan& plan = outcome.plan;
    const QuantizationParameters& parameters = outcome.quantization.numbers;
    Counterparts counterparts(graph.values().size());
    for (const ValueId id : graph.values().ids()) {
        Counterpart& counterpart = counterparts[id];
        counterpart.value = outcome.quantization.measuredCounterparts()[id];
        counterpart.isFused = !!absorbedClampOf(graph, plan, id);
        counterpart.halfExponent = plan.values[id].halfExponent;
        counterpart.cutsOffMask = plan.values[id].cutsOffMask;
        const auto isHalved = [&](const Use& use) { return plan.nodes[use.node].feeds[use.slot].isHalf; };
        if (const QuantizerId quantizer = plan.values[id].primary())
            counterpart.encoding = parameters.encodings[quantizer];
        else
            counterpart.isHalf =
                plan.values[id].isHalf || (graph.constantOf(id) && std::ranges::any_of(graph[id].uses, isHalved));
        if (const auto gains = parameters.gains.find(id); gains != parameters.gains.end() && graph.constantOf(id))
            counterpart.rescaled = parameters.floats[id].constant;
        else if (gains != parameters.gains.end())
            counterpart.gains = gains->second;
        const QuantizerId primary = plan.values[id].primary();
        if (primary && plan.quantizers[primary].conditioned.changesWeight())
            counterpart.rescaled = plan.quantizers[primary].conditioned.transformed(*graph.constantOf(id));
        if (parameters.integers.contains(primary))
            counterpart.integers = parameters.integers.at(primary);
        else if (parameters.fitted.contains(id) && counterpart.encoding)
            counterpart.integers = quantized(parameters.fitted.at(id), *counterpart.encoding);
    }
    return counterparts;
}

} // namespace

Analysis analyzeLayers(const Outcome& outcome, SampleSet& samples, LayerMemory* memory, const Progress& progress)
{
    const Graph& simulated = outcome.quantization.measured();
    const Counterparts counterparts = counterpartsOf(outcome);
    Analysis analysis;
    const auto measureActivations = [&] {
        LayerMetric layers(outcome.model, counterparts, simulated, memory);
        if (layers.baseline()) {
            const std::unique_ptr<Executor> simulation = layers.simulation(simulated, simulated.main().outputs);
            Evaluator({.layers = layers.baseline()}, samples, phrase("Comparing layers"))
                .evaluate({simulation.get()}, {&layers}, progress);
        }
        analysis.tensors = layers.reports();
    };
    inParallel(
        {measureActivations, [&] { analysis.constants = measureConstants(outcome.model, counterparts, memory); }});
    return analysis;
}

Analysis analyze(const Outcome& outcome, SampleSet& samples, const Progress& progress)
{
    return analyze(outcome, samples, nullptr, progress);
}

Analysis analyze(const Outcome& outcome, SampleSet& samples, LayerMemory* memory, const Progress& progress)
{
    const Counterparts counterparts = counterpartsOf(outcome);
    LayerMetric layers(outcome.model, counterparts, outcome.quantization.measured(), memory);
    Analysis analysis{evaluateQuantization(outcome, &samples, {}, progress, &layers)};
    analysis.tensors = layers.reports();
    analysis.constants = measureConstants(outcome.model, counterparts, memory);
    return analysis;
}

} // namespace quantscope
