#include "core/methods/float_sums.h"

#include "core/base/parallel.h"
#include "core/samples/padding.h"

namespace quantscope {
namespace {

PerChannelValues gainsOfResult(const QuantizationParameters& parameters, const Node& layer)
{
    const auto found = parameters.gains.find(layer.output());
    return found == parameters.gains.end() ? PerChannelValues() : found->second;
}

/// The same under any plan, since the runtime fuses other nodes, and so gives other bits, if other ones are observed.
std::vector<ValueId> resultsOfLayers(const Graph& graph)
{
    std::vector<ValueId> results;
    for (const NodeId id : graph.main().nodes) {
        const Node& node = graph[id];
        if ((behaviourOf(node) == Behaviour::Layer || hasChannelGain(node)) && graph.constantOf(node.input(weightSlot)))
            results.push_back(node.output());
    }
    return results;
}

} // namespace

std::int64_t resultChannelAxis(const Node& layer)
{
    return isMatrixProduct(layer) ? -1 : 1;
}

ChannelSums channelSumsOfLayer(const Graph& graph, const Node& layer, const Tensor& result)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const NodeId next = graph.soleConsumer(layer.output());
    const std::optional<Range> bounds = next ? clampBounds(graph, graph[next]) : std::nullopt;
    return channelSumsOf(result, resultChannelAxis(layer), bounds.value_or(Range{-infinity, infinity}));
}

std::shared_ptr<const FloatSums::OfLayer> FloatSums::of(NodeId layer, const Graph& graph,
                                                        const QuantizationParameters& parameters,
                                                        std::span<const Sample> samples, const Progress& progress)
{
    const auto keyOf = [&](NodeId id) { return Key{id, gainsOfResult(parameters, graph[id]).values}; };
    const std::scoped_lock lock(m_lock);
    if (const auto known = m_sums.find(keyOf(layer)); known != m_sums.end())
        return known->second;

    const std::vector<ValueId> results = resultsOfLayers(graph);
    std::vector<OfLayer> sums(results.size(), OfLayer(samples.size()));
    const std::unique_ptr<Session> session = quickestSession(graph, {}, results, samples.size());
    parallelFor(samples.size(), [&](std::size_t sample) {
        const Padding padding(samples[sample]);
        session->run(samples[sample], progress, [&](std::size_t at, const Tensor& result) {
            const Node& node = graph[graph[results[at]].producer];
            sums[at][sample] =
                channelSumsOfLayer(graph, node, scaled(padding.removedFrom(result), gainsOfResult(parameters, node)));
        });
    });
    for (std::size_t at = 0; at < results.size(); ++at)
        m_sums[keyOf(graph[results[at]].producer)] = std::make_shared<const OfLayer>(std::move(sums[at]));
    return m_sums.at(keyOf(layer));
}

} // namespace quantscope
