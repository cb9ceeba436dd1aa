#pragma once

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/calibration/channels.h"
#include "core/calibration/histogram.h"
#include "core/plan/plan.h"
#include "core/samples/sample_set.h"

namespace quantscope {

/// Where the float model first gave NaN or infinity.
struct NonFinite {
    std::string tensor{};
    std::size_t sampleIndex = 0;
    std::string sampleName{};
    /// `sampleName` before it was put into words. Empty if that was read from a file.
    Message sample{};

    Message message() const;
    std::string warning() const { return message().text(); }
};

/// The values that every float32 activation took on some samples. It does not depend on the recipe.
struct Statistics {
    /// By the ids of the graph that was run.
    IdVector<ValueId, Histogram> values{};
    DataLabel data{};
    std::optional<NonFinite> nonFinite{};
    /// Like `values`, or empty if nothing was run.
    IdVector<ValueId, ChannelStatistics> channels{};

    /// For a graph that nothing has run on.
    static Statistics none(const Graph& graph) { return {IdVector<ValueId, Histogram>(graph.values().size())}; }

    /// Describes the samples as they are called now.
    void nameSamples(const SampleSet& samples);
    CalibrationSummary summary() const;
    /// Deprecated: use summary().
    CalibrationSummary evidence() const { return summary(); }
    /// Gives the very same numbers as one run over these samples and then those of `later`.
    void merge(const Statistics& later);
};

/// The float32 inputs and node results of all scopes, in graph order.
std::vector<ValueId> activationsOf(const Graph& graph);

/// Runs the graph once on each sample, and counts each activation as it is computed. A decoder takes the last tokens of
/// each sample one by one, with its own cache.
Statistics calibrate(const Graph& graph, SampleSet& samples, const Progress& progress = {});

} // namespace quantscope
