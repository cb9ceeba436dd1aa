#include "core/workflow/handover.h"

#include "core/base/error.h"
#include "core/formats/import.h"
#include "core/formats/qdq_import.h"
#include "core/formats/qualcomm_tools.h"

namespace quantscope {

Handover::Handover(std::shared_ptr<const Model> model, Recipe recipe, std::shared_ptr<const Plan> plan,
                   std::shared_ptr<Workbench> workbench)
    : m_model(std::move(model)), m_recipe(std::move(recipe)), m_plan(std::move(plan)), m_workbench(std::move(workbench))
{
}

bool Handover::hasEncodings() const
{
    return m_workbench || m_model->isQuantized() || (!m_recipe.overrides.empty() && !m_plan->needsCalibration());
}

OverrideFile Handover::prepare(const OverrideOptions& options, const Progress& progress) const
{
    const OverrideFormat& format = overrideFormat(options.format);
    if (!format.isForQualcomm && (options.tool != QualcommTool::Qairt || !options.inputListFolder.empty()))
        throw Error("A tool and an input list would have no effect, because {} is not a format for Qualcomm's tools",
                    format.name);
    if (!options.inputListFolder.empty() && !m_workbench)
        throw Error("An input list needs samples");
    if (options.withRepairs &&
        (!m_workbench || options.isPrecisionsOnly || !format.hasEncodings || m_model->isQuantized()))
        throw Error("Repairs can be handed over only with full encodings, from a float model and samples");
    if (m_model->isQuantized())
        return prepareFromQdq(options);
    const Plan plan = m_workbench ? m_workbench->refined(m_recipe, *m_plan, progress) : *m_plan;
    OverrideRequest request{*m_model,
                            m_recipe,
                            plan,
                            options,
                            nullptr,
                            nullptr,
                            m_workbench ? m_workbench->data().calibration.path : Path()};
    if (options.isPrecisionsOnly || !format.hasEncodings || !hasEncodings())
        return prepareOverrides(request);
    plan.requireUsable();
    const Statistics none = Statistics::none(m_model->tidied());
    request.statistics = m_workbench ? &m_workbench->statistics(progress) : &none;
    const auto repairs =
        m_workbench ? m_workbench->repairs(m_recipe, *m_plan, progress) : std::make_shared<const Repairs>();
    const bool bringsRepairs = options.withRepairs && repairs->changesWeights();
    const Numbers numbers = bringsRepairs
                                ? quantize(*m_model, plan, m_recipe, *request.statistics, *repairs, progress).numbers
                                : plainNumbers(*m_model, plan, m_recipe, *request.statistics, repairs->rangesOnly());
    const Graph repaired = numbers.fittedGraph();
    request.encodings = &numbers.encodings;
    request.repaired = bringsRepairs ? &repaired : nullptr;
    OverrideFile file = prepareOverrides(request);
    if (options.withRepairs && !bringsRepairs)
        file.warnings.push_back(phrase("No repair changed any weight, so there is no repaired model to write."));
    else if (repairs->changesWeights() && !bringsRepairs)
        file.warnings.push_back(
            phrase("These encodings fit your weights as they are. Our own quantized model has repaired ones, so it may "
                   "measure better. Export with repairs (--with-repairs) to hand those over too."));
    for (const Finding& finding :
         m_workbench ? m_workbench->findingsOfData(*request.statistics) : std::vector<Finding>())
        file.warnings.push_back(finding.message);
    return file;
}

OverrideFile Handover::prepareFromQdq(const OverrideOptions& options) const
{
    return concerning(toUtf8(m_model->path()), [&] {
        if (m_recipe != Recipe{.target = m_recipe.target})
            throw Error("it is quantized already, so the recipe would have no effect");
        const Path floatPath = Path(options.path).replace_extension(".float.onnx");
        const auto model = std::make_shared<const Model>(Model::unsaved(withoutQdq(m_model->source()), floatPath));
        if (!model->obstacle().empty())
            throw Error("it is quantized by other operators than Q and DQ. Only Q/DQ models give their encodings");
        Recipe recipe = m_recipe;
        const std::vector<std::string> notes =
            importOverrides(*model, {.contents = encodingsOfQdq(m_model->source(), model->source())}, recipe);
        const Evidence nothing(model->tidied().values().size());
        OverrideFile file =
            Handover(model, recipe, std::make_shared<const Plan>(makePlan(*model, recipe, m_plan->target, &nothing)),
                     nullptr)
                .prepare({options.format, options.path, options.isPrecisionsOnly, options.tool});
        if (!file.floatModel)
            file.floatModel = std::make_shared<const Graph>(model->source());
        file.floatModelPath = floatPath;
        file.warnings.push_back(phrase("The entries fit {}: the model without its Q and DQ, and with its weights as "
                                       "they were rounded. It is right only together with these ranges.",
                                       toUtf8(floatPath)));
        file.warnings.insert(file.warnings.end(), notes.begin(), notes.end());
        return file;
    });
}

void Handover::write(const OverrideFile& file, const OverrideOptions& options, const Progress& progress) const
{
    checkDestination(file.path, m_model->files());
    if (!options.inputListFolder.empty()) {
        SampleSet samples = m_workbench->calibrationSamples(progress);
        writeInputList(m_model->source(), samples, options.tool, options.inputListFolder, progress);
    }
    progress.throwIfCancelled();
    writeOverrides(*m_model, file);
}

} // namespace quantscope
