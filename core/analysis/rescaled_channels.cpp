#include "core/analysis/rescaled_channels.h"

#include <Eigen/Core>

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

    void measure(const Tensor& exact, const Tensor& actual, std::int64_t axis)
    {
        const auto [channels, length] = ChannelLayout::of(exact.dims(), axis);
        if (channels < 2 || exact.dims() != actual.dims() || actual.floats().size() != exact.floats().size())
            return;
        for (std::vector<double>* sums : {&xx, &xy, &yy})
            sums->resize(channels);
        const std::span<const float> x = exact.floats();
        const std::span<const float> y = actual.floats();
        for (std::size_t first = 0, run = 0; first < x.size(); first += length, ++run) {
            const auto own = Eigen::VectorXf::Map(&x[first], static_cast<Eigen::Index>(length));
            const auto other = Eigen::VectorXf::Map(&y[first], own.size());
            xx[run % channels] += own.squaredNorm();
            xy[run % channels] += own.dot(other);
            yy[run % channels] += other.squaredNorm();
        }
        count += static_cast<double>(x.size()) / static_cast<double>(channels);
    }

    void merge(const Moments& other)
    {
        if (xx.empty()) {
            *this = other;
        } else if (xx.size() == other.xx.size()) {
            for (const auto sums : {&Moments::xx, &Moments::xy, &Moments::yy})
                std::ranges::transform(this->*sums, other.*sums, (this->*sums).begin(), std::plus());
            count += other.count;
        }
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
    const Session reference(graph, values, Optimization::None);
    const Session simulated(quantized, {}, Optimization::None, Footprint::Usual, twins);
    const IdVector<ValueId, std::int64_t> axes = channelAxesOf(graph);
    std::vector<Moments> moments(values.size());
    pipeline(samples.size(), [&](std::size_t index) {
        return [&, index]() -> Conclusion {
            const std::vector<Tensor> exact = reference.run(samples[index], progress);
            std::vector<Moments> own(values.size());
            simulated.run(samples[index], progress, [&](std::size_t at, const Tensor& held) {
                own[at].measure(exact[at], counterparts[values[at]].realValues(held), axes[values[at]]);
            });
            return [&, own = std::move(own)] {
                for (std::size_t at = 0; at < own.size(); ++at)
                    moments[at].merge(own[at]);
            };
        };
    });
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
