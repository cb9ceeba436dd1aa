#pragma once

// The jobs that both front ends run, so that the same choices give the same bytes.

#include "core/analysis/analysis.h"
#include "core/analysis/sensitivity.h"

#include <atomic>
#include <mutex>

namespace quantscope {

/// The samples that a user chose.
struct DataChoice {
    DataSpec calibration{};
    /// Without it, figures come from some of the calibration samples.
    Path evaluationPath{};
    /// With 0: all of `evaluationPath`, or a bounded number of the calibration samples.
    std::size_t evaluationLimit = 0;

    bool operator==(const DataChoice&) const = default;
};

/// A model with its data. It calibrates once, when that is first needed, and then serves any number of recipes.
/// Several threads may use it at once.
class Workbench {
public:
    Workbench(std::shared_ptr<const Model> model, DataChoice data, PictureDecoder decoder);

    const DataChoice& data() const { return m_data; }
    SampleSet calibrationSamples(const Progress& progress = {}) const;
    SampleSet evaluationSamples(const Progress& progress = {}) const;

    /// Calibrates, unless that is done.
    const Statistics& statistics(const Progress& progress);

    /// The plan with what calibration found, if it needs calibration. The jobs below carry out this one.
    Plan refined(const Recipe& recipe, const Plan& plan, const Progress& progress);
    /// Null until the model is calibrated.
    std::shared_ptr<const Evidence> evidence() const;

    /// `listener` gets each result as it arrives, on the calling thread.
    void measureSensitivity(const Recipe& recipe, const Plan& plan, const SensitivityListener& listener,
                            const Progress& progress);

    Analysis analyze(const Recipe& recipe, const Plan& plan, const Progress& progress);
    Analysis compare(const Path& quantized, const Target& target, const Progress& progress) const;
    Verdict exportModel(const Recipe& recipe, const Plan& plan, const Path& path, const Progress& progress);

    /// The statistics if the plan needs them, and empty ones otherwise.
    const Statistics& statisticsFor(const Plan& plan, const Progress& progress);
    std::vector<Finding> findingsOfData(const Statistics& gathered) const;

private:
    void requireUseOfPictureOptions(const SampleSet& samples) const;
    void addFindingsOfData(const Statistics& gathered, Verdict& verdict) const;

    std::shared_ptr<const Model> m_model;
    DataChoice m_data;
    PictureDecoder m_decoder;
    std::mutex m_calibrating;
    std::unique_ptr<const Statistics> m_statistics;
    Statistics m_noStatistics;
    std::atomic<std::shared_ptr<const Evidence>> m_evidence;
};

/// For a plan that needs no calibration. The file is checked and loaded, but not run.
Verdict exportWithoutData(const Model& model, const Recipe& recipe, const Plan& plan, const Path& path,
                          const Progress& progress);

} // namespace quantscope
