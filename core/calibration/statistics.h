#pragma once

#include "core/base/progress.h"
#include "core/calibration/channels.h"
#include "core/calibration/histogram.h"
#include "core/plan/plan.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// The values that every float32 activation took on some samples. It does not depend on the recipe.
struct Statistics {
    /// By the ids of the graph that was run.
    IdVector<ValueId, Histogram> values{};
    DataLabel data{};
    std::vector<std::string> warnings{};
    /// Like `values`, or empty if nothing was run.
    IdVector<ValueId, ChannelStatistics> channels{};

    /// For a graph that nothing has run on.
    static Statistics none(const Graph& graph) { return {IdVector<ValueId, Histogram>(graph.values().size())}; }

    Evidence evidence() const;
};

/// The float32 inputs and node results of all scopes, in graph order.
std::vector<ValueId> activationsOf(const Graph& graph);

/// Runs the graph once on each sample, and holds only one sample's activations at a time.
Statistics calibrate(const Graph& graph, SampleSet& samples, const Progress& progress = {});

} // namespace quantscope
