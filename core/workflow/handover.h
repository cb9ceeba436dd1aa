#pragma once

#include "core/formats/overrides.h"
#include "core/workflow/workbench.h"

namespace quantscope {

/// Makes override files for one model and recipe. It owns all that it reads, so a job can keep it.
class Handover {
public:
    /// `workbench` may be null. A Q/DQ model hands over the encodings that it has.
    Handover(std::shared_ptr<const Model> model, Recipe recipe, std::shared_ptr<const Plan> plan,
             std::shared_ptr<Workbench> workbench);

    /// There are samples, or overrides give all the ranges.
    bool hasEncodings() const;

    /// With full encodings where there are any, unless the options or the format want none. Writes nothing.
    OverrideFile prepare(const OverrideOptions& options, const Progress& progress = {}) const;
    /// Writes the file, its float model and any input list.
    void write(const OverrideFile& file, const OverrideOptions& options, const Progress& progress = {}) const;

private:
    OverrideFile prepareFromQdq(const OverrideOptions& options) const;

    std::shared_ptr<const Model> m_model;
    Recipe m_recipe;
    std::shared_ptr<const Plan> m_plan;
    std::shared_ptr<Workbench> m_workbench;
};

} // namespace quantscope
