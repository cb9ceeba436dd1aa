#include "core/workflow/workbench.h"

#include "core/export/model_export.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostReusedSamples = 32;
constexpr std::size_t mostSensitivitySamples = 8;

} // namespace

Workbench::Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder)
    : m_model(std::move(model)), m_data(std::move(data)), m_decoder(std::move(decoder))
{
}

SampleSet Workbench::calibrationSamples(const Progress& progress) const
{
    return {m_model->source(), m_data.calibration, m_decoder, progress};
}

SampleSet Workbench::evaluationSamples(const Progress& progress) const
{
    if (!m_data.evaluationPath.empty())
        return {m_model->source(),
                {m_data.evaluationPath, false, m_data.evaluationLimit, m_data.calibration.pictures},
                m_decoder,
                progress};
    SampleSet samples = calibrationSamples(progress);
    samples.thin(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostReusedSamples);
    return samples;
}

const Statistics& Workbench::statistics(const Progress& progress)
{
    const std::scoped_lock lock(m_calibrating);
    if (!m_statistics) {
        SampleSet samples = calibrationSamples(progress);
        if (m_data.calibration.pictures != PictureOptions() && !samples.holdsPictures() &&
            !evaluationSamples().holdsPictures())
            throw Error("The picture options would have no effect, because the samples are not pictures: {}",
                        samples.label().origin);
        m_statistics = std::make_unique<const Statistics>(calibrate(m_model->tidied(), samples, progress));
    }
    return *m_statistics;
}

std::vector<Finding> Workbench::findingsOfData(const Progress& progress)
{
    std::vector<Finding> findings;
    const Statistics& gathered = statistics(progress);
    findings.reserve(gathered.warnings.size());
    for (const std::string& warning : gathered.warnings)
        findings.push_back({"not_finite", {}, warning});
    if (gathered.data.count < m_data.calibration.limit)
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

void Workbench::addFindingsOfData(Verdict& verdict, const Progress& progress)
{
    std::ranges::copy(findingsOfData(progress), std::back_inserter(verdict.findings));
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
    quantscope::measureSensitivity(*m_model, recipe, plan, statistics(progress), samples, listener, progress);
}

Analysis Workbench::analyze(const Recipe& recipe, const Plan& plan, const Progress& progress)
{
    plan.requireUsable();
    SampleSet samples = evaluationSamples(progress);
    const Quantization quantization = quantize(*m_model, plan, recipe, statistics(progress));
    Analysis analysis = quantscope::analyze(*m_model, plan, quantization, samples, progress);
    addFindingsOfData(analysis.verdict, progress);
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
    const Quantization quantization = quantize(*m_model, plan, recipe, statistics(progress));
    Verdict verdict = quantscope::exportModel(*m_model, plan, quantization, samples, path, progress);
    addFindingsOfData(verdict, {});
    return verdict;
}

OverrideFile Workbench::prepareOverrides(const std::string& format, const Recipe& recipe, const Plan& plan,
                                         const Path& path, const Progress& progress)
{
    plan.requireUsable();
    const Statistics& gathered = statistics(progress);
    const Encodings encodings = computeEncodings(m_model->tidied(), plan, recipe, gathered);
    OverrideFile file =
        quantscope::prepareOverrides(format, {*m_model, recipe, plan, &encodings, gathered.data.isRandom, path});
    for (const Finding& finding : findingsOfData(progress))
        file.warnings.push_back(finding.message);

    return file;
}

} // namespace quantscope
