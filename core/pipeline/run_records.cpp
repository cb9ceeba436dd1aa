#include "core/pipeline/run_records.h"

#include "core/base/digest.h"
#include "core/findings/next_step.h"
#include "core/pipeline/judging.h"
#include "core/runs/run_details.h"
#include "core/runtime/providers.h"

namespace quantscope {
namespace {

/// A job that needs these samples says itself what is wrong with them, and the others must not fail.
std::string digestIfReadable(const std::function<std::string()>& digest)
{
    try {
        return digest();
    } catch (const Error&) {
        return {};
    }
}

std::string fingerprintOfFile(const Path& file)
{
    std::error_code error;
    return is_regular_file(file, error) ? digestIfReadable([&] { return fingerprintOf({file}); }) : std::string();
}

} // namespace

Run runToMeasure(const Pipeline& pipeline, const Recipe& recipe, const Path& comparedFile, const Target& target)
{
    DataChoice data = pipeline.data();
    // It follows from where the model is.
    data.calibration.modelFolder.clear();
    return {.recipe = comparedFile.empty() ? recipe : recipe.forJudging(),
            .comparedFile = comparedFile,
            .data = std::move(data),
            .modelFingerprint = pipeline.model()->fingerprint(),
            .provider = currentProvider(),
            .engine = digestOfAll(engineDigest(), runtimeVersion(), target.digest)};
}

SampleIdentity identifySamples(const Pipeline& pipeline, const std::optional<SampleIdentity>& known,
                               const Progress& progress)
{
    const auto ofCalibration = [&] { return pipeline.calibrationSamples({progress.stop}).digest(progress); };
    const auto ofEvaluation = [&] {
        return pipeline.evaluationSamples({progress.stop}).digest(progress) +
               fingerprintOfFile(pipeline.data().labelsPath);
    };
    return {known ? known->calibration : digestIfReadable(ofCalibration), digestIfReadable(ofEvaluation)};
}

Run runOfResult(const Pipeline& pipeline, const Result& result, const Path& comparedFile, SampleIdentity samples)
{
    Run run = runToMeasure(pipeline, result.recipe, comparedFile, result.target);
    run.analysis = result.analysis;
    run.samples = std::move(samples);
    run.date = std::chrono::system_clock::now();
    run.comparedFingerprint = fingerprintOfFile(comparedFile);
    run.bytes = memoryOf(*result.analysis);
    return run;
}

std::optional<Run> judgedBy(const std::vector<FigureGoal>& goals, Run run)
{
    const auto analysis = std::make_shared<Analysis>(*run.analysis);
    Verdict& verdict = analysis->verdict;
    assessFigures(run.data, goals, run.verdict().assessment.script, verdict);
    if (std::ranges::any_of(verdict.assessment.goals, [](const GoalOutcome& outcome) { return !outcome.figure; }))
        return std::nullopt;
    // A fix is a whole recipe, and must not bring the earlier goals back.
    for (Finding& finding : verdict.findings) {
        if (finding.fix && finding.fix->recipe)
            finding.fix->recipe->goals = goals;
    }
    verdict.nextStep = nextStepFor(verdict, run.isOfFile());
    run.recipe.goals = goals;
    run.analysis = analysis;
    return run;
}

} // namespace quantscope
