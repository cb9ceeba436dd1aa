#pragma once

#include "core/analysis/latency.h"
#include "core/analysis/task_meter.h"
#include "core/analysis/workload.h"
#include "core/export/qdq_writer.h"

namespace quantscope {

struct Score {
    /// Of the worst judged tensor.
    Snr snr{};
    /// The SNR of all judged tensors together, averaged with that of each witness. It is for comparing two scores.
    double meritDb = 0;
    /// Of the output that holds class scores.
    TaskFigures task{};
    std::optional<Latency> latency{};
};

/// A few class scores, after a Softmax above all, leave much to chance on a few samples. The logits and the features
/// before them tell more steadily which of two models is better.
std::vector<ValueId> witnessesOf(const Graph& graph, const std::vector<ValueId>& judged, const Workload& workload);

/// Scores many quantizations of one model on the same samples, whose float results it keeps.
class Referee {
public:
    /// Takes up to `count` samples, or as many as fit into memory. `judged` and `witnesses` are tensors of `graph`.
    Referee(const Graph& graph, std::vector<ValueId> judged, std::vector<ValueId> witnesses, SampleSet samples,
            std::size_t count, const Progress& progress);

    const SampleSet& samples() const { return m_samples; }
    std::span<const Sample> inputs() const { return m_inputs; }
    /// Keeps the float model loaded, so that each score has a latency.
    void startTiming();

    /// As deployed if the plan's target runs here, and otherwise simulated.
    Score score(const Plan& plan, const Quantization& quantization, const Progress& progress) const;

private:
    const Graph& m_graph;
    /// The outputs, then any other judged tensors and the witnesses.
    std::vector<ValueId> m_fetched;
    std::vector<ValueId> m_judged;
    std::vector<ValueId> m_witnesses;
    SampleSet m_samples;
    std::vector<Sample> m_inputs;
    std::vector<std::vector<Tensor>> m_expected;
    std::unique_ptr<Session> m_timed;
};

} // namespace quantscope
