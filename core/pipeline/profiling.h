#pragma once

#include "core/analysis/mac_count.h"
#include "core/pipeline/pipeline.h"

namespace quantscope {

/// What the first evaluation sample shows of a model, whatever the recipe.
struct SampleProfile {
    /// Of the tidied graph.
    std::optional<MacCounts> macs{};
    /// Of the user's file.
    TensorDims sourceDims{};
};

/// The inputs have to name samples.
SampleProfile profileOnSample(const Model& model, const PipelineInputs& inputs, const Progress& progress = {});

/// Whether the time that the plan's nodes take here says anything about its target.
bool canTimeNodes(const Model& model, const Plan& plan, const PipelineInputs& inputs);

/// By source node: the seconds that it takes in the recipe's quantized model. A fused kernel counts at its main node,
/// and a Q or DQ at the node that it serves.
IdVector<NodeId, double> timeSourceNodes(Pipeline& pipeline, const Recipe& recipe, const PipelineInputs& inputs,
                                         const Progress& progress = {});

} // namespace quantscope
