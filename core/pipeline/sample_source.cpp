#include "core/pipeline/sample_source.h"

#include "core/analysis/objective.h"
#include "core/base/error.h"
#include "core/pipeline/pipeline.h"
#include "core/samples/labels.h"
#include "core/samples/model_folder.h"

namespace quantscope {
namespace {

constexpr std::size_t mostUncalibratedSamples = 32;

/// A separate evaluation set is prepared as the calibration samples are.
DataSpec separateEvaluationOf(const DataChoice& data)
{
    DataSpec spec = data.calibration;
    spec.path = data.evaluationPath;
    spec.isRandom = false;
    spec.limit = data.evaluationLimit;
    return spec;
}

} // namespace

SampleSource::SampleSource(const Model& model, DataChoice data, PictureDecoder decoder)
    : m_graph(model.source()), m_data(std::move(data)), m_decoder(std::move(decoder))
{
    if (m_data.calibration.modelFolder.empty() && !model.path().empty())
        m_data.calibration.modelFolder = folderOf(model.path());
}

SampleSet SampleSource::calibration(const Progress& progress) const
{
    if (!m_data.calibration.namesSamples())
        throw Error(codes::needsSamples,
                    Message::byAudience(
                        Message("This needs the calibration samples besides their statistics. Give --data PATH"),
                        Message("This needs calibration samples")));
    if (!m_data.evaluationPath.empty() || m_data.calibration.isRandom)
        return {m_graph, m_data.calibration, m_decoder, progress};
    DataSpec spec = m_data.calibration;
    spec.limit = 0;
    SampleSet samples(m_graph, spec, m_decoder, progress);
    samples.keepForCalibration(m_data.calibration.limit, m_data.evaluationLimit);
    return samples;
}

SampleSet SampleSource::evaluation(bool isCalibrated, const Progress& progress, Batches batches) const
{
    const bool isSeparate = !m_data.evaluationPath.empty();
    DataSpec spec = isSeparate ? separateEvaluationOf(m_data) : m_data.calibration;
    if (!isSeparate && isCalibrated && !spec.isRandom)
        spec.limit = 0;

    // Samples that are held out of calibration have to be counted as calibration counts them.
    spec.keepsBatches = batches == Batches::AsGiven && (isSeparate || !isCalibrated);
    SampleSet samples(m_graph, spec, m_decoder, progress);
    std::error_code missing;
    if (isSeparate && isCalibrated && equivalent(spec.path, m_data.calibration.path, missing))
        samples.keepForEvaluation(samples.size(), samples.size());
    else if (!isSeparate && isCalibrated)
        samples.keepForEvaluation(m_data.calibration.limit, m_data.evaluationLimit);
    else if (!isSeparate)
        samples.thin(m_data.evaluationLimit > 0 ? m_data.evaluationLimit : mostUncalibratedSamples);
    samples.findLabels(m_data.labelsPath, spec.path);
    return samples;
}

std::vector<SampleSet> SampleSource::wholeSets(const Progress& progress) const
{
    std::vector<SampleSet> sets;
    const auto add = [&](DataSpec spec) {
        const std::size_t limit = spec.limit;
        spec.limit = spec.isRandom ? limit : 0;
        SampleSet& set = sets.emplace_back(m_graph, spec, m_decoder, progress);
        // Decoding is slow, and a picture is resized to whatever shape the model has.
        if (set.holdsPictures() && limit > 0)
            set.thin(limit);
    };
    if (m_data.calibration.namesSamples())
        add(m_data.calibration);
    if (!m_data.evaluationPath.empty())
        add(separateEvaluationOf(m_data));
    return sets;
}

void SampleSource::requireUseOfOptions(const SampleSet& samples) const
{
    const auto isInEitherSet = [&](bool (SampleSet::*holds)() const) {
        return (samples.*holds)() || (m_data.calibration.namesSamples() && (calibration({}).*holds)());
    };
    if (m_data.calibration.pictures != PictureOptions() && !isInEitherSet(&SampleSet::holdsPictures))
        throw Error("The picture options would have no effect, because the samples are not images: {}",
                    samples.label().source);
    if (m_data.calibration.text != TextOptions() && !isInEitherSet(&SampleSet::holdsText))
        throw Error("The text options would have no effect, because the samples are not text: {}",
                    samples.label().source);
}

TaskHints SampleSource::hints(const Progress& progress) const
{
    TaskHints known;
    try {
        known = hintsOf(evaluation(false, progress));
    } catch (const Error&) {
        // A job that measures on these samples says itself what is wrong with them, and the others do not need them.
        known = {};
    }
    for (const auto& [input, output] : m_data.calibration.carried)
        known.carried.insert(output);
    return known;
}

std::vector<Path> SampleSource::files() const
{
    std::vector<Path> all = preparationFilesOf(m_data.calibration);
    if (!m_data.labelsPath.empty()) {
        all.insert(all.end(), {m_data.labelsPath, m_data.labelsPath.parent_path() / Labels::classListName});
        if (std::error_code error; is_directory(m_data.labelsPath, error))
            std::ranges::move(sampleFilesAt(m_data.labelsPath), std::back_inserter(all));
    }
    for (const Path& path : std::set{m_data.calibration.path, m_data.evaluationPath}) {
        if (!path.empty())
            std::ranges::move(sampleFilesAt(path), std::back_inserter(all));
    }
    return all;
}

} // namespace quantscope
