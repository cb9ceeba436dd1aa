#pragma once

#include "core/analysis/analysis.h"
#include "core/analysis/workload.h"
#include "core/evaluate/resuming_executor.h"

namespace quantscope {

/// The results of the latest measurement, each under a digest of all that it depends on.
template <class Figures>
class KnownFigures {
public:
    using Pointer = std::shared_ptr<const Figures>;

    /// Null if they are not known.
    Pointer find(const std::string& key) const
    {
        const std::scoped_lock lock(m_lock);
        const auto found = m_figures.find(key);
        return found == m_figures.end() ? nullptr : found->second;
    }

    void replace(const std::vector<std::string>& keys, const std::vector<Pointer>& figures)
    {
        const std::scoped_lock lock(m_lock);
        m_figures.clear();
        for (std::size_t index = 0; index < keys.size(); ++index)
            m_figures[keys[index]] = figures[index];
    }

private:
    mutable std::mutex m_lock;
    std::map<std::string, Pointer> m_figures;
};

/// What one analysis leaves to the next on the same samples, so that an edit is measured only from where it begins.
/// It changes no figure. Several threads may use it at once.
class LayerMemory {
public:
    /// The float graph has to outlive it.
    LayerMemory(const Graph& graph, SampleSet& samples, const Budget& budget, const Progress& progress);

    /// Gives these tensors of the float graph. It keeps the results of the layers that take the longest for their
    /// size, so that mostly the cheap nodes between them run again.
    std::unique_ptr<Executor> floatModel(std::vector<ValueId> results) const;

    /// Lets a simulation start from the last cut before the edit, and keeps its outputs.
    Resumption resumptionOf(const Graph& simulated, Lineages lineages, const Counterparts& counterparts) const;

    KnownFigures<OwnFigures> ownFigures;
    KnownFigures<TensorFigures> activations;
    KnownFigures<TensorFigures> constants;

private:
    const Graph& m_graph;
    Workload m_workload;
    double m_roundedBytesPerSample;
    Resumption m_floats;
    /// The tensors that cross each cut of the float graph. The cuts with the fewest values come first.
    std::vector<std::vector<ValueId>> m_cuts;
    std::shared_ptr<KeptTensors> m_rounded;
};

} // namespace quantscope
