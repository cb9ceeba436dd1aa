// For a result below good: where its error comes from.

#include "core/analysis/selections.h"
#include "core/analysis/sensitivity.h"
#include "core/base/contains.h"
#include "core/findings/diagnosis_context.h"
#include "core/plan/explain.h"

#include <cmath>
#include <numeric>

namespace quantscope {

namespace {

/// The search takes as many of the worst samples as cost this many multiply-accumulates together.
constexpr double macsOfProbedSamples = 4e9;
/// A node is named if it has this much of the worst one's share, and marking is a fix from this share of the loss on.
constexpr double leastShareOfWorst = 0.33;
constexpr double mostOfTheLoss = 0.5;
/// A channel stands out if it is this many times as wide as nine in ten of the others.
constexpr double standingOut = 3;

std::vector<ErrorSource> measuredSources(const DiagnosisContext& context)
{
    const Verdict& verdict = context.analysis.verdict;
    std::vector<std::size_t> indices;
    for (const SampleFigures& sample : verdict.headlineOutput().veryWorstSamples())
        indices.push_back(sample.index);
    if (indices.empty())
        indices.push_back(0);

    const QuantizationParameters& parameters = context.quantization.numbers;
    std::vector<Sample> samples{context.samples.load(indices.front())};
    const std::vector<ValueId> evaluated = evaluationTensors(parameters.floats, samples.front(), context.progress);
    const Workload workload = measureWorkload(parameters.floats, samples.front(), context.progress);
    const double affordable = macsOfProbedSamples / workload.total(parameters.floats);
    while (samples.size() < indices.size() && static_cast<double>(samples.size() + 1) <= affordable)
        samples.push_back(context.samples.load(indices[samples.size()]));

    return findErrorSources(context.plan, parameters,
                            {parameters.floats, evaluated, workload, samples, context.budget, verdict.meanings()},
                            context.progress);
}

/// Names the channel that sets the range of a tensor around the node, if one does.
Message wideChannelAt(const DiagnosisContext& context, const Node& node)
{
    std::vector<ValueId> tensors = node.dependencies();
    tensors.push_back(node.output());
    double widestRatio = standingOut;
    Message remark;
    for (const ValueId id : tensors) {
        if (!id || context.statistics.channels.size() == 0 || !context.plan.values[id].primary() ||
            context.quantization.numbers.gains.contains(id))
            continue;
        const ChannelStatistics& channels = context.statistics.channels[id];
        std::vector<std::pair<double, std::size_t>> reaches;
        reaches.reserve(channels.size());
        for (std::size_t channel = 0; channel < channels.size(); ++channel)
            reaches.emplace_back(channels.absMax(channel), channel);
        if (reaches.size() < 10)
            continue;
        std::ranges::sort(reaches);
        const double usual = reaches[reaches.size() * 9 / 10 - 1].first;
        if (const auto [widest, channel] = reaches.back(); usual > 0 && widest > widestRatio * usual) {
            widestRatio = widest / usual;
            remark = Message(" In '{}', channel {} reaches {:.3g}, where nine in ten stay under {:.3g}.",
                             context.graph[id].name, channel, widest, usual);
        }
    }
    return remark;
}

void reportSources(const DiagnosisContext& context, const std::vector<ErrorSource>& sources)
{
    std::vector<NodeId> nodes;
    std::vector<std::string> names;
    double share = 0;
    for (const ErrorSource& source : sources) {
        if (source.share < leastShareOfWorst * sources.front().share)
            break;
        nodes.insert(nodes.end(), source.nodes.begin(), source.nodes.end());
        // A target may have written one node of the user's as several.
        if (std::string name = sourceNamesOf(context.model, {source.nodes.front()}).front(); !contains(names, name))
            names.push_back(std::move(name));
        share += source.share;
    }

    const ErrorSource& worst = sources.front();
    const Message evidence(
        "With only {} quantized, the worst samples keep about {:.0f}% of their error, mostly through its {}.{}",
        names.front(), std::max(1.0, 100 * worst.share),
        worst.isMostlyWeights ? Message("weights") : Message("activations"),
        worst.isMostlyWeights ? Message() : wideChannelAt(context, context.graph[worst.nodes.front()]));
    const Message message =
        share >= mostOfTheLoss
            ? Message("Most of the error comes from {}.", someOf(names))
            : Message("The error is spread over many nodes. The largest parts come from {}.", someOf(names));

    // Sixteen bits widen only the activations on some targets.
    const Target& target = context.plan.target;
    const bool needsFloat = worst.isMostlyWeights || !isEightBit(context.plan.nodes[worst.nodes.front()].precision);
    std::optional<Precision> precision;
    if (needsFloat)
        precision =
            target.runsFloat32AsFloat16 && target.hasFloat16 && context.plan.nodes[worst.nodes.front()].isQuantized()
                ? Precision::Float16
                : Precision::Float32;
    const auto staysQuantized = [&](NodeId id) {
        return context.plan.nodes[id].isQuantized() && hasWeights(context.graph[id]) &&
               std::ranges::count(nodes, id) == 0;
    };
    // Float16 has fewer significant bits than 16-bit activations, so it can help only with the weights.
    const bool isNoBetter = precision == Precision::Float16 && !worst.isMostlyWeights;
    const bool isFix =
        share >= mostOfTheLoss && !isNoBetter && std::ranges::any_of(context.graph.order(), staysQuantized);
    context.report(codes::errorSource, names, message, evidence,
                   isFix ? context.marking(nodes, precision) : std::nullopt);
}

/// The mean square of some values of a tensor. 0 if none is known.
double meanSquareOf(const DiagnosisContext& context, ValueId id)
{
    constexpr std::size_t enoughValues = 1U << 16U;
    double sum = 0;
    double count = 0;
    if (const Tensor* constant = context.graph.constantOf(id)) {
        for (const double value : constant->stored().firstValues(enoughValues).toDoubles())
            std::tie(sum, count) = std::pair(sum + value * value, count + 1);
    } else {
        for (const Histogram::Bin& bin : context.statistics.values[id].bins())
            std::tie(sum, count) = std::pair(sum + bin.count * bin.centre() * bin.centre(), count + bin.count);
    }
    return count > 0 ? sum / count : 0;
}

/// Where nothing can be run, the tensor whose steps are the coarsest for its values is the likeliest cause.
void reportCoarsestTensor(const DiagnosisContext& context)
{
    ValueId coarsest;
    double lowestDb = exactDb;
    for (const QuantizerId id : context.plan.quantizers.ids()) {
        const Quantizer& quantizer = context.plan.quantizers[id];
        const std::vector<float>& scales = context.quantization.numbers.encodings[id].scales;
        const double signal =
            quantizer.role == Quantizer::Role::Bias || scales.empty() ? 0 : meanSquareOf(context, quantizer.value);
        const double noise = std::inner_product(scales.begin(), scales.end(), scales.begin(), 0.0) / 12 /
                             static_cast<double>(scales.size());
        if (signal > 0 && decibelsOf(signal, noise) < lowestDb)
            std::tie(coarsest, lowestDb) = std::pair(quantizer.value, decibelsOf(signal, noise));
    }
    if (!coarsest) {
        const std::string& output = context.analysis.verdict.headlineOutput().name;
        context.report(codes::errorSource, {},
                       Message("No rounded tensor explains the error at '{}'. It comes from float16, or from other "
                               "weights or operators in the file.",
                               output),
                       {});
        return;
    }
    const Value& value = context.graph[coarsest];
    const std::vector<std::string> names =
        sourceNamesOf(context.model, {value.producer ? value.producer : value.uses.front().node});
    context.report(codes::errorSource, names,
                   Message("The likeliest source of the error is '{}' at {}, which is rounded most coarsely.",
                           value.name, someOf(names)),
                   Message("Its rounding alone leaves about {:.0f} dB. {}", lowestDb,
                           Message::byAudience(Message("--sensitivity measures each node's part."),
                                               Message("The Explain page measures each node's part."))));
}

} // namespace

void findErrorSource(const DiagnosisContext& context)
{
    const Verdict& verdict = context.analysis.verdict;
    const Grade grade = verdict.assessment.grade;
    if ((grade != Grade::Degraded && grade != Grade::Broken) || verdict.outputs.empty())
        return;

    std::vector<ErrorSource> sources;
    try {
        if (context.graph.constantBytes() <= context.budget.weightsForMethods)
            sources = measuredSources(context);
    } catch (const Error&) {
        // The runtime cannot run parts of every model on their own. The estimate below needs no run.
        sources.clear();
    }
    if (sources.empty())
        reportCoarsestTensor(context);
    else
        reportSources(context, sources);
}

} // namespace quantscope
