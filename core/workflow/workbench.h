#pragma once

// The jobs that both front ends run, so that the same choices give the same bytes.

#include "core/analysis/analysis.h"
#include "core/analysis/sensitivity.h"
#include "core/calibration/statistics_file.h"
#include "core/tuning/tuner.h"
#include "core/workflow/estimator.h"

#include <atomic>
#include <mutex>

namespace quantscope {

/// Where results of other runs come from.
struct EarlierWork {
    std::shared_ptr<DiskCache> cache{};
    /// These stand in for calibration. With them, the data need not name any samples.
    std::vector<Path> statisticsFiles{};
};

/// A model with its data. It calibrates once, when that is first needed, and then serves any number of recipes.
/// Several threads may use it at once.
class Workbench {
public:
    Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder, EarlierWork earlier = {});

    /// One for the same model and data that has done no work yet.
    std::shared_ptr<Workbench> afresh() const;

    const DataChoice& data() const { return m_data; }
    SampleSet calibrationSamples(const Progress& progress = {}) const;
    /// With one set of samples, those that calibration leaves. Where nothing is calibrated, none need to be left.
    SampleSet evaluationSamples(const Progress& progress = {}, bool isCalibrated = true) const;

    /// Calibrates, unless that is done.
    const Statistics& statistics(const Progress& progress);
    /// Calibrates on one stretch of the samples, or merges the statistics files, which may still lack shards.
    LabelledStatistics statisticsToStore(Shard shard, const Progress& progress);

    /// Studies which repairs help, unless that is done for these defaults. Empty if the effort asks for none.
    std::shared_ptr<const Repairs> repairs(const Recipe& recipe, const Plan& plan, const Progress& progress);

    /// The plan with what calibration and the study found, if it needs them. The jobs below carry out this one.
    Plan refined(const Recipe& recipe, const Plan& plan, const Progress& progress);
    /// What is known so far, without any work. Null until the model is calibrated.
    std::shared_ptr<const Evidence> evidence(const Recipe& recipe) const;
    /// Whether refined() would return at once.
    bool isPreparedFor(const Recipe& recipe, const Plan& plan) const;

    /// `listener` gets each result as it arrives, on the calling thread. Returns the tensors that stood in for outputs
    /// without an SNR.
    std::vector<std::string> measureSensitivity(const Recipe& recipe, const Plan& plan,
                                                const SensitivityListener& listener, const Progress& progress);
    Tuning tune(const Recipe& recipe, const Plan& plan, const Goal& goal, const TuningListener& listener,
                const Progress& progress);

    /// Quicker than analyze(), and close to its worst output. Nothing if there is no quick way.
    std::optional<Snr> estimate(const Recipe& recipe, const Plan& plan, const Progress& progress);
    Analysis analyze(const Recipe& recipe, const Plan& plan, const Progress& progress);
    Analysis compare(const Path& quantized, const Target& target, const Progress& progress) const;
    Verdict exportModel(const Recipe& recipe, const Plan& plan, const Path& path, const Progress& progress);

    /// The statistics if the plan or the effort needs them, and empty ones otherwise.
    const Statistics& statisticsFor(const Recipe& recipe, const Plan& plan, const Progress& progress);
    std::vector<Finding> findingsOfData(const Statistics& gathered) const;

private:
    Statistics statisticsFromFiles(const Progress& progress);
    void requireUseOfPictureOptions(const SampleSet& samples) const;
    void addFindingsOfData(const Statistics& gathered, Verdict& verdict) const;
    std::shared_ptr<const Reference> reference();
    std::shared_ptr<const Repairs> knownRepairs(const Recipe& recipe) const;
    /// Quantizes, lets `measure` fill in the analysis, and explains that.
    Analysis carryOut(const Recipe& recipe, const Plan& plan,
                      const std::function<Analysis(const Outcome&, SampleSet&)>& measure, const Progress& progress);

    std::shared_ptr<const Model> m_model;
    DataChoice m_data;
    PictureDecoder m_decoder;
    EarlierWork m_earlier;
    ResultCache m_cache;
    Estimator m_estimator;
    std::mutex m_calibrating;
    std::unique_ptr<const ResultCache::Calibration> m_calibration;
    /// Of the statistics files, from the samples.
    std::string m_difference;
    Statistics m_noStatistics;
    std::atomic<std::shared_ptr<const Evidence>> m_evidence;
    std::mutex m_loading;
    std::shared_ptr<const Reference> m_reference;
    std::mutex m_studying;
    mutable std::mutex m_listing;
    /// The latest few, by the defaults that they were made for.
    std::vector<std::pair<Recipe, std::shared_ptr<const Repairs>>> m_studies;
};

/// For a plan that needs no calibration. The file is checked and loaded, but not run.
Verdict exportWithoutData(const Model& model, const Recipe& recipe, const Plan& plan, const Path& path,
                          const Progress& progress);

} // namespace quantscope
