#include "app/cli/report.h"

#include "core/base/contains.h"
#include "core/findings/next_step.h"

namespace quantscope {

void Report::add(const Result& further)
{
    result.recipe = further.recipe;
    result.target = further.target;
    result.plan = further.plan;
    if (further.analysis)
        result.analysis = further.analysis;
    if (further.sensitivity)
        result.sensitivity = further.sensitivity;
    if (further.tuning)
        result.tuning = further.tuning;
    // Whoever has just tuned for a goal in vain is not helped by the advice to tune.
    if (result.tuning && !result.tuning->choice().meetsGoal && further.analysis &&
        further.analysis->verdict.nextStep.goal) {
        Analysis tuned = *further.analysis;
        tuned.verdict.nextStep = {adviceOnMissedGoal(tuned.verdict.assessment)};
        result.analysis = std::make_shared<const Analysis>(std::move(tuned));
    }
    if (further.overrides)
        result.overrides = further.overrides;
    if (further.failure && !result.failure)
        result.failure = further.failure;
    for (const Diagnostic& warning : further.warnings) {
        if (!contains(result.warnings, warning))
            result.warnings.push_back(warning);
    }
    // Tuning warns of its methods, and writing the tuned model has the same to say as findings.
    if (further.analysis) {
        for (const Finding& finding : further.analysis->verdict.findings)
            std::erase(result.warnings, finding.diagnostic);
    }
}

const Analysis* Report::analysis() const
{
    const bool measuresTensors = options.command == Command::Analyze || options.command == Command::Compare;
    return measuresTensors ? result.analysis.get() : nullptr;
}

const Assessment* Report::assessment() const
{
    if (verdict())
        return &verdict()->assessment;
    if (result.tuning)
        return &result.tuning->choice().assessment;
    return result.overrides && result.overrides->figures ? &result.overrides->figures->asRead : nullptr;
}

std::vector<std::string> Report::warnings() const
{
    std::vector<std::string> all;
    if (result.plan)
        all = result.plan->warnings;
    for (const Diagnostic& warning : result.warnings)
        all.push_back(warning.message.text());
    all.insert(all.end(), notes.begin(), notes.end());
    return all;
}

} // namespace quantscope
