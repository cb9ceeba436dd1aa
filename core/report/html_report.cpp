#include "core/report/html_report.h"

#include "core/base/language.h"
#include "core/plan/explain.h"
#include "core/report/markup.h"
#include "core/report/sections.h"
#include "core/report/style_sheet.h"
#include "core/runs/difference.h"
#include "core/runs/setting_words.h"

#include <nlohmann/json.hpp>

namespace quantscope {
namespace {

std::string headlineOfFinding(const Finding& finding)
{
    std::string text = finding.text(Audience::Window);
    if (!finding.isProtected)
        return text;
    // Nothing has been done about weights in float. The recipe asks for them.
    return finding.is(codes::floatWeights) ? phrase("As the recipe intends: {}", text)
                                           : phrase("Taken care of: {}", text);
}

std::string findingsSection(const Verdict& verdict)
{
    std::string markup = element("h2", phrase("Findings"));
    if (verdict.findings.empty())
        markup += element("p", phrase("There are none."));
    for (const Finding& finding : verdict.findings) {
        std::string lines = element("p", headlineOfFinding(finding)) +
                            element("p", finding.evidenceText(Audience::Window), "faint") +
                            element("p", abridged(finding.nodes, 8), "faint");
        if (finding.fix)
            lines += element("p", phrase("Fix: {}", finding.fix->text()));
        markup += enclosed("div", lines, finding.isProtected ? "finding protected" : "finding");
    }
    return markup;
}

std::string tableOfTaskFigures(const Verdict& verdict)
{
    std::vector<std::vector<std::string>> rows{{phrase("Output"), phrase("Figure"), phrase("Quantized"),
                                                phrase("Float"), phrase("On other samples, 19 times out of 20")}};
    for (const OutputFigures& output : verdict.outputs) {
        for (const TaskFigure& figure : output.task.all) {
            const FigureInfo& info = infoOf(figure.figure);
            const auto inWords = [&](double value) { return valueOf(figure.figure, value).text(); };
            const std::optional<double> ofFloat = figure.floatValue ? figure.floatValue : info.ofFloatModel;
            const std::optional<Range> interval = figure.interval;
            rows.push_back({output.name, info.title.text(), inWords(figure.value), ofFloat ? inWords(*ofFloat) : "",
                            interval ? phrase("{} to {}", inWords(interval->low), inWords(interval->high)) : ""});
        }
    }
    return rows.size() == 1 ? "" : element("h3", phrase("Task figures")) + tableOf(std::move(rows));
}

std::string measurementSection(const ReportContents& contents)
{
    const Verdict& verdict = contents.analysis.verdict;
    std::vector<ReportLine> lines{
        {phrase("Verdict"), verdictMessage(verdict, contents.model.sizeOnDisk()).text(Audience::Window)}};
    std::ranges::move(describeQuality(contents.recipe, verdict, Audience::Window, false), std::back_inserter(lines));
    std::string markup = element("h2", phrase("How it was measured")) + tableOf(lines);
    if (verdict.evaluation.kinship == DataLabel::Kinship::HeldBack)
        markup +=
            element("p",
                    phrase("Held-out (or held-back) samples take no part in calibration, so they show how the model "
                           "does on new data."),
                    "faint");
    std::vector<ReportLine> rejected;
    for (const RepairStep& step : verdict.repairs) {
        if (!step.isKept && !step.method.empty())
            rejected.push_back({phrase("Not kept"), describe(step)});
    }
    return markup + tableOfTaskFigures(verdict) +
           folded(phrase("Methods that were tried and not kept"), tableOf(rejected));
}

/// Layers with the same parts share a row.
std::string conditionedLayersOf(const ReportContents& contents)
{
    std::map<std::string, std::vector<NodeId>> layersByParts;
    for (const auto& [id, conditioning] : contents.plan ? conditioningsOf(*contents.plan) : Conditionings())
        layersByParts[messageOf(*conditioning).text()].push_back(id);
    std::vector<ReportLine> lines;
    lines.reserve(layersByParts.size());
    for (const auto& [parts, layers] : layersByParts)
        lines.push_back({parts, joined(sourceNamesOf(contents.model, layers))});
    return folded(phrase("Conditioned layers"), tableOf(lines));
}

std::string executionSection(const ReportContents& contents)
{
    return element("h2", phrase("Execution")) +
           tableOf(describeExecution(contents.model.source(), contents.analysis.verdict, contents.model.sizeOnDisk())) +
           conditionedLayersOf(contents);
}

std::string recipeSection(const ReportContents& contents)
{
    if (!contents.plan)
        return {};
    std::vector<ReportLine> lines;
    for (const SettingInWords& setting : settingsInWords(contents.recipe))
        lines.push_back({setting.title.text(Audience::Window), setting.value.text(Audience::Window)});
    for (const AutomaticRule& rule : contents.plan->automatic)
        lines.push_back({phrase("Automatic"), describe(contents.model, rule)});
    for (const Change& change : differenceBetween(Recipe(), contents.recipe).changes) {
        if (change.isOfRule())
            lines.push_back({phrase("Rule"), change.summary.text(Audience::Window)});
    }
    for (const Diagnostic& warning : contents.plan->diagnosticsOf(Severity::Warning))
        lines.push_back({phrase("Warning"), warning.message.text(Audience::Window)});
    const std::string file = formatJson(toJson(contents.recipe, folderOf(contents.model.path())));
    return element("h2", phrase("Recipe")) + tableOf(lines) +
           folded(phrase("The recipe as a file"), element("pre", file));
}

} // namespace

std::string htmlReport(const ReportContents& contents)
{
    const Graph& source = contents.model.source();
    const std::vector<TopModule> modules = topModulesOf(source, modulePathsOf(source));
    std::string body = headerOfReport(contents) + verdictCard(contents);
    for (const std::string& section :
         {runsSection(contents, modules), signalSection(contents, modules), errorSection(contents, modules),
          findingsSection(contents.analysis.verdict), samplesSection(contents), measurementSection(contents),
          executionSection(contents), recipeSection(contents)})
        body += enclosed("section", section);
    return fmt::format("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
                       "<meta name=\"viewport\" content=\"width=device-width\">{}<style>{}</style></head>\n"
                       "<body>{}</body></html>\n",
                       element("title", phrase("Quantization of {}", titleOfModel(contents.model))), reportStyleSheet,
                       body);
}

void writeHtmlReport(const ReportContents& contents, const Path& path)
{
    const std::string page = [&] {
        const InEnglish forFile;
        return htmlReport(contents);
    }();
    contents.model.mappedFiles().requireUnchanged();
    writeFileAtomically(path, page);
}

} // namespace quantscope
