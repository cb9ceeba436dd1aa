#include "core/workflow/previews.h"

namespace quantscope {

Graph previewQuantizedGraph(const Model& model, const Recipe& recipe, const Plan& plan, Workbench* workbench,
                            const Progress& progress)
{
    if (model.isQuantized())
        return model.tidied();
    plan.requireUsable();
    if (workbench && plan.needsCalibration())
        return quantize(model, workbench->refined(recipe, plan, progress), recipe, workbench->statistics(progress))
            .graph;
    return quantize(model, plan, recipe, Statistics::none(model.tidied())).graph;
}

} // namespace quantscope
