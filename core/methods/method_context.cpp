#include "core/methods/method_context.h"

#include "core/analysis/selections.h"
#include "core/base/digest.h"
#include "core/samples/padding.h"

namespace quantscope {
namespace {

/// A score takes as many samples, within these bounds, as this many multiply-accumulates pay for.
constexpr double macsPerScore = 6e10;
constexpr double fewestScoredSamples = 16;
constexpr double mostScoredSamples = 32;
/// Beyond this, one run takes seconds, and a score gets by with fewer.
constexpr double macsOfHeavySample = 5e10;
constexpr double scoredHeavySamples = 6;
/// Above this, the methods that cost speed or room for other data are not worth trying.
constexpr double goodEnoughDb = 22;

/// The error of a recurrent state reaches the outputs only in later steps, so the methods have to watch it themselves.
/// A language model's cache needs no such care, since the same step reads it.
OutputMeanings withRecurrentState(const Graph& graph, OutputMeanings meanings)
{
    const auto isOfText = [&](ValueId id) {
        const TextInput kind = textInputOf(graph[id].name, graph[id].type);
        return kind == TextInput::TokenIds || kind == TextInput::Cache;
    };
    if (std::ranges::any_of(graph.requiredInputs(), isOfText))
        return meanings;
    for (OutputMeaning& meaning : meanings) {
        if (meaning.task.role == OutputRole::State)
            meaning.task = {OutputRole::Values};
    }
    return meanings;
}

} // namespace

MethodScore MethodScore::of(const Score& score)
{
    MethodScore result{score.meritDb, std::clamp(score.snr.rank(), -exactDb, exactDb)};
    std::ptrdiff_t fineOutputs = 0;
    for (const JudgedOutput& output : score.outputs) {
        const Grade grade = assess({&output, 1}).grade;
        if (output.role != OutputRole::Values && (grade == Grade::Degraded || grade == Grade::Broken))
            result.failsTask = true;
        // A few dozen answers of a classifier cannot show that it is fine. The other tasks' figures can.
        if (isJudged(output.role) && output.role != OutputRole::Classes && output.role != OutputRole::Values &&
            grade == Grade::Good)
            ++fineOutputs;
        if (const TaskFigure* group = output.task.find(Figure::GroupSnrDb))
            result.snrDb = std::min(result.snrDb, group->value);
    }
    const auto counts = [](const JudgedOutput& output) { return isJudged(output.role) && !output.isCovered; };
    result.passesTask = fineOutputs == std::ranges::count_if(score.outputs, counts);
    return result;
}

MethodContext::MethodContext(const MethodSubject& subject, const Progress& progress)
    : m_subject(subject), m_progress(progress), m_summary(subject.statistics.summary()), m_plan(planWith({}))
{
}

bool MethodContext::isAskedFor(std::string_view method) const
{
    return m_subject.settings.asksFor(method);
}

bool MethodContext::isRefused(std::string_view method) const
{
    return m_subject.settings.methods.contains(std::string(method)) && !isAskedFor(method);
}

Plan MethodContext::planWith(const Adjustments& adjustments) const
{
    const CalibrationSummary summary = adjustments.informed(m_summary);
    return makePlan(m_subject.model, m_subject.settings, m_subject.target, &summary);
}

bool MethodContext::isPoorAt8Bits() const
{
    return m_plan.mode == Mode::Static && isEightBit(m_plan.defaultPrecision) && m_score &&
           (m_score->failsTask || (m_score->snrDb < goodEnoughDb && !m_score->passesTask));
}

void MethodContext::keep(Adjustments adjustments, std::optional<MethodScore> score)
{
    m_plan = planWith(adjustments);
    m_adjustments = std::move(adjustments);
    m_score = score;
    m_wasPoor = m_wasPoor || isPoorAt8Bits();
}

MethodScore MethodContext::measure(Plan plan, QuantizationParameters parameters, const Scorer& scorer) const
{
    const Quantization quantization = quantize(plan, std::move(parameters));
    // Full-range weights saturate on some CPUs, and the choice of methods must not depend on which this is.
    plan.target.runsHere = plan.target.runsHere && !m_subject.settings.usesFullRange;
    return MethodScore::of(scorer.score(plan, quantization, m_progress));
}

const OutputMeanings& MethodContext::meanings()
{
    if (m_meanings)
        return *m_meanings;
    if (m_subject.meanings)
        return m_meanings.emplace(withRecurrentState(graph(), m_subject.meanings()));
    SampleSet samples = m_subject.openSamples();
    const RuntimeExecutor floatModel(graph(), graph().main().outputs, Execution::Simulated);
    return m_meanings.emplace(withRecurrentState(
        graph(), findMeanings(graph(), floatModel, samples, m_subject.settings.tasks, {}, m_progress)));
}

std::string MethodContext::objectiveKey()
{
    Digest digest;
    for (const OutputMeaning& meaning : meanings())
        digest.add(meaning.task.text());
    return digest.text();
}

const MethodContext::Bench& MethodContext::bench()
{
    if (m_bench)
        return *m_bench;
    SampleSet samples = m_subject.openSamples();
    const Sample first = samples.load(0);
    auto bench = std::make_unique<Bench>();
    bench->evaluated = evaluationTensors(graph(), first, m_progress);
    const Objective objective(graph(), bench->evaluated, meanings());
    if (!objective.evaluated().empty()) {
        bench->workload = measureWorkload(graph(), first, m_progress);
        const double macs = bench->workload.total(graph());
        const double fewest = macs > macsOfHeavySample ? scoredHeavySamples : fewestScoredSamples;
        const auto count = static_cast<std::size_t>(std::clamp(macsPerScore / macs, fewest, mostScoredSamples));
        // The other tasks' losses rest on enough values to be steady by themselves.
        std::vector<ValueId> unsteady = objective.evaluated();
        for (const OutputMeaning& meaning : meanings()) {
            if (meaning.task.role != OutputRole::Classes && meaning.task.role != OutputRole::Values)
                std::erase(unsteady, graph().main().outputs[meaning.output]);
        }
        const ScoredTensors tensors{bench->evaluated, featureTensors(graph(), unsteady, bench->workload), meanings()};
        bench->evaluated.insert(bench->evaluated.end(), tensors.features.begin(), tensors.features.end());
        bench->scorer =
            std::make_unique<Scorer>(graph(), tensors, std::move(samples), count, m_subject.budget, m_progress);
    }
    m_bench = std::move(bench);
    return *m_bench;
}

} // namespace quantscope
