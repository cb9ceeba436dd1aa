#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "app/cli/terminal_progress.h"
#include "pictures/decoder.h"

#include "app/cli/calibrate_command.h"
#include "app/cli/check_command.h"
#include "app/cli/destinations.h"
#include "core/analysis/comparison.h"
#include "core/base/text.h"
#include "core/export/model_export.h"
#include "core/workflow/handover.h"
#include "core/workflow/reporting.h"
#include <algorithm>

namespace quantscope {
namespace {

constexpr int exitInterrupted = 130;

/// What a command prints, and why it fails nevertheless, if it does.
struct Answer {
    std::string text{};
    std::string failure{};
};

std::string failureAtGate(const Report& report)
{
    const std::optional<double> floor = report.options.failBelow;
    if (!floor || !report.verdict)
        return {};
    const Verdict& verdict = *report.verdict;
    if (std::ranges::all_of(verdict.outputs, [&](const OutputFigures& output) {
            return verdict.snrOf(output).state == Snr::State::NotFloat ||
                   verdict.snrOf(output).state == Snr::State::NotComputed;
        }))
        return phrase("--fail-below cannot be checked, because no output has an SNR");
    const OutputFigures& worst = verdict.worstOutput();
    return verdict.snrOf(worst).rank() >= *floor
               ? ""
               : phrase("The output '{}' does not reach {:g} dB: {}", worst.name, *floor, verdict.snrOf(worst).text());
}

void writeReportIfAsked(const Report& report, const Workbench& workbench, const Progress& progress)
{
    const Options& options = report.options;
    if (!options.reportFile.empty())
        writeReport({report.model, report.recipe, workbench.data(), report.hasPlan() ? &report.plan : nullptr,
                     *report.analysis, report.sensitivity, options.compared},
                    report.plan.target, &workbench, options.reportFile, progress);
}

Answer answer(const Report& report)
{
    const Options& options = report.options;
    return {options.asJson ? formatAsJson(report) : formatAsText(report),
            report.tuning && !report.tuning->choice().meetsGoal
                ? phrase("The goal of {} cannot be met", report.tuning->goal.text())
                : failureAtGate(report)};
}

void measureSensitivity(Report& report, Workbench& workbench, const Progress& progress)
{
    std::map<std::pair<NodeId, std::string>, Sensitivity> latest;
    report.standIns = workbench.measureSensitivity(
        report.recipe, report.plan, [&](const Sensitivity& result) { latest[{result.node, result.module}] = result; },
        progress);
    for (const auto& [subject, result] : latest)
        report.sensitivity.push_back(result);
    std::ranges::stable_sort(report.sensitivity, {}, [](const Sensitivity& result) { return result.output.rank(); });
}

Answer runExport(Report report, const Handover& handover, const Progress& progress)
{
    const Options& options = report.options;
    const OverrideFile file = handover.prepare(options.exporting, progress);
    if (!options.isDryRun) {
        // What the format cannot express is known before anything is written.
        for (const std::string& warning : file.warnings)
            progress.report(phrase("Warning: {}", warning));
        handover.write(file, options.exporting, progress);
    }
    report.overrides = &file;
    return answer(report);
}

Answer runOn(Report report, Workbench* workbench, const Progress& progress)
{
    const Options& options = report.options;

    if (!options.output.empty()) {
        const Verdict verdict =
            workbench ? workbench->exportModel(report.recipe, report.plan, options.output, progress)
                      : exportWithoutData(report.model, report.recipe, report.plan, options.output, progress);
        report.verdict = &verdict;
        return answer(report);
    }
    if (options.command == Command::Analyze) {
        const Analysis analysis = workbench->analyze(report.recipe, report.plan, progress);
        if (options.withSensitivity)
            measureSensitivity(report, *workbench, progress);
        report.analysis = &analysis;
        report.verdict = &analysis.verdict;
        writeReportIfAsked(report, *workbench, progress);
        return answer(report);
    }
    return answer(report);
}

/// For the commands that look at a model which is quantized already. Violations make `validate` fail.
Answer runOnQuantized(const Options& options, const Project& project, const Progress& progress)
{
    const Recipe& recipe = project.recipe;
    Plan plan{.target = loadTarget(recipe.target)};
    if (recipe != Recipe{.target = recipe.target} || !options.saveRecipeTo.empty() || !options.overridesFile.empty())
        plan.warnings.push_back(
            phrase("The model is quantized already, so of the recipe options only the target has an effect."));
    const auto model = std::make_shared<const Model>(Model::load(options.model, progress));
    std::optional<Workbench> workbench;
    if (project.data)
        workbench.emplace(model, *project.data, decodePicture);
    Report report{options, *model, recipe, project.data, plan};
    if (options.command == Command::Compare && workbench) {
        const Analysis analysis = workbench->compare(options.compared, plan.target, progress);
        report.analysis = &analysis;
        report.verdict = &analysis.verdict;
        writeReportIfAsked(report, *workbench, progress);
        return answer(report);
    }
    std::optional<SampleSet> samples;
    if (workbench)
        samples = workbench->evaluationSamples(progress, false);
    const Verdict verdict = validateModel(*model, plan.target, samples ? &*samples : nullptr, progress);
    report.verdict = &verdict;
    Answer given = answer(report);
    if (!verdict.violations.empty())
        given.failure = phrase("{} breaks the rules of {} in {}", toUtf8(options.model), plan.target.name,
                               counted(verdict.violations.size(), "place", "places"));
    return given;
}

void saveRecipeIfAsked(const Options& options, const Recipe& recipe)
{
    if (!options.saveRecipeTo.empty() && !options.isDryRun)
        saveRecipe(recipe, options.saveRecipeTo);
}

/// Puts the tuned recipe and its plan in place of the given ones.
Tuning runTuning(const Options& options, const Model& model, Workbench& workbench, Recipe& recipe, Plan& plan,
                 const Progress& progress)
{
    Tuning tuning = workbench.tune(recipe, plan, options.goal, {}, progress);
    recipe = tuning.choice().recipe;
    plan = workbench.refined(recipe, makePlan(model, recipe, plan.target), progress);
    saveRecipeIfAsked(options, recipe);
    return tuning;
}

void checkSamplesAreNamed(const Options& options, const Project& project, const Plan& plan)
{
    if (project.data)
        return;
    if (options.statisticsFiles.empty() && options.command == Command::Quantize && plan.needsCalibration())
        throw Error("Static quantization needs samples, and {} names no samples. Give --data PATH",
                    options.recipeFile.empty() ? phrase("the command") : toUtf8(options.recipeFile));
    if (options.failBelow)
        throw Error("--fail-below needs samples to measure on. Give --eval PATH or --data PATH");
}

Answer runOnFloat(const Options& options, Project project, const Progress& progress)
{
    const Target target = loadTarget(project.recipe.target);
    const auto model = std::make_shared<const Model>(Model::load(options.model, progress));
    std::vector<std::string> notes = options.warnings;
    const Recipe& recipe = project.recipe = options.recipeFor(*model, {}, notes);
    Plan plan = makePlan(*model, recipe, target);
    const bool canCalibrate = project.data || !options.statisticsFiles.empty();
    if (!canCalibrate)
        plan = withoutCalibration(*model, recipe, std::move(plan));
    // A model that cannot be quantized can still be described or hand over its encodings, unless more is asked.
    const bool needsNoPlan =
        options.command == Command::Inspect || (options.command == Command::Export && model->isQuantized());
    if (!needsNoPlan || plan.errors != std::vector{model->obstacle()} || !recipe.rules.empty())
        concerning(toUtf8(options.model), [&] { plan.requireUsable(); });
    checkSamplesAreNamed(options, project, plan);
    checkDestinations(options, project, *model);
    if (options.command != Command::Tune)
        saveRecipeIfAsked(options, recipe);

    std::shared_ptr<Workbench> workbench;
    if (canCalibrate && options.command != Command::Inspect)
        workbench = std::make_shared<Workbench>(model, project.data.value_or(DataChoice()), decodePicture,
                                                options.earlierWork());
    if (workbench && !needsNoPlan) {
        // What can fail at once does so before the calibration.
        if (options.command == Command::Quantize || options.command == Command::Tune)
            requireSomethingToQuantize(*model, plan);
        if (project.data)
            workbench->evaluationSamples(progress);
        plan = workbench->refined(recipe, plan, progress);
    }
    const Tuning tuning = options.command == Command::Tune
                              ? runTuning(options, *model, *workbench, project.recipe, plan, progress)
                              : Tuning();
    plan.warnings.insert(plan.warnings.end(), notes.begin(), notes.end());
    if (!project.fingerprint.empty() && project.fingerprint != model->fingerprint())
        plan.warnings.push_back(
            phrase("{} was saved for another model, or the model has changed since.", toUtf8(options.recipeFile)));
    const Report report{.options = options,
                        .model = *model,
                        .recipe = recipe,
                        .data = project.data,
                        .plan = plan,
                        .tuning = tuning.points.empty() ? nullptr : &tuning};
    if (options.command == Command::Export)
        return runExport(report, {model, recipe, std::make_shared<const Plan>(plan), workbench}, progress);
    return runOn(report, workbench.get(), progress);
}

std::pair<Answer, int> run(const Options& options)
{
    TerminalProgress terminal(options.isQuiet || options.command == Command::Inspect ||
                              options.command == Command::Check);
    const Progress progress = terminal.progress();
    if (options.command == Command::Check) {
        const auto [text, isClean] = runCheck(options, progress);
        return {{text}, isClean ? 0 : exitFailure};
    }
    options.setUpRuntime();
    const Project project = options.appliedTo({});
    if (options.command == Command::Calibrate)
        return {{runCalibrate(options, project, progress)}, 0};
    if (!project.data && (options.command == Command::Compare || options.command == Command::Analyze ||
                          options.command == Command::Tune))
        throw Error("{} names no samples. Give --data PATH", toUtf8(options.recipeFile));
    if (!options.reportFile.empty())
        checkDestination(options.reportFile, {options.model, options.compared, options.recipeFile,
                                              options.overridesFile, project.data.value_or(DataChoice()).labelsPath});
    const bool isQuantized = options.command == Command::Compare || options.command == Command::Validate;
    const Answer given =
        isQuantized ? runOnQuantized(options, project, progress) : runOnFloat(options, project, progress);
    return {given, given.failure.empty() ? 0 : exitFailure};
}

int fail(const Options& options, const std::string& message, int exitCode)
{
    printError(message);
    if (options.asJson)
        fmt::print("{}", formatFailureAsJson(message));
    return exitCode;
}

} // namespace

int runCommand(const Options& options)
{
    try {
        const auto [given, exitCode] = run(options);
        fmt::print("{}", options.asJson ? given.text : printable(given.text));
        if (std::fflush(stdout) != 0) {
            printError(phrase("The answer cannot be written to the standard output"));
            return exitFailure;
        }
        if (!given.failure.empty())
            printError(given.failure);
        return exitCode;
    } catch (const Cancelled&) {
        return fail(options, phrase("Interrupted. Nothing was written"), exitInterrupted);
    } catch (const std::bad_alloc&) {
        return fail(options, phrase("{}: out of memory", toUtf8(options.model)), exitFailure);
    } catch (const std::exception& error) {
        return fail(options, error.what(), exitFailure);
    }
}

} // namespace quantscope
