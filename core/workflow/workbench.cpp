#include "core/workflow/workbench.h"

#include "core/base/language.h"
#include "core/export/model_export.h"

#include "core/analysis/comparison.h"
#include "core/analysis/selections.h"
#include "core/findings/diagnosis.h"
#include "core/graph/graph_digest.h"
#include "core/repair/study.h"
#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostUncalibratedSamples = 32;
constexpr std::size_t mostSensitivitySamples = 16;
constexpr std::size_t mostKeptStudies = 4;
/// Keeping the float model loaded takes up to twice its weights.
constexpr std::uint64_t largestKeptReference = 400'000'000;

bool calibrates(const Recipe& recipe, const Plan& plan)
{
    return plan.needsCalibration() || needsStudy(recipe, plan);
}

Verdict exportUnmeasured(const Model& model, const Recipe& recipe, const Plan& plan, const Statistics& statistics,
                         const Path& path, const Progress& progress)
{
    progress.report(phrase("Quantizing"));
    return exportModel({model, recipe, plan, statistics, quantize(model, plan, recipe, statistics)}, nullptr, path,
                       progress);
}

} // namespace

Workbench::Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder, EarlierWork earlier)
    : m_model(std::move(model)), m_data(std::move(data)), m_decoder(std::move(decoder)), m_earlier(std::move(earlier)),
      m_cache(*m_model, m_earlier.cache), m_estimator(*m_model, m_cache),
      m_noStatistics(Statistics::none(m_model->tidied()))
{
}

std::shared_ptr<Workbench> Workbench::afresh() const
{
    return std::make_shared<Workbench>(m_model, m_data, m_decoder, m_earlier);
}

SampleSet Workbench::calibrationSamples(const Progress& progress) const
{
    if (!m_data.calibration.namesSamples())
        throw Error("This needs the calibration samples besides their statistics. Give --data PATH");
    if (!m_data.evaluationPath.empty() || m_data.calibration.isRandom)
        return {m_model->source(), m_data.calibration, m_decoder, progress};
    DataSpec spec = m_data.calibration;
    spec.limit = 0;
    SampleSet samples(m_model->source(), spec, m_decoder, progress);
    samples.keepForCalibration(m_data.calibration.limit, m_data.evaluationLimit);
    return samples;
}

SampleSet Workbench::evaluationSamples(const Progress& progress, bool isCalibrated) const
{
    DataSpec spec = m_data.calibration;
    const bool isSeparate = !m_data.evaluationPath.empty();
    if (isSeparate) {
        spec.path = m_data.evaluationPath;
        spec.isRandom = false;
        spec.limit = m_data.evaluationLimit;
    } else if (isCalibrated && !spec.isRandom) {
        spec.limit = 0;
    }
    SampleSet samples(m_model->source(), spec, m_decoder, progress);
    if (std::error_code error; isSeparate && isCalibrated && equivalent(spec.path, m_data.calibration.path, error))
        samples.keepForEvaluation(samples.size(), samples.size());
    else if (!isSeparate && isCalibrated)
        samples.keepForEvaluation(m_data.calibration.limit, m_data.evaluationLimit);
    else if (!isSeparate)
        samples.thin(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostUncalibratedSamples);
    samples.findLabels(m_data.labelsPath, spec.path);
    return samples;
}

void Workbench::requireUseOfPictureOptions(const SampleSet& samples) const
{
    if (m_data.calibration.pictures != PictureOptions() && !samples.holdsPictures() &&
        !(m_data.calibration.namesSamples() && calibrationSamples().holdsPictures()))
        throw Error("The picture options would have no effect, because the samples are not pictures: {}",
                    samples.label().origin);
}

Statistics Workbench::statisticsFromFiles(const Progress& progress)
{
    LabelledStatistics read = statisticsToStore({}, progress);
    read.requireWholeSets();
    const std::function<SampleSet()> samples = [&] { return calibrationSamples(progress); };
    m_difference = read.differenceFrom(m_data.calibration.namesSamples() ? samples : nullptr, progress);
    return std::move(read.statistics);
}

LabelledStatistics Workbench::statisticsToStore(Shard shard, const Progress& progress)
{
    const std::string model = digestOf(m_model->source());
    if (!m_earlier.statisticsFiles.empty())
        return readStatistics(m_earlier.statisticsFiles, model, m_model->tidied(), progress);
    SampleSet samples = calibrationSamples(progress);
    requireUseOfPictureOptions(samples);
    const std::string set = samples.outline();
    samples.keep(shard);
    auto [gathered, digest] = m_cache.calibrate(samples, progress);
    if (digest.empty())
        digest = samples.digest(progress);
    const InEnglish forFile;
    gathered.nameSamples(samples);
    return {model, {{set, shard, digest}}, std::move(gathered)};
}

const Statistics& Workbench::statistics(const Progress& progress)
{
    const std::scoped_lock lock(m_calibrating);
    if (m_calibration)
        return m_calibration->statistics;
    if (m_earlier.statisticsFiles.empty()) {
        SampleSet samples = calibrationSamples(progress);
        if (m_data.calibration.pictures != PictureOptions())
            requireUseOfPictureOptions(evaluationSamples(progress));
        m_calibration = std::make_unique<const ResultCache::Calibration>(m_cache.calibrate(samples, progress));
    } else {
        m_calibration =
            std::make_unique<const ResultCache::Calibration>(ResultCache::Calibration{statisticsFromFiles(progress)});
    }
    m_evidence = std::make_shared<const Evidence>(m_calibration->statistics.evidence());
    return m_calibration->statistics;
}

const Statistics& Workbench::statisticsFor(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    return calibrates(recipe, plan) ? statistics(progress) : m_noStatistics;
}

std::shared_ptr<const Repairs> Workbench::knownRepairs(const Recipe& recipe) const
{
    const std::scoped_lock lock(m_listing);
    const auto found = std::ranges::find(m_studies, defaultsOf(recipe), [](const auto& entry) { return entry.first; });
    return found == m_studies.end() ? nullptr : found->second;
}

std::shared_ptr<const Repairs> Workbench::repairs(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    if (!needsStudy(recipe, plan))
        return std::make_shared<const Repairs>();
    const std::scoped_lock studying(m_studying);
    if (std::shared_ptr<const Repairs> known = knownRepairs(recipe))
        return known;
    const Recipe defaults = defaultsOf(recipe);
    statistics(progress);
    if (!m_data.calibration.namesSamples())
        throw Error("The effort {} tries repairs on some calibration samples. Give --data PATH besides the statistics, "
                    "or use --effort fast",
                    nameIn(effortNames, recipe.effort));
    auto found = std::make_shared<const Repairs>(
        m_cache.study(defaults, plan.target, *m_calibration, [&] { return calibrationSamples(progress); }, progress));
    const std::scoped_lock lock(m_listing);
    if (m_studies.size() == mostKeptStudies)
        m_studies.erase(m_studies.begin());
    m_studies.emplace_back(defaults, found);
    return found;
}

std::shared_ptr<const Evidence> Workbench::evidence(const Recipe& recipe) const
{
    std::shared_ptr<const Evidence> calibrated = m_evidence;
    const std::shared_ptr<const Repairs> known = knownRepairs(recipe);
    if (!calibrated || !known || known->fragile.empty())
        return calibrated;
    auto studied = std::make_shared<Evidence>(*calibrated);
    studied->fragile = known->fragile;
    return studied;
}

bool Workbench::isPreparedFor(const Recipe& recipe, const Plan& plan) const
{
    return needsStudy(recipe, plan) ? knownRepairs(recipe) != nullptr : !plan.needsCalibration() || m_evidence.load();
}

Plan Workbench::refined(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    plan.requireUsable();
    if (!calibrates(recipe, plan))
        return plan;
    statistics(progress);
    repairs(recipe, plan, progress);
    Plan informed = makePlan(*m_model, recipe, plan.target, evidence(recipe).get());
    informed.requireUsable();
    return informed;
}

std::vector<Finding> Workbench::findingsOfData(const Statistics& gathered) const
{
    std::vector<Finding> findings;
    if (gathered.nonFinite)
        findings.push_back({"not_finite", {}, gathered.nonFinite->warning()});
    if (gathered.data.count > 0 && gathered.data.count < m_data.calibration.limit)
        findings.push_back({"fewer_samples",
                            {},
                            phrase("{} calibration samples were asked for, but there are only {}.",
                                   m_data.calibration.limit, gathered.data.count)});
    if (gathered.data.count > 0 && !m_difference.empty())
        findings.push_back({"other_samples", {}, m_difference});
    if (gathered.data.count == 0 && !m_earlier.statisticsFiles.empty())
        findings.push_back(
            {"unused_statistics", {}, phrase("This recipe needs no calibration, so the statistics have no effect.")});
    if (const std::string problem = m_cache.problem(); !problem.empty())
        findings.push_back({"not_cached", {}, problem});
    const auto isFraction = [](double value) { return value > 0 && value < 1; };
    const PictureOptions& pictures = m_data.calibration.pictures;
    if (std::ranges::all_of(pictures.mean, isFraction) || std::ranges::all_of(pictures.deviation, isFraction))
        findings.push_back({"picture_units",
                            {},
                            phrase("The mean or the deviation looks meant for pixels from 0 to 1. Here they run to "
                                   "255, so multiply both by 255.")});
    return findings;
}

void Workbench::addFindingsOfData(const Statistics& gathered, Verdict& verdict) const
{
    std::ranges::copy(findingsOfData(gathered), std::back_inserter(verdict.findings));
    // Nobody knows then which samples calibration saw.
    if (!m_difference.empty())
        verdict.evaluation.kinship = DataLabel::Kinship::Separate;
    if (verdict.evaluation.count < m_data.evaluationLimit)
        verdict.findings.push_back({"fewer_samples",
                                    {},
                                    phrase("{} evaluation samples were asked for, but there are only {}.",
                                           m_data.evaluationLimit, verdict.evaluation.count)});
}

std::vector<std::string> Workbench::measureSensitivity(const Recipe& recipe, const Plan& plan,
                                                       const SensitivityListener& listener, const Progress& progress)
{
    const Plan informed = refined(recipe, plan, progress);
    const std::vector<Sample> samples =
        evaluationSamples(progress, calibrates(recipe, plan))
            .loadSome(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostSensitivitySamples, progress);
    const Numbers numbers = plainNumbers(*m_model, informed, recipe, statisticsFor(recipe, plan, progress),
                                         *repairs(recipe, plan, progress));
    const Graph& graph = numbers.floats;
    std::vector<ValueId> judged = judgedTensors(graph, samples.front(), progress);
    quantscope::measureSensitivity(*m_model, informed, numbers,
                                   {graph, judged, measureWorkload(graph, samples.front(), progress), samples},
                                   listener, progress);
    std::erase_if(judged, [&](ValueId id) { return graph[id].isOutput; });
    return graph.namesOf(judged);
}

Tuning Workbench::tune(const Recipe& recipe, const Plan& plan, const Goal& goal, const TuningListener& listener,
                       const Progress& progress)
{
    refined(recipe, plan, progress);
    return quantscope::tune(
        {*m_model, recipe, plan.target, statisticsFor(recipe, plan, progress),
         calibrates(recipe, plan) ? evidence(recipe).get() : nullptr, *repairs(recipe, plan, progress)},
        goal, calibrationSamples(progress), evaluationSamples(progress, calibrates(recipe, plan)), listener, progress);
}

std::shared_ptr<const Reference> Workbench::reference()
{
    if (m_model->source().constantBytes() > largestKeptReference)
        return std::make_shared<const Reference>(*m_model);
    const std::scoped_lock lock(m_loading);
    if (!m_reference)
        m_reference = std::make_shared<const Reference>(*m_model);
    return m_reference;
}

Analysis Workbench::carryOut(const Recipe& recipe, const Plan& plan,
                             const std::function<Analysis(const Outcome&, SampleSet&)>& measure,
                             const Progress& progress)
{
    SampleSet samples = evaluationSamples(progress, calibrates(recipe, plan));
    requireUseOfPictureOptions(samples);
    const Plan informed = refined(recipe, plan, progress);
    const Statistics& gathered = statisticsFor(recipe, plan, progress);
    const std::shared_ptr<const Repairs> kept = repairs(recipe, plan, progress);
    Analysis analysis;
    const auto work = [&] {
        const Quantization quantization = quantize(*m_model, informed, recipe, gathered, *kept, progress,
                                                   std::bind_front(&ResultCache::fit, &m_cache));
        const Outcome outcome{*m_model, recipe, informed, gathered, quantization, [this] { return reference(); }};
        analysis = measure(outcome, samples);
        analysis.verdict.repairs = kept->steps;
        addFindingsOfData(gathered, analysis.verdict);
        // The file of an export is in place by now, so this can no longer be cancelled.
        diagnose(outcome, m_data, samples, analysis);
    };
    // Quantizing and writing leave a core free.
    const auto prepare = [&] {
        if (m_model->source().constantBytes() <= largestKeptReference)
            reference();
    };
    inParallel({work, prepare});
    return analysis;
}

std::optional<Snr> Workbench::estimate(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    const Plan informed = refined(recipe, plan, progress);
    try {
        return m_estimator.estimate(recipe, informed, statisticsFor(recipe, plan, progress),
                                    *repairs(recipe, plan, progress),
                                    evaluationSamples(progress, calibrates(recipe, plan)), progress);
    } catch (const Error&) {
        // The analysis meets the same cause, and says more about it.
        return std::nullopt;
    }
}

Analysis Workbench::analyze(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    plan.requireUsable();
    return carryOut(
        recipe, plan,
        [&](const Outcome& outcome, SampleSet& samples) { return quantscope::analyze(outcome, samples, progress); },
        progress);
}

Analysis Workbench::compare(const Path& quantized, const Target& target, const Progress& progress) const
{
    SampleSet samples = evaluationSamples(progress, false);
    requireUseOfPictureOptions(samples);
    Analysis analysis = quantscope::compare(*m_model, quantized, target, samples, progress);
    addFindingsOfData(m_noStatistics, analysis.verdict);
    return analysis;
}

Verdict Workbench::exportModel(const Recipe& recipe, const Plan& plan, const Path& path, const Progress& progress)
{
    // What can fail at once does so before the calibration.
    plan.requireUsable();
    requireSomethingToQuantize(*m_model, plan);
    checkDestination(path, {m_data.calibration.path, m_data.evaluationPath, m_data.labelsPath});
    checkDestination(path, m_model->files());
    checkDestination(path, m_earlier.statisticsFiles);

    if (!m_data.namesSamples()) {
        const Statistics& gathered = statisticsFor(recipe, plan, progress);
        Verdict verdict = exportUnmeasured(*m_model, recipe, refined(recipe, plan, progress), gathered, path, progress);
        addFindingsOfData(gathered, verdict);
        return verdict;
    }
    const auto write = [&](const Outcome& outcome, SampleSet& samples) {
        return Analysis{quantscope::exportModel(outcome, &samples, path, progress)};
    };
    return carryOut(recipe, plan, write, progress).verdict;
}

Verdict exportWithoutData(const Model& model, const Recipe& recipe, const Plan& plan, const Path& path,
                          const Progress& progress)
{
    plan.requireUsable();
    if (plan.needsCalibration())
        throw Error("Static quantization needs samples to calibrate on");
    if (needsStudy(recipe, plan))
        throw Error("The effort best fits weights to samples, and there are none");
    checkDestination(path, model.files());
    return exportUnmeasured(model, recipe, plan, Statistics::none(model.tidied()), path, progress);
}

} // namespace quantscope
