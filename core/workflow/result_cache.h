#pragma once

#include "core/cache/disk_cache.h"
#include "core/repair/repairs.h"

namespace quantscope {

/// Calibrates, studies and fits one model, unless the disk has the result. A key covers all that its result depends on:
/// the engine, the runtime and the CPU, and the contents of the model and of the samples as the model gets them.
class ResultCache {
public:
    /// Without a `disk`, it always does the work. The model has to outlive it.
    ResultCache(const Model& model, std::shared_ptr<DiskCache> disk) : m_model(model), m_disk(std::move(disk)) {}

    struct Calibration {
        Statistics statistics{};
        /// Of the samples. Empty if that is not known, and then nothing that follows from them is cached.
        std::string digest{};
    };

    Calibration calibrate(SampleSet& samples, const Progress& progress);
    /// As quantscope::study(). `samples` opens those of the calibration.
    Repairs study(const Recipe& defaults, const Target& target, const Calibration& calibration,
                  const std::function<SampleSet()>& samples, const Progress& progress);
    /// These are a FitKeeper, and its first half.
    Fit fit(const std::string& key, const std::function<Fit()>& work);
    std::optional<Fit> knownFit(const std::string& key);

    /// Why a result could not be stored, or nothing.
    std::string problem() const { return m_disk ? m_disk->problem() : ""; }

private:
    std::string keyOf(std::string_view kind, const std::string& subject);

    const Model& m_model;
    std::shared_ptr<DiskCache> m_disk;
    std::once_flag m_digesting;
    std::string m_setting;
};

} // namespace quantscope
