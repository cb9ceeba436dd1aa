#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "app/cli/terminal_progress.h"
#include "pictures/decoder.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr int exitInterrupted = 130;

std::string format(const Report& report)
{
    return report.options.asJson ? formatAsJson(report) : formatAsText(report);
}

std::string runExport(Report report, Workbench* workbench, const Progress& progress)
{
    const Options& options = report.options;
    checkDestination(options.output, report.model.files());
    const OverrideFile file =
        workbench ? workbench->prepareOverrides(options.format, report.recipe, report.plan, options.output, progress)
                  : prepareOverrides(
                        options.format,
                        {.model = report.model, .recipe = report.recipe, .plan = report.plan, .path = options.output});
    writeOverrides(report.model, file);
    report.overrides = &file;
    return format(report);
}

std::string runOn(Report report, Workbench* workbench, const Progress& progress)
{
    const Options& options = report.options;
    if (options.command == Command::Export)
        return runExport(report, workbench, progress);
    if (options.command == Command::Quantize) {
        const Verdict verdict = workbench->exportModel(report.recipe, report.plan, options.output, progress);
        report.verdict = &verdict;
        return format(report);
    }
    if (options.command == Command::Analyze) {
        const Analysis analysis = workbench->analyze(report.recipe, report.plan, progress);
        if (options.withSensitivity)
            workbench->measureSensitivity(
                report.recipe, report.plan, [&](const Sensitivity& result) { report.sensitivity.push_back(result); },
                progress);
        std::ranges::stable_sort(report.sensitivity, {},
                                 [](const Sensitivity& result) { return result.output.rank(); });
        report.analysis = &analysis;
        report.verdict = &analysis.verdict;
        return format(report);
    }
    return format(report);
}

std::string run(const Options& options)
{
    TerminalProgress terminal(options.isQuiet || options.command == Command::Inspect);
    const Progress progress = terminal.progress();
    const Project project = options.appliedTo({});
    const Recipe& recipe = project.recipe;
    if (!project.data && (options.command == Command::Quantize || options.command == Command::Analyze))
        throw Error("{} names no samples. Give --data PATH", toUtf8(options.recipeFile));
    const Target target = loadTarget(recipe.target);
    const auto model = std::make_shared<const Model>(Model::load(options.model, progress));
    Plan plan = makePlan(*model, recipe, target);
    plan.warnings.insert(plan.warnings.end(), options.warnings.begin(), options.warnings.end());
    if (!project.fingerprint.empty() && project.fingerprint != model->fingerprint())
        plan.warnings.push_back(
            phrase("{} was saved for another model, or the model has changed since.", toUtf8(options.recipeFile)));
    // A model that cannot be quantized can still be described, unless the user asked for something more.
    if (options.command != Command::Inspect || plan.errors != std::vector{model->obstacle()} || !recipe.rules.empty())
        concerning(toUtf8(options.model), [&] { plan.requireUsable(); });
    if (!options.output.empty())
        checkDestination(options.output, {options.recipeFile});
    if (!options.saveRecipeTo.empty()) {
        checkDestination(options.saveRecipeTo, model->files());
        if (!options.output.empty() &&
            weakly_canonical(absolute(options.output)) == weakly_canonical(absolute(options.saveRecipeTo)))
            throw Error("The recipe and the output cannot both go to {}", toUtf8(options.output));
        if (!project.fingerprint.empty())
            checkDestination(options.saveRecipeTo, {options.recipeFile});
        saveRecipe(recipe, options.saveRecipeTo);
    }
    std::optional<Workbench> workbench;
    if (project.data)
        workbench.emplace(model, *project.data, decodePicture);
    return runOn({options, *model, recipe, project.data, plan}, workbench ? &*workbench : nullptr, progress);
}

int fail(const Options& options, const std::string& message, int exitCode)
{
    fmt::print(stderr, "error: {}\n", message);
    if (options.asJson)
        fmt::print("{}", formatFailureAsJson(message));
    return exitCode;
}

} // namespace

int runCommand(const Options& options)
{
    try {
        fmt::print("{}", run(options));
        return 0;
    } catch (const Cancelled&) {
        return fail(options, phrase("Interrupted. Nothing was written"), exitInterrupted);
    } catch (const std::bad_alloc&) {
        return fail(options, phrase("{}: out of memory", toUtf8(options.model)), exitFailure);
    } catch (const std::exception& error) {
        return fail(options, error.what(), exitFailure);
    }
}

} // namespace quantscope
