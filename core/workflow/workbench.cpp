#include "core/workflow/workbench.h"

#include "core/export/model_export.h"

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

void Workbench::addCalibrationFindings(Verdict& verdict, const Progress& progress)
{
    for (const std::string& warning : statistics(progress).warnings)
        verdict.findings.push_back({"not_finite", {}, warning});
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
    addCalibrationFindings(analysis.verdict, progress);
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
    addCalibrationFindings(verdict, {});
    return verdict;
}

OverrideFile Workbench::prepareOverrides(const std::string& format, const Recipe& recipe, const Plan& plan,
                                         const Path& path, const Progress& progress)
{
    plan.requireUsable();
    const Statistics& gathered = statistics(progress);
    const Encodings encodings = computeEncodings(m_model->tidied(), plan, recipe, gathered);
    OverrideFile file =
        quantscope::prepareOverrides(format, {*m_model, plan, &encodings, gathered.data.isRandom, path});
    file.warnings.insert(file.warnings.end(), gathered.warnings.begin(), gathered.warnings.end());
    if (gathered.data.isRandom)
        file.warnings.push_back(phrase("These ranges come from RANDOM data. Use real samples before you ship."));
    return file;
}

} // namespace quantscope
