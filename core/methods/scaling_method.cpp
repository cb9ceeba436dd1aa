#include "core/methods/scaling_method.h"

#include <mutex>

namespace quantscope {
namespace {

/// Fewer would be quicker, but ResNet-50 loses about 1 dB with 16 of its 51.
constexpr std::size_t mostRecalibratedSamples = 128;

struct ScaledChannels {
    std::vector<ChannelScaling> scalings;
    /// Of the activations that they scale.
    std::map<ValueId, Histogram> values;
};

Range extremesAfter(const ChannelStatistics& channels, const PerChannelValues& gains)
{
    Range all;
    for (std::size_t channel = 0; channel < gains.values.size(); ++channel) {
        const Range own = channels.extremes(channel);
        all = {std::min(all.low, own.low * gains.values[channel]),
               std::max(all.high, own.high * gains.values[channel])};
    }
    return all;
}

/// Runs the samples again, since a histogram of all channels together cannot be rescaled.
std::map<ValueId, Histogram> recalibrate(const std::vector<ChannelScaling>& scalings, const MethodContext& context)
{
    const Graph& graph = context.graph();
    std::map<ValueId, const PerChannelValues*> gains;
    for (const ChannelScaling& scaling : scalings) {
        for (const auto& [id, factors] : scaling.tensors)
            gains[id] = &factors;
    }
    // A Relu's histogram follows from that of its input.
    const auto isDerived = [&](ValueId id) {
        const NodeId producer = graph[id].producer;
        return producer && hasTrait(graph[producer], Trait::Rectifies) && gains.contains(graph[producer].input(0));
    };
    std::vector<ValueId> values = activationsOf(graph);
    std::erase_if(values, [&](ValueId id) { return !gains.contains(id); });
    const std::vector<ValueId> all = values;
    std::erase_if(values, isDerived);

    std::vector<Histogram> histograms(values.size());
    std::vector<std::mutex> locks(values.size());
    const auto observe = [&](std::size_t at, const Tensor& tensor) {
        const Tensor rescaled = scaled(tensor, *gains.at(values[at]));
        const std::scoped_lock lock(locks[at]);
        histograms[at].add(rescaled.floats());
    };
    SampleSet samples = context.subject().openSamples();
    samples.thin(mostRecalibratedSamples);
    const std::unique_ptr<Session> session = quickestSession(graph, {}, values, samples.size());
    samples.forEach(phrase("Calibrating rescaled channels"), context.progress(),
                    [&](std::size_t, const Sample& sample) {
                        session->run(sample, context.progress(), observe);
                        return Conclusion();
                    });

    const Statistics& statistics = context.subject().statistics;
    std::map<ValueId, Histogram> found;
    for (std::size_t at = 0; at < values.size(); ++at) {
        // The extremes are known for the samples that were left out too.
        if (samples.size() < statistics.data.count) {
            const Range whole = extremesAfter(statistics.channels[values[at]], *gains.at(values[at]));
            histograms[at].add(std::array{static_cast<float>(whole.low), static_cast<float>(whole.high)});
        }
        found[values[at]] = std::move(histograms[at]);
    }
    for (const ValueId id : all) {
        if (isDerived(id))
            found[id] = found.at(graph[graph[id].producer].input(0)).rectified();
    }
    return found;
}

ScaledChannels searchScales(const MethodContext& context)
{
    ScaledChannels found{findChannelScalings(context.subject().model, context.plan(), context.subject().statistics),
                         {}};
    if (!found.scalings.empty())
        found.values = recalibrate(found.scalings, context);
    return found;
}

class ScalingAdjustment : public Adjustment {
public:
    ScalingAdjustment(ScaledChannels channels, Message description)
        : m_channels(std::move(channels)), m_description(std::move(description))
    {
    }

    void setUpEncodings(EncodingSetup& setup) const override
    {
        for (const ChannelScaling& scaling : m_channels.scalings)
            setup.scalings.push_back(&scaling);
        for (const auto& [id, histogram] : m_channels.values)
            setup.scaledValues[id] = &histogram;
    }

    bool changesWeights() const override { return true; }
    Message describe() const override { return m_description; }

    void write(BinaryWriter& file) const override
    {
        file.each(m_channels.scalings, [&](const ChannelScaling& scaling) { writeScaling(scaling, file); });
        file.each(m_channels.values, [&](const auto& entry) {
            file.integer(entry.first.index());
            entry.second.write(file);
        });
    }

private:
    ScaledChannels m_channels;
    Message m_description;
};

template <class Items>
void writeFactors(const Items& items, BinaryWriter& file)
{
    file.each(items, [&](const auto& item) {
        file.integer(item.first.index());
        file.signedInteger(item.second.axis);
        file.floats(item.second.values);
    });
}

template <class Items>
void readFactors(BinaryReader& file, Items& items)
{
    file.each([&] {
        items.insert(items.end(), {ValueId(file.integer()), PerChannelValues{file.signedInteger(), file.floats()}});
    });
}

} // namespace

bool ScalingMethod::isPromising(const MethodContext& context) const
{
    // Such a method has smoothed the channels already, wherever it helps.
    return !context.adjustments().tamesOutliers();
}

std::unique_ptr<Adjustment> ScalingMethod::propose(MethodContext& context) const
{
    const auto& all = context.shared<ScaledChannels>([&] { return searchScales(context); });
    ScaledChannels own;
    for (const ChannelScaling& scaling : all.scalings) {
        if (!takes(scaling))
            continue;
        own.scalings.push_back(scaling);
        for (const auto& [id, gains] : scaling.tensors)
            own.values[id] = all.values.at(id);
    }
    if (own.scalings.empty())
        return nullptr;
    const Message description = describe(own.scalings.size());
    return std::make_unique<ScalingAdjustment>(std::move(own), description);
}

std::unique_ptr<Adjustment> ScalingMethod::read(BinaryReader& file, MethodContext& /*context*/) const
{
    ScaledChannels own;
    file.each([&] { own.scalings.push_back(readScaling(file)); });
    file.each([&] {
        const ValueId id(file.integer());
        own.values[id] = Histogram::read(file);
    });
    const Message description = describe(own.scalings.size());
    return std::make_unique<ScalingAdjustment>(std::move(own), description);
}

void writeScaling(const ChannelScaling& scaling, BinaryWriter& file)
{
    writeFactors(scaling.tensors, file);
    writeFactors(scaling.constants, file);
    file.flag(scaling.isSmoothQuant);
}

ChannelScaling readScaling(BinaryReader& file)
{
    ChannelScaling scaling;
    readFactors(file, scaling.tensors);
    readFactors(file, scaling.constants);
    scaling.isSmoothQuant = file.flag();
    return scaling;
}

} // namespace quantscope
