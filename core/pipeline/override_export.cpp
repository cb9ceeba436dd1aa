#include "core/pipeline/override_export.h"

#include "core/formats/import.h"
#include "core/formats/qdq_import.h"
#include "core/formats/qualcomm_tools.h"
#include "core/methods/names.h"
#include "core/onnx/onnx_file.h"
#include "core/pipeline/data_findings.h"
#include "core/pipeline/job_files.h"
#include "core/plan/explain.h"

namespace quantscope {
namespace {

void requireUseOfOptions(const Stages& stages, const OverrideOptions& options)
{
    const OverrideFormat& format = overrideFormat(options.format);
    if (!format.isForQualcomm && (options.tool != QualcommTool::Qairt || !options.inputListFolder.empty()))
        throw Error("A tool and an input list would have no effect, because {} is not a format for Qualcomm's tools",
                    format.name);
    if (!options.inputListFolder.empty() && !stages.canCalibrate())
        throw Error("An input list needs samples");
    const bool hasFullEncodings = stages.canCalibrate() && format.hasEncodings && !options.isPrecisionsOnly;
    if (options.withRepairs && (!hasFullEncodings || stages.model()->isQuantized()))
        throw Error("Repairs can be handed over only with full encodings, from a float model and samples");
}

/// A Q/DQ model hands over the encodings that it has, for a float model that is recovered from it.
OverrideFile prepareFromQdq(const Model& quantized, const Draft& draft, const OverrideOptions& options)
{
    if (draft.recipe != draft.recipe.forJudging())
        throw Error("it is quantized already, so the recipe would have no effect");
    const Path floatPath = Path(options.path).replace_extension(".float.onnx");
    const auto model = std::make_shared<const Model>(Model::unsaved(withoutQdq(quantized.source()), floatPath));
    if (!model->obstacle().empty())
        throw Error("it is quantized by other operators than Q and DQ. Only Q/DQ models give their encodings");

    Recipe recipe = draft.recipe;
    const std::vector<std::string> notes =
        importOverrides(*model, {.contents = encodingsOfQdq(quantized.source(), model->source())}, recipe);
    const CalibrationSummary nothingSeen(model->tidied().values().size());
    const Draft imported{recipe,
                         std::make_shared<const Plan>(makePlan(*model, recipe, draft.plan->target, &nothingSeen))};
    Stages ofFloatModel(model, {});
    OverrideFile file = prepareOverrideFile(ofFloatModel, imported,
                                            {options.format, options.path, options.isPrecisionsOnly, options.tool}, {});

    if (!file.floatModel)
        file.floatModel = std::make_shared<const Graph>(model->source());
    file.floatModelPath = floatPath;
    file.warn(Message("The entries fit {}: the model without its Q and DQ, and with its weights as "
                      "they were rounded. It is right only together with these ranges.",
                      toUtf8(floatPath)));
    for (const std::string& note : notes)
        file.warn(Message::verbatim(note));
    return file;
}

Message adviceOnRepairedWeights()
{
    const Message cause("This file may give a worse model than Quantscope's own, because it fits your weights as they "
                        "are, and not the repaired ones.");
    return Message::byAudience(
        Message("{} Export with repairs (--with-repairs) to hand those over too.", cause),
        Message("{} Choose \"Full encodings, with a repaired model\" to hand those over too.", cause));
}

OverrideFile prepareWithEncodings(Stages& stages, const Prepared& prepared, OverrideRequest request,
                                  const Progress& progress)
{
    prepared.plan->requireUsable();
    // Some formats want the range of every tensor, even where the recipe calibrates none.
    const std::shared_ptr<const CalibrationResult> calibration =
        stages.canCalibrate() ? stages.calibration(progress) : prepared.calibration;
    const Adjustments& adjustments = prepared.methods->adjustments;
    const bool bringsRepairs = request.options.withRepairs && adjustments.changesWeights();
    const QuantizationInputs inputs{request.model, request.plan, request.recipe, calibration->statistics};
    const std::shared_ptr<const QuantizedModel> quantized =
        bringsRepairs ? stages.quantized(prepared, progress) : nullptr;
    const QuantizationParameters parameters =
        quantized ? quantized->quantization.numbers : adjustments.withWeightsKept().parametersFor(inputs);
    const Graph repaired = parameters.roundedGraph(request.plan);
    request.statistics = &calibration->statistics;
    request.encodings = &parameters.encodings;
    request.repaired = bringsRepairs ? &repaired : nullptr;

    OverrideFile file = prepareOverrides(request);
    if (request.options.withRepairs && !bringsRepairs)
        file.warn(Message("No repair changed any weight, so there is no repaired model to write."));
    else if (adjustments.changesWeights() && !bringsRepairs)
        file.warn(adviceOnRepairedWeights());
    const std::vector<Finding>& ofMethods = quantized ? quantized->findings : prepared.methods->findings;
    for (const Finding& finding : ofMethods)
        file.warn(finding.diagnostic.message);
    for (const Finding& finding : findingsOfData(stages, *calibration))
        file.warn(finding.diagnostic.message);
    return file;
}

/// Without samples nothing can be prepared, but the precisions can still be handed over.
Prepared prepareIfPossible(Stages& stages, const Draft& draft, const Progress& progress)
{
    if (stages.canCalibrate())
        return stages.prepare(draft, progress);
    return {draft,
            std::make_shared<const CalibrationResult>(CalibrationResult{Statistics::none(stages.model()->tidied())}),
            std::make_shared<const MethodSelection>(), draft.plan};
}

} // namespace

bool canExportEncodings(const Stages& stages, const Draft& draft)
{
    const bool isGivenInFull = !draft.recipe.overrides.empty() && !draft.plan->needsCalibration();
    return stages.canCalibrate() || stages.model()->isQuantized() || isGivenInFull;
}

OverrideFile prepareOverrideFile(Stages& stages, const Draft& draft, const OverrideOptions& options,
                                 const Progress& progress)
{
    requireUseOfOptions(stages, options);
    const Model& model = *stages.model();
    if (model.isQuantized())
        return concerning(toUtf8(model.path()), [&] { return prepareFromQdq(model, draft, options); });

    Prepared prepared = prepareIfPossible(stages, draft, progress);
    // No format has a place for the nodes of conditioning, so the file gets the best that can be done without them.
    const Conditionings lost = conditioningsOf(*prepared.plan);
    if (!lost.empty())
        prepared = stages.prepare(stages.draft(withoutConditioning(draft.recipe)), progress);
    const OverrideRequest request{.model = model,
                                  .recipe = draft.recipe,
                                  .plan = *prepared.plan,
                                  .options = options,
                                  .samples = stages.inputs().data.calibration.path};
    const bool hasEncodings =
        !options.isPrecisionsOnly && overrideFormat(options.format).hasEncodings && canExportEncodings(stages, draft);
    OverrideFile file =
        hasEncodings ? prepareWithEncodings(stages, prepared, request, progress) : prepareOverrides(request);

    if (!lost.empty())
        file.warn(
            Message("Quantscope's own model conditions {}. That takes nodes which the format {} cannot express, so "
                    "this file has plain scales for those layers, and can give a worse model.",
                    conditioningSummaryOf(lost), overrideFormat(options.format).name));

    const bool asksForMethods =
        std::ranges::any_of(draft.recipe.methods, [](const auto& choice) { return choice.second; });
    if (asksForMethods && !(hasEncodings && stages.canCalibrate()))
        file.warn(
            Message("What the methods that were asked for do to ranges and weights is not in this file. That takes "
                    "full encodings from samples."));
    return file;
}

void writeOverrideFile(const Stages& stages, const OverrideFile& file, const jobs::Export& job,
                       const Progress& progress)
{
    const Model& model = *stages.model();
    const OverrideOptions& options = job.options;
    if (file.floatModel) {
        FileUse files = filesOf(model, job);
        files.writes.push_back({file.floatModelPath});
        if (needsExternalData(*file.floatModel))
            files.writes.push_back({dataFileOf(file.floatModelPath)});
        checkWithInputs(stages, std::move(files));
    }
    if (!options.inputListFolder.empty()) {
        SampleSet samples = stages.samples().calibration(progress);
        writeInputList(model.source(), samples, options.tool, options.inputListFolder, progress);
    }
    progress.throwIfCancelled();
    writeOverrides(model, file);
}

} // namespace quantscope
