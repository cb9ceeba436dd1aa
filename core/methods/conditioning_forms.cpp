// Tries every form of conditioning on one group of products, without running the model.
//
// A hundred tokens and some dozen output channels are really transformed and rounded. Rounding errors are close to
// independent, so their effect on the product needs no product either. With x' and w' the conditioned operands, and dx
// and dw what rounding adds to them, the squared error of one token's result is
//
//     Σⱼ dxⱼ² · ‖w'ⱼ‖²  +  Σⱼ x'ⱼ² · ‖dwⱼ‖²,     where j runs over the channels that the product sums.
//
// A token whose result is larger than the median counts by its relative error. Otherwise the few huge tokens on which
// attention rests would decide everything.

#include "core/methods/conditioning_forms.h"

#include "core/calibration/encodings.h"
#include "core/ops/learnt_weights.h"

#include <Eigen/Core>
#include <cmath>
#include <numeric>

namespace quantscope {
namespace {

constexpr std::array<std::int64_t, 3> outlierCounts{0, 4, 16};
/// The thin product may take this share of the channels at most.
constexpr std::int64_t channelsPerOutlier = 4;
constexpr std::array<std::int64_t, 3> hadamardBlocks{64, 32, 16};
constexpr std::int64_t outputChannelsTried = 48;

/// Other samples go beyond the extremes that were seen. Behind a Hadamard matrix, those are known of fewer tokens.
constexpr double roomBeyondExtremes = 1.15;
constexpr double roomBeyondMixedTokens = 1.3;
/// Smoothing takes a channel to be at least this share of the median, since a quiet one may be loud on other samples.
constexpr float quietestChannel = 0.1F;

/// What the added nodes cost for each value that they pass, in multiply-accumulates of a float product. They were timed
/// in ONNX Runtime on x86.
constexpr double costOfGains = 12;
constexpr double costOfFindingTokenScales = 31;
constexpr double costOfApplyingTokenScales = 7;
constexpr double costOfAddingOutliers = 22;
constexpr double costOfAddedNode = 2 * macsPerNode;

/// With a column for each row of the matrix.
Eigen::Map<const Eigen::ArrayXXf> columnsOf(const Tensor& matrix)
{
    return {matrix.floats().data(), matrix.dims()[1], matrix.dims()[0]};
}

float medianOf(Eigen::ArrayXf values)
{
    std::nth_element(values.begin(), values.begin() + values.size() / 2, values.end());
    return values[values.size() / 2];
}

Eigen::ArrayXf withoutQuietOnes(const Eigen::ArrayXf& sizes)
{
    // Behind a Relu, most channels can be silent.
    return sizes.max(std::max({quietestChannel * medianOf(sizes), 1e-4F * sizes.maxCoeff(), 1e-12F}));
}

std::vector<bool> choicesFor(Wish wish, bool isPossible)
{
    if (!isPossible || wish == Wish::Refused)
        return {false};
    return wish == Wish::Required ? std::vector{true} : std::vector{false, true};
}

class FormTrials {
public:
    FormTrials(const Graph& graph, const Plan& plan, const Workload& workload, const ProductGroup& group,
               const SeenInputs& seen)
        : m_graph(graph), m_workload(workload), m_group(group), m_seen(seen), m_layer(plan.nodes[group.layers.front()]),
          m_weightQuantizer(plan.quantizers[m_layer.feeds[weightSlot].quantizer]), m_largest(group.channels),
          m_rms(group.channels), m_widestFirst(group.channels)
    {
        for (Eigen::Index channel = 0; channel < group.channels; ++channel) {
            m_largest[channel] = static_cast<float>(seen.channels.absMax(channel));
            m_rms[channel] = static_cast<float>(std::sqrt(seen.channels.meanSquare(channel)));
        }
        // A channel that is large in every token also multiplies its weights' rounding errors in every token.
        const Eigen::ArrayXf widths = m_largest + 3 * m_rms;
        std::iota(m_widestFirst.begin(), m_widestFirst.end(), 0);
        std::ranges::stable_sort(m_widestFirst, std::greater(), [&](std::int64_t channel) { return widths[channel]; });
        pickWeights();

        const Eigen::ArrayXf squares =
            (columnsOf(m_weights).matrix().transpose() * columnsOf(seen.typical).matrix()).colwise().squaredNorm();
        m_tokenShares = 1 / (squares.max(std::max(medianOf(squares), 1e-30F)) * static_cast<float>(squares.size()));
    }

    std::vector<ConditioningForm> run(const ConditioningWishes& wishes) const
    {
        const auto* const block =
            std::ranges::find_if(hadamardBlocks, [&](std::int64_t size) { return m_group.channels % size == 0; });
        std::vector<ConditioningForm> forms;
        for (const std::int64_t outliers : outlierCountsFor(wishes.outliers)) {
            for (const bool smooths : choicesFor(wishes.smoothing, !m_group.sharesWeights)) {
                for (const bool mixes :
                     choicesFor(wishes.hadamard, !m_group.sharesWeights && block != hadamardBlocks.end()))
                    addForms(conditioningWith(outliers, smooths, mixes ? *block : 0), wishes.tokenScales, forms);
            }
        }
        return forms;
    }

private:
    std::vector<std::int64_t> outlierCountsFor(Wish wish) const
    {
        std::vector<std::int64_t> counts;
        for (const std::int64_t count : outlierCounts) {
            if (count * channelsPerOutlier <= m_group.channels && (count == 0 || wish != Wish::Refused))
                counts.push_back(count);
        }
        if (wish == Wish::Required && counts.size() > 1)
            counts.erase(counts.begin());
        return counts;
    }

    /// Takes some output channels from each weight, and the size of each input channel's weights from all of them.
    void pickWeights()
    {
        const std::int64_t perWeight = (outputChannelsTried - 1) / std::ssize(m_group.owners) + 1;
        std::vector<float> picked;
        Eigen::ArrayXf squares = Eigen::ArrayXf::Zero(m_group.channels);
        for (const NodeId id : m_group.owners) {
            const auto stored = columnsOf(*m_graph.constantOf(m_graph[id].input(weightSlot)));
            const bool sumsRows = summedAxisOf(m_graph, id) == 0;
            if (sumsRows)
                squares += stored.square().colwise().sum().transpose();
            else
                squares += stored.square().rowwise().sum();
            const Eigen::Index outputs = stored.size() / m_group.channels;
            const Eigen::Index count = std::min(perWeight, outputs);
            for (Eigen::Index index = 0; index < count; ++index) {
                const Eigen::Index output = (2 * index + 1) * outputs / (2 * count);
                for (Eigen::Index channel = 0; channel < m_group.channels; ++channel)
                    picked.push_back(sumsRows ? stored(output, channel) : stored(channel, output));
            }
        }
        m_weightRms = squares.sqrt();
        const Dims dims{std::ssize(picked) / m_group.channels, m_group.channels};
        m_weights = Tensor::fromFloats(dims, std::move(picked));
        if (m_weightQuantizer.axis)
            m_weightQuantizer.axis = m_weightQuantizer.blockSize > 0 ? 1 : 0;
        if (m_weightQuantizer.guardedSums)
            m_weightQuantizer.guardedSums = SumOrder::ofRows(dims);
    }

    Conditioning conditioningWith(std::int64_t outliers, bool smooths, std::int64_t block) const
    {
        Conditioning conditioning{.channels = m_group.channels,
                                  .outliers = {m_widestFirst.begin(), m_widestFirst.begin() + outliers},
                                  .hadamardBlock = block,
                                  .keepsWeights = m_group.sharesWeights};
        std::ranges::sort(conditioning.outliers);
        if (!smooths)
            return conditioning;
        // Where a grid has to span each channel, its largest value counts. Once the channels are mixed, the error grows
        // with Σ (x·g)² · Σ (w / g)², which is least for g² = rms(w) / rms(x).
        const Eigen::ArrayXf& sizes = m_layer.isStatic() && block == 0 ? m_largest : m_rms;
        Eigen::ArrayXf gains = (withoutQuietOnes(m_weightRms) / withoutQuietOnes(sizes)).sqrt();
        gains /= medianOf(gains);
        conditioning.gains.assign(gains.begin(), gains.end());
        return conditioning;
    }

    /// With and without token scales, which leave the rest of the work the same.
    void addForms(const Conditioning& base, Wish tokenScales, std::vector<ConditioningForm>& forms) const
    {
        const auto shared = std::make_shared<const Conditioning>(base);
        const Tensor inputs = Conditioned{shared}.transformed(m_seen.typical);
        const Tensor weights = Conditioned{shared, 1}.transformed(m_weights);
        const Tensor roundedWeights = roundTrip(weights, encodeWeight(weights, m_weightQuantizer, Recipe()));
        const double weightError =
            errorOf(columnsOf(inputs).square(), (columnsOf(roundedWeights) - columnsOf(weights)).square());

        for (const bool scalesTokens : choicesFor(tokenScales, m_layer.isStatic())) {
            auto conditioning = std::make_shared<Conditioning>(base);
            conditioning->scalesTokens = scalesTokens;
            ConditioningForm form{conditioning, 0, weightError, costOf(*conditioning)};
            if (m_layer.isStatic()) {
                conditioning->range = rangeOf(Conditioned{conditioning}, inputs);
                const Tensor rounded = Conditioned{conditioning}.roundedAsTransformed(
                    inputs, encodeRange(conditioning->range, m_layer.activations));
                form.inputError =
                    errorOf((columnsOf(rounded) - columnsOf(inputs)).square(), columnsOf(weights).square());
            }
            if (base.outliers.empty() && base.gains.empty() && base.hadamardBlock == 0 && !scalesTokens)
                form.conditioning = nullptr;
            forms.push_back(std::move(form));
        }
    }

    double errorOf(const Eigen::ArrayXXf& inputSquares, const Eigen::ArrayXXf& weightSquares) const
    {
        const Eigen::VectorXf byChannel = inputSquares.matrix() * m_tokenShares.matrix();
        return static_cast<double>((weightSquares.matrix().transpose() * byChannel).sum());
    }

    Range rangeOf(const Conditioned& input, const Tensor& typical) const
    {
        const Conditioning& conditioning = *input.by;
        const std::vector<float> factors = conditioning.inputFactors();
        Range seen;
        for (std::size_t channel = 0; channel < m_seen.channels.size(); ++channel) {
            const double factor = factors.empty() ? 1 : static_cast<double>(factors[channel]);
            const Range extremes = m_seen.channels.extremes(channel);
            seen = {std::min(seen.low, factor * extremes.low), std::max(seen.high, factor * extremes.high)};
        }
        const bool isMixed = conditioning.hadamardBlock > 0;
        if (conditioning.scalesTokens)
            return {seen.low < 0 || isMixed ? -1.0 : 0.0, 1};
        if (!isMixed)
            return {roomBeyondExtremes * seen.low, roomBeyondExtremes * seen.high};

        // The largest value of all samples is spread over its block, on top of what a usual token has there.
        const double spread = std::max(-seen.low, seen.high) / std::sqrt(conditioning.hadamardBlock);
        const auto usual = static_cast<double>(medianOf(columnsOf(typical).abs().colwise().maxCoeff()));
        const auto largest = static_cast<double>(std::max(columnsOf(input.transformed(m_seen.largest)).abs().maxCoeff(),
                                                          columnsOf(typical).abs().maxCoeff()));
        const double reach = std::max(roomBeyondMixedTokens * largest, roomBeyondExtremes * spread + usual);
        return {-reach, reach};
    }

    double costOf(const Conditioning& conditioning) const
    {
        // For each value of the input or of a result, and in nodes.
        double perInput = 0;
        double perResult = 0;
        int nodesAtInput = 0;
        int nodesAtResult = 0;
        if (!conditioning.outliers.empty() || !conditioning.gains.empty()) {
            perInput += costOfGains;
            nodesAtInput += 1;
        }
        if (!conditioning.outliers.empty()) {
            perResult += costOfAddingOutliers + static_cast<double>(conditioning.outliers.size());
            nodesAtInput += 1;
            nodesAtResult += 2;
        }
        if (conditioning.hadamardBlock > 0) {
            perInput += static_cast<double>(conditioning.hadamardBlock);
            nodesAtInput += 2;
        }
        if (conditioning.scalesTokens) {
            perInput += costOfFindingTokenScales;
            perResult += costOfApplyingTokenScales;
            nodesAtInput += 4;
            nodesAtResult += 1;
        }
        const auto costAt = [&](ValueId id, double perValue, int nodes) {
            return m_workload.elements[id] > 0 ? perValue * m_workload.elements[id] + nodes * costOfAddedNode : 0;
        };
        double cost = 0;
        for (const NodeId id : m_group.readers)
            cost += costAt(m_graph[id].input(0), perInput, nodesAtInput);
        for (const NodeId id : m_group.layers)
            cost += costAt(m_graph[id].output(), perResult, nodesAtResult);
        return cost;
    }

    const Graph& m_graph;
    const Workload& m_workload;
    const ProductGroup& m_group;
    const SeenInputs& m_seen;
    const NodePlan& m_layer;
    /// Some output channels, with a row for each, and the quantizer that suits this layout.
    Tensor m_weights;
    Quantizer m_weightQuantizer;
    /// These three are by input channel.
    Eigen::ArrayXf m_largest;
    Eigen::ArrayXf m_rms;
    Eigen::ArrayXf m_weightRms;
    std::vector<std::int64_t> m_widestFirst;
    /// What each typical token's squared error counts.
    Eigen::ArrayXf m_tokenShares;
};

} // namespace

std::vector<ConditioningForm> conditioningFormsOf(const Graph& graph, const Plan& plan, const Workload& workload,
                                                  const ProductGroup& group, const SeenInputs& seen,
                                                  const ConditioningWishes& wishes)
{
    if (seen.typical.floats().empty() || std::ssize(seen.channels) != group.channels ||
        !columnsOf(seen.typical).allFinite() || !columnsOf(seen.largest).allFinite())
        return {};
    return FormTrials(graph, plan, workload, group, seen).run(wishes);
}

} // namespace quantscope
