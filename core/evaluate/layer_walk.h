#pragma once

#include "core/base/progress.h"
#include "core/calibration/rounding.h"
#include "core/runtime/lifetimes.h"

namespace quantscope {

/// Takes samples through the quantized twin of a float graph, some nodes at a time, so that a layer can be changed
/// before the layers behind it run. The float graph itself can walk beside it.
class LayerWalk {
public:
    /// The tensors of one sample that later nodes still need, in both models.
    struct Activations {
        /// Empty if the float graph does not walk.
        Sample exact;
        Sample rounded;
    };
    using Step = std::function<void(std::size_t sample, Activations&)>;

    enum class Models { Quantized, QuantizedAndFloat };

    /// It drops samples from the end whenever their activations in both models would take more than `bytes`.
    LayerWalk(const Graph& graph, Models models, std::span<const Sample> samples, std::uint64_t bytes,
              const Progress& progress);

    std::size_t sampleCount() const { return m_samples.size(); }
    /// Keeps only the first samples.
    void limitTo(std::size_t count) { m_samples.resize(std::min(count, m_samples.size())); }
    /// Whether the node at this position of the main scope can run on its own.
    bool canStopAt(std::size_t position) const;
    std::span<const NodeId> nodesAt(std::size_t first, std::size_t end) const;

    /// Runs the nodes from `first` up to `end`, in the quantized model with these roundings.
    void run(std::size_t first, std::size_t end, const std::vector<RoundingSite>& sites);
    /// Lets `step` run the nodes up to `end`.
    void advance(std::size_t end, const Step& step);
    /// Stays where it is. Both this and advance() call the step on several threads.
    void forEachSample(const Step& step);

private:
    const Graph& m_graph;
    Models m_models;
    std::uint64_t m_bytes;
    const Progress& m_progress;
    Lifetimes m_lifetimes;
    std::vector<Activations> m_samples;
};

} // namespace quantscope
