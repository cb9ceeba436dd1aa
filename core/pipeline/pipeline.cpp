#include "core/pipeline/pipeline.h"

#include "core/analysis/backend_run.h"
#include "core/analysis/comparison.h"
#include "core/base/language.h"
#include "core/pipeline/data_findings.h"
#include "core/pipeline/explainer.h"
#include "core/pipeline/hand_over_figures.h"
#include "core/pipeline/job_checks.h"
#include "core/pipeline/job_files.h"
#include "core/pipeline/judging.h"
#include "core/pipeline/measuring.h"
#include "core/pipeline/model_variants.h"
#include "core/pipeline/override_export.h"
#include "core/pipeline/statistics_export.h"
#include "core/pipeline/target_findings.h"
#include "core/report/html_report.h"

namespace quantscope {
namespace {

/// Takes each kind of job through its stages.
class JobRunner {
public:
    JobRunner(Pipeline& pipeline, Stages& stages, const Listener& listener)
        : m_pipeline(pipeline), m_stages(stages), m_model(*stages.model()), m_listener(listener),
          m_progress(listener.progress)
    {
    }

    Result operator()(const jobs::Inspect& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        return {job.recipe, draft.plan->target, m_stages.knownPlan(draft)};
    }

    Result operator()(const jobs::Calibrate& job) const { return writeStatistics(m_stages, job, m_progress); }
    Result operator()(const jobs::Prepare& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        if (m_listener.onRepairs) {
            calibrateAndWarmUp(m_stages, draft, m_progress);
            m_stages.methods(draft, m_progress, m_listener.onRepairs);
        }
        return prepared(draft);
    }

    Result operator()(const jobs::Preview& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        Result result{job.recipe, draft.plan->target, draft.plan};
        if (m_model.isQuantized()) {
            result.graph = std::make_shared<const Graph>(m_model.tidied());
        } else if (draft.calibrates() && !m_stages.canCalibrate()) {
            const Statistics none = Statistics::none(m_model.tidied());
            result.graph = std::make_shared<const Graph>(quantize(m_model, *draft.plan, job.recipe, none).graph);
        } else {
            const Prepared prepared = m_stages.prepare(draft, m_progress);
            const std::shared_ptr<const QuantizedModel> quantized = m_stages.quantized(prepared, m_progress);
            result.plan = prepared.plan;
            result.graph = std::shared_ptr<const Graph>(quantized, &quantized->quantization.graph);
        }
        return result;
    }

    Result operator()(const jobs::Quantize& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        Analysis analysis{writeModel(m_stages, draft, job.output, m_progress)};
        // The file is in place, so this is not the time to be cancelled.
        Result result{job.recipe, draft.plan->target, m_stages.prepare(draft, {}).plan};
        return withAnalysis(std::move(result), std::make_shared<const Analysis>(std::move(analysis)));
    }

    Result operator()(const jobs::Analyze& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        if (job.isPreliminary) {
            const auto plain =
                std::make_shared<const Analysis>(analyzeWithoutMethods(m_stages, job.recipe, m_listener));
            return {job.recipe, draft.plan->target, m_stages.knownPlan(draft), plain};
        }
        const auto analysis = m_stages.analyses.put({draft}, analyzeDraft(m_stages, draft, m_listener));
        return withAnalysis(prepared(draft), analysis);
    }

    Result operator()(const jobs::Compare& job) const
    {
        const Stages::MeasuredKey key = keyOf(job.recipe(), job.quantized);
        const Target target = loadTarget(job.target, job.chip);
        const auto analysis =
            m_stages.analyses.put(key, analyzeForeignModel(m_stages, job.quantized, job.recipe(), target, m_progress));
        // The file may have changed since it was ranked.
        m_stages.rankings.forget(key);
        m_stages.shares.forget(key);
        return withAnalysis({.recipe = key.draft.recipe, .target = target}, analysis);
    }

    Result operator()(const jobs::RankSensitivity& job) const
    {
        const Stages::MeasuredKey key = keyOf(job.recipe, job.quantized);
        const SensitivityListener& listener = m_listener.onSensitivity;
        if (job.quantized.empty()) {
            const auto ranking = m_stages.rankings.put(key, rankSensitivity(m_stages, key.draft, listener, m_progress));
            Result result = prepared(key.draft);
            result.sensitivity = *ranking;
            return result;
        }

        Result result = latestAnalysis(key);
        const auto rank = [&] {
            return rankForeignSensitivity(m_stages, *result.analysis, result.target, listener, m_progress);
        };
        const auto ranking = m_stages.rankings.put(key, result.analysis->comparedFiles.guard(rank));
        result.sensitivity = *ranking;
        if (!ranking->leftOut.empty())
            result.warnings.push_back(
                {codes::rescaled,
                 Message("There is no sensitivity for {}, because their channels have other scales in this file.",
                         someOf(ranking->leftOut))});
        if (!ranking->unreadable.empty())
            result.warnings.push_back(
                {codes::noSensitivity,
                 Message("There is no sensitivity for {}, because their scales could not be read from this file.",
                         someOf(ranking->unreadable))});
        if (ranking->results.empty() && result.warnings.empty())
            result.warnings.push_back(
                {codes::noSensitivity,
                 Message("There is no sensitivity, because no rounded tensor was found in this file.")});
        return result;
    }

    Result operator()(const jobs::Report& job) const
    {
        const Stages::MeasuredKey key = keyOf(job.recipe, job.quantized);
        Result result = latestAnalysis(key);
        ReportContents contents{m_model, result.recipe, m_stages.inputs().data, result.plan.get(), *result.analysis,
                                {},      job.quantized};
        if (const auto ranking = m_stages.rankings.find(key))
            contents.sensitivity = ranking->results;
        const std::shared_ptr<const ErrorShares> shares = sharesFor(job, key, result);
        contents.shares = shares.get();
        m_progress.throwIfCancelled();
        writeHtmlReport(contents, job.output);
        return result;
    }

    Result operator()(const jobs::Validate& job) const
    {
        Result result{.recipe = job.recipe(), .target = loadTarget(job.target, job.chip)};
        std::unique_ptr<SampleSet> samples;
        // Nothing is calibrated, so none are held out.
        if (m_stages.inputs().data.namesSamples())
            samples = std::make_unique<SampleSet>(m_stages.samples().evaluation(false, m_progress));
        Analysis analysis{
            validateModel(m_model, result.target, samples.get(), m_progress, m_stages.runtimeFor(result.recipe))};
        if (std::optional<Finding> finding = findUnconfirmedRuntime(m_stages, result.recipe))
            analysis.verdict.findings.push_back(std::move(*finding));
        std::ranges::move(findingsOfData(m_stages, {}, analysis.verdict.evaluation),
                          std::back_inserter(analysis.verdict.findings));
        result.analysis = std::make_shared<const Analysis>(std::move(analysis));
        if (const std::size_t count = result.analysis->verdict.violations.size(); count > 0)
            result.failure = {codes::breaksTargetRules,
                              Message("{} breaks the rules of {} in {}", toUtf8(m_model.path()), result.target.name,
                                      countOf(count, "place", "places")),
                              Severity::Error};
        return result;
    }

    Result operator()(const jobs::Tune& job) const
    {
        const Tuning tuning =
            tuneDraft(m_stages, m_stages.draft(job.recipe), job.goal, m_listener.onTuning, m_progress);
        Result result = prepared(m_stages.draft(tuning.choice().recipe));
        result.tuning = tuning;
        for (const Finding& finding : m_stages.methods(m_stages.draft(job.recipe), m_progress)->findings)
            result.warnings.push_back(finding.diagnostic);
        const Prepared tuned = m_stages.prepare(m_stages.draft(job.recipe), m_progress);
        for (const Finding& finding : findingsOfData(m_stages, *tuned.calibration, tuning.evaluation))
            result.warnings.push_back(finding.diagnostic);
        if (const std::optional<Finding> finding = findUnconfirmedRuntime(m_stages, job.recipe))
            result.warnings.push_back(finding->diagnostic);
        if (tuning.samplesLeftOut > 0)
            result.warnings.push_back(
                {codes::budget, Message("Tuning left out {}, because their float results would take over {}.",
                                        countOf(tuning.samplesLeftOut, "evaluation sample", "evaluation samples"),
                                        byteSize(m_stages.inputs().budget.keptBaseline))});
        if (!tuning.choice().meetsGoal)
            result.failure = {codes::goalNotMet, Message("The goal of {} cannot be met", tuning.goal.message()),
                              Severity::Error};
        return result;
    }

    Result operator()(const jobs::Export& job) const
    {
        const Draft draft = m_stages.draft(job.recipe);
        OverrideFile file = prepareOverrideFile(m_stages, draft, job.options, m_progress);
        const bool canMeasure =
            job.measures && m_stages.inputs().data.calibration.namesSamples() && !m_model.isQuantized();
        if (canMeasure)
            measureHandOver(m_stages, draft, job.options, file, m_progress);
        else if (!job.recipe.runtime.empty())
            file.warn(Message("The runtime has no effect, because nothing is measured."));
        if (!canMeasure && job.measures && !job.recipe.goals.empty())
            file.warn(Message("The goal is not checked, because that takes a float model and its samples."));
        if (!job.isDryRun) {
            if (m_listener.beforeWriting)
                m_listener.beforeWriting(file);
            writeOverrideFile(m_stages, file, job, m_progress);
        }
        return {.recipe = job.recipe,
                .target = draft.plan->target,
                .plan = m_stages.knownPlan(draft),
                .overrides = file,
                .failure = file.figures ? failureOf(file.figures->asRead) : std::nullopt};
    }

    Result operator()(const jobs::Check& job) const
    {
        const OverrideCheck check = checkOverrides(m_model, job.overrides);
        std::vector<Problem> left = check.problems;
        if (!job.output.empty()) {
            if (check.repairedText.empty())
                throw Error("A file of the dialect {} cannot be repaired", check.dialect);
            writeFileAtomically(job.output, check.repairedText);
            std::erase_if(left, [](const Problem& problem) { return problem.isFixable; });
        }
        Result result{.check = check};
        if (!left.empty())
            result.failure = {codes::overrideProblems,
                              Message("{} has {}, such as in '{}'",
                                      toUtf8(job.output.empty() ? check.path : job.output),
                                      countOf(left.size(), "problem", "problems"),
                                      std::ranges::min(left, {}, &Problem::repair).entry),
                              Severity::Error};
        return result;
    }

private:
    static Result withAnalysis(Result result, std::shared_ptr<const Analysis> analysis)
    {
        result.failure = failureOf(analysis->verdict.assessment);
        result.analysis = std::move(analysis);
        return result;
    }

    Result prepared(const Draft& draft) const
    {
        return {draft.recipe, draft.plan->target, m_stages.prepare(draft, m_progress).plan};
    }

    /// For another tool's file, only the target and the judging count.
    Stages::MeasuredKey keyOf(const Recipe& recipe, const Path& foreignFile) const
    {
        if (foreignFile.empty())
            return {m_stages.draft(recipe)};
        return {{recipe.forJudging()}, foreignFile};
    }

    /// Measures only if that was not done yet.
    Result latestAnalysis(const Stages::MeasuredKey& key) const
    {
        const Recipe& recipe = key.draft.recipe;
        std::shared_ptr<const Analysis> known = m_stages.analyses.find(key);
        if (known && !known->comparedFiles.changedFile().empty())
            known = nullptr;
        if (!known && key.foreignFile.empty())
            return (*this)(jobs::Analyze{recipe});
        if (!known)
            return (*this)(jobs::Compare::of(key.foreignFile, recipe));
        Result result =
            key.foreignFile.empty() ? prepared(key.draft) : Result{recipe, loadTarget(recipe.target, recipe.chip)};
        result.analysis = known;
        return result;
    }

    /// Null for a model that is too large to measure them unasked.
    std::shared_ptr<const ErrorShares> sharesFor(const jobs::Report& job, const Stages::MeasuredKey& key,
                                                 const Result& analyzed) const
    {
        if (std::shared_ptr<const ErrorShares> known = m_stages.shares.find(key))
            return known;
        // The pipeline outlives this job, so the pointer owns nothing.
        const std::shared_ptr<Pipeline> pipeline(std::shared_ptr<Pipeline>(), &m_pipeline);
        Explainer explainer(pipeline, job.recipe, job.quantized, analyzed.analysis);
        if (analyzed.analysis->verdict.outputs.empty() || !explainer.isQuick())
            return nullptr;
        return m_stages.shares.put(key, explainer.measureShares(m_progress));
    }

    Pipeline& m_pipeline;
    Stages& m_stages;
    const Model& m_model;
    const Listener& m_listener;
    const Progress& m_progress;
};

/// The recipe that decides which model a job works on. The others take the model as it was given.
struct AdaptingRecipeOf {
    template <class AnyJob>
    Recipe operator()(const AnyJob& job) const
    {
        return job.recipe;
    }

    Recipe operator()(const jobs::Compare& job) const { return job.recipe(); }
    Recipe operator()(const jobs::Calibrate& /*job*/) const { return {}; }
    Recipe operator()(const jobs::Validate& /*job*/) const { return {}; }
    Recipe operator()(const jobs::Check& /*job*/) const { return {}; }
};

} // namespace

Pipeline::Pipeline(std::shared_ptr<const Model> model, PipelineInputs inputs)
    : m_variants(std::make_unique<ModelVariants>(std::move(model), std::move(inputs)))
{
}

Pipeline::~Pipeline() = default;

Result Pipeline::run(const Job& job, const Listener& listener)
{
    check(job);
    const Model& given = *model();
    const FileWatch& weights = given.mappedFiles();
    weights.requireUnchanged();
    Result result;
    try {
        const Recipe recipe = std::visit(AdaptingRecipeOf(), job);
        const std::shared_ptr<Stages> stages = std::holds_alternative<jobs::Inspect>(job)
                                                   ? m_variants->knownFor(recipe)
                                                   : m_variants->stagesFor(recipe, listener.progress);
        result = std::visit(JobRunner(*this, *stages, listener), job);
        result.model = stages->model();
    } catch (const Error&) {
        weights.requireUnchanged();
        throw;
    }
    // A job that writes has made sure of that just before, and its file is in place.
    if (filesOf(given, job).writes.empty())
        weights.requireUnchanged();
    if (const Path changed = given.watch().changedFile(); !changed.empty())
        result.warnings.push_back(
            {codes::fileChanged,
             Message("{} has changed since it was read. The results are those of the model as it was.",
                     toUtf8(changed))});
    return result;
}

void Pipeline::check(const Job& job) const
{
    checkJob(*m_variants->knownFor(std::visit(AdaptingRecipeOf(), job)), job);
}

void Pipeline::checkFiles(const std::vector<Job>& jobs, const FileUse& others) const
{
    FileUse files = others;
    for (const Job& job : jobs)
        files.add(filesOf(*model(), job));
    checkWithInputs(m_variants->original(), std::move(files));
}

std::shared_ptr<const Plan> Pipeline::plan(const Recipe& recipe) const
{
    return planned(recipe).plan;
}

Result Pipeline::planned(const Recipe& recipe) const
{
    const std::shared_ptr<Stages> stages = m_variants->knownFor(recipe);
    return {.recipe = recipe, .plan = stages->knownPlan(stages->draft(recipe)), .model = stages->model()};
}

bool Pipeline::isPrepared(const Recipe& recipe) const
{
    if (!m_variants->isKnown(recipe))
        return false;
    const std::shared_ptr<Stages> stages = m_variants->knownFor(recipe);
    return stages->isPrepared(stages->draft(recipe));
}

bool Pipeline::sharesPreparation(const Recipe& running, const Recipe& wanted) const
{
    const std::shared_ptr<Stages> stages = m_variants->knownFor(wanted);
    if (stages != m_variants->knownFor(running))
        return false;
    // All recipes for one model share the calibration, which comes first.
    return !stages->knownCalibration() || Stages::sharesMethods(stages->draft(running), stages->draft(wanted));
}

bool Pipeline::lacksSamples(const Job& job) const
{
    return quantscope::lacksSamples(*m_variants->knownFor(std::visit(AdaptingRecipeOf(), job)), job);
}

bool Pipeline::hasEncodings(const Recipe& recipe) const
{
    const std::shared_ptr<Stages> stages = m_variants->knownFor(recipe);
    return canExportEncodings(*stages, stages->draft(recipe));
}

void Pipeline::allowCommand(const std::string& command)
{
    m_variants->original().permissions()->allowCommand(command);
}

void Pipeline::allowRuntime(const Path& runtime)
{
    m_variants->original().permissions()->allowRuntime(runtime);
}

Graph Pipeline::executed(const Graph& quantized, const Recipe& recipe, const Progress& progress) const
{
    const Target target = loadTarget(recipe.target, recipe.chip);
    const auto backend =
        loadOnBackend(m_variants->original().runtimeFor(recipe), target, model()->source(), quantized, progress);
    return backend ? backend->executed(quantized, progress) : executedGraph(quantized, target);
}

const std::shared_ptr<const Model>& Pipeline::model() const
{
    return m_variants->original().model();
}

SampleShapes Pipeline::sampleShapes(const Progress& progress) const
{
    return *m_variants->original().sampleShapes(progress);
}

const DataChoice& Pipeline::data() const
{
    return m_variants->original().inputs().data;
}

SampleSet Pipeline::calibrationSamples(const Progress& progress) const
{
    return m_variants->original().samples().calibration(progress);
}

SampleSet Pipeline::evaluationSamples(const Progress& progress) const
{
    return m_variants->original().samples().evaluation(true, progress);
}

} // namespace quantscope
