#include "core/methods/method_context.h"

#include "core/analysis/heavy_models.h"
#include "core/analysis/selections.h"
#include "core/base/digest.h"
#include "core/methods/conditioning_search.h"
#include "core/methods/method.h"
#include "core/samples/padding.h"

namespace quantscope {
namespace {

/// A score takes as many samples, within these bounds, as this many multiply-accumulates pay for.
constexpr double macsPerScore = 6e10;
constexpr double fewestScoredSamples = 16;
constexpr double mostScoredSamples = 32;
constexpr double scoredHeavySamples = 6;
/// A large transformer is scored on this share of the calibration samples, and a language model on this many tokens,
/// since each of them is an answer of its own.
constexpr double scoredShareForTransformers = 0.2;
constexpr double scoredTokens = 768;
constexpr double fewestScoredForTransformers = 3;
/// Below this size of weights, all methods together take only seconds.
constexpr std::uint64_t smallestLargeModel = 16'000'000;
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
    const Recipe& settings = m_subject.settings;
    return settings.asksFor(method) || std::ranges::any_of(allMethods(), [&](const std::unique_ptr<Method>& other) {
               return other->info().partOf == method && settings.asksFor(other->info().name) &&
                      !other->conflict(settings);
           });
}

bool MethodContext::isRefused(std::string_view method) const
{
    return m_subject.settings.refuses(method);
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

bool MethodContext::savesTime() const
{
    return m_subject.settings.effort != Effort::Best && graph().constantBytes() >= smallestLargeModel;
}

bool MethodContext::isSettled() const
{
    return savesTime() && m_plan.mode == Mode::Static && m_score && m_score->isOfProducts && !isPoorAt8Bits() &&
           m_plan.target.conditionsLayers && (m_score->isAsGoodAsFloat || m_adjustments.tamesOutliers());
}

std::size_t MethodContext::scoredSampleCount(const Workload& workload, const Sample& first, std::size_t available)
{
    const double macs = workload.total(graph());
    const double fewest = macs > macsOfVeryHeavyModel ? scoredHeavySamples : fewestScoredSamples;
    double count = std::clamp(macsPerScore / macs, fewest, mostScoredSamples);
    if (!isMostlyProducts(graph(), workload))
        return static_cast<std::size_t>(count);
    if (savesTime())
        count = std::min(count, scoredShareForTransformers * static_cast<double>(available));
    const auto predictsTokens = [](const OutputMeaning& meaning) { return meaning.task.role == OutputRole::Tokens; };
    if (const Tensor* ids = tokenIdsOf(first); ids && std::ranges::any_of(meanings(), predictsTokens))
        count = std::min(count, scoredTokens / static_cast<double>(ids->size()));
    return static_cast<std::size_t>(std::max(count, fewestScoredForTransformers));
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
    const Score measured = scorer.score(plan, quantization, m_progress);
    MethodScore score = MethodScore::of(measured);
    score.isAsGoodAsFloat = measured.loss <= lossAsGoodAsFloat(scorer.objective().meanings());
    score.isOfProducts = m_bench && isMostlyProducts(graph(), m_bench->workload);
    return score;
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
        const std::size_t count = scoredSampleCount(bench->workload, first, samples.size());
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
