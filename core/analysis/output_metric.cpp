#include "core/analysis/output_metric.h"

#include "core/base/error.h"
#include "core/tasks/shapes.h"

#include <utility>

namespace quantscope {
namespace {

SnrMeter errorOf(const Tensor& expected, const Tensor& actual, OutputRole role, const Padding& padding,
                 bool isReordered)
{
    SnrMeter meter;
    const auto [exact, rounded] = padding.removedFrom(expected, actual);
    // The integers of an image or of audio are amounts, and not the numbers of classes.
    if (role == OutputRole::Image || role == OutputRole::Audio)
        meter.add(asFloats(exact), asFloats(rounded));
    else
        meter.add(exact, rounded);
    if (isReordered && meter.result().state == Snr::State::Measured)
        meter.refuse(Snr::State::OrderDiffers);
    return meter;
}

bool haveEqualShapes(const Sample& one, const Sample& other)
{
    return std::ranges::equal(
        one, other, [](const auto& left, const auto& right) { return left.second.dims() == right.second.dims(); });
}

} // namespace

OutputMetric::OutputMetric(const Model& model, OutputMeanings meanings, const Selections& selections,
                           const SampleSet& samples, bool isPredicted)
    : m_source(model.source()), m_meanings(std::move(meanings)), m_selections(selections), m_samples(samples),
      m_isPredicted(isPredicted)
{
    for (const OutputMeaning& meaning : m_meanings)
        m_outputs.push_back({.id = m_source.main().outputs[meaning.output],
                             .task = makeTaskMetric(meaning),
                             .worstSamples = {model, meaning, samples}});
}

void OutputMetric::add(const SampleResults& results)
{
    if (results.index == 0)
        m_first = {.inputs = results.inputs, .expected = results.expected};
    if (haveEqualShapes(results.inputs, m_first.inputs))
        m_times.push_back(results.times);

    const OutputMeaning* labelled = labelledOutputOf(m_meanings, results.expected);
    if (!labelled && m_samples.hasLabelsFile())
        throw Error("The labels would have no effect, because no output of the model holds class scores");
    const Padding padding(results.inputs);
    const std::vector<std::vector<TrueBox>> boxes = m_samples.boxesOf(results.index);
    const std::vector<Tensor>& counted = m_isPredicted ? results.actual.front() : results.actual.back();

    for (std::size_t index = 0; index < m_outputs.size(); ++index) {
        Output& output = m_outputs[index];
        const OutputRole role = m_meanings[index].task.role;
        const Tensor& expected = results.expected[index];
        const bool reordered = isReordered(index, results);
        const SnrMeter simulatedError = errorOf(expected, results.actual.front()[index], role, padding, reordered);
        const SnrMeter deployedError = errorOf(expected, results.actual.back()[index], role, padding, reordered);
        output.simulated.merge(simulatedError);
        output.deployed.merge(deployedError);
        const SnrMeter& countedError = m_isPredicted ? simulatedError : deployedError;
        output.sums.add({countedError.signal(), countedError.error()});
        if (!output.task)
            continue;

        const std::vector<std::int64_t> labels =
            labelled == &m_meanings[index] ? labelsFor(results.index, expected) : std::vector<std::int64_t>();
        const TaskSample sample{results.inputs, padding, results.expected, counted, labels, boxes};
        output.worstSamples.add(results.index, sample, countedError.result(), output.task->add(sample));
    }
}

std::vector<std::int64_t> OutputMetric::labelsFor(std::size_t index, const Tensor& scores)
{
    const auto [rows, classes] = ClassLayout::ofScores(scores);
    std::vector<std::int64_t> labels = m_samples.labelsOf(index, rows, classes);
    if (labels.empty()) {
        ++m_unlabelledSamples;
        if (m_labelObstacle.empty())
            m_labelObstacle = m_samples.labelObstacle(index, rows, classes);
    }
    return labels;
}

std::vector<OutputFigures> OutputMetric::figures() const
{
    std::vector<OutputFigures> all;
    for (const Output& output : m_outputs) {
        OutputFigures figures{.name = m_source[output.id].name,
                              .simulated = output.simulated.result(),
                              .deployed = output.deployed.result(),
                              .meaning = m_meanings[all.size()]};
        output.worstSamples.report(figures);
        const Snr::State state = (m_isPredicted ? figures.simulated : figures.deployed).state;
        const bool isComparable = state != Snr::State::ShapeDiffers && state != Snr::State::OrderDiffers;
        if (output.task && (isComparable || figures.meaning.task.role == OutputRole::Detections))
            output.task->report(figures.task);
        const auto snrOf = [](const Tally::Sums& sums) { return decibelsOf(sums[0], sums[1]); };
        if (state == Snr::State::Measured)
            figures.task.snrInterval = output.sums.figure(Figure::SnrDb, snrOf).interval;
        all.push_back(std::move(figures));
    }
    return all;
}

std::vector<Finding> OutputMetric::findings() const
{
    if (m_labelObstacle.empty())
        return {};
    const Message effect =
        m_unlabelledSamples == m_samples.size()
            ? Message("There is no top-1 accuracy.")
            : Message("The top-1 accuracy leaves out {} of {} samples.", m_unlabelledSamples, m_samples.size());
    return {Finding::of(codes::labels, Message("{} {}.", effect, m_labelObstacle))};
}

/// Behind their outputs, the float model and the simulation give what their TopK and the like have picked.
bool OutputMetric::isReordered(std::size_t output, const SampleResults& results) const
{
    const auto expectedChoices = std::span(results.expected).subspan(m_outputs.size());
    const auto actualChoices = std::span(results.actual.front()).subspan(m_outputs.size());
    const auto differs = [&](std::size_t at) { return expectedChoices[at].bytes() != actualChoices[at].bytes(); };
    return std::ranges::any_of(m_selections.ordering(m_outputs[output].id, results.expected[output], expectedChoices),
                               differs);
}

} // namespace quantscope
