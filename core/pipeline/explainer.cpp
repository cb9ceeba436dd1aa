#include "core/pipeline/explainer.h"

#include "core/analysis/foreign_plan.h"
#include "core/analysis/plan_costs.h"
#include "core/base/contains.h"
#include "core/calibration/channels.h"
#include "core/explain/share_measurement.h"
#include "core/pipeline/measuring.h"
#include "core/pipeline/model_variants.h"
#include "core/samples/padding.h"

namespace quantscope {

/// The quantized model that is explained.
struct Explainer::Subject {
    std::shared_ptr<Stages> stages;
    /// Of a recipe only.
    Prepared prepared{};
    std::shared_ptr<const Plan> plan{};
    std::shared_ptr<const QuantizationParameters> parameters{};
    std::vector<NodeId> leftOut{};
    /// They point into `parameters`.
    std::vector<RoundedTensor> tensors{};

    const Model& model() const { return *stages->model(); }
    ExplainedModel explained() const { return {model(), *plan, *parameters, leftOut}; }
    SampleSet openSamples(const Progress& progress) const
    {
        return stages->samples().evaluation(prepared.plan && prepared.draft.calibrates(), progress, batchesFor(*plan));
    }

    /// Plans without the pipeline's memory of drafts, which would otherwise forget the user's own.
    Plan planOf(const Recipe& recipe) const
    {
        if (!prepared.draft.calibrates() || recipe.mode != plan->mode)
            return makePlan(model(), recipe, plan->target);
        const CalibrationSummary summary = prepared.methods->adjustments.informed(prepared.statistics().summary());
        return makePlan(model(), recipe, plan->target, &summary);
    }

    /// The methods that were chosen for one mode say nothing about another.
    Prepared preparedFor(const Recipe& recipe) const
    {
        const auto changed = std::make_shared<const Plan>(planOf(recipe));
        const auto methods = recipe.mode == plan->mode ? prepared.methods : std::make_shared<const MethodSelection>();
        return {{recipe, changed}, prepared.calibration, methods, changed};
    }
};

/// What changed recipes are measured with, and how the present one does there.
struct Explainer::Yardstick {
    std::unique_ptr<Scorer> scorer;
    std::optional<MacCounts> macs;
    QuickMeasurement present{};

    QuickMeasurement measure(Stages& stages, const Prepared& prepared, const Progress& progress) const
    {
        const Quantization quantization = stages.quickQuantization(prepared);
        return {scorer->score(*prepared.plan, quantization, progress),
                macs ? costFiguresOf(stages.model()->tidied(), *prepared.plan, *macs) : std::nullopt,
                quantization.graph.constantBytes()};
    }
};

namespace {

/// The positions of the worst samples, the worst first.
std::vector<std::size_t> worstSamplesOf(const Verdict& verdict, std::size_t sampleCount)
{
    std::vector<std::size_t> indices;
    for (const SampleFigures& sample : verdict.headlineOutput().worstSamples) {
        if (sample.index < sampleCount)
            indices.push_back(sample.index);
    }
    return indices;
}

/// The worst samples hold much of the error, but are not typical. So they make up only half.
std::vector<std::size_t> samplesToTry(const Verdict& verdict, std::size_t sampleCount, std::size_t wanted)
{
    std::vector<std::size_t> indices = worstSamplesOf(verdict, sampleCount);
    indices.resize(std::min(indices.size(), (wanted + 1) / 2));
    const std::size_t spread = std::min(wanted, sampleCount);
    for (std::size_t step = 0; step < spread && indices.size() < wanted; ++step) {
        if (const std::size_t index = step * sampleCount / spread; !contains(indices, index))
            indices.push_back(index);
    }
    return indices;
}

/// Behind the worst samples, the others follow in their own order.
std::size_t sampleAtRank(std::vector<std::size_t> worst, std::size_t rank)
{
    if (rank < worst.size())
        return worst[rank];
    std::size_t index = rank - worst.size();
    std::ranges::sort(worst);
    for (const std::size_t taken : worst)
        index += taken <= index ? 1 : 0;
    return index;
}

Message positionAmongSamples(const SampleSet& samples, std::size_t rank, bool isAmongWorst)
{
    if (samples.holdsText())
        return isAmongWorst ? Message("Worst sentences, {} of {}", rank + 1, samples.size())
                            : Message("Sentence {} of {}", rank + 1, samples.size());
    return isAmongWorst ? Message("Worst samples, {} of {}", rank + 1, samples.size())
                        : Message("Sample {} of {}", rank + 1, samples.size());
}

Tensor valuesOnSample(const Graph& graph, ValueId id, const Sample& sample, const Progress& progress)
{
    if (const auto given = sample.find(graph[id].name); given != sample.end())
        return given->second;
    return Session(graph, {id}, Optimization::None, Footprint::Small).run(sample, progress).front();
}

} // namespace

Explainer::Explainer(std::shared_ptr<Pipeline> pipeline, Recipe recipe, Path quantized,
                     std::shared_ptr<const Analysis> analysis)
    : m_pipeline(std::move(pipeline)), m_recipe(std::move(recipe)), m_quantized(std::move(quantized)),
      m_analysis(std::move(analysis))
{
}

Explainer::~Explainer() = default;

bool Explainer::isQuick() const
{
    const Stages& stages = m_pipeline->m_variants->original();
    return stages.model()->tidied().constantBytes() <= stages.inputs().budget.weightsKeptQuantized;
}

std::shared_ptr<const Explainer::Subject> Explainer::subject(const Progress& progress)
{
    m_pipeline->model()->mappedFiles().requireUnchanged();
    return m_subject.get({}, [&] {
        if (verdict().outputs.empty())
            throw Error(codes::needsSamples, Message("This needs samples, and there are none"));
        const Recipe adapting = isOfForeignFile() ? jobs::Compare::of(m_quantized, m_recipe).recipe() : m_recipe;
        Subject made{m_pipeline->m_variants->stagesFor(adapting, progress)};
        if (isOfForeignFile()) {
            made = subjectOfFile(std::move(made), progress);
        } else {
            made.prepared = made.stages->prepare(made.stages->draft(m_recipe), progress);
            made.plan = made.prepared.plan;
            made.parameters =
                std::make_shared<const QuantizationParameters>(made.stages->quickParameters(made.prepared));
        }
        made.tensors = roundedTensorsOf(made.explained());
        return made;
    });
}

Explainer::Subject Explainer::subjectOfFile(Subject subject, const Progress& progress) const
{
    // An analysis that was read from a project has the figures of the file, but not its roundings.
    const std::shared_ptr<const Analysis> comparison =
        m_analysis->counterparts ? m_analysis
                                 : m_pipeline->run(jobs::Compare::of(m_quantized, m_recipe), {progress}).analysis;
    comparison->comparedFiles.requireUnchanged();
    ForeignPlan foreign =
        describeForeignModel(subject.model(), loadTarget(m_recipe.target, m_recipe.chip), *comparison->counterparts);
    for (const NodeId id : unreadableLayersOf(subject.model(), comparison->verdict, foreign))
        foreign.rescaledNodes.push_back(subject.model().tidiedNode(id));
    subject.plan = std::make_shared<const Plan>(std::move(foreign.plan));
    subject.parameters = std::make_shared<const QuantizationParameters>(std::move(foreign.parameters));
    subject.leftOut = std::move(foreign.rescaledNodes);
    return subject;
}

ErrorShares Explainer::measureShares(const Progress& progress)
{
    progress.report(phrase("Looking for causes"));
    const std::shared_ptr<const Subject> known = subject(progress);
    const Graph& graph = known->parameters->floats;
    SampleSet set = known->openSamples(progress);
    const Sample first = set.load(samplesToTry(verdict(), set.size(), 1).front());
    const std::vector<ValueId> evaluated = evaluationTensors(graph, first, progress);
    const Workload workload = measureWorkload(graph, first, progress);

    std::vector<Sample> samples;
    for (const std::size_t index :
         samplesToTry(verdict(), set.size(), samplesForShares(graph, workload, known->tensors.size())))
        samples.push_back(set.load(index));
    const Testbed testbed{graph,
                          evaluated,
                          workload,
                          samples,
                          known->stages->inputs().budget,
                          *known->stages->meanings(m_recipe.tasks, progress)};
    ErrorShares shares = measureErrorShares(known->explained(), known->tensors, testbed, progress);
    shares.beyondSimulation = shareBeyondSimulation(verdict());
    return shares;
}

TensorEvidence Explainer::evidenceOf(NodeId sourceNode, const Cause& cause, std::size_t rankOfSample,
                                     const Progress& progress)
{
    const std::shared_ptr<const Subject> known = subject(progress);
    const Graph& graph = known->parameters->floats;
    const auto guilty = std::ranges::find_if(known->tensors, [&](const RoundedTensor& tensor) {
        const auto isThisNode = [&](NodeId id) { return sourceNodeOf(known->model(), id) == sourceNode; };
        return graph[tensor.main.value].name == cause.tensor && std::ranges::any_of(tensor.blamed, isThisNode);
    });
    if (guilty == known->tensors.end())
        throw Error("The tensor '{}' is no longer rounded. Analyze again", cause.tensor);
    const RoundingSite& site = guilty->main;
    const std::int64_t axis = sharedScaleAxisOf(graph, site, channelAxesOf(graph));
    const bool isRescaled = known->parameters->gains.contains(site.value);
    if (const Tensor* constant = graph.constantOf(site.value))
        return {.map = mapOf(*constant, site, axis, true), .isRescaled = isRescaled};

    SampleSet samples = known->openSamples(progress);
    const std::vector<std::size_t> worst = worstSamplesOf(verdict(), samples.size());
    const std::size_t rank = std::min(rankOfSample, samples.size() - 1);
    const std::size_t index = sampleAtRank(worst, rank);
    const Sample sample = samples.load(index);
    const Tensor values = Padding(sample).removedFrom(valuesOnSample(graph, site.value, sample, progress));
    SampleText text = samples.textOf(index);
    return {mapOf(values, site, axis, false, std::move(text.tokens)), samples.size(),
            positionAmongSamples(samples, rank, rank < worst.size()),
            text.excerpt.empty() ? Message::verbatim(SampleFigures{.label = samples.describe(index)}.shortName())
                                 : Message("“{}”", text.excerpt),
            isRescaled};
}

std::vector<Remedy> Explainer::remediesFor(const ModelStructure& structure, const ErrorShares& shares,
                                           std::span<const ShareRow> rows, std::size_t row, const Progress& progress)
{
    if (isOfForeignFile())
        return {};
    const std::shared_ptr<const Subject> known = subject(progress);
    const auto planOf = [&](const Recipe& recipe) {
        progress.throwIfCancelled();
        return known->planOf(recipe);
    };
    return quantscope::remediesFor({known->model(), m_recipe, *known->plan, known->tensors, structure, shares, planOf},
                                   rows, row);
}

std::shared_ptr<const Explainer::Yardstick> Explainer::yardstick(const Progress& progress)
{
    // Each remedy runs the model on this many samples, in about a second.
    constexpr double macsPerEstimate = 2e10;
    constexpr double fewestSamples = 2;
    constexpr double mostSamples = 128;
    const std::shared_ptr<const Subject> known = subject(progress);
    return m_yardstick.get({}, [&] {
        Stages& stages = *known->stages;
        const Graph& graph = known->model().tidied();
        SampleSet samples = known->openSamples(progress);
        const Sample first = samples.load(0);
        const double affordable = macsPerEstimate / measureWorkload(graph, first, progress).total(graph);
        ScoredTensors tensors{
            evaluationTensors(graph, first, progress), {}, *stages.meanings(m_recipe.tasks, progress)};
        auto scorer =
            std::make_unique<Scorer>(graph, std::move(tensors), std::move(samples),
                                     static_cast<std::size_t>(std::clamp(affordable, fewestSamples, mostSamples)),
                                     stages.inputs().budget, progress);
        Yardstick made{std::move(scorer), countMacs(graph, &first, progress)};
        made.present = made.measure(stages, known->prepared, progress);
        if (known->plan->target.runsHere && verdict().latency)
            made.scorer->startTiming();
        return made;
    });
}

RemedyEffect Explainer::estimate(const Recipe& changed, const Progress& progress)
{
    const std::shared_ptr<const Subject> known = subject(progress);
    const std::shared_ptr<const Yardstick> scale = yardstick(progress);
    return *m_effects.get(changed, [&] {
        const Prepared prepared = known->preparedFor(changed);
        prepared.plan->requireUsable();
        return effectOf(verdict(), m_recipe.goals, scale->present, scale->measure(*known->stages, prepared, progress),
                        known->model().source().constantBytes());
    });
}

} // namespace quantscope
