#include "ui/card/card_content.h"

#include "core/formats/overrides.h"
#include "core/plan/explain.h"
#include "core/workflow/verdict_text.h"
#include "ui/base/grade_badge.h"
#include "ui/base/strings.h"
#include "ui/card/result_card.h"

namespace quantscope {
namespace {

CardAdvice buttonFor(NextAction action)
{
    const auto button = [](const QString& text, const char* icon, const char* name) {
        return CardAdvice{.buttonText = text, .icon = icon, .action = name};
    };
    switch (action) {
    case NextAction::ApplyFix:
        return button(ResultCard::tr("Apply the fix"), "magic", "applyFix");
    case NextAction::Tune:
        return button(ResultCard::tr("Tune…"), "bullseye", "tune");
    case NextAction::ChooseSamples:
        return button(ResultCard::tr("Choose samples…"), "images", "chooseData");
    case NextAction::ChooseGoal:
        return button(ResultCard::tr("Set a goal…"), "bullseye", "goal");
    case NextAction::ChooseRoles:
        return button(ResultCard::tr("Choose roles"), "sliders", "tab-samples");
    case NextAction::FixShapes:
        return button(ResultCard::tr("Fix the shapes…"), "box", "shapes");
    case NextAction::Export:
        break;
    }
    return button(ResultCard::tr("Export…"), "box-arrow-up", "showExports");
}

CardAdvice adviceFor(const Workspace& workspace, const Verdict& verdict, const ResultSummary& summary)
{
    if (const Path& compared = workspace.results.comparedFile(); !compared.empty())
        return {ResultCard::tr("These are the figures of %1").arg(pathToQt(compared.filename())),
                toQt(verdict.nextStep.advice), ResultCard::tr("Back to the recipe"), "arrow-counterclockwise",
                "backToRecipe"};
    if (workspace.document.model()->isQuantized())
        return {ResultCard::tr("This model is quantized already"),
                ResultCard::tr("To measure it, open its float model and compare with this file."),
                ResultCard::tr("Open…"), "folder2-open", "open"};
    CardAdvice advice = buttonFor(summary.action);
    advice.headline = toQt(verdict.nextStep.advice);
    advice.note = toQt(summary.cause);
    if (summary.action == NextAction::Export) {
        // What is left to check need not hold up the export.
        advice.note = std::exchange(advice.headline, ResultCard::tr("Ready to export"));
        if (const OverrideFormat* format = usualFormatFor(workspace.document.plan()->target)) {
            advice.buttonText = ResultCard::tr("Export JSON…");
            advice.action = "export-" + toQt(format->name);
        }
    }
    // The cause comes first where it is known, and then what to do about it.
    const Explanations& explanations = workspace.explanations;
    const bool needsRepair =
        summary.grade != Grade::Good && (summary.action == NextAction::ApplyFix || summary.action == NextAction::Tune);
    if (needsRepair && !explanations.isStale() && !explanations.headline().isEmpty()) {
        advice.details = advice.note;
        advice.note = std::exchange(advice.headline, explanations.headline());
    }
    return advice;
}

CardFigure snrAgainst(const Run& baseline, const Run& run, const CardFigure& snr)
{
    if (!whyNotComparable(baseline, run).empty())
        return {snr.value, ResultCard::tr("unlike run %1").arg(baseline.number), true};
    return {snr.value, ResultCard::tr("run %1: %2").arg(baseline.number).arg(toQt(summarize(baseline.verdict()).snr))};
}

void describeVerdictOnCard(const Workspace& workspace, const Verdict& verdict, CardContent& content)
{
    const Model& model = *workspace.document.model();
    const std::uint64_t floatBytes = model.isQuantized() ? 0 : model.sizeOnDisk();
    const ResultSummary summary = summarize(verdict);
    const GradeLook look = lookOf(summary.grade);
    content.icon = look.icon;
    content.colour = look.colour;
    // Without a goal, nobody has said what is good enough, so only the word and the icon have a colour.
    if (!verdict.assessment.goals.empty() || summary.grade == Grade::Broken)
        content.ground = look.ground;
    content.title = toQt(summary.title);
    content.sentence = toQt(summary.sentence);
    content.details = toQt(verdictMessage(verdict, floatBytes));
    content.task = summary.task;

    // Without a goal for it, the user's metric decides nothing, but they still want to see it.
    const Assessment& assessment = verdict.assessment;
    if (assessment.script && (!assessment.headline || assessment.headline->figure != Figure::Script))
        content.sentence =
            ResultCard::tr("%1 Also measured: %2.").arg(content.sentence, toQt(assessment.script->message()));
    content.snr = {toQt(summary.snr), toQt(summary.snrNote)};
    content.size = {toQt(byteSize(verdict.bytes))};
    if (floatBytes > 0)
        content.size = {content.size.value, toQt(shareOfFloatSize(verdict.bytes, floatBytes)),
                        verdict.bytes > floatBytes};
    if (verdict.cost)
        content.macs = verdict.cost->macs;
    content.macDetails = toQt(integerLayersMessage(verdict));
    content.evidence = {toQt(summary.evidence.title), toQt(summary.evidence.note), summary.evidence.isWarning};
    content.evidenceIcon = summary.evidence.hasRun ? "cpu" : "calculator";
    if (verdict.isPredicted && summary.evidence.note.empty() && !workspace.document.plan()->target.provider.empty())
        content.backendOffer = ResultCard::tr("Run on the backend…");
    content.next = adviceFor(workspace, verdict, summary);
    const Run* baseline = workspace.runs.baseline();
    const Run* run = workspace.runs.shown();
    if (baseline && run && baseline != run)
        content.snr = snrAgainst(*baseline, *run, content.snr);
}

void describePlan(const Workspace& workspace, CardContent& content)
{
    const PlanSummary planned = summarize(*workspace.document.model(), *workspace.document.plan());
    content.macs = workspace.costs.plannedShares();
    content.macDetails =
        ResultCard::tr("Planned: %1 of %2 layers in integers").arg(planned.integerLayers).arg(planned.layers);
}

void makeNeutral(const QString& icon, const QString& title, const QString& sentence, CardContent& content)
{
    const CardContent neutral;
    content.icon = icon;
    content.colour = neutral.colour;
    content.ground = neutral.ground;
    content.title = title;
    content.sentence = sentence;
    content.details = sentence;
}

CardAdvice adviceToAnalyze(const QString& headline)
{
    return {.headline = headline, .buttonText = ResultCard::tr("Analyze"), .icon = "play-fill", .action = "analyze"};
}

void describeNoResult(const Workspace& workspace, bool isWorking, CardContent& content)
{
    content.evidence = {ResultCard::tr("Not measured")};
    if (isWorking) {
        makeNeutral("hourglass-split", ResultCard::tr("Measuring"),
                    ResultCard::tr("A plain result comes first, and improves as the methods finish."), content);
    } else if (workspace.document.data()) {
        makeNeutral(content.icon, ResultCard::tr("No result yet"), ResultCard::tr("Nothing has been measured yet."),
                    content);
        content.next = adviceToAnalyze(ResultCard::tr("Measure this recipe"));
    } else {
        makeNeutral(content.icon, ResultCard::tr("No result yet"), ResultCard::tr("Add samples to measure this model."),
                    content);
        content.next = buttonFor(NextAction::ChooseSamples);
        content.next.headline = ResultCard::tr("Show the model some real inputs");
        content.next.note = ResultCard::tr("A few dozen are enough.");
    }
}

void describeEstimate(const Workspace& workspace, CardContent& content)
{
    const std::optional<Snr>& estimate = workspace.results.estimate();
    if (!estimate || !estimate->value())
        return;
    content.snr = {toQt(estimate->text()), ResultCard::tr("was %1").arg(content.snr.value)};
    content.sentence = ResultCard::tr("The output SNR is now about %1.").arg(content.snr.value);
    content.evidence = {ResultCard::tr("Estimated"), ResultCard::tr("Exact figures follow")};
    content.evidenceIcon = "hourglass-split";
    content.backendOffer.clear();
}

void describeStale(const Workspace& workspace, CardContent& content)
{
    makeNeutral("hourglass-split", ResultCard::tr("Out of date"),
                ResultCard::tr("The recipe or the samples have changed."), content);
    const Run* run = workspace.runs.shown();
    if (const Message count = run && !run->isOfFile()
                                  ? differenceBetween(run->recipe, workspace.document.recipe()).countMessage()
                                  : Message();
        !count.empty())
        content.sentence = ResultCard::tr("%1 since run %2.").arg(toQt(count)).arg(run->number);
    content.isStale = content.snr.isStale = content.size.isStale = content.evidence.isStale = true;
    content.backendOffer.clear();
    content.next = adviceToAnalyze(ResultCard::tr("Measure the changed recipe"));
    if (!workspace.document.data()) {
        content.sentence = ResultCard::tr("No samples are chosen any more.");
        content.next = buttonFor(NextAction::ChooseSamples);
        content.next.headline = ResultCard::tr("Show the model some real inputs");
        content.next.note = ResultCard::tr("After an Undo, Redo brings them back.");
    }
    describeEstimate(workspace, content);
}

/// The first figures come before the repairs, and have no findings.
void describePreliminary(const Workspace& workspace, CardContent& content)
{
    makeNeutral("hourglass-split", ResultCard::tr("First result"),
                ResultCard::tr("This is plain rounding. The repairs may improve it."), content);
    content.next = adviceToAnalyze(ResultCard::tr("Try the repairs"));
    // All figures stay those of one model, so the estimate is only in the sentence.
    if (const std::optional<Snr>& estimate = workspace.results.estimate(); estimate && estimate->value())
        content.sentence =
            ResultCard::tr("This is plain rounding. With the repairs it is about %1.").arg(toQt(estimate->text()));
    else if (const double gainDb = workspace.results.repairGainDb(); gainDb > 0)
        content.sentence = ResultCard::tr("This is plain rounding. On the calibration samples, repairs gain %1 so far.")
                               .arg(toQt(Snr{Snr::State::Measured, gainDb}.text()));
}

void describeFailureOnCard(Workspace& workspace, const QString& title, const QString& cause, CardContent& content)
{
    content.icon = "x-octagon-fill";
    content.colour = &Theme::failed;
    content.ground = &Theme::failedGround;
    content.title = title;
    content.sentence = cause.section('\n', 0, 0);
    content.details = cause;
    content.hasFailed = true;
    content.task.reset();
    const QUndoStack& edits = workspace.document.undoStack();
    if (!workspace.changes.changedFile().empty())
        content.next = {
            ResultCard::tr("Read the changed file"), {}, ResultCard::tr("Reload"), "arrow-clockwise", "reload"};
    else if (!workspace.results.comparedFile().empty())
        content.next = {ResultCard::tr("Leave the compared file"),
                        {},
                        ResultCard::tr("Back to the recipe"),
                        "arrow-counterclockwise",
                        "backToRecipe"};
    else if (edits.canUndo() && !failureNamesSamples(workspace))
        content.next = {ResultCard::tr("Take back the last change"), edits.undoText(), ResultCard::tr("Undo"),
                        "arrow-counterclockwise", "undo"};
    else if (workspace.document.plan()->hasErrors())
        content.next = {
            ResultCard::tr("Correct the recipe"), {}, ResultCard::tr("Show messages"), "list-ul", "tab-messages"};
    else
        content.next = {
            ResultCard::tr("Check the samples"), {}, ResultCard::tr("Choose samples…"), "images", "chooseData"};
}

} // namespace

bool failureNamesSamples(const Workspace& workspace)
{
    const DataChoice data = workspace.document.data().value_or(DataChoice());
    return std::ranges::any_of(
        std::array{data.calibration.path, data.evaluationPath, data.labelsPath},
        [&](const Path& path) { return !path.empty() && workspace.results.failure().contains(pathToQt(path)); });
}

CardContent cardContentOf(Workspace& workspace, bool isWorking)
{
    CardContent content;
    const Results& results = workspace.results;
    if (!workspace.document.model()) {
        makeNeutral("hourglass-split", ResultCard::tr("Opening the model"), {}, content);
        return content;
    }
    if (const Verdict* verdict = results.verdict())
        describeVerdictOnCard(workspace, *verdict, content);
    else
        describeNoResult(workspace, isWorking, content);
    if (results.isStale())
        describeStale(workspace, content);
    else if (results.isPreliminary())
        describePreliminary(workspace, content);
    if ((results.isStale() || !results.verdict()) && results.comparedFile().empty())
        describePlan(workspace, content);

    const Plan& plan = *workspace.document.plan();
    if (plan.hasErrors() && !workspace.document.model()->isQuantized() && results.comparedFile().empty())
        describeFailureOnCard(workspace, ResultCard::tr("The recipe cannot be used"),
                              toQt(plan.diagnosticsOf(Severity::Error)).join('\n'), content);
    else if (!results.failure().isEmpty())
        describeFailureOnCard(workspace, ResultCard::tr("Analysis failed"), results.failure(), content);
    content.isReadyToExport = content.next.action == "showExports" || content.next.action.startsWith("export-");
    return content;
}

} // namespace quantscope
