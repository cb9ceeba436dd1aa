#include "core/pipeline/profiling.h"

#include "core/analysis/plan_costs.h"
#include "core/graph/constants.h"
#include "core/pipeline/sample_source.h"
#include "core/runtime/profiler.h"
#include "core/runtime/providers.h"

namespace quantscope {
namespace {

Sample firstEvaluationSample(const Model& model, const PipelineInputs& inputs, const Progress& progress)
{
    return SampleSource(model, inputs.data, inputs.decoder).evaluation(true, progress).load(0);
}

} // namespace

SampleProfile profileOnSample(const Model& model, const PipelineInputs& inputs, const Progress& progress)
{
    const Sample sample = firstEvaluationSample(model, inputs, progress);
    const Graph& source = model.source();
    std::vector<ValueId> computed = source.requiredInputs();
    for (const NodeId id : source.order()) {
        if (!isConstantNode(source, id))
            std::ranges::copy_if(source[id].outputs, std::back_inserter(computed), [](ValueId one) { return !!one; });
    }
    return {countMacs(model.tidied(), &sample, progress), dimsOnSample(source, computed, sample, progress)};
}

bool canTimeNodes(const Model& model, const Plan& plan, const PipelineInputs& inputs)
{
    return plan.target.runsHere && currentProvider() == "CPU" && inputs.data.namesSamples() &&
           model.missingOperators().empty() && model.source().constantBytes() <= inputs.budget.weightsKeptLoaded;
}

IdVector<NodeId, double> timeSourceNodes(Pipeline& pipeline, const Recipe& recipe, const PipelineInputs& inputs,
                                         const Progress& progress)
{
    const Result preview = pipeline.run(jobs::Preview{recipe}, {progress});
    const Graph& source = preview.model->source();
    const Graph executed = executedGraph(*preview.graph, preview.target);
    progress.throwIfCancelled();
    const IdVector<NodeId, double> ofKernels =
        profileNodes(executed, firstEvaluationSample(*preview.model, inputs, progress), progress);
    IdVector<NodeId, double> seconds(source.nodes().size());
    for (const NodeId id : executed.order()) {
        if (const NodeId origin = mainOriginOf(source, executed[id]))
            seconds[origin] += ofKernels[id];
    }
    return seconds;
}

} // namespace quantscope
