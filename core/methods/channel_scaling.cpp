// Chooses the channel scales of cross-layer equalization and SmoothQuant. channel_groups.h says which channels may have
// one, and list/equalization.cpp and list/smoothquant.cpp name the sources.
//
// Both papers fix the scale of a channel by a formula. Here that formula has three exponents:
//
//     s = max|activation|^−a · max|consumer's weights|^b · max|producer's weights|^−c
//
// SmoothQuant with its strength α is a = α, b = 1 − α, c = 0, and cross-layer equalization is a = 0, b = c = ½.
// For each region, a grid of exponents is tried on a model of the rounding noise, in which a rounding with the step Δ
// adds noise in proportion to Δ². The exponents with the least noise in the consumers' results win.

#include "core/methods/channel_scaling.h"

#include "core/base/parallel.h"
#include "core/calibration/ranges.h"
#include "core/methods/channel_groups.h"

#include <Eigen/Core>
#include <cmath>

namespace quantscope {
namespace {

using Eigen::ArrayXf;

/// A channel that was nearly dead on the samples may not be on others, and would then be clipped.
constexpr float largestGain = 32;
constexpr double worthwhileShare = 0.9;

/// The largest magnitude of a weight for each output channel (rows) and input channel (columns).
struct WeightMagnitudes {
    Eigen::ArrayXXf largest{};
    /// The sum of squares for each input channel.
    ArrayXf energy{};
    float taps = 1;
    /// Each output channel reads just its own input channel, so there is one column.
    bool isDiagonal = false;
};

WeightMagnitudes magnitudesOf(const Node& layer, const Tensor& weight)
{
    const Dims& dims = weight.dims();
    const Eigen::Index second = dims.size() > 1 ? dims[1] : 1;
    const Eigen::Index taps = std::ssize(weight.floats()) / (dims[0] * second);
    const Eigen::Map<const Eigen::ArrayXXf> values(weight.floats().data(), taps, dims[0] * second);
    WeightMagnitudes result{.taps = static_cast<float>(taps),
                            .isDiagonal = dims.size() == 1 || isDepthwise(layer, dims)};
    Eigen::ArrayXXf squares;
    // Reducing columns of one value each would take many times longer.
    if (taps == 1) {
        const Eigen::Map<const Eigen::ArrayXXf> matrix(values.data(), second, dims[0]);
        result.largest = matrix.abs();
        squares = matrix.square();
    } else {
        result.largest = Eigen::ArrayXXf(values.abs().colwise().maxCoeff()).reshaped(second, dims[0]);
        squares = Eigen::ArrayXXf(values.square().colwise().sum()).reshaped(second, dims[0]);
    }
    if (channelAxis(layer, dims) == 0) {
        result.largest = Eigen::ArrayXXf(result.largest.transpose());
        squares = Eigen::ArrayXXf(squares.transpose());
    }
    result.energy = result.isDiagonal ? ArrayXf(squares.col(0)) : ArrayXf(squares.colwise().sum());
    return result;
}

std::map<ValueId, WeightMagnitudes> magnitudesOfWeights(const Graph& graph, const std::vector<ScalableRegion>& regions)
{
    std::map<ValueId, WeightMagnitudes> weights;
    std::vector<const ScaledParameter*> distinct;
    for (const ScalableRegion& region : regions) {
        for (const ScaledParameter& parameter : region.parameters) {
            if (parameter.isWeight && weights.try_emplace(parameter.constant).second)
                distinct.push_back(&parameter);
        }
    }
    parallelFor(distinct.size(), [&](std::size_t index) {
        const ScaledParameter& parameter = *distinct[index];
        weights.at(parameter.constant) = magnitudesOf(graph[parameter.node], *graph.constantOf(parameter.constant));
    });
    return weights;
}

/// Predicts the rounding error that reaches the results of the layers that read a region, relative to those results.
class NoiseModel {
public:
    NoiseModel(const Graph& graph, const Plan& plan, const Statistics& statistics, const ScalableRegion& region,
               const std::map<ValueId, WeightMagnitudes>& weights)
        : m_graph(graph), m_plan(plan), m_channels(statistics.channels), m_region(region), m_weights(weights),
          m_activationMax(ArrayXf::Zero(static_cast<Eigen::Index>(region.groupCount))),
          m_consumerWeightMax(m_activationMax), m_producerWeightMax(m_activationMax), m_importance(m_activationMax)
    {
        for (const auto& [id, groups] : region.tensors) {
            if (isRounded(id))
                gather(id, perChannel(id, &ChannelStatistics::usualAbsMax), m_activationMax);
        }
        for (const ScaledParameter& parameter : region.parameters) {
            if (!parameter.isWeight)
                continue;
            const WeightMagnitudes& weight = weights.at(parameter.constant);
            const bool byRow = !parameter.isInConsumer || weight.isDiagonal;
            gather(parameter.tensor,
                   byRow ? ArrayXf(weight.largest.rowwise().maxCoeff()) : ArrayXf(weight.largest.colwise().maxCoeff()),
                   parameter.isInConsumer ? m_consumerWeightMax : m_producerWeightMax);
            if (parameter.isInConsumer)
                forEachGroupedChannel(parameter.tensor,
                                      [&, share = importanceOf(parameter)](Eigen::Index channel, Eigen::Index group) {
                                          m_importance[group] += share[channel];
                                      });
        }
    }

    /// Evens out the activations, then leans towards evening out the weights that read them, or that make them.
    ArrayXf gainsFor(float activations, float consumers, float producers) const
    {
        const auto relative = [](const ArrayXf& values) {
            const float largest = values.maxCoeff();
            return largest > 0 ? ArrayXf((values / largest).max(1 / largestGain))
                               : ArrayXf(ArrayXf::Ones(values.size()));
        };
        ArrayXf gains = relative(m_activationMax).pow(-activations) * relative(m_consumerWeightMax).pow(consumers) *
                        relative(m_producerWeightMax).pow(-producers);
        // The widest channel keeps its range, so that ranges mean much the same before and after.
        if (const float widest = (gains * m_activationMax).maxCoeff(); widest > 0)
            gains *= m_activationMax.maxCoeff() / widest;
        return gains;
    }

    ArrayXf gainsOf(ValueId tensor, const ArrayXf& gains) const
    {
        ArrayXf own = ArrayXf::Ones(std::ssize(m_region.tensors.at(tensor)));
        forEachGroupedChannel(tensor, [&](Eigen::Index channel, Eigen::Index group) { own[channel] = gains[group]; });
        return own;
    }

    double noiseOf(const ArrayXf& gains) const
    {
        const ArrayXf exposure = m_importance / gains.square();
        const auto exposureOf = [&](ValueId id) {
            ArrayXf own = ArrayXf::Zero(std::ssize(m_region.tensors.at(id)));
            forEachGroupedChannel(id,
                                  [&](Eigen::Index channel, Eigen::Index group) { own[channel] = exposure[group]; });
            return own;
        };
        double noise = 0;
        for (const auto& [id, groups] : m_region.tensors) {
            if (isRounded(id))
                noise += std::pow(stepOf(id, gainsOf(id, gains)), 2) * exposureOf(id).sum();
        }
        for (const ScaledParameter& parameter : m_region.parameters) {
            if (!parameter.isWeight)
                continue;
            const QuantizerId quantizer = m_plan.nodes[parameter.node].feeds[weightSlot].quantizer;
            if (!quantizer)
                continue;
            const ArrayXf own = gainsOf(parameter.tensor, gains);
            if (parameter.isInConsumer)
                noise += noiseOfConsumer(parameter, m_plan.quantizers[quantizer], own);
            else
                noise += noiseOfProducer(parameter, m_plan.quantizers[quantizer], own, exposureOf(parameter.tensor));
        }
        return noise;
    }

private:
    template <class Visitor>
    void forEachGroupedChannel(ValueId tensor, const Visitor& visit) const
    {
        const ChannelGroups& groups = m_region.tensors.at(tensor);
        for (Eigen::Index channel = 0; channel < std::ssize(groups); ++channel) {
            if (const std::optional<std::size_t> group = groups[channel])
                visit(channel, static_cast<Eigen::Index>(*group));
        }
    }

    void gather(ValueId tensor, const ArrayXf& values, ArrayXf& largest) const
    {
        forEachGroupedChannel(tensor, [&](Eigen::Index channel, Eigen::Index group) {
            largest[group] = std::max(largest[group], values[channel]);
        });
    }

    ArrayXf perChannel(ValueId id, double (ChannelStatistics::*figure)(std::size_t) const) const
    {
        ArrayXf values(static_cast<Eigen::Index>(m_channels[id].size()));
        for (Eigen::Index channel = 0; channel < values.size(); ++channel)
            values[channel] = static_cast<float>((m_channels[id].*figure)(channel));
        return values;
    }

    bool isRounded(ValueId id) const
    {
        const QuantizerId quantizer = m_plan.values[id].primary();
        const NodeId producer = m_graph[id].producer;
        if (quantizer)
            return behaviourOf(m_graph[producer]) != Behaviour::Rearranging || !m_plan.values[id].produced;
        return std::ranges::any_of(m_graph[id].uses,
                                   [&](const Use& use) { return m_plan.nodes[use.node].feeds[use.slot].isDynamic; });
    }

    double stepOf(ValueId id, const ArrayXf& gains) const
    {
        Range range;
        for (Eigen::Index channel = 0; channel < gains.size(); ++channel) {
            const Range own = m_channels[id].extremes(channel);
            range = {std::min(range.low, own.low * gains[channel]), std::max(range.high, own.high * gains[channel])};
        }
        const QuantizerId quantizer = m_plan.values[id].primary();
        const double width = m_plan.target.isSymmetric ? 2 * std::max(-range.low, range.high) : range.high - range.low;
        return width / static_cast<double>(stepsOf(quantizer ? m_plan.quantizers[quantizer].type : ElementType::UInt8));
    }

    float powerOf(ValueId id) const
    {
        const float power = perChannel(id, &ChannelStatistics::meanSquare).sum();
        return power > 0 ? power : 1;
    }

    ArrayXf importanceOf(const ScaledParameter& consumer) const
    {
        return m_weights.at(consumer.constant).energy / powerOf(m_graph[consumer.node].output());
    }

    static ArrayXf stepsFor(ArrayXf largest, const Quantizer& quantizer)
    {
        if (!quantizer.axis)
            largest.setConstant(largest.maxCoeff());
        // Keeping pairs of weights from saturating costs about a third of the range.
        return largest * (quantizer.isSaturationSafe() ? 3.0F : 2.0F) / static_cast<float>(stepsOf(quantizer.type));
    }

    double noiseOfConsumer(const ScaledParameter& consumer, const Quantizer& quantizer, const ArrayXf& gains) const
    {
        const WeightMagnitudes& weight = m_weights.at(consumer.constant);
        const ArrayXf power = perChannel(consumer.tensor, &ChannelStatistics::meanSquare) * gains.square();
        const float scale = weight.taps / powerOf(m_graph[consumer.node].output());
        if (weight.isDiagonal)
            return scale * (stepsFor(weight.largest.col(0) / gains, quantizer).square() * power).sum();
        ArrayXf largest = ArrayXf::Zero(weight.largest.rows());
        for (Eigen::Index channel = 0; channel < gains.size(); ++channel)
            largest = largest.max(weight.largest.col(channel) * (1 / gains[channel]));
        return scale * stepsFor(largest, quantizer).square().sum() * power.sum();
    }

    double noiseOfProducer(const ScaledParameter& producer, const Quantizer& quantizer, const ArrayXf& gains,
                           const ArrayXf& exposure) const
    {
        // With a scale for each channel, no gain changes the weight's integers.
        if (quantizer.axis)
            return 0;
        const WeightMagnitudes& weight = m_weights.at(producer.constant);
        const float power =
            powerOf(m_graph[producer.node].input(0)) / static_cast<float>(weight.isDiagonal ? gains.size() : 1);
        return weight.taps * power *
               (stepsFor(weight.largest.rowwise().maxCoeff() * gains, quantizer).square() * exposure).sum();
    }

    const Graph& m_graph;
    const Plan& m_plan;
    const IdVector<ValueId, ChannelStatistics>& m_channels;
    const ScalableRegion& m_region;
    const std::map<ValueId, WeightMagnitudes>& m_weights;
    // By channel group.
    ArrayXf m_activationMax;
    ArrayXf m_consumerWeightMax;
    ArrayXf m_producerWeightMax;
    ArrayXf m_importance;
};

/// Empty if no choice is worth the change.
ArrayXf bestGains(const NoiseModel& model)
{
    constexpr std::array<float, 5> ofActivations{0, 0.25, 0.5, 0.75, 1};
    constexpr std::array<std::pair<float, float>, 6> ofWeights{
        {{0, 0}, {0.25, 0}, {0.5, 0}, {0.75, 0}, {0.25, 0.25}, {0.5, 0.5}}};
    // The first candidate changes nothing.
    std::vector<ArrayXf> candidates;
    for (const float activations : ofActivations) {
        for (const auto& [consumers, producers] : ofWeights)
            candidates.push_back(model.gainsFor(activations, consumers, producers));
    }
    std::vector<double> noises(candidates.size());
    parallelFor(noises.size(), [&](std::size_t index) { noises[index] = model.noiseOf(candidates[index]); });
    std::size_t best = 0;
    for (std::size_t index = 1; index < noises.size(); ++index) {
        if (noises[index] < noises[best] && candidates[index].allFinite())
            best = index;
    }
    return noises[best] < worthwhileShare * noises[0] ? candidates[best] : ArrayXf();
}

std::vector<float> toVector(const ArrayXf& values)
{
    return {values.begin(), values.end()};
}

/// Later regions see the weight as this one leaves it, where that matters: beside one scale for all its channels.
void noteRescaling(const ScaledParameter& parameter, const ArrayXf& factors, WeightMagnitudes& weight)
{
    if (parameter.isInConsumer && !weight.isDiagonal)
        weight.largest.rowwise() *= factors.transpose();
    else if (parameter.isInConsumer)
        weight.largest.colwise() *= factors;
}

} // namespace

std::vector<ChannelScaling> findChannelScalings(const Model& model, const Plan& plan, const Statistics& statistics)
{
    const Graph& graph = model.tidied();
    const std::vector<ScalableRegion> regions = findScalableRegions(model, plan, statistics);
    std::map<ValueId, WeightMagnitudes> weights = magnitudesOfWeights(graph, regions);
    std::vector<ChannelScaling> scalings;
    for (const ScalableRegion& region : regions) {
        const NoiseModel noise(graph, plan, statistics, region, weights);
        const ArrayXf gains = bestGains(noise);
        if (gains.size() == 0)
            continue;
        ChannelScaling& scaling = scalings.emplace_back();
        for (const auto& [id, groups] : region.tensors)
            scaling.tensors[id] = {statistics.channels[id].axis(), toVector(noise.gainsOf(id, gains))};
        for (const ScaledParameter& parameter : region.parameters) {
            const ArrayXf own = noise.gainsOf(parameter.tensor, gains);
            const ArrayXf factors = parameter.isInConsumer ? ArrayXf(own.inverse()) : own;
            scaling.constants.emplace_back(parameter.constant, PerChannelValues{parameter.axis, toVector(factors)});
            if (parameter.isWeight)
                noteRescaling(parameter, factors, weights.at(parameter.constant));
        }
        scaling.isSmoothQuant = std::ranges::none_of(region.parameters, [&](const ScaledParameter& parameter) {
            return parameter.isWeight && !isMatrixProduct(graph[parameter.node]);
        });
    }
    return scalings;
}

bool conflictsWithUser(const ChannelScaling& scaling, const Graph& graph, const Plan& plan)
{
    const auto isKeptAsItIs = [&](NodeId id) {
        return plan.nodes[id].precision == Precision::Float16 || plan.nodes[id].reason == Reason::Overridden ||
               plan.nodes[id].conditioning;
    };
    const auto isFixed = [&](QuantizerId id) {
        return id && (plan.quantizers[id].given || plan.quantizers[id].fixedRange);
    };
    const auto conflicts = [&](const auto& entry) {
        const Value& value = graph[entry.first];
        const ValuePlan& planned = plan.values[entry.first];
        return isFixed(planned.produced) || std::ranges::any_of(planned.others, isFixed) ||
               (value.producer && isKeptAsItIs(value.producer)) ||
               std::ranges::any_of(value.uses, [&](const Use& use) { return isKeptAsItIs(use.node); });
    };
    const auto isRoundedFactor = [&](const auto& entry) {
        const NodeId consumer = graph[entry.first].uses.front().node;
        return infoOf(graph[consumer]).algebra == Algebra::Product && plan.nodes[consumer].precision == Precision::Int8;
    };
    const auto isRounded = [&](const auto& entry) {
        return plan.values[entry.first].primary() || std::ranges::any_of(graph[entry.first].uses, [&](const Use& use) {
                   return plan.nodes[use.node].isQuantized();
               });
    };
    return std::ranges::none_of(scaling.tensors, isRounded) || std::ranges::any_of(scaling.tensors, conflicts) ||
           std::ranges::any_of(scaling.constants, conflicts) || std::ranges::any_of(scaling.constants, isRoundedFactor);
}

Graph withScaledChannels(const Graph& graph, std::span<const ChannelScaling* const> scalings)
{
    std::map<ValueId, std::vector<const PerChannelValues*>> factors;
    for (const ChannelScaling* scaling : scalings) {
        for (const auto& [id, values] : scaling->constants)
            factors[id].push_back(&values);
    }
    const std::vector<std::pair<ValueId, std::vector<const PerChannelValues*>>> entries(factors.begin(), factors.end());
    GraphParts parts = graph.parts();
    parallelFor(entries.size(), [&](std::size_t index) {
        Tensor tensor = *graph.constantOf(entries[index].first);
        for (const PerChannelValues* values : entries[index].second)
            tensor = scaled(tensor, *values);

        parts.values[entries[index].first].constant = std::move(tensor);
    });
    return Graph(std::move(parts));
}

} // namespace quantscope
