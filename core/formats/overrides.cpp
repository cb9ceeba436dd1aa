#include "core/formats/overrides.h"

#include "core/base/error.h"
#include "core/base/file_use.h"
#include "core/base/text.h"
#include "core/export/staged_model.h"
#include "core/formats/format_list.h"
#include "core/formats/units.h"
#include "core/runtime/session.h"

namespace quantscope {

namespace {

void addGeneralWarnings(const OverrideRequest& request, OverrideFile& file)
{
    const Recipe& recipe = request.recipe;
    if (request.statistics && request.statistics->data.isRandom)
        file.warn(Message("These ranges come from RANDOM data. Use real samples before you ship."));
    if (recipe.form == Form::Operators || recipe.usesExternalData)
        file.warn(Message("The form and external data have no effect here: the other tool writes the model."));
    if (request.encodings)
        return;
    if (std::ranges::any_of(recipe.overrides, [](const auto& entry) { return entry.second.hasNumbers(); }))
        file.warn(Message("A file of precisions only lacks the ranges and scales of the recipe's overrides."));
    Recipe usual;
    usual.setEffort(recipe.effort);
    if (recipe.calibration != usual.calibration)
        file.warn(Message("The other tool calibrates a file of precisions only, so {} calibration has no effect.",
                          nameIn(calibrationMethodNames, recipe.calibration)));
    if (recipe.effort != Recipe().effort)
        file.warn(Message("A file of precisions only holds no ranges and no weights, so the effort {} has no effect.",
                          nameIn(effortNames, recipe.effort)));
    // ONNX Runtime's format says for each weight whether to reduce its range.
    if (recipe.usesFullRange && request.options.format != "ort")
        file.warn(Message(
            "The other tool chooses the scales for a file of precisions only, so the full range has no effect."));
    if (!recipe.ranges.empty())
        file.warn(Message("A file of precisions only has no ranges, so it lacks the recipe's {}.",
                          countOf(recipe.ranges.size(), "range", "ranges")));
}

} // namespace

std::string OverrideFile::summary() const
{
    std::vector<std::string> parts;
    if (activations + parameters > 0 || nodes == 0)
        parts = {counted(activations, "activation", "activations"), counted(parameters, "parameter", "parameters")};
    if (nodes > 0 && !parts.empty())
        parts = {joined(parts)};
    if (nodes > 0)
        parts.push_back(counted(nodes, "node", "nodes"));
    return phrase("{}, {}", joined(parts, phrase(" and ")),
                  hasEncodings ? phrase("with full encodings") : phrase("precisions only"));
}

const std::vector<OverrideFormat>& overrideFormats()
{
#define QUANTSCOPE_LIST_FORMAT(describe) describe(),
    static const std::vector<OverrideFormat> formats{QUANTSCOPE_OVERRIDE_FORMATS(QUANTSCOPE_LIST_FORMAT)};
#undef QUANTSCOPE_LIST_FORMAT
    return formats;
}

const OverrideFormat& overrideFormat(const std::string& name)
{
    std::vector<std::string> names;
    for (const OverrideFormat& known : overrideFormats()) {
        if (known.name == lowerCase(trimmed(name)))
            return known;
        names.push_back(known.name);
    }
    throw Error("There is no format named '{}'. Use {}", name, joined(names));
}

OverrideFile prepareOverrides(const OverrideRequest& request)
{
    request.plan.requireUsable();
    const OverrideFormat& format = overrideFormat(request.options.format);
    if (request.plan.mode != Mode::Static)
        throw Error("Override files describe static quantization, not {} mode", nameIn(modeNames, request.plan.mode));
    if (std::ranges::count(request.plan.nodes, Precision::Float8, &NodePlan::precision) > 0)
        throw Error("The format {} cannot express FP8. Write the quantized model itself instead", format.name);
    if (!request.encodings && !format.hasPrecisions)
        throw Error("The format {} holds nothing but ranges, so it needs samples to calibrate on", format.name);
    OverrideFile file = format.prepare(request);
    file.hasEncodings = request.encodings != nullptr;
    addGeneralWarnings(request, file);
    return file;
}

void writeOverrides(const Model& model, const OverrideFile& file)
{
    checkDestination(file.path, model.files());
    StagedFile overrides(file.path, file.text);
    std::optional<StagedModel> floatModel;
    if (file.floatModel) {
        const Graph& graph = *file.floatModel;
        floatModel.emplace(graph, file.floatModelPath, false, model.files());
        if (model.missingOperators().empty())
            const Session loads(floatModel->stagedPath(), graph.namesOf(graph.main().outputs));
    }
    model.mappedFiles().requireUnchanged();
    const FolderLock lock(folderOf(file.path));
    if (floatModel)
        floatModel->commit();
    overrides.commit();
}

} // namespace quantscope
