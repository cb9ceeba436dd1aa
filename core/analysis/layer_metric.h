#pragma once

#include "core/analysis/layer_memory.h"
#include "core/evaluate/metric.h"

#include <mutex>

namespace quantscope {

/// The SNR and the histograms of every activation, from runs that are made for the outputs anyway.
class LayerMetric : public Metric {
public:
    /// The counterparts have to outlive it.
    LayerMetric(const Model& model, const Counterparts& counterparts);
    /// Measures only what the memory does not know for this graph. The memory may be null, and has to outlive it.
    LayerMetric(const Model& model, const Counterparts& counterparts, const Graph& simulated, LayerMemory* memory);

    /// The tensors of the quantized graph that it needs to observe, and what gives their float values. That is null if
    /// the memory knows them all.
    const std::vector<ValueId>& observed() const { return m_observed; }
    const std::shared_ptr<const Executor>& baseline() const { return m_baseline; }

    /// Runs the quantized graph for these results, and observes those tensors.
    std::unique_ptr<Executor> simulation(const Graph& simulated, const std::vector<ValueId>& results) const;

    Conclusion observe(std::size_t layer, const Tensor& expected, const Tensor& actual) override;
    /// Once all samples are measured. It leaves the figures in the memory too.
    std::vector<TensorReport> reports() const;

private:
    void recall(const Graph& simulated);
    void startMeters();

    const Model& m_model;
    const Counterparts& m_counterparts;
    std::vector<ValueId> m_values;

    LayerMemory* m_memory = nullptr;
    Resumption m_resumption;
    /// For each of `m_values`: its keys in the memory, and what that knows.
    std::vector<std::string> m_ownKeys;
    std::vector<std::string> m_keys;
    std::vector<std::shared_ptr<const OwnFigures>> m_knownOwn;
    std::vector<std::shared_ptr<const TensorFigures>> m_known;

    /// For each tensor that is measured: its position in `m_values`, its counterpart, its meter and that one's lock.
    std::vector<std::size_t> m_measured;
    std::vector<ValueId> m_observed;
    std::vector<TensorMeter> m_meters;
    std::vector<std::mutex> m_locks;
    std::shared_ptr<const Executor> m_baseline;
};

/// A simulation of a large model holds no copy of the weights.
Footprint footprintOfSimulation(const Model& model);

/// As measureConstants() in analysis.h, but only those that the memory does not know. It may be null.
std::vector<TensorReport> measureConstants(const Model& model, const Counterparts& counterparts, LayerMemory* memory);

} // namespace quantscope
