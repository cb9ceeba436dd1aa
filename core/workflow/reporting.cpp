#include "core/workflow/reporting.h"

#include "core/base/language.h"
#include "core/workflow/workbench.h"

namespace quantscope {
namespace {

std::string reportInEnglish(const ReportContents& contents, const Target& target, const Workbench* workbench,
                            const Progress& progress)
{
    const bool isWordedOtherwise = isTranslating() && workbench;
    const std::string stage = phrase("Measuring for the report");
    const InEnglish forFile;
    if (!isWordedOtherwise)
        return htmlReport(contents);

    const Progress oneStage{progress.stop, [&](const std::string&, std::size_t done, std::size_t total) {
                                progress.report(stage, done, total);
                            }};
    const std::shared_ptr<Workbench> fresh = workbench->afresh();
    const auto& [model, recipe, data, plan, analysis, sensitivity, compared] = contents;
    if (!plan)
        return htmlReport(
            {model, recipe, data, nullptr, fresh->compare(compared, target, oneStage), sensitivity, compared});
    const Plan refined = fresh->refined(recipe, makePlan(model, recipe, target), oneStage);
    return htmlReport({model, recipe, data, &refined, fresh->analyze(recipe, refined, oneStage), sensitivity});
}

} // namespace

void writeReport(const ReportContents& contents, const Target& target, const Workbench* workbench, const Path& path,
                 const Progress& progress)
{
    checkDestination(path, contents.model.files());
    writeFileAtomically(path, reportInEnglish(contents, target, workbench, progress));
}

} // namespace quantscope
