#include "core/findings/inquiry.h"
#include "core/graph/constants.h"
#include "core/graph/graph_editor.h"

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

std::vector<ValueId> filledInputs(const Inquiry& inquiry)
{
    std::vector<ValueId> inputs = inquiry.graph.requiredInputs();
    const DataSpec& spec = inquiry.data.calibration;
    std::erase_if(inputs, [&](ValueId id) {
        return inquiry.statistics.values[id].count() == 0 || spec.constants.contains(inquiry.graph[id].name) ||
               spec.carried.contains(inquiry.graph[id].name);
    });
    return inputs;
}

void findSparseData(const Inquiry& inquiry)
{
    const std::size_t count = inquiry.statistics.data.count;
    if (count < fewestSamples) {
        DataChoice all = inquiry.data;
        all.calibration.limit = 0;
        const bool hasMore = inquiry.data.calibration.limit == count;
        inquiry.findings.push_back(
            {"sparse_data",
             {},
             phrase("There are too few calibration samples, so other data will go beyond their ranges. A few dozen are "
                    "enough."),
             phrase("It was calibrated on {}.", counted(count, "sample", "samples")),
             hasMore ? std::optional(Fix{phrase("Calibrate on all samples"), {}, all}) : std::nullopt});
    }
    const std::vector<ValueId> inputs = filledInputs(inquiry);
    const auto commonestShare = [&](ValueId id) {
        const Histogram& values = inquiry.statistics.values[id];
        // Zeros of both signs count as one value.
        std::map<double, double> counts;
        double most = 0;
        for (const Histogram::Bin& bin : values.bins())
            most = std::max(most, counts[bin.centre()] += bin.count);
        return most / static_cast<double>(values.count());
    };
    if (!inputs.empty() && std::ranges::all_of(inputs, [&](ValueId id) { return commonestShare(id) >= emptiestShare; }))
        inquiry.findings.push_back(
            {"sparse_data",
             {},
             phrase("The calibration samples are nearly blank, so they say little about the ranges."),
             phrase("{:.1f}% of the values in '{}' are the same.", 100 * commonestShare(inputs[0]),
                    inquiry.graph[inputs[0]].name)});
}

/// The median of each channel's standard deviation over `expected`, or over 1 if that is empty.
double spreadOf(const Inquiry& inquiry, ValueId id, std::span<const float> expected)
{
    // The runtime would run the whole model for one tensor.
    GraphEditor upToThere(inquiry.graph);
    upToThere.main().outputs = {id};
    upToThere[id] = {inquiry.graph[id].name};
    const Graph part = std::move(upToThere).finish();
    const Session session(part, part.main().outputs, Optimization::None, Footprint::Small);
    const std::int64_t axis = inquiry.statistics.channels[id].axis();
    ChannelStatistics channels;
    std::vector<double> means(inquiry.statistics.channels[id].size());
    double count = 0;
    for (const Sample& sample : inquiry.samples.loadSome(inspectedSamples)) {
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

std::optional<Fix> otherNormalisation(const Inquiry& inquiry, bool isTooWide)
{
    DataChoice data = inquiry.data;
    PictureOptions& pictures = data.calibration.pictures;
    PictureOptions wanted = isTooWide ? PictureOptions::imageNet() : PictureOptions();
    const Shape shape = inquiry.graph[inquiry.graph.requiredInputs().front()].shape.value_or(Shape());
    const bool isGrey = isTooWide && std::ranges::count(shape, 3, &Dimension::size) == 0;
    if (isGrey)
        wanted = {.deviation = {255}};
    if (pictures.isBgr) {
        std::ranges::reverse(wanted.mean);
        std::ranges::reverse(wanted.deviation);
    }
    pictures.mean = wanted.mean;
    pictures.deviation = wanted.deviation;
    if (!inquiry.samples.holdsPictures() || data == inquiry.data)
        return std::nullopt;
    if (isGrey)
        return Fix{phrase("Use pixels from 0 to 1"), {}, data};
    return Fix{
        isTooWide ? phrase("Use ImageNet's mean and deviation") : phrase("Use raw pixels from 0 to 255"), {}, data};
}

bool holdsRawPixels(const Histogram& values)
{
    const Range range = values.extremes();
    return range.low >= 0 && range.high > 128 && range.high <= 255;
}

/// Small first weights, as in a patch embedding, hide raw pixels from any measurement.
void findUnstatedNormalisation(const Inquiry& inquiry, const Node& firstLayer)
{
    const PictureOptions& given = inquiry.data.calibration.pictures;
    const PictureOptions raw;
    // Whoever asks for blue first has looked up the pre-processing, and such models often do take raw pixels.
    if (!inquiry.samples.holdsPictures() || given.isBgr || given.mean != raw.mean || given.deviation != raw.deviation ||
        !holdsRawPixels(inquiry.statistics.values[firstLayer.input(0)]))
        return;
    inquiry.findings.push_back(
        {"normalisation",
         {firstLayer.name},
         phrase("The pictures reach the first layer as raw pixels from 0 to 255, which few models expect."),
         phrase("No mean or deviation was given. Unless the model was trained that way, all ranges are wrong."),
         otherNormalisation(inquiry, true)});
}

/// A BatchNorm behind the first layer remembers how far its results spread in training.
void findWrongNormalisation(const Inquiry& inquiry)
{
    const std::vector<ValueId> inputs = filledInputs(inquiry);
    const std::vector<NodeId>& nodes = inquiry.graph.main().nodes;
    const auto first =
        std::ranges::find_if(nodes, [&](NodeId id) { return behaviourOf(inquiry.graph[id]) == Behaviour::Layer; });
    if (inputs.size() != 1 || first == nodes.end() ||
        inquiry.statistics.channels[inquiry.graph[*first].output()].size() == 0)
        return;
    const Node& layer = inquiry.graph[*first];
    const Graph& source = inquiry.model.source();
    const Node* norm = layer.origins.empty() || !source[layer.origins.back()].is("BatchNormalization")
                           ? nullptr
                           : &source[layer.origins.back()];
    if (!norm && !holdsRawPixels(inquiry.statistics.values[inputs[0]]))
        return;
    const Tensor gains = (norm ? storedTensor(source, norm->input(1)) : std::nullopt).value_or(Tensor());
    const double spread = spreadOf(inquiry, layer.output(), gains.floats());
    if (norm && spread < widestSpread && spread > narrowestSpread)
        return;
    if (!norm && spread < largestFirstResult) {
        findUnstatedNormalisation(inquiry, layer);
        return;
    }
    const Range range = inquiry.statistics.values[inputs[0]].extremes();
    inquiry.findings.push_back(
        {"normalisation",
         {layer.name},
         phrase("The samples look wrongly normalised: their values seem too {} for this model.",
                spread > 1 ? phrase("large") : phrase("small")),
         phrase(
             "'{}' runs from {:.3g} to {:.3g}. {}", inquiry.graph[inputs[0]].name, range.low, range.high,
             norm ? phrase("Behind {}, values spread {:.2g} times as far as they did in training.", norm->name, spread)
                  : phrase("The results of {} spread by {:.3g}, where about 1 is usual.", layer.name, spread)),
         otherNormalisation(inquiry, spread > 1)});
}

void findUnlikeSets(const Inquiry& inquiry)
{
    if (inquiry.data.evaluationPath.empty())
        return;
    const std::vector<Sample> samples = inquiry.samples.loadSome(inspectedSamples);
    for (const ValueId id : filledInputs(inquiry)) {
        Histogram values;
        for (const Sample& sample : samples)
            values.add(sample.at(inquiry.graph[id].name).floats());
        const Range known = inquiry.statistics.values[id].extremes();
        const Range other = values.extremes();
        const double ratio = (other.high - other.low) / (known.high - known.low);
        if (known.high > known.low && ratio > 0 && (ratio > widestSpread || ratio < narrowestEvaluation))
            inquiry.findings.push_back(
                {"normalisation",
                 {},
                 phrase("The calibration and the evaluation samples look differently normalised."),
                 phrase("'{}' runs from {:.3g} to {:.3g} in calibration, and from {:.3g} to {:.3g} in evaluation.",
                        inquiry.graph[id].name, known.low, known.high, other.low, other.high)});
    }
}

void findWrongLabels(const Inquiry& inquiry)
{
    constexpr double chance = 0.15;
    for (const OutputFigures& output : inquiry.analysis.verdict.outputs) {
        if (const std::optional<Accuracy> accuracy = output.task.floatAccuracy; accuracy && accuracy->top1 < chance)
            inquiry.findings.push_back({"labels",
                                        {},
                                        phrase("The labels or the pre-processing look wrong. Classes are numbered from "
                                               "0, and class folders count in alphabetical order."),
                                        phrase("The float model gets only {:.1f}% right.", 100 * accuracy->top1)});
    }
}

void offerPixelUnits(const Inquiry& inquiry)
{
    const auto finding = std::ranges::find(inquiry.findings, "picture_units", &Finding::kind);
    if (finding == inquiry.findings.end())
        return;
    DataChoice data = inquiry.data;
    for (std::vector<double>* values : {&data.calibration.pictures.mean, &data.calibration.pictures.deviation}) {
        if (std::ranges::max(*values) <= 1)
            std::ranges::transform(*values, values->begin(),
                                   [](double value) { return std::round(value * 255e3) / 1e3; });
    }
    finding->fix = {phrase("Multiply them by 255"), {}, data};
}

} // namespace

void findDataProblems(const Inquiry& inquiry)
{
    offerPixelUnits(inquiry);
    findWrongLabels(inquiry);
    if (inquiry.statistics.data.count == 0 || inquiry.statistics.data.isRandom)
        return;
    findSparseData(inquiry);
    findWrongNormalisation(inquiry);
    findUnlikeSets(inquiry);
}

} // namespace quantscope
