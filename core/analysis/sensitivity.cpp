#include "core/analysis/sensitivity.h"

#include "core/export/qdq_writer.h"
#include "core/runtime/session.h"

#include <algorithm>

namespace quantscope {
namespace {

/// The source nodes of each planned node, together with those of a Relu or Clip that is folded into it.
std::map<NodeId, std::vector<NodeId>> unitsOf(const Graph& graph, const Plan& plan)
{
    std::map<NodeId, std::vector<NodeId>> units;
    for (const NodeId id : graph.order()) {
        const NodePlan& planned = plan.nodes[id];
        for (const NodeId origin : planned.precision == Precision::Float32 ? std::vector<NodeId>() : graph[id].origins)
            units[planned.foldedInto ? planned.foldedInto : id].push_back(origin);
    }
    return units;
}

Recipe withOnly(Recipe recipe, const Graph& source, const std::vector<NodeId>& nodes, Precision precision)
{
    Selector chosen{Selector::Kind::Nodes};
    for (const NodeId id : nodes)
        chosen.terms.push_back(source[id].name);
    recipe.form.reset();
    recipe.rules = {{{Selector::Kind::Glob, {"*"}}, Precision::Float32}, {chosen, precision, true, true}};
    return recipe;
}

} // namespace

void measureSensitivity(const Model& model, const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                        SampleSet& samples, const SensitivityListener& listener, const Progress& progress)
{
    const Graph& graph = model.tidied();
    const Session reference(graph, graph.main().outputs, Optimization::None);
    std::vector<Sample> inputs(samples.size());
    std::vector<std::vector<Tensor>> expected(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
        inputs[index] = samples.load(index);
        expected[index] = reference.run(inputs[index], progress);
    }

    const auto units = unitsOf(graph, plan);
    std::size_t done = 0;
    for (const auto& [id, nodes] : units) {
        progress.report(phrase("Measuring sensitivity"), done++, units.size());
        const Recipe alone = withOnly(recipe, model.source(), nodes, plan.nodes[id].precision);
        const Graph quantized = quantize(model, makePlan(model, alone, plan.target), alone, statistics).simulated();
        const Session session(quantized, quantized.main().outputs, Optimization::None);
        std::vector<SnrMeter> meters(graph.main().outputs.size());
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            const std::vector<Tensor> actual = session.run(inputs[index], progress);
            for (std::size_t output = 0; output < meters.size(); ++output)
                meters[output].add(expected[index][output], actual[output]);
        }
        listener({nodes.front(),
                  std::ranges::min(meters, {}, [](const SnrMeter& meter) { return meter.result().rank(); }).result()});
    }
}

} // namespace quantscope
