#include "ui/window/export_commands.h"

#include "core/workflow/verdict_text.h"
#include "ui/base/grade_badge.h"
#include "ui/base/message_box.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/scene_painter.h"

#include "core/report/run_report.h"
#include "ui/base/fonts.h"
#include "ui/dialogs/export_dialog.h"
#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QPushButton>
#include <QTextEdit>
#include <QUrl>

namespace quantscope {
namespace {

/// Runs a job that writes, unless that would replace a file which the window has read.
Result runWriting(Pipeline& pipeline, const Job& job, const FileUse& ownFiles, const Progress& progress)
{
    pipeline.checkFiles({job}, ownFiles);
    return pipeline.run(job, {progress});
}

/// A run from a saved project needs its calibration and its methods again, since automatic rules depend on them.
Result finalPlanOf(Pipeline& pipeline, const Run& run, const Progress& progress)
{
    return run.isOfFile() || pipeline.isPrepared(run.recipe) ? pipeline.planned(run.recipe)
                                                             : pipeline.run(jobs::Prepare{run.recipe}, {progress});
}

std::vector<Sensitivity> measuredSensitivityOf(const Results& results)
{
    std::vector<Sensitivity> all;
    for (const auto& [node, result] : results.sensitivity())
        all.push_back(result);
    for (const auto& [glob, result] : results.moduleSensitivity())
        all.push_back(result);
    return all;
}

QString describeExport(const Result& result)
{
    const Verdict& verdict = result.analysis->verdict;
    QStringList lines;
    const QString pattern =
        verdict.isPredicted ? ExportCommands::tr("%1: %2 simulated") : ExportCommands::tr("%1: %2 deployed");
    for (const OutputFigures& output : verdict.outputs) {
        if (isJudged(output.meaning.task.role))
            lines << pattern.arg(toQt(output.name), toQt(verdict.snrOf(output).text()));
    }
    lines = lines.mid(0, 8);
    lines << (verdict.isPredicted ? ExportCommands::tr("%1, with %2 (predicted)") : ExportCommands::tr("%1, with %2"))
                 .arg(toQt(formatBytes(verdict.bytes)), toQt(integerLayersMessage(verdict)));
    for (const Finding& finding : verdict.findings) {
        if (!finding.isProtected)
            lines << '\n' + toQt(finding.diagnostic.message);
    }
    for (const QString& warning : toQt(result.plan->diagnosticsOf(Severity::Warning)) + toQt(result.warnings))
        lines << '\n' + warning;
    return lines.join('\n');
}

QString describeVerdictAndNextStep(const Verdict& verdict, std::uint64_t floatBytes)
{
    QString text = ExportCommands::tr("The model is %1").arg(toQt(verdictMessage(verdict, floatBytes)));
    if (!verdict.nextStep.advice.empty())
        text += '\n' + ExportCommands::tr("Next: %1").arg(toQt(verdict.nextStep.advice));
    return text;
}

/// The next step can be a page of Python, so it waits behind a button.
void showWrittenOverrides(QWidget* window, const QString& title, const QString& outcome, const OverrideFile& file)
{
    const QString next = ExportCommands::tr("The next step makes the other tool apply it.");
    auto* box = makeMessageBox(window, QMessageBox::Information, "Quantscope",
                               title + "\n\n" + QStringList{outcome, next}.join(' ').trimmed());
    if (file.figures)
        box->setIconPixmap(iconOf(file.figures->asRead.grade).pixmap(scaled(32)));
    box->setDetailedText(toQt(file.nextStep));
    if (auto* details = box->findChild<QTextEdit*>())
        details->setFont(fontFor(TextRole::Pattern));
    QPushButton* copy = box->addButton(ExportCommands::tr("Co&py the Next Step"), QMessageBox::ActionRole);
    copy->setObjectName("copyWrittenStep");
    QObject::connect(copy, &QPushButton::clicked, window,
                     [step = toQt(file.nextStep)] { QGuiApplication::clipboard()->setText(step); });
    box->setDefaultButton(QMessageBox::Ok);
    box->setEscapeButton(QMessageBox::Ok);
    box->open();
}

QString describeHandOver(const HandOverFigures& figures)
{
    QString text = ExportCommands::tr("The model that this file gives is %1.").arg(toQt(figures.asRead.shortMessage()));
    if (figures.own.shortMessage().text() == figures.asRead.shortMessage().text())
        return text;
    return text + ' ' + ExportCommands::tr("Quantscope's own is %1.").arg(toQt(figures.own.shortMessage()));
}

} // namespace

ExportCommands::ExportCommands(Workspace& workspace, const GraphCanvas& canvas, QWidget* window)
    : QObject(window), m_workspace(workspace), m_canvas(canvas), m_window(window)
{
    connect(&m_jobs, &JobRunner::failed, this,
            [this](const QString& message) { showError(m_window, tr("Nothing was exported."), message); });
}

bool ExportCommands::isReady(bool requiresData)
{
    const Document& document = m_workspace.document;
    if (document.plan()->hasErrors()) {
        showError(m_window, tr("Nothing was exported."),
                  toQt(document.plan()->diagnosticsOf(Severity::Error)).join('\n'));
        return false;
    }
    if (requiresData && !document.data()) {
        emit needsData();
        return false;
    }
    return true;
}

void ExportCommands::noteExport(const Recipe& recipe, const Path& path)
{
    if (recipe == m_workspace.document.recipe())
        emit exported(pathToQt(path.filename()));
}

bool ExportCommands::isIdle()
{
    // A second export would cancel the first.
    if (m_jobs.isBusy())
        showError(m_window, tr("An export is running."), tr("Wait for it, or cancel it."));
    return !m_jobs.isBusy();
}

Path ExportCommands::ask(const QString& title, const std::string& ending, const QString& filter)
{
    return isIdle()
               ? pathFromQt(askSavePath(m_window, title, pathToQt(m_workspace.document.besideModel(ending)), filter))
               : Path();
}

ExportCommands::Subject ExportCommands::subjectInUse() const
{
    return {m_workspace.document.pipeline(), m_workspace.document.recipe()};
}

ExportCommands::Subject ExportCommands::subjectOf(const Run& run) const
{
    const Document& document = m_workspace.document;
    Subject subject{document.pipeline(), run.recipe, fmt::format(".run{}", run.number)};
    if (document.data() != run.data)
        subject.pipeline = std::make_shared<Pipeline>(document.pipeline()->model(), document.inputsFor(run.data));
    return subject;
}

void ExportCommands::exportReport()
{
    const Runs& runs = m_workspace.runs;
    std::vector<int> numbers;
    std::ranges::transform(runs.ticked(), std::back_inserter(numbers), &Run::number);
    if (const Run* current = runs.current(); current && !runs.isTicked(current->number))
        numbers.push_back(current->number);
    if (numbers.empty())
        showError(m_window, tr("Nothing was exported."),
                  tr("A report needs figures that are up to date. Analyze the float model first."));
    else
        exportReportOfRuns(numbers);
}

void ExportCommands::exportReportOfRuns(const std::vector<int>& numbers)
{
    // Copies, since runs may come and go while the dialog is open.
    std::vector<Run> runs;
    for (const int number : numbers) {
        if (const Run* run = m_workspace.runs.find(number))
            runs.push_back(*run);
    }
    const Document& document = m_workspace.document;
    const int inUse = m_workspace.runs.current() ? m_workspace.runs.current()->number : 0;
    try {
        runs = withSubjectFirst(std::move(runs), inUse, document.recipe().goals, *document.model());
    } catch (const Error& error) {
        showError(m_window, tr("Nothing was exported."), describeFailure(error));
        return;
    }
    const std::vector<Sensitivity> sensitivity =
        runs.front().number == inUse ? measuredSensitivityOf(m_workspace.results) : std::vector<Sensitivity>();
    const Path path = ask(tr("Export Report"), ".report.html", tr("Web pages (*.html)"));
    if (path.empty())
        return;
    m_jobs.start(
        [pipeline = subjectOf(runs.front()).pipeline, files = document.ownFiles(), goals = document.recipe().goals,
         runs, sensitivity, path](const Progress& progress) {
            pipeline->checkFiles({}, {files.reads, {{path}}});
            const Result planned = finalPlanOf(*pipeline, runs.front(), progress);
            ReportContents contents = reportContentsOf(runs, *planned.model, planned.plan.get(), goals);
            contents.sensitivity = sensitivity;
            writeHtmlReport(contents, path);
            return describeReport(contents);
        },
        [this, path](const Message& contents) { announceReport(path, contents); });
}

void ExportCommands::announceReport(const Path& path, const Message& contents)
{
    auto* box = makeMessageBox(m_window, QMessageBox::Information, "Quantscope",
                               tr("Wrote %1.").arg(pathToQt(path)) + "\n\n" + toQt(contents));
    for (const auto& [title, target] :
         {std::pair(tr("Open the Report"), path), {tr("Show the Folder"), folderOf(path)}}) {
        connect(box->addButton(title, QMessageBox::ActionRole), &QPushButton::clicked, this,
                [this, file = pathToQt(target)] {
                    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(file)))
                        showError(m_window, tr("The desktop has no program to open it with."), file);
                });
    }
    box->open();
}

void ExportCommands::exportModel()
{
    const Document& document = m_workspace.document;
    if (isReady(document.pipeline()->lacksSamples(jobs::Quantize{document.recipe()})))
        askForModel(subjectInUse());
}

void ExportCommands::exportModelOfRun(int number)
{
    if (const Run* run = m_workspace.runs.find(number))
        askForModel(subjectOf(*run));
}

void ExportCommands::askForModel(const Subject& subject)
{
    const Document& document = m_workspace.document;
    const Path path = ask(tr("Export Quantized Model"), subject.infix + ".qdq.onnx", tr("ONNX models (*.onnx)"));
    if (path.empty())
        return;
    m_jobs.start([pipeline = subject.pipeline, job = jobs::Quantize{subject.recipe, path}, files = document.ownFiles()](
                     const Progress& progress) { return runWriting(*pipeline, job, files, progress); },
                 [this, path, floatBytes = document.model()->sizeOnDisk(),
                  hasRun = subject.pipeline->data().namesSamples()](const Result& result) {
                     noteExport(result.recipe, path);
                     const Verdict& verdict = result.analysis->verdict;
                     const QString title = hasRun ? tr("Wrote %1, and checked that it loads and runs.")
                                                  : tr("Wrote %1, and checked that it loads.");
                     showVerdictMessage(m_window, verdict.assessment.grade,
                                        describeVerdictAndNextStep(verdict, floatBytes),
                                        title.arg(pathToQt(path.filename())), describeExport(result));
                 });
}

void ExportCommands::exportOverrides(const OverrideFormat& format)
{
    const Document& document = m_workspace.document;
    if (document.model()->isQuantized() || isReady(false))
        askForOverrides(subjectInUse(), format);
}

void ExportCommands::exportOverridesOfRun(int number, const OverrideFormat& format)
{
    if (const Run* run = m_workspace.runs.find(number))
        askForOverrides(subjectOf(*run), format);
}

void ExportCommands::askForOverrides(const Subject& subject, const OverrideFormat& format)
{
    const Document& document = m_workspace.document;
    if (!isIdle())
        return;
    auto* dialog =
        new ExportDialog(subject.pipeline, subject.recipe, format.name, document.besideModel(subject.infix), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, subject] {
        writeOverrides(
            subject.pipeline,
            {.recipe = subject.recipe, .options = dialog->options(), .measures = dialog->wasStillMeasuring()},
            dialog->figures());
    });
    connect(dialog, &ExportDialog::targetFixWanted, this, [this](const Fix& fix, const OverrideFormat& chosen) {
        m_workspace.apply(fix);
        exportOverrides(chosen);
    });
    connect(&document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void ExportCommands::writeOverrides(const std::shared_ptr<Pipeline>& pipeline, const jobs::Export& job,
                                    const std::optional<HandOverFigures>& knownFigures)
{
    const Document& document = m_workspace.document;
    m_jobs.start(
        [pipeline, job, knownFigures, files = document.ownFiles()](const Progress& progress) {
            OverrideFile file = runWriting(*pipeline, job, files, progress).overrides.value_or(OverrideFile());
            if (!file.figures)
                file.figures = knownFigures;
            return file;
        },
        [this, recipe = job.recipe](const OverrideFile& file) { announceOverrides(file, recipe); });
}

void ExportCommands::announceOverrides(const OverrideFile& file, const Recipe& recipe)
{
    noteExport(recipe, file.path);
    const QString name = pathToQt(file.path.filename());
    const QString title = file.floatModel ? tr("Wrote %1 and %2.").arg(name, pathToQt(file.floatModelPath.filename()))
                                          : tr("Wrote %1.").arg(name);
    const std::optional<HandOverFigures>& figures = file.figures;
    const bool isMeasured = figures && figures->asRead.grade != Grade::Unknown;
    showWrittenOverrides(m_window, title, isMeasured ? describeHandOver(*figures) : QString(), file);
    const QString outcome =
        isMeasured ? tr("The model that the exported %1 gives is %2").arg(name, toQt(figures->asRead.shortMessage()))
                   : tr("The exported %1 was not measured, and may give a worse model than that.").arg(name);
    if (recipe == m_workspace.document.recipe() && m_workspace.results.comparedFile().empty())
        emit handedOver(outcome);
}

void ExportCommands::exportDrawing(const QString& extension)
{
    const Path path =
        m_canvas.scene() ? ask(tr("Export View"), '.' + extension.toStdString(), "*." + extension) : Path();
    if (path.empty() || !m_canvas.scene())
        return;
    m_jobs.start(
        [scene = m_canvas.scene(), overlay = m_canvas.overlay(), theme = Theme(m_canvas.palette()), path,
         pipeline = m_workspace.document.pipeline(), files = m_workspace.document.ownFiles()](const Progress&) {
            pipeline->checkFiles({}, {files.reads, {{path}}});
            saveDrawing(*scene, overlay, theme, path);
            return pathToQt(path);
        },
        [this](const QString& written) { emit said(tr("Wrote %1.").arg(written)); });
}

void ExportCommands::copyCommandLine()
{
    Project project = m_workspace.document.project();
    // On a command line it would count as typed, and run.
    if (m_workspace.document.hasUnconfirmedCommand())
        project.recipe.metricCommand.clear();
    if (m_workspace.document.hasUnconfirmedRuntime())
        project.recipe.runtime.clear();
    const Path& compared = m_workspace.results.comparedFile();
    QGuiApplication::clipboard()->setText(
        toQt(compared.empty() ? commandLineFor(project) : commandLineFor(project, compared)));
    emit said(tr("Copied the command line."));
}

} // namespace quantscope
