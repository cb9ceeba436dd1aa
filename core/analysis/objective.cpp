#include "core/analysis/objective.h"

#include "core/base/contains.h"
#include "core/evaluate/executor.h"
#include "core/tasks/shapes.h"

#include <cmath>

namespace quantscope {

namespace {

/// Small results need several samples to show what they hold, and large ones show it at once.
constexpr std::size_t mostExamples = 8;
constexpr std::size_t bytesOfEnoughExamples = 1U << 20U;
constexpr std::size_t examplesOfSlowModel = 4;
constexpr std::uint64_t weightsOfSlowModel = 50'000'000;

/// These roles know how to compare outputs that hold integers, or that differ in order and length.
bool needsNoSnr(OutputRole role)
{
    return role == OutputRole::Detections || role == OutputRole::Image || role == OutputRole::Audio;
}

} // namespace

OutputMeanings findMeanings(const Graph& graph, const Executor& floatModel, SampleSet& samples,
                            const OutputTasks& tasks, const TaskHints& hints, const Progress& progress)
{
    std::vector<Example> examples;
    const bool isSlow = graph.constantBytes() >= weightsOfSlowModel;
    const std::size_t count = std::min(isSlow ? examplesOfSlowModel : mostExamples, samples.size());
    // It takes two texts to tell a decoder from a masked language model.
    const auto needsSecond = [&] { return examples.size() == 1 && tokenIdsOf(examples.front().inputs); };
    for (std::size_t bytes = 0; examples.size() < count && (bytes < bytesOfEnoughExamples || needsSecond());) {
        const std::size_t index = examples.size() * samples.size() / count;
        Example& example = examples.emplace_back(Example{samples.load(index)});
        example.outputs =
            concerning(samples.nameOf(index), [&] { return floatModel.run(example.inputs, progress, {}); });
        example.outputs.resize(graph.main().outputs.size());
        // A large input stands for a slow model.
        bytes += byteCountOf(example.inputs) / mostExamples;
        for (const Tensor& output : example.outputs)
            bytes += output.byteCount();
    }
    return findMeanings(graph, tasks, hints, examples);
}

TaskHints hintsOf(const SampleSet& samples)
{
    return {.hasClasses = samples.hasLabels(),
            .hasClassesFile = samples.hasLabelsFile(),
            .hasBoxes = samples.hasBoxesFile()};
}

Objective::Objective(const Graph& graph, const std::vector<ValueId>& evaluated, OutputMeanings meanings)
    : m_outputs(graph.main().outputs), m_meanings(std::move(meanings)), m_evaluated(evaluated)
{
    for (std::size_t output = m_meanings.size(); output < m_outputs.size(); ++output)
        m_meanings.push_back({output, graph[m_outputs[output]].name});

    std::vector<ValueId> others;
    bool hasLossEverywhere = true;
    for (const OutputMeaning& meaning : m_meanings) {
        const ValueId id = m_outputs[meaning.output];
        const OutputRole role = meaning.task.role;
        if (!isJudged(role)) {
            std::erase(m_evaluated, id);
            continue;
        }
        const bool hasLoss = contains(evaluated, id) || needsNoSnr(role);
        const bool holdsClasses = role != OutputRole::Values && !isFloat(graph[id].type);
        hasLossEverywhere = hasLossEverywhere && hasLoss;
        if ((hasLoss || holdsClasses) && meaning.hasFigures)
            m_measured.push_back(meaning.output);
        if ((hasLoss || holdsClasses) && !contains(evaluated, id))
            others.push_back(id);
    }
    m_tensors = m_evaluated;
    m_tensors.insert(m_tensors.end(), others.begin(), others.end());
    // They then only tell apart what the outputs' own rounding hides.
    m_weightOfProxies = hasLossEverywhere && !others.empty() ? 0.01 : 1;
}

bool Objective::isByTask() const
{
    return std::ranges::any_of(m_measured, [&](std::size_t output) { return !figuresOf(m_meanings[output]).empty(); });
}

ObjectiveMeter::ObjectiveMeter(const Objective& objective, const SampleSet* samples)
    : m_objective(&objective), m_samples(samples), m_meters(objective.m_evaluated.size()),
      m_losses(objective.m_measured.size())
{
    for (const std::size_t output : objective.m_measured)
        m_metrics.push_back(makeTaskMetric(objective.m_meanings[output]));
}

void ObjectiveMeter::add(std::size_t index, const Sample& inputs, std::span<const Tensor> expected,
                         std::span<const Tensor> actual)
{
    const Padding padding(inputs);
    for (std::size_t at = 0; at < m_meters.size(); ++at) {
        const auto [exact, rounded] = padding.removedFrom(expected[at], actual[at]);
        m_meters[at].add(exact, rounded);
    }

    const std::vector<ValueId>& tensors = m_objective->m_tensors;
    std::vector<Tensor> expectedOutputs;
    std::vector<Tensor> actualOutputs;
    for (const ValueId id : m_objective->m_outputs) {
        const auto at = static_cast<std::size_t>(std::ranges::find(tensors, id) - tensors.begin());
        expectedOutputs.push_back(at < tensors.size() ? expected[at] : Tensor());
        actualOutputs.push_back(at < tensors.size() ? actual[at] : Tensor());
    }

    const OutputMeaning* labelled = m_samples ? labelledOutputOf(m_objective->m_meanings, expectedOutputs) : nullptr;
    const std::vector<std::vector<TrueBox>> boxes =
        m_samples ? m_samples->boxesOf(index) : std::vector<std::vector<TrueBox>>();
    for (std::size_t at = 0; at < m_metrics.size(); ++at) {
        std::vector<std::int64_t> labels;
        if (labelled && labelled->output == m_objective->m_measured[at]) {
            const auto [rows, classes] = ClassLayout::ofScores(expectedOutputs[labelled->output]);
            labels = m_samples->labelsOf(index, rows, classes);
        }
        m_losses[at].add(
            m_metrics[at]
                ->add({inputs, padding, expectedOutputs, actualOutputs, labels, boxes, m_samples == nullptr})
                .loss);
    }
}

double ObjectiveMeter::noise() const
{
    double sum = 0;
    for (const Loss& loss : m_losses)
        sum += loss.noise();
    for (std::size_t at = 0; at < m_meters.size(); ++at) {
        if (!contains(m_objective->m_outputs, m_objective->m_evaluated[at]))
            sum += m_objective->m_weightOfProxies * m_meters[at].result().noise();
    }
    return sum;
}

Snr ObjectiveMeter::taskSnr() const
{
    const Snr plain = worstOf(m_meters);
    if (!m_objective->isByTask() || plain.state != Snr::State::Measured)
        return plain;
    return {Snr::State::Measured, decibelsOf(1, noise())};
}

std::vector<JudgedOutput> ObjectiveMeter::outputs() const
{
    std::vector<JudgedOutput> outputs;
    const std::vector<ValueId>& evaluated = m_objective->m_evaluated;
    for (const OutputMeaning& meaning : m_objective->m_meanings) {
        const auto at = static_cast<std::size_t>(std::ranges::find(evaluated, m_objective->m_outputs[meaning.output]) -
                                                 evaluated.begin());
        const Snr snr = at < evaluated.size() ? m_meters[at].result() : Snr{Snr::State::NotComputed};
        outputs.push_back({meaning.name, meaning.task.role, snr, {}, !meaning.hasFigures});
    }
    for (std::size_t at = 0; at < m_metrics.size(); ++at)
        m_metrics[at]->report(outputs[m_objective->m_measured[at]].task);
    return outputs;
}

} // namespace quantscope
