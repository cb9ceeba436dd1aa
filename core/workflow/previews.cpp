#include "core/workflow/previews.h"

namespace quantscope {

Graph previewQuantizedGraph(const Model& model, const Recipe& recipe, const Plan& plan, Workbench* workbench,
                            const Progress& progress)
{
    plan.requireUsable();
    if (workbench)
        return quantize(model, plan, recipe, workbench->statistics(progress)).graph;
    const Statistics none{IdVector<ValueId, Histogram>(model.tidied().values().size())};
    return quantize(model, plan, recipe, none).graph;
}

} // namespace quantscope
