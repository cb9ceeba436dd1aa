#include "core/base/language.h"
#include "core/compat/repair/conversions.h"
#include "core/compat/repair/study.h"
#include "core/compat/workflow/handover.h"
#include "core/compat/workflow/previews.h"
#include "core/compat/workflow/project.h"
#include "core/compat/workflow/reporting.h"
#include "core/pipeline/data_findings.h"
#include "core/pipeline/job_checks.h"
#include "core/pipeline/job_files.h"
#include "core/pipeline/measuring.h"
#include "core/pipeline/model_file.h"
#include "core/pipeline/override_export.h"
#include "core/pipeline/statistics_export.h"

namespace quantscope {
namespace {

Draft draftOf(const Recipe& recipe, const Plan& plan)
{
    return {recipe, std::make_shared<const Plan>(plan)};
}

Verdict checkAndWrite(Stages& stages, const Draft& draft, const Path& path, const Progress& progress)
{
    draft.plan->requireUsable();
    requireSomethingToQuantize(*stages.model(), *draft.plan);
    checkWithInputs(stages, filesOf(*stages.model(), jobs::Quantize{draft.recipe, path}));
    return writeModel(stages, draft, path, progress);
}

/// The key of a fit names the samples and all else that it came from.
MethodCache cacheOfFits(ResultStore& store)
{
    return store.cacheFor("fit", {});
}

} // namespace

Workbench::Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder, EarlierWork earlier)
    : m_stages(std::make_shared<Stages>(std::move(model),
                                        PipelineInputs{std::move(data), std::move(decoder), std::move(earlier.cache),
                                                       std::move(earlier.statisticsFiles)})),
      m_noStatistics(Statistics::none(m_stages->model()->tidied()))
{
    m_stages->keepToRepairs();
}

std::shared_ptr<Workbench> Workbench::afresh() const
{
    const PipelineInputs& inputs = m_stages->inputs();
    return std::make_shared<Workbench>(m_stages->model(), inputs.data, inputs.decoder,
                                       EarlierWork{inputs.cache, inputs.statisticsFiles});
}

const DataChoice& Workbench::data() const
{
    return m_stages->inputs().data;
}

SampleSet Workbench::calibrationSamples(const Progress& progress) const
{
    return m_stages->samples().calibration(progress);
}

SampleSet Workbench::evaluationSamples(const Progress& progress, bool isCalibrated) const
{
    return m_stages->samples().evaluation(isCalibrated, progress);
}

const Statistics& Workbench::statistics(const Progress& progress)
{
    return m_stages->calibration(progress)->statistics;
}

LabelledStatistics Workbench::statisticsToStore(Shard shard, const Progress& progress)
{
    return gatherStatistics(*m_stages, shard, progress);
}

const Statistics& Workbench::statisticsFor(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    return draftOf(recipe, plan).calibrates() ? statistics(progress) : m_noStatistics;
}

std::shared_ptr<const Repairs> Workbench::knownRepairs(const Recipe& recipe) const
{
    const std::scoped_lock lock(m_listing);
    const auto found = std::ranges::find(m_repairs, defaultsOf(recipe), [](const auto& entry) { return entry.first; });
    return found == m_repairs.end() ? nullptr : found->second;
}

std::shared_ptr<const Repairs> Workbench::repairs(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    constexpr std::size_t mostKept = 4;
    if (!needsMethods(recipe, plan))
        return std::make_shared<const Repairs>();
    if (std::shared_ptr<const Repairs> known = knownRepairs(recipe))
        return known;
    auto found = std::make_shared<const Repairs>(repairsOf(*m_stages->methods(draftOf(recipe, plan), progress)));
    const std::scoped_lock lock(m_listing);
    if (m_repairs.size() == mostKept)
        m_repairs.erase(m_repairs.begin());
    m_repairs.emplace_back(defaultsOf(recipe), found);
    return found;
}

Plan Workbench::refined(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    const Prepared prepared = m_stages->prepare(draftOf(recipe, plan), progress);
    repairs(recipe, plan, progress);
    return *prepared.plan;
}

std::shared_ptr<const CalibrationSummary> Workbench::evidence(const Recipe& recipe) const
{
    const std::shared_ptr<const CalibrationResult> calibration = m_stages->knownCalibration();
    if (!calibration)
        return nullptr;
    auto summary = std::make_shared<CalibrationSummary>(calibration->statistics.evidence());
    if (const std::shared_ptr<const Repairs> known = knownRepairs(recipe))
        summary->fragile = known->fragile;
    return summary;
}

bool Workbench::isPreparedFor(const Recipe& recipe, const Plan& plan) const
{
    return m_stages->isPrepared(draftOf(recipe, plan));
}

std::vector<std::string> Workbench::measureSensitivity(const Recipe& recipe, const Plan& plan,
                                                       const SensitivityListener& listener, const Progress& progress)
{
    refined(recipe, plan, progress);
    return rankSensitivity(*m_stages, draftOf(recipe, plan), listener, progress).proxyOutputs;
}

Tuning Workbench::tune(const Recipe& recipe, const Plan& plan, const Goal& goal, const TuningListener& listener,
                       const Progress& progress)
{
    refined(recipe, plan, progress);
    return tuneDraft(*m_stages, draftOf(recipe, plan), goal, listener, progress);
}

std::optional<Snr> Workbench::estimate(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    refined(recipe, plan, progress);
    return m_stages->estimate(m_stages->prepare(draftOf(recipe, plan), progress), progress);
}

Analysis Workbench::analyze(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    Analysis analysis = analyzeDraft(*m_stages, draftOf(recipe, plan), {progress});
    repairs(recipe, plan, {});
    return analysis;
}

Analysis Workbench::compare(const Path& quantized, const Target& target, const Progress& progress) const
{
    return analyzeForeignModel(*m_stages, quantized, {}, target, progress);
}

Verdict Workbench::exportModel(const Recipe& recipe, const Plan& plan, const Path& path, const Progress& progress)
{
    Verdict verdict = checkAndWrite(*m_stages, draftOf(recipe, plan), path, progress);
    repairs(recipe, plan, {});
    return verdict;
}

std::vector<Finding> Workbench::findingsOfData(const Statistics& gathered) const
{
    const std::shared_ptr<const CalibrationResult> calibration = m_stages->knownCalibration();
    return quantscope::findingsOfData(
        *m_stages, {.statistics = gathered, .mismatch = calibration ? calibration->mismatch : Message()});
}

Verdict exportWithoutData(const Model& model, const Recipe& recipe, const Plan& plan, const Path& path,
                          const Progress& progress)
{
    Stages stages(std::shared_ptr<const Model>(std::shared_ptr<void>(), &model), {});
    return checkAndWrite(stages, draftOf(recipe, plan), path, progress);
}

Graph previewQuantizedGraph(const Model& model, const Recipe& recipe, const Plan& plan, Workbench* workbench,
                            const Progress& progress)
{
    if (model.isQuantized())
        return model.tidied();
    plan.requireUsable();
    if (!workbench)
        return quantize(model, plan, recipe, Statistics::none(model.tidied())).graph;
    workbench->refined(recipe, plan, progress);
    Stages& stages = *workbench->m_stages;
    return stages.quantized(stages.prepare(draftOf(recipe, plan), progress), progress)->quantization.graph;
}

void writeReport(const ReportContents& contents, const Target& /*target*/, const Workbench* /*workbench*/,
                 const Path& path, const Progress& /*progress*/)
{
    checkDestination(path, contents.model.files());
    const InEnglish forFile;
    writeFileAtomically(path, htmlReport(contents));
}

Handover::Handover(std::shared_ptr<const Model> model, Recipe recipe, std::shared_ptr<const Plan> plan,
                   std::shared_ptr<Workbench> workbench) // NOLINT(performance-unnecessary-value-param): as released
    : m_recipe(std::move(recipe)), m_plan(std::move(plan)),
      m_stages(workbench ? workbench->m_stages : std::make_shared<Stages>(std::move(model), PipelineInputs()))
{
}

bool Handover::hasEncodings() const
{
    return canExportEncodings(*m_stages, {m_recipe, m_plan});
}

OverrideFile Handover::prepare(const OverrideOptions& options, const Progress& progress) const
{
    return prepareOverrideFile(*m_stages, {m_recipe, m_plan}, options, progress);
}

void Handover::write(const OverrideFile& file, const OverrideOptions& options, const Progress& progress) const
{
    writeOverrideFile(*m_stages, file, {m_recipe, options}, progress);
}

ResultCache::ResultCache(const Model& model, std::shared_ptr<DiskCache> disk)
    : m_model(model), m_store(std::make_shared<ResultStore>(model, std::move(disk)))
{
}

ResultCache::Calibration ResultCache::calibrate(SampleSet& samples, const Progress& progress)
{
    CalibrationResult result = m_store->calibrate(samples, progress);
    return {std::move(result.statistics), result.digest};
}

Repairs ResultCache::study(const Recipe& defaults, const Target& target, const Calibration& calibration,
                           const std::function<SampleSet()>& samples, const Progress& progress)
{
    MethodSubject subject{m_model, defaults, target, calibration.statistics, samples};
    subject.isForRepairs = true;
    return repairsOf(m_store->selectMethods(subject, calibration.digest, progress));
}

std::optional<Fit> ResultCache::knownFit(const std::string& key)
{
    const MethodCache cache = cacheOfFits(*m_store);
    const std::optional<std::string> bytes = cache.find ? cache.find(key) : std::nullopt;
    return bytes ? std::optional(parseReconstruction(*bytes)) : std::nullopt;
}

Fit ResultCache::fit(const std::string& key, const std::function<Fit()>& work)
{
    if (std::optional<Fit> known = knownFit(key))
        return std::move(*known);
    Fit made = work();
    if (const MethodCache cache = cacheOfFits(*m_store); cache.store)
        cache.store(key, serializeReconstruction(made));
    return made;
}

std::string ResultCache::problem() const
{
    return m_store->problem().text();
}

Estimator::Estimator(const Model& model, ResultCache& cache)
    : m_model(model), m_cache(cache), m_estimator(std::make_shared<OutputEstimator>(model, Budget()))
{
}

std::optional<Snr> Estimator::estimate(const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                                       const Repairs& repairs, SampleSet samples, const Progress& progress)
{
    if (repairs.compensatesRounding)
        return std::nullopt;
    const auto withoutFitting = [&](const std::string& key, const std::function<Fit()>&) {
        return m_cache.knownFit(key).value_or(biasesThatStillApply(*repairs.fit, m_model.tidied(), plan));
    };
    const auto build = [&] { return quantize(m_model, plan, recipe, statistics, repairs, progress, withoutFitting); };
    return m_estimator->estimate(plan, {}, build, std::move(samples), progress);
}

Project loadRecipeOrProject(const Path& path)
{
    return concerning(toUtf8(path), [&] {
        // JSON starts with an ASCII character, so in UTF-16 one of the first two bytes is zero.
        const std::size_t zero = fileSize(path) < 2 ? std::string::npos : readFilePart(path, 0, 2).find('\0');
        if (zero == std::string::npos)
            return parseRecipeOrProject(readTextFile(path), folderOf(path));
        return parseRecipeOrProject((zero == 0 ? "\xFE\xFF" : "\xFF\xFE") + readFile(path), folderOf(path));
    });
}

} // namespace quantscope
