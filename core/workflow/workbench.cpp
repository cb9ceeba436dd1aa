#include "core/workflow/workbench.h"

#include "core/export/model_export.h"

#include "core/analysis/comparison.h"
#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostReusedSamples = 32;
constexpr std::size_t mostSensitivitySamples = 8;

} // namespace

Workbench::Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder)
    : m_model(std::move(model)), m_data(std::move(data)), m_decoder(std::move(decoder)),
      m_noStatistics(Statistics::none(m_model->tidied()))
{
}

SampleSet Workbench::calibrationSamples(const Progress& progress) const
{
    return {m_model->source(), m_data.calibration, m_decoder, progress};
}

SampleSet Workbench::evaluationSamples(const Progress& progress) const
{
    if (!m_data.evaluationPath.empty()) {
        DataSpec spec = m_data.calibration;
        spec.path = m_data.evaluationPath;
        spec.isRandom = false;
        spec.limit = m_data.evaluationLimit;
        return {m_model->source(), spec, m_decoder, progress};
    }
    SampleSet samples = calibrationSamples(progress);
    samples.thin(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostReusedSamples);
    return samples;
}

void Workbench::requireUseOfPictureOptions(const SampleSet& samples) const
{
    if (m_data.calibration.pictures != PictureOptions() && !samples.holdsPictures() &&
        !calibrationSamples().holdsPictures())
        throw Error("The picture options would have no effect, because the samples are not pictures: {}",
                    samples.label().origin);
}

const Statistics& Workbench::statistics(const Progress& progress)
{
    const std::scoped_lock lock(m_calibrating);
    if (!m_statistics) {
        SampleSet samples = calibrationSamples(progress);
        if (m_data.calibration.pictures != PictureOptions())
            requireUseOfPictureOptions(evaluationSamples(progress));
        m_statistics = std::make_unique<const Statistics>(calibrate(m_model->tidied(), samples, progress));
        m_evidence = std::make_shared<const Evidence>(m_statistics->evidence());
    }
    return *m_statistics;
}

const Statistics& Workbench::statisticsFor(const Plan& plan, const Progress& progress)
{
    return plan.needsCalibration() ? statistics(progress) : m_noStatistics;
}

std::shared_ptr<const Evidence> Workbench::evidence() const
{
    return m_evidence;
}

Plan Workbench::refined(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    plan.requireUsable();
    if (!plan.needsCalibration())
        return plan;
    statistics(progress);
    Plan informed = makePlan(*m_model, recipe, plan.target, evidence().get());
    informed.requireUsable();
    return informed;
}

std::vector<Finding> Workbench::findingsOfData(const Statistics& gathered) const
{
    std::vector<Finding> findings;
    findings.reserve(gathered.warnings.size());
    for (const std::string& warning : gathered.warnings)
        findings.push_back({"not_finite", {}, warning});
    if (gathered.data.count > 0 && gathered.data.count < m_data.calibration.limit)
        findings.push_back({"fewer_samples",
                            {},
                            phrase("{} calibration samples were asked for, but there are only {}.",
                                   m_data.calibration.limit, gathered.data.count)});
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
    if (verdict.evaluation.count < m_data.evaluationLimit)
        verdict.findings.push_back({"fewer_samples",
                                    {},
                                    phrase("{} evaluation samples were asked for, but there are only {}.",
                                           m_data.evaluationLimit, verdict.evaluation.count)});
}

void Workbench::measureSensitivity(const Recipe& recipe, const Plan& plan, const SensitivityListener& listener,
                                   const Progress& progress)
{
    plan.requireUsable();
    SampleSet samples = evaluationSamples(progress);
    samples.thin(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostSensitivitySamples);
    quantscope::measureSensitivity(*m_model, recipe, refined(recipe, plan, progress),
                                   plan.mode == Mode::Static ? statistics(progress) : m_noStatistics, samples, listener,
                                   progress);
}

Analysis Workbench::analyze(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    plan.requireUsable();
    SampleSet samples = evaluationSamples(progress);
    requireUseOfPictureOptions(samples);
    const Plan informed = refined(recipe, plan, progress);
    const Statistics& gathered = statisticsFor(plan, progress);
    Analysis analysis = quantscope::analyze(
        {*m_model, recipe, informed, gathered, quantize(*m_model, informed, recipe, gathered)}, samples, progress);
    addFindingsOfData(gathered, analysis.verdict);
    return analysis;
}

Analysis Workbench::compare(const Path& quantized, const Target& target, const Progress& progress) const
{
    SampleSet samples = evaluationSamples(progress);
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
    checkDestination(path, {m_data.calibration.path, m_data.evaluationPath});
    checkDestination(path, m_model->files());
    SampleSet samples = evaluationSamples(progress);
    requireUseOfPictureOptions(samples);
    const Plan informed = refined(recipe, plan, progress);
    const Statistics& gathered = statisticsFor(plan, progress);
    Verdict verdict =
        quantscope::exportModel({*m_model, recipe, informed, gathered, quantize(*m_model, informed, recipe, gathered)},
                                &samples, path, progress);
    addFindingsOfData(gathered, verdict);
    return verdict;
}

Verdict exportWithoutData(const Model& model, const Recipe& recipe, const Plan& plan, const Path& path,
                          const Progress& progress)
{
    plan.requireUsable();
    if (plan.needsCalibration())
        throw Error("Static quantization needs samples to calibrate on");
    checkDestination(path, model.files());
    progress.report(phrase("Quantizing"));
    const Statistics none = Statistics::none(model.tidied());
    return exportModel({model, recipe, plan, none, quantize(model, plan, recipe, none)}, nullptr, path, progress);
}

} // namespace quantscope
