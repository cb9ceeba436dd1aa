#include "core/analysis/analysis.h"

#include "core/analysis/layers.h"

#include <algorithm>

namespace quantscope {
namespace {

Counterparts counterpartsOf(const Outcome& outcome)
{
    const Graph& graph = outcome.model.tidied();
    const Plan& plan = outcome.plan;
    const Numbers& numbers = outcome.quantization.numbers;
    Counterparts counterparts(graph.values().size());
    for (const ValueId id : graph.values().ids()) {
        Counterpart& counterpart = counterparts[id];
        counterpart.value = outcome.quantization.counterparts[id];
        counterpart.isFused = !!absorbedClampOf(graph, plan, id);
        const auto isHalved = [&](const Use& use) { return plan.nodes[use.node].feeds[use.slot].isHalf; };
        if (const QuantizerId quantizer = plan.values[id].primary())
            counterpart.encoding = numbers.encodings[quantizer];
        else
            counterpart.isHalf =
                plan.values[id].isHalf || (graph.constantOf(id) && std::ranges::any_of(graph[id].uses, isHalved));
        if (const auto gains = numbers.gains.find(id); gains != numbers.gains.end() && graph.constantOf(id))
            counterpart.rescaled = numbers.floats[id].constant;
        else if (gains != numbers.gains.end())
            counterpart.gains = gains->second;
        if (numbers.fitted.contains(id) && counterpart.encoding)
            counterpart.integers = quantized(numbers.fitted.at(id), *counterpart.encoding);
    }
    return counterparts;
}

} // namespace

Analysis analyze(const Outcome& outcome, SampleSet& samples, const Progress& progress)
{
    const Counterparts counterparts = counterpartsOf(outcome);
    LayerMeter layers(outcome.model, counterparts);
    Analysis analysis{judge(outcome, &samples, {}, progress, &layers)};
    analysis.tensors = layers.reports();
    analysis.constants = measureConstants(outcome.model, counterparts);
    return analysis;
}

} // namespace quantscope
