#include "core/findings/diagnosis_context.h"
#include "core/graph/constants.h"
#include "core/graph/graph_editor.h"
#include "core/samples/channel_order.h"

#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t fewestSamples = 6;
constexpr double emptiestShare = 0.99;
constexpr std::size_t inspectedSamples = 4;
/// How far the spread behind the first layer may be from that in training, as a factor.
constexpr double widestSpread = 6;
constexpr double narrowestSpread = 1.0 / 16;
/// A few evaluation samples may well be this much quieter than the loudest in calibration.
constexpr double narrowestEvaluation = 1.0 / 64;
/// First layers give values of about this size at most, unless they get raw pixels that they do not expect.
constexpr double largestFirstResult = 30;

std::vector<ValueId> filledInputs(const DiagnosisContext& context)
{
    std::vector<ValueId> inputs = context.graph.requiredInputs();
    const DataSpec& spec = context.data.calibration;
    std::erase_if(inputs, [&](ValueId id) {
        return context.statistics.values[id].count() == 0 || spec.constants.contains(context.graph[id].name) ||
               spec.carried.contains(context.graph[id].name);
    });
    return inputs;
}

void findSparseData(const DiagnosisContext& context)
{
    const std::size_t count = context.statistics.data.count;
    if (count < fewestSamples) {
        DataChoice all = context.data;
        all.calibration.limit = 0;
        const bool hasMore = context.data.calibration.limit == count;
        context.report(
            codes::sparseData, {},
            Message("There are too few calibration samples, so other data will go beyond their ranges. A few dozen are "
                    "enough."),
            Message("It was calibrated on {}.", countOf(count, "sample", "samples")),
            hasMore ? std::optional(Fix::ofData(Message("Calibrate on all samples"), all)) : std::nullopt);
    }
    const std::vector<ValueId> inputs = filledInputs(context);
    const auto commonestShare = [&](ValueId id) {
        const Histogram& values = context.statistics.values[id];
        // Zeros of both signs count as one value.
        std::map<double, double> counts;
        double most = 0;
        for (const Histogram::Bin& bin : values.bins())
            most = std::max(most, counts[bin.centre()] += bin.count);
        return most / static_cast<double>(values.count());
    };
    if (!inputs.empty() && std::ranges::all_of(inputs, [&](ValueId id) { return commonestShare(id) >= emptiestShare; }))
        context.report(codes::sparseData, {},
                       Message("The calibration samples are nearly blank, so they say little about the ranges."),
                       Message("{:.1f}% of the values in '{}' are the same.", 100 * commonestShare(inputs[0]),
                               context.graph[inputs[0]].name));
}

/// The median of each channel's standard deviation over `expected`, or over 1 if that is empty.
double spreadOf(const DiagnosisContext& context, ValueId id, std::span<const float> expected)
{
    // The runtime would run the whole model for one tensor.
    GraphEditor upToThere(context.graph);
    upToThere.main().outputs = {id};
    upToThere[id] = {context.graph[id].name};
    const Graph part = std::move(upToThere).finish();
    const Session session(part, part.main().outputs, Optimization::None, Footprint::Small);
    const std::int64_t axis = context.statistics.channels[id].axis();
    ChannelStatistics channels;
    std::vector<double> means(context.statistics.channels[id].size());
    double count = 0;
    for (const Sample& sample : context.samples.loadSome(inspectedSamples)) {
        const Tensor result = session.run(sample)[0];
        const std::vector<double> sums = channelSums(result, axis);
        if (sums.size() != means.size() || means.empty())
            return 1;
        channels.add(ChannelSample::of(result, axis));
        std::ranges::transform(means, sums, means.begin(), std::plus());
        count += static_cast<double>(result.size()) / static_cast<double>(means.size());
    }
    std::vector<double> spreads;
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        const double unit = expected.size() == means.size() ? std::abs(expected[channel]) : 1;
        if (const double variance = channels.meanSquare(channel) - std::pow(means[channel] / count, 2);
            unit > 0 && std::isfinite(variance))
            spreads.push_back(std::sqrt(std::max(variance, 0.0)) / unit);
    }
    std::ranges::sort(spreads);
    return spreads.empty() || count < 2 * inspectedSamples ? 1 : spreads[spreads.size() / 2];
}

std::optional<Fix> otherNormalization(const DiagnosisContext& context, bool isTooWide)
{
    DataChoice data = context.data;
    PictureOptions& pictures = data.calibration.pictures;
    PictureOptions wanted = isTooWide ? PictureOptions::imageNet() : PictureOptions();
    const Shape shape = context.graph[context.graph.requiredInputs().front()].shape.value_or(Shape());
    const bool isGrey = isTooWide && std::ranges::count(shape, 3, &Dimension::size) == 0;
    if (isGrey)
        wanted = {.deviation = {255}};
    if (pictures.isBgr)
        reverseChannelValues(wanted);
    pictures.mean = wanted.mean;
    pictures.deviation = wanted.deviation;
    if (!context.samples.holdsPictures() || data == context.data)
        return std::nullopt;
    if (isGrey)
        return Fix::ofData(Message("Use pixels from 0 to 1"), data);
    return Fix::ofData(
        isTooWide ? Message("Use ImageNet's mean and deviation") : Message("Use raw pixels from 0 to 255"), data);
}

bool holdsRawPixels(const Histogram& values)
{
    const Range range = values.extremes();
    return range.low >= 0 && range.high > 128 && range.high <= 255;
}

/// Small first weights, as in a patch embedding, hide raw pixels from any measurement.
void findUnstatedNormalization(const DiagnosisContext& context, const Node& firstLayer)
{
    const PictureOptions& given = context.data.calibration.pictures;
    const PictureOptions raw;
    // Whoever asks for blue first has looked up the pre-processing, and such models often do take raw pixels.
    if (!context.samples.holdsPictures() || given.isBgr || given.mean != raw.mean || given.deviation != raw.deviation ||
        !holdsRawPixels(context.statistics.values[firstLayer.input(0)]))
        return;
    context.report(
        codes::inputNormalization, {firstLayer.name},
        Message("The images reach the first layer as raw pixels from 0 to 255, which few models expect."),
        Message("No mean or deviation was given. Unless the model was trained that way, all ranges are wrong."),
        otherNormalization(context, true));
}

/// A BatchNorm behind the first layer remembers how far its results spread in training.
void findWrongNormalization(const DiagnosisContext& context)
{
    const std::vector<ValueId> inputs = filledInputs(context);
    const std::vector<NodeId>& nodes = context.graph.main().nodes;
    const auto first =
        std::ranges::find_if(nodes, [&](NodeId id) { return behaviourOf(context.graph[id]) == Behaviour::Layer; });
    if (inputs.size() != 1 || first == nodes.end() ||
        context.statistics.channels[context.graph[*first].output()].size() == 0)
        return;
    const Node& layer = context.graph[*first];
    const Graph& source = context.model.source();
    const Node* norm = nullptr;
    if (!layer.origins.empty() && hasChannelGain(source[layer.origins.back()]))
        norm = &source[layer.origins.back()];
    if (!norm && !holdsRawPixels(context.statistics.values[inputs[0]]))
        return;
    const Tensor gains = (norm ? storedTensor(source, norm->input(1)) : std::nullopt).value_or(Tensor());
    const double spread = spreadOf(context, layer.output(), gains.floats());
    if (norm && spread < widestSpread && spread > narrowestSpread)
        return;
    if (!norm && spread < largestFirstResult) {
        findUnstatedNormalization(context, layer);
        return;
    }
    const Range range = context.statistics.values[inputs[0]].extremes();
    context.report(
        codes::inputNormalization, {layer.name},
        Message("The samples look wrongly normalized: their values seem too {} for this model.",
                spread > 1 ? Message("large") : Message("small")),
        Message(
            "'{}' runs from {:.3g} to {:.3g}. {}", context.graph[inputs[0]].name, range.low, range.high,
            norm ? Message("Behind {}, values spread {:.2g} times as far as they did in training.", norm->name, spread)
                 : Message("The results of {} spread by {:.3g}, where about 1 is usual.", layer.name, spread)),
        otherNormalization(context, spread > 1));
}

void findUnlikeSets(const DiagnosisContext& context)
{
    if (context.data.evaluationPath.empty())
        return;
    const std::vector<Sample> samples = context.samples.loadSome(inspectedSamples);
    for (const ValueId id : filledInputs(context)) {
        Histogram values;
        for (const Sample& sample : samples)
            values.add(sample.at(context.graph[id].name).floats());
        const Range known = context.statistics.values[id].extremes();
        const Range other = values.extremes();
        const double ratio = (other.high - other.low) / (known.high - known.low);
        if (known.high > known.low && ratio > 0 && (ratio > widestSpread || ratio < narrowestEvaluation))
            context.report(
                codes::inputNormalization, {},
                Message("The calibration and the evaluation samples look differently normalized."),
                Message("'{}' runs from {:.3g} to {:.3g} in calibration, and from {:.3g} to {:.3g} in evaluation.",
                        context.graph[id].name, known.low, known.high, other.low, other.high));
    }
}

void findWrongLabels(const DiagnosisContext& context)
{
    for (const OutputFigures& output : context.analysis.verdict.outputs) {
        if (const std::optional<Accuracy> accuracy = output.task.floatAccuracy; accuracy && accuracy->isImplausible())
            context.report(codes::labels, {},
                           Message("The labels or the pre-processing look wrong. Classes are numbered from "
                                   "0, and class folders count in alphabetical order."),
                           Message("The float model gets only {:.1f}% right.", 100 * accuracy->top1));
    }
}

void offerPixelUnits(const DiagnosisContext& context)
{
    const auto finding = std::ranges::find(context.findings, codes::imageUnits.name, &Finding::kind);
    if (finding == context.findings.end())
        return;
    DataChoice data = context.data;
    for (std::vector<double>* values : {&data.calibration.pictures.mean, &data.calibration.pictures.deviation}) {
        if (std::ranges::max(*values) <= 1)
            std::ranges::transform(*values, values->begin(),
                                   [](double value) { return std::round(value * 255e3) / 1e3; });
    }
    finding->fix = Fix::ofData(Message("Multiply them by 255"), data);
}

} // namespace

void findDataProblems(const DiagnosisContext& context)
{
    offerPixelUnits(context);
    findWrongLabels(context);
    if (context.statistics.data.count == 0 || context.statistics.data.isRandom)
        return;
    findWrongNormalization(context);
    // Nothing is known of the samples that another tool calibrated on.
    if (context.isForeign)
        return;
    findSparseData(context);
    findUnlikeSets(context);
}

} // namespace quantscope
