#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "app/cli/terminal_progress.h"

#include "app/cli/calibrate_command.h"
#include "app/cli/check_command.h"
#include "app/cli/pipeline_setup.h"
#include "core/base/text.h"
#include "core/formats/import.h"
#include <algorithm>
#include <cerrno>

namespace quantscope {
namespace {

constexpr int exitInterrupted = 130;

std::string failureAtGate(const Report& report)
{
    const std::optional<double> floor = report.options.failBelow;
    if (!floor || !report.verdict())
        return {};
    const Verdict& verdict = *report.verdict();
    if (std::ranges::all_of(verdict.outputs, [&](const OutputFigures& output) {
            return !isJudged(output.meaning.task.role) || verdict.snrOf(output).state == Snr::State::NotFloat ||
                   verdict.snrOf(output).state == Snr::State::NotComputed;
        }))
        return phrase("--fail-below cannot be checked, because no output has an SNR");
    const OutputFigures& worst = verdict.worstOutput();
    return verdict.snrOf(worst).rank() >= *floor
               ? ""
               : phrase("The output '{}' does not reach {:g} dB: {}", worst.name, *floor, verdict.snrOf(worst).text());
}

Answer answer(const Report& report)
{
    const std::optional<Diagnostic>& failure = report.result.failure;
    return {report.options.asJson ? formatAsJson(report) : formatAsText(report),
            failure ? failure->message.text() : failureAtGate(report)};
}

/// What a command does on request, once its own job is done.
std::vector<Job> furtherJobs(const Options& options, const Recipe& recipe)
{
    std::vector<Job> further;
    if (options.command == Command::Tune && !options.output.empty())
        further.emplace_back(jobs::Quantize{recipe, options.output});
    if (options.withSensitivity)
        further.emplace_back(jobs::RankSensitivity{recipe, options.compared});
    if (!options.reportFile.empty())
        further.emplace_back(jobs::Report{recipe, options.compared, options.reportFile});
    return further;
}

Job jobFor(const Options& options, const Recipe& recipe)
{
    switch (options.command) {
    case Command::Quantize:
        return jobs::Quantize{recipe, options.output};
    case Command::Analyze:
        return jobs::Analyze{recipe};
    case Command::Compare:
        return jobs::Compare::of(options.compared, recipe);
    case Command::Validate:
        return jobs::Validate::of(recipe);
    case Command::Tune:
        return jobs::Tune{recipe, options.goal};
    case Command::Export:
        return jobs::Export{recipe, options.exporting, options.isDryRun, options.measuresExport};
    default:
        return jobs::Inspect{recipe};
    }
}

bool looksAtQuantizedModel(const Options& options)
{
    return options.command == Command::Compare || options.command == Command::Validate;
}

/// The recipe with any --overrides imported, and what there is to say about the options.
Recipe finalRecipe(const Options& options, const Project& project, const Model& model, std::vector<std::string>& notes)
{
    notes = options.warnings;
    if (looksAtQuantizedModel(options)) {
        const Recipe& recipe = project.recipe;
        if (recipe != recipe.forJudging() || !options.saveRecipeTo.empty() || !options.overridesFile.empty())
            notes.push_back(
                phrase("The model is quantized already, so of the recipe options only the target has an effect."));
        return recipe;
    }
    Recipe recipe = options.recipeFor(model, {}, notes);
    if (std::error_code error;
        extensionOf(options.saveRecipeTo) == ".quantscope" && !exists(options.saveRecipeTo, error))
        notes.push_back(
            phrase("{} will hold a recipe, though its name is that of a project. Only the window starts a project.",
                   toUtf8(options.saveRecipeTo)));
    if (!project.fingerprint.empty() && project.fingerprint != model.fingerprint())
        notes.push_back(
            phrase("{} was saved for another model, or the model has changed since.", toUtf8(options.recipeFile)));
    return recipe;
}

/// Says which option is missing, where the pipeline would only say that samples are.
void checkJobAndSamples(const Options& options, const Pipeline& pipeline, const Job& job, const Recipe& recipe)
{
    try {
        pipeline.check(job);
    } catch (const Error& error) {
        if (error.code() != codes::needsSamples || !pipeline.plan(recipe)->needsCalibration())
            throw;
        if (!options.overridesFile.empty())
            throw Error("Static quantization needs samples to calibrate on, because {} gives too few of the ranges. "
                        "Give --data PATH",
                        toUtf8(options.overridesFile));
        throw Error("Static quantization needs samples, and {} names no samples. Give --data PATH",
                    options.recipeFile.empty() ? phrase("the command") : toUtf8(options.recipeFile));
    }
    if (options.failBelow && !pipeline.data().namesSamples())
        throw Error("--fail-below needs samples to measure on. Give --eval PATH or --data PATH");
}

void saveRecipeIfAsked(const Options& options, const Recipe& recipe)
{
    if (!options.saveRecipeTo.empty() && !options.isDryRun && !looksAtQuantizedModel(options))
        saveRecipe(recipe, options.saveRecipeTo);
}

Answer runOnModel(const Options& options, const Project& project, const Progress& progress)
{
    const bool measures =
        options.command == Command::Compare || options.command == Command::Analyze || options.command == Command::Tune;
    if (measures && !project.data)
        throw Error("{} names no samples. Give --data PATH", toUtf8(options.recipeFile));
    // A wrong name should not wait for a large model to load.
    loadTarget(project.recipe.target, project.recipe.chip);

    const auto model = std::make_shared<const Model>(Model::load(options.model, progress));
    Pipeline pipeline(model, pipelineInputs(options, project.data.value_or(DataChoice())));
    pipeline.allowCommand(options.typedRecipe().metricCommand);
    pipeline.allowRuntime(options.typedRecipe().runtime);
    std::vector<std::string> notes;
    Recipe recipe = finalRecipe(options, project, *model, notes);
    if (!options.overridesFile.empty() && !looksAtQuantizedModel(options) &&
        pipeline.lacksSamples(jobFor(options, recipe))) {
        if (const auto note = markLayersWithoutRange(*model, checkOverrides(*model, options.overridesFile), recipe))
            notes.push_back(*note);
    }
    const Job job = jobFor(options, recipe);
    checkJobAndSamples(options, pipeline, job, recipe);
    std::vector<Job> all = furtherJobs(options, recipe);
    all.push_back(job);
    pipeline.checkFiles(all, {.writes = options.files().writes});

    // What a format cannot express is shown before anything is written. A program finds it in the result instead.
    const auto showWarnings = [&](const OverrideFile& file) {
        if (options.hasJsonProgress)
            return;
        for (const std::string& warning : file.warnings)
            progress.report(phrase("Warning: {}", warning));
    };
    const Listener listener{.progress = progress, .beforeWriting = showWarnings};
    if (options.command != Command::Tune)
        saveRecipeIfAsked(options, recipe);
    const Result result = pipeline.run(job, listener);
    Report report{options, *result.model, project.data};
    report.notes = std::move(notes);
    report.add(result);
    const Recipe chosen = options.command == Command::Tune ? report.recipe() : recipe;
    if (options.command == Command::Tune)
        saveRecipeIfAsked(options, chosen);
    for (const Job& further : furtherJobs(options, chosen))
        report.add(pipeline.run(further, listener));
    return answer(report);
}

Answer run(const Options& options)
{
    TerminalProgress terminal(options);
    const Progress progress = terminal.progress();
    if (options.command == Command::Check)
        return runCheck(options, progress);
    options.setUpRuntime();
    const Project project = options.appliedTo({});
    if (options.command == Command::Calibrate)
        return {runCalibrate(options, project, progress)};
    return runOnModel(options, project, progress);
}

/// A reader that has closed its pipe has had enough, which is no failure.
bool printAnswer(const std::string& text)
{
    const bool isWritten = std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0;
    return isWritten || errno == EPIPE;
}

int fail(const Options& options, const std::string& message, int exitCode)
{
    printError(message);
    if (options.asJson)
        printAnswer(formatFailureAsJson(message));
    return exitCode;
}

} // namespace

int runCommand(const Options& options)
{
    try {
        const Answer given = run(options);
        if (!printAnswer(options.asJson ? given.text : printable(given.text))) {
            printError(phrase("The answer cannot be written to the standard output"));
            return exitFailure;
        }
        if (given.failure.empty())
            return 0;
        printError(given.failure);
        return exitFailure;
    } catch (const Cancelled&) {
        return fail(options, phrase("Interrupted. Nothing was written"), exitInterrupted);
    } catch (const std::bad_alloc&) {
        return fail(options, phrase("{}: out of memory", toUtf8(options.model)), exitFailure);
    } catch (const std::exception& error) {
        return fail(options, error.what(), exitFailure);
    }
}

} // namespace quantscope
