#include "core/analysis/analysis.h"

#include "core/analysis/output_evaluation.h"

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

Analysis analyze(const Outcome& outcome, SampleSet& samples, const Progress& progress)
{
    const Counterparts counterparts = counterpartsOf(outcome);
    LayerMetric layers(outcome.model, counterparts);
    Analysis analysis{evaluateQuantization(outcome, &samples, {}, progress, &layers)};
    analysis.tensors = layers.reports();
    analysis.constants = measureConstants(outcome.model, counterparts);
    return analysis;
}

} // namespace quantscope
