#include "core/pipeline/job_checks.h"

#include "core/backend/installation.h"
#include "core/pipeline/job_files.h"
#include "core/pipeline/model_file.h"

namespace quantscope {
namespace {

/// What a job takes.
struct Requirements {
    enum class Samples { None, IfRecipeCalibrates, ToCalibrate, ToMeasure };

    /// Null if the job carries none out.
    const Recipe* recipe = nullptr;
    Samples samples = Samples::None;

    /// A model that cannot be quantized is no obstacle, as long as nothing is marked in it.
    bool takesAnyModel = false;
    bool needsSomethingToQuantize = false;
};

struct RequirementsOf {
    using enum Requirements::Samples;

    const Model& model;

    Requirements operator()(const jobs::Inspect& job) const { return {.recipe = &job.recipe, .takesAnyModel = true}; }
    Requirements operator()(const jobs::Calibrate& /*job*/) const { return {.samples = ToCalibrate}; }
    Requirements operator()(const jobs::Prepare& job) const { return {&job.recipe, IfRecipeCalibrates}; }
    Requirements operator()(const jobs::Preview& job) const { return {model.isQuantized() ? nullptr : &job.recipe}; }
    Requirements operator()(const jobs::Quantize& job) const
    {
        return {.recipe = &job.recipe, .samples = IfRecipeCalibrates, .needsSomethingToQuantize = true};
    }
    Requirements operator()(const jobs::Analyze& job) const { return {&job.recipe, ToMeasure}; }
    Requirements operator()(const jobs::Compare& /*job*/) const { return {.samples = ToMeasure}; }
    Requirements operator()(const jobs::RankSensitivity& job) const
    {
        return {job.quantized.empty() ? &job.recipe : nullptr, ToMeasure};
    }
    Requirements operator()(const jobs::Report& job) const
    {
        return {job.quantized.empty() ? &job.recipe : nullptr, ToMeasure};
    }
    Requirements operator()(const jobs::Validate& /*job*/) const { return {}; }
    Requirements operator()(const jobs::Tune& job) const
    {
        return {.recipe = &job.recipe, .samples = ToMeasure, .needsSomethingToQuantize = true};
    }
    Requirements operator()(const jobs::Export& job) const
    {
        return {.recipe = &job.recipe,

                .takesAnyModel = model.isQuantized()};
    }
    Requirements operator()(const jobs::Check& /*job*/) const { return {}; }
};

void requireUsablePlan(const Model& model, const Draft& draft, bool takesAnyModel)
{
    const bool hasOnlyObstacle = draft.plan->errors.size() == 1 && draft.plan->has(codes::unquantizableModel);
    if (!takesAnyModel || !hasOnlyObstacle || !draft.recipe.rules.empty())
        concerning(toUtf8(model.path()), [&] { draft.plan->requireUsable(); });
}

/// A wrong path should not wait for calibration to end.
void requireUsableRuntime(const Stages& stages, const Job& job)
{
    const auto require = [&](const Recipe& recipe) {
        if (const Path runtime = stages.runtimeFor(recipe); !runtime.empty())
            findRuntime(runtime).plugInFor(loadTarget(recipe.target, recipe.chip));
    };
    std::visit(
        [&]<class AnyJob>(const AnyJob& one) {
            if constexpr (std::is_same_v<AnyJob, jobs::Compare> || std::is_same_v<AnyJob, jobs::Validate>)
                require(one.recipe());
            else if constexpr (std::is_same_v<AnyJob, jobs::Quantize> || std::is_same_v<AnyJob, jobs::Analyze> ||
                               std::is_same_v<AnyJob, jobs::Tune> || std::is_same_v<AnyJob, jobs::Export>)
                require(one.recipe);
        },
        job);
}

} // namespace

bool lacksSamples(Stages& stages, const Job& job)
{
    const Requirements needed = std::visit(RequirementsOf{*stages.model()}, job);
    switch (needed.samples) {
    case Requirements::Samples::None:
        return false;
    case Requirements::Samples::IfRecipeCalibrates:
        return !stages.canCalibrate() && stages.draft(*needed.recipe).calibrates();
    case Requirements::Samples::ToCalibrate:
        return !stages.canCalibrate();
    case Requirements::Samples::ToMeasure:
        break;
    }
    return !stages.inputs().data.namesSamples();
}

void checkJob(Stages& stages, const Job& job)
{
    const Model& model = *stages.model();
    const Requirements needed = std::visit(RequirementsOf{model}, job);
    if (!model.adaptationFailure().empty())
        throw Error(codes::invalidShapeOrOpset, Message("{}: {}", toUtf8(model.path()), model.adaptationFailure()));
    Draft draft;
    if (needed.recipe) {
        draft = stages.draft(*needed.recipe);
        requireUsablePlan(model, draft, needed.takesAnyModel);
        requireKnownOutputs(model.source(), needed.recipe->tasks);
    } else if (std::holds_alternative<jobs::Calibrate>(job) && !model.obstacle().empty()) {
        throw Error("{}: {}", toUtf8(model.path()), model.obstacleMessage());
    }

    if (lacksSamples(stages, job)) {
        if (needed.samples == Requirements::Samples::IfRecipeCalibrates)
            throw needsCalibrationSamples(draft, false);
        throw Error(codes::needsSamples, Message("This needs samples, and there are none"));
    }
    requireUsableRuntime(stages, job);
    const FileUse files = filesOf(model, job);
    for (const Destination& file : files.writes) {
        if (file.path.empty())
            throw Error("The job has no path to write its result to");
        if (std::holds_alternative<jobs::Quantize>(job) && extensionOf(file.path) == ".ort")
            throw Error(
                "Cannot write {}: the result is an ONNX file, and ONNX Runtime would take this name for its own "
                "format. End the name in .onnx, and convert the file with ONNX Runtime's convert_onnx_models_to_ort",
                toUtf8(file.path));
    }
    checkWithInputs(stages, files);
    if (needed.needsSomethingToQuantize)
        requireSomethingToQuantize(model, *draft.plan);
}

} // namespace quantscope
