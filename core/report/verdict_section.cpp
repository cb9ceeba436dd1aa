#include "core/report/markup.h"
#include "core/report/run_words.h"
#include "core/report/sections.h"
#include "core/report/version.h"
#include "core/runs/setting_words.h"
#include "core/workflow/result_summary.h"

#include <chrono>

namespace quantscope {
namespace {

/// A caption above a value, which is markup.
std::string factOf(const std::string& caption, const std::string& value)
{
    return value.empty() ? "" : enclosed("div", element("dt", caption) + enclosed("dd", value));
}

std::string factOf(const std::string& caption, const Message& value, const Message& note = {})
{
    return factOf(caption, escaped(value.text(Audience::Window)) + element("small", note.text(Audience::Window)));
}

/// In UTC.
std::string dateOfToday()
{
    const std::chrono::year_month_day day(std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now()));
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(day.year()), static_cast<unsigned>(day.month()),
                       static_cast<unsigned>(day.day()));
}

std::string taskFigureOf(const TaskSummary& task)
{
    const std::string figure = element("b", task.value.text()) + escaped(task.name.text());
    const std::string ends = element("small", task.note.text()) + element("small", task.goal.text());
    return enclosed(
        "div", enclosed("p", figure) + goalBarOf(task.reach, task.bound, false) + enclosed("p", ends, "ends"), "task");
}

} // namespace

std::string titleOfModel(const Model& model)
{
    const Path& path = model.path();
    if (path.stem() != "model")
        return toUtf8(path.filename());
    // Hugging Face keeps each model's file in a folder that is called onnx.
    const Path folder = std::filesystem::absolute(path).lexically_normal().parent_path();
    const Path owner = folder.filename() == "onnx" ? folder.parent_path() : folder;
    return toUtf8(owner.filename() / path.filename());
}

std::string headerOfReport(const ReportContents& contents)
{
    const Recipe& recipe = contents.recipe;
    const DataLabel& samples = contents.analysis.verdict.evaluation;
    const std::string target =
        contents.plan ? contents.plan->target.fullTitle() : titleOfTarget(recipe) + ' ' + recipe.chip;
    std::string facts;
    if (!contents.runs.empty())
        facts += factOf(phrase("Run {}", contents.runs.front()->number), nameOf(*contents.runs.front()));
    facts += factOf(phrase("Quantized by another tool"), escaped(toUtf8(contents.compared.filename())));
    facts += factOf(phrase("Target"), escaped(trimmed(target)));
    facts += factOf(phrase("Measured on"), samples.count > 0 ? samples.shortMessage() : Message());
    facts += factOf(phrase("Written by"), escaped(fmt::format("Quantscope {}", programVersion())));
    facts += factOf(phrase("Date"), dateOfToday());
    return enclosed("header", element("p", phrase("Quantization report"), "faint") +
                                  element("h1", titleOfModel(contents.model)) + enclosed("dl", facts));
}

std::string verdictCard(const ReportContents& contents)
{
    const Verdict& verdict = contents.analysis.verdict;
    const ResultSummary summary = summarize(verdict);
    std::string top =
        enclosed("div", element("h2", summary.title.text()) + element("p", summary.sentence.text(Audience::Window)));
    if (summary.task)
        top += taskFigureOf(*summary.task);

    std::string facts = factOf(phrase("Output SNR"), summary.snr, summary.snrNote);
    facts +=
        factOf(phrase("Size"), byteSize(verdict.bytes), shareOfFloatSize(verdict.bytes, contents.model.sizeOnDisk()));
    if (const std::optional<CostFigures>& cost = verdict.cost; cost && cost->totalMacs > 0)
        facts +=
            factOf(phrase("Share of MACs"), macBarOf(cost->macs) + element("small", describeMacs(cost->macs).text()));
    facts += factOf(phrase("Evidence"), summary.evidence.title, summary.evidence.note);

    std::string card = enclosed("div", top, "columns") + enclosed("dl", facts);
    if (!verdict.nextStep.advice.empty())
        card += element("p", phrase("Next: {}", verdict.nextStep.advice.text(Audience::Window)));
    return enclosed("div", card, fmt::format("verdict {}", nameIn(gradeNames, summary.grade)));
}

} // namespace quantscope
