#include "core/export/overrides.h"

#include "core/export/qnn_format.h"
#include "core/export/staged_model.h"
#include "core/runtime/session.h"

namespace quantscope {
namespace {

OverrideFile withGeneralWarnings(OverrideFile file, const OverrideRequest& request)
{
    const Recipe& recipe = request.recipe;
    if (request.isFromRandomData)
        file.warnings.push_back(phrase("These ranges come from RANDOM data. Use real samples before you ship."));
    if (!request.encodings && !recipe.ranges.empty())
        file.warnings.push_back(phrase(
            "A file of precisions only has no ranges, so it lacks the recipe's {}. Export with data to keep that.",
            counted(recipe.ranges.size(), "range", "ranges")));
    if (!request.encodings &&
        std::ranges::any_of(recipe.overrides, [](const auto& entry) { return entry.second.hasNumbers(); }))
        file.warnings.push_back(phrase("A file of precisions only lacks the ranges and scales of the recipe's "
                                       "overrides. Export with data to keep those."));
    if (!request.encodings && recipe.calibration != Recipe().calibration)
        file.warnings.push_back(
            phrase("The other tool calibrates a file of precisions only, so {} calibration has no effect.",
                   nameIn(calibrationMethodNames, recipe.calibration)));
    return file;
}

} // namespace

const std::vector<OverrideFormat>& overrideFormats()
{
    static const std::vector<OverrideFormat> formats = {
        {"qnn", phrase("Qualcomm SNPE, QNN and QAIRT"), prepareQnnOverrides},
    };
    return formats;
}

OverrideFile prepareOverrides(const std::string& format, const OverrideRequest& request)
{
    request.plan.requireUsable();
    if (request.plan.mode != Mode::Static)
        throw Error("Override files describe static quantization, not {} mode", nameIn(modeNames, request.plan.mode));
    std::vector<std::string> names;
    for (const OverrideFormat& known : overrideFormats()) {
        if (known.name == format)
            return withGeneralWarnings(known.prepare(request), request);
        names.push_back(known.name);
    }
    throw Error("There is no format named '{}'. Use {}", format, joined(names));
}

void writeOverrides(const Model& model, const OverrideFile& file)
{
    checkDestination(file.path, model.files());
    StagedFile overrides(file.path, file.text);
    if (!file.floatModelPath.empty()) {
        const Graph graph = storeConstantsOnce(model.tidied(), CopyNames::Kept);
        StagedModel floatModel(graph, file.floatModelPath, false, model.files());
        if (model.missingOperators().empty())
            const Session loads(floatModel.stagedPath(), graph.namesOf(graph.main().outputs));
        floatModel.commit();
    }
    overrides.commit();
}

} // namespace quantscope
