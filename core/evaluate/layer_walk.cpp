#include "core/evaluate/layer_walk.h"

#include "core/base/parallel.h"
#include "core/runtime/subgraph_session.h"

namespace quantscope {

LayerWalk::LayerWalk(const Graph& graph, Models models, std::span<const Sample> samples, std::uint64_t bytes,
                     const Progress& progress)
    : m_graph(graph), m_models(models), m_bytes(bytes), m_progress(progress), m_lifetimes(graph, graph.main().outputs)
{
    for (const Sample& sample : samples)
        m_samples.push_back({models == Models::QuantizedAndFloat ? sample : Sample(), sample});
}

bool LayerWalk::canStopAt(std::size_t position) const
{
    return m_lifetimes.crossingAt(position) && m_lifetimes.crossingAt(position + 1);
}

std::span<const NodeId> LayerWalk::nodesAt(std::size_t first, std::size_t end) const
{
    return std::span(m_graph.main().nodes).subspan(first, end - first);
}

void LayerWalk::run(std::size_t first, std::size_t end, const std::vector<RoundingSite>& sites)
{
    if (first == end)
        return;
    const std::vector<ValueId> results = m_lifetimes.resultsOf(first, end);
    std::optional<SubgraphSession> exact;
    if (m_models == Models::QuantizedAndFloat)
        exact.emplace(m_graph, nodesAt(first, end), results, Optimization::None);
    const SubgraphSession rounded(m_graph, nodesAt(first, end), results, Optimization::None,
                                  simulatedRounding(m_graph, sites));
    advance(end, [&](std::size_t, Activations& activations) {
        if (exact)
            exact->run(activations.exact, m_progress);
        rounded.run(activations.rounded, m_progress);
    });
}

void LayerWalk::advance(std::size_t end, const Step& step)
{
    const auto isSpent = [&](const auto& entry) {
        return !m_lifetimes.isNeededFrom(m_graph.findValue(entry.first), end);
    };
    const auto advanceSample = [&](std::size_t index) {
        step(index, m_samples[index]);
        std::erase_if(m_samples[index].exact, isSpent);
        std::erase_if(m_samples[index].rounded, isSpent);
    };

    // The first two samples show how many more can be held.
    const std::size_t first = std::min<std::size_t>(2, m_samples.size());
    parallelFor(first, advanceSample);
    const std::uint64_t bytesPerSample = 1 + 2 * byteCountOf(m_samples.front().rounded);
    m_samples.resize(std::clamp<std::size_t>(m_bytes / bytesPerSample, 1, m_samples.size()));
    if (m_samples.size() > first)
        parallelFor(m_samples.size() - first, [&](std::size_t index) { advanceSample(first + index); });
}

void LayerWalk::forEachSample(const Step& step)
{
    parallelFor(m_samples.size(), [&](std::size_t index) { step(index, m_samples[index]); });
}

} // namespace quantscope
