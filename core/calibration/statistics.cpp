#include "core/calibration/statistics.h"

#include "core/base/contains.h"
#include "core/base/text.h"
#include "core/ops/learnt_weights.h"
#include "core/ops/op_info.h"
#include "core/ops/signal_paths.h"
#include "core/runtime/session.h"
#include "core/samples/decoder_steps.h"
#include "core/samples/padding.h"

#include <algorithm>
#include <mutex>

namespace quantscope {
namespace {

/// By tensor: its values come from learnt weights, and not only from a mask or from shapes.
IdVector<ValueId, bool> tensorsBehindWeights(const Graph& graph)
{
    IdVector<ValueId, bool> isBehind(graph.values().size(), false);
    for (const NodeId id : graph.order()) {
        const Node& node = graph[id];
        const bool follows = !hasTrait(node, Trait::IgnoresValues) &&
                             std::ranges::any_of(node.dependencies(), [&](ValueId input) { return isBehind[input]; });
        for (const ValueId result : node.outputs) {
            if (result)
                isBehind[result] = follows || !learntWeightsOf(graph, node).empty();
        }
    }
    return isBehind;
}

/// Counts each activation as a run computes it. Where a histogram follows from another, as behind a Reshape or a Relu,
/// it is derived at the end and not counted again.
class StatisticsObserver {
public:
    StatisticsObserver(const Graph& graph, DataLabel data)
        : m_graph(graph), m_axes(channelAxesOf(graph)), m_sources(graph.values().size()),
          m_relus(graph.values().size()), m_mayBeMask(tensorsFeedingSoftmax(graph)), m_locks(graph.values().size()),
          m_statistics(Statistics::none(graph))
    {
        m_statistics.data = std::move(data);
        m_statistics.channels = IdVector<ValueId, ChannelStatistics>(graph.values().size());
        IdVector<ValueId, bool> isObserved(graph.values().size(), false);
        for (const ValueId id : activationsOf(graph)) {
            const ValueId source = sourceOf(id);
            if (source && isObserved[source]) {
                m_sources[id] = source;
                m_derived.push_back(id);
            }
            isObserved[id] = !m_sources[id] || !isRectified(id) || m_axes[id] != m_axes[source];
            (isObserved[id] ? m_observed : m_relus[source]).push_back(id);
        }
    }

    const std::vector<ValueId>& observed() const { return m_observed; }

    /// Several threads may call it at once. False if a value is not finite, other than the minus infinity of a mask.
    bool add(std::size_t index, const Tensor& tensor)
    {
        const ValueId id = m_observed[index];
        const ChannelSample channels = ChannelSample::of(tensor, m_axes[id]);
        const std::scoped_lock lock(m_locks[id.index()]);
        m_statistics.channels[id].add(channels);
        for (const ValueId relu : m_relus[id])
            m_statistics.channels[relu].add(channels.rectified());
        Histogram& values = m_statistics.values[id];
        const std::uint64_t before = values.nonFiniteCount();
        if (!m_sources[id])
            values.add(tensor.floats());
        const auto isScoreOrMask = [](float value) { return value < std::numeric_limits<float>::infinity(); };
        return values.nonFiniteCount() == before ||
               (m_mayBeMask[id] && std::ranges::all_of(tensor.floats(), isScoreOrMask));
    }

    Statistics finish() &&
    {
        for (const ValueId id : m_derived) {
            const Histogram& source = m_statistics.values[m_sources[id]];
            m_statistics.values[id] = isRectified(id) ? source.rectified() : source;
        }
        return std::move(m_statistics);
    }

private:
    bool isRectified(ValueId id) const { return hasTrait(m_graph[m_graph[id].producer], Trait::Rectifies); }

    /// The tensor from whose histogram this one's follows, if there is one.
    ValueId sourceOf(ValueId id) const
    {
        if (!m_graph[id].producer)
            return {};
        const Node& node = m_graph[m_graph[id].producer];
        const Movement movement = infoOf(node).movement;
        const bool follows = movement == Movement::Reshape || movement == Movement::Permute || isRectified(id);
        if (!follows || !node.input(0) || m_graph[node.input(0)].scope != node.scope)
            return {};
        return node.input(0);
    }

    const Graph& m_graph;
    IdVector<ValueId, std::int64_t> m_axes;
    std::vector<ValueId> m_observed;
    std::vector<ValueId> m_derived;
    IdVector<ValueId, ValueId> m_sources;
    /// By their input: the results of Relus that need not be looked at.
    IdVector<ValueId, std::vector<ValueId>> m_relus;
    IdVector<ValueId, bool> m_mayBeMask;
    std::vector<std::mutex> m_locks;
    Statistics m_statistics;
};

} // namespace

Message NonFinite::message() const
{
    return Message("The float model gives NaN or infinity in '{}' on {}. Ranges cover the finite values only.", tensor,
                   sample.empty() ? Message::verbatim(sampleName) : sample);
}

void Statistics::merge(const Statistics& later)
{
    for (const ValueId id : values.ids()) {
        values[id].merge(later.values[id]);
        channels[id].merge(later.channels[id]);
    }
    if (!nonFinite && later.nonFinite) {
        nonFinite = later.nonFinite;
        nonFinite->sampleIndex += data.count;
    }
    data.count += later.data.count;
    data.isRandom = data.isRandom || later.data.isRandom;
    if (!contains(split(data.origin, " + "), later.data.origin) && data.origin != later.data.origin) {
        data.origin += " + " + later.data.origin;
        data.source = {};
    }
}

void Statistics::nameSamples(const SampleSet& samples)
{
    data = samples.label();
    if (nonFinite) {
        nonFinite->sample = samples.describe(nonFinite->sampleIndex);
        nonFinite->sampleName = nonFinite->sample.text();
    }
}

namespace {

double lowestUnmaskedOf(const Histogram& values)
{
    // A score may have raised a masked value somewhat.
    constexpr double highestMasked = mildestMask / 2;
    if (values.extremes().low > highestMasked)
        return values.extremes().low;
    const std::vector<Histogram::Bin> bins = values.bins();
    const auto first = std::ranges::upper_bound(bins, highestMasked, {}, &Histogram::Bin::low);
    return first == bins.end() ? 0 : first->low;
}

} // namespace

CalibrationSummary Statistics::summary() const
{
    CalibrationSummary seen(values.size());
    for (const ValueId id : values.ids()) {
        Range range = values[id].extremes();
        // An infinity among the scores is a mask.
        if (values[id].nonFiniteCount() > 0)
            range.low = -std::numeric_limits<double>::infinity();
        if (values[id].count() > 0) {
            seen.extremes[id] = range;
            seen.smallest[id] = values[id].magnitudeQuantile(0.001);
            seen.lowestUnmasked[id] = lowestUnmaskedOf(values[id]);
        }
    }
    return seen;
}

std::vector<ValueId> activationsOf(const Graph& graph)
{
    std::vector<ValueId> activations = graph.requiredInputs();
    for (const NodeId id : graph.order()) {
        const Scope& scope = graph[graph[id].scope];
        if (scope.owner && scope.nodes.front() == id)
            activations.insert(activations.end(), scope.inputs.begin(), scope.inputs.end());
        activations.insert(activations.end(), graph[id].outputs.begin(), graph[id].outputs.end());
    }
    std::erase_if(activations, [&](ValueId id) { return !id || graph[id].type != ElementType::Float32; });
    return activations;
}

Statistics calibrate(const Graph& graph, SampleSet& samples, const Progress& progress)
{
    const std::string stage = phrase("Calibrating");
    progress.report(stage, 0, samples.size());
    StatisticsObserver observer(graph, samples.label());
    const std::vector<ValueId>& observed = observer.observed();
    DecoderSteps decoder(graph);
    const std::unique_ptr<Session> session =
        quickestSession(graph, decoder.hasCache() ? graph.main().outputs : std::vector<ValueId>(), observed);
    if (decoder.hasCache() &&
        !decoder.worksWith(samples.load(0), [&](const Sample& inputs) { return session->run(inputs, progress); }))
        decoder = {};
    // Only the cache's own tensors need a step, but the steps are all that the second branch of a merged decoder sees.
    const std::int64_t steps = decoder.isMerged() ? 16 : 1;
    // What is computed from the mask alone needs a range for padding too.
    const IdVector<ValueId, bool> holdsTokens = tensorsBehindWeights(graph);
    std::optional<NonFinite> nonFinite;
    samples.forEach(stage, progress, [&](std::size_t index, const Sample& sample) -> Conclusion {
        std::size_t first = observed.size();
        decoder.run(sample, steps, [&](const Sample& inputs) {
            const Padding padding(inputs);
            return session->run(inputs, progress, [&](std::size_t at, const Tensor& tensor) {
                if (!observer.add(at, holdsTokens[observed[at]] ? padding.removedFrom(tensor) : tensor))
                    first = std::min(first, at);
            });
        });
        return [&, index, first] {
            if (!nonFinite && first < observed.size())
                nonFinite = {graph[observed[first]].name, index, samples.nameOf(index)};
        };
    });
    Statistics statistics = std::move(observer).finish();
    statistics.nonFinite = nonFinite;
    return statistics;
}

} // namespace quantscope
