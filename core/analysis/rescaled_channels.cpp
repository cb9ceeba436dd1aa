#include "core/analysis/rescaled_channels.h"

namespace quantscope {
namespace {

/// Scales have to explain this much of the error, and leave a clear match.
constexpr double leastImprovement = 4;
constexpr double leastSignalOverError = 10;

/// Sums over each channel, of the float model's values x and the quantized model's y.
struct Moments {
    std::vector<double> xx{};
    std::vector<double> xy{};
    std::vector<double> yy{};

    void add(const Tensor& exact, const Tensor& actual, std::int64_t axis)
    {
        const auto [channels, length] = ChannelLayout::of(exact.dims(), axis);
        if (channels < 2 || exact.dims() != actual.dims() || actual.floats().size() != exact.floats().size() ||
            (!xx.empty() && xx.size() != channels))
            return;
        for (std::vector<double>* sums : {&xx, &xy, &yy})
            sums->resize(channels);
        const std::span<const float> x = exact.floats();
        const std::span<const float> y = actual.floats();
        for (std::size_t index = 0; index < x.size(); ++index) {
            const std::size_t channel = index / length % channels;
            xx[channel] += static_cast<double>(x[index]) * x[index];
            xy[channel] += static_cast<double>(x[index]) * y[index];
            yy[channel] += static_cast<double>(y[index]) * y[index];
        }
        count += static_cast<double>(x.size()) / static_cast<double>(channels);
    }

    /// Empty unless they are needed, and there are enough values to tell.
    std::vector<float> gains() const
    {
        std::vector<float> found(xx.size(), 1);
        double signal = 0;
        double before = 0;
        double after = 0;
        for (std::size_t channel = 0; channel < xx.size(); ++channel) {
            if (xy[channel] > 0)
                found[channel] = static_cast<float>(xy[channel] / xx[channel]);
            signal += yy[channel];
            before += xx[channel] - 2 * xy[channel] + yy[channel];
            after += found[channel] * (found[channel] * xx[channel] - 2 * xy[channel]) + yy[channel];
        }
        return count >= 4 && before > leastImprovement * after && before > signal / 1000 &&
                       signal > leastSignalOverError * after
                   ? found
                   : std::vector<float>();
    }

    double count = 0;
};

} // namespace

std::vector<std::string> findRescaledChannels(const Model& model, const Graph& quantized,
                                              std::span<const Sample> samples, Counterparts& counterparts,
                                              const Progress& progress)
{
    const Graph& graph = model.tidied();
    std::vector<ValueId> values = activationsOf(graph);
    // A scale on an output is an error, whatever its cause.
    std::erase_if(values, [&](ValueId id) {
        return !counterparts[id].value || graph[id].isOutput || graph[id].scope != mainScope;
    });
    std::vector<ValueId> twins(values.size());
    std::ranges::transform(values, twins.begin(), [&](ValueId id) { return counterparts[id].value; });
    const Session reference(graph, values, Optimization::None, Footprint::Small);
    const Session simulated(quantized, twins, Optimization::None, Footprint::Small);
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(graph);
    std::vector<Moments> moments(values.size());
    for (const Sample& sample : samples) {
        const std::vector<Tensor> exact = reference.run(sample, progress);
        const std::vector<Tensor> actual = simulated.run(sample, progress);
        for (std::size_t at = 0; at < values.size(); ++at) {
            const std::optional<Encoding>& encoding = counterparts[values[at]].encoding;
            moments[at].add(exact[at],
                            encoding && isInteger(actual[at].type()) ? dequantized(actual[at], *encoding) : actual[at],
                            axes[values[at]]);
        }
    }
    std::vector<std::string> names;
    for (std::size_t at = 0; at < values.size(); ++at) {
        if (std::vector<float> gains = moments[at].gains(); !gains.empty()) {
            counterparts[values[at]].gains = {axes[values[at]], std::move(gains)};
            names.push_back(graph[values[at]].name);
        }
    }
    return names;
}

} // namespace quantscope
