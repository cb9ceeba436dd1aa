#pragma once

#include "core/analysis/objective.h"
#include "core/analysis/score.h"
#include "core/analysis/workload.h"
#include "core/base/budget.h"
#include "core/evaluate/evaluator.h"
#include "core/export/qdq_writer.h"

namespace quantscope {

/// A few class scores, after a Softmax above all, leave much to chance on a few samples. The logits and the features
/// before them tell more steadily which of two models is better. This returns those tensors.
std::vector<ValueId> featureTensors(const Graph& graph, const std::vector<ValueId>& evaluated,
                                    const Workload& workload);

/// Where a Scorer measures.
struct ScoredTensors {
    /// As evaluationTensors() gives them.
    std::vector<ValueId> evaluated{};
    /// As featureTensors() gives them, or none.
    std::vector<ValueId> features{};
    /// Without them, every output holds plain values.
    OutputMeanings meanings{};
};

/// Scores many quantizations of one model on the same samples, with an Evaluator that keeps the float results.
class Scorer {
public:
    /// Takes up to `count` samples, or as many as the budget allows. The graph has to outlive it.
    Scorer(const Graph& graph, ScoredTensors tensors, SampleSet samples, std::size_t count, const Budget& budget,
           const Progress& progress);
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    const Objective& objective() const { return m_objective; }
    const SampleSet& samples() const { return m_samples; }
    /// The first of those samples: all, unless the budget ran out.
    std::span<const Sample> inputs() const { return m_evaluator.inputs(); }
    /// Keeps the float model loaded, so that each score has a latency.
    void startTiming();

    /// On the CPU's kernels if the plan's target runs here, and otherwise simulated.
    Score score(const Plan& plan, const Quantization& quantization, const Progress& progress) const;
    /// On the target's provider in the user's runtime, and without a latency.
    Score scoreOn(const Path& runtime, const Plan& plan, const Quantization& quantization,
                  const Progress& progress) const;

private:
    class ScoreMetric;

    /// The names that the fetched tensors have in the quantized model.
    std::vector<std::string> namesIn(const Plan& plan, const Quantization& quantization) const;
    Score scoreOf(const Executor& candidate, const Quantization& quantization, const Progress& progress) const;

    const Graph& m_graph;
    Objective m_objective;
    std::size_t m_featureCount;
    /// The objective's tensors, and then the features.
    std::vector<ValueId> m_fetched;
    SampleSet m_samples;
    Evaluator m_evaluator;
    std::unique_ptr<Executor> m_timedFloatModel;
};

} // namespace quantscope
