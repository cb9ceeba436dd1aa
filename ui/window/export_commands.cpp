#include "ui/window/export_commands.h"

#include "core/workflow/verdict_text.h"
#include "ui/base/grade_badge.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/canvas/scene_painter.h"

#include "ui/dialogs/export_dialog.h"
#include <QClipboard>
#include <QGuiApplication>

namespace quantscope {
namespace {

/// Runs a job that writes, unless that would replace a file which the window has read.
Result runWriting(Pipeline& pipeline, const Job& job, const FileUse& ownFiles, const Progress& progress)
{
    pipeline.checkFiles({job}, ownFiles);
    return pipeline.run(job, {progress});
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
    lines << (verdict.isPredicted ? ExportCommands::tr("%1, with %2 of %3 layers predicted to run in integers")
                                  : ExportCommands::tr("%1, with %2 of %3 layers in integers"))
                 .arg(toQt(formatBytes(verdict.bytes)))
                 .arg(verdict.kernels.integerLayers)
                 .arg(verdict.kernels.integerLayers + verdict.kernels.floatLayers);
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
    QString text = toQt(verdictMessage(verdict, floatBytes));
    if (!verdict.nextStep.advice.empty())
        text += '\n' + ExportCommands::tr("Next: %1").arg(toQt(verdict.nextStep.advice));
    return text;
}

QString describeHandOver(const HandOverFigures& figures)
{
    QStringList sentences{toQt(figures.asRead.message()),
                          ExportCommands::tr("That is the model which this file gives. Quantscope's own is %1.")
                              .arg(toQt(figures.own.shortMessage()))};
    if (figures.withRepairs)
        sentences
            << ExportCommands::tr("With a repaired model, it is %1.").arg(toQt(figures.withRepairs->shortMessage()));
    return sentences.join(' ');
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

void ExportCommands::exportReport()
{
    const Document& document = m_workspace.document;
    const Results& results = m_workspace.results;
    const Path path = ask(tr("Export Report"), ".report.html", tr("Web pages (*.html)"));
    if (path.empty())
        return;
    if (results.isStale() || results.current()->analysis().verdict.outputs.empty()) {
        showError(m_window, tr("Nothing was exported."),
                  tr("A report needs figures that are up to date. Analyze the float model first."));
        return;
    }
    const jobs::Report job{document.recipe(), results.comparedFile(), path};
    m_jobs.start(
        [pipeline = document.pipeline(), job, files = document.ownFiles()](const Progress& progress) {
            runWriting(*pipeline, job, files, progress);
            return pathToQt(job.output);
        },
        [this](const QString& written) { emit said(tr("Wrote %1").arg(written)); });
}

void ExportCommands::exportModel()
{
    const Document& document = m_workspace.document;
    if (!isReady(document.pipeline()->lacksSamples(jobs::Quantize{document.recipe()})))
        return;
    const Path path = ask(tr("Export Quantized Model"), ".qdq.onnx", tr("ONNX models (*.onnx)"));
    if (path.empty())
        return;
    m_jobs.start(
        [pipeline = document.pipeline(), job = jobs::Quantize{document.recipe(), path},
         files = document.ownFiles()](const Progress& progress) { return runWriting(*pipeline, job, files, progress); },
        [this, path, floatBytes = document.model()->sizeOnDisk(),
         hasRun = document.data().has_value()](const Result& result) {
            const Verdict& verdict = result.analysis->verdict;
            const QString title = hasRun ? tr("Wrote %1, and checked that it loads and runs.")
                                         : tr("Wrote %1, and checked that it loads.");
            showVerdictMessage(m_window, verdict.assessment.grade, describeVerdictAndNextStep(verdict, floatBytes),
                               title.arg(pathToQt(path.filename())), describeExport(result));
        });
}

void ExportCommands::exportOverrides(const OverrideFormat& format)
{
    const Document& document = m_workspace.document;
    if (!isIdle() || !(document.model()->isQuantized() || isReady(false)))
        return;
    auto* dialog =
        new ExportDialog(document.pipeline(), document.recipe(), format.name, document.besideModel({}), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, recipe = document.recipe()] {
        writeOverrides({.recipe = recipe, .options = dialog->options(), .measures = dialog->wasStillMeasuring()},
                       dialog->figures());
    });
    connect(&document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void ExportCommands::writeOverrides(const jobs::Export& job, const std::optional<HandOverFigures>& knownFigures)
{
    const Document& document = m_workspace.document;
    m_jobs.start(
        [pipeline = document.pipeline(), job, knownFigures, files = document.ownFiles()](const Progress& progress) {
            OverrideFile file = runWriting(*pipeline, job, files, progress).overrides.value_or(OverrideFile());
            if (!file.figures)
                file.figures = knownFigures;
            return file;
        },
        [this, recipe = job.recipe](const OverrideFile& file) { announceOverrides(file, recipe); });
}

void ExportCommands::announceOverrides(const OverrideFile& file, const Recipe& recipe)
{
    const QString name = pathToQt(file.path.filename());
    const QString title = file.floatModel ? tr("Wrote %1 and %2.").arg(name, pathToQt(file.floatModelPath.filename()))
                                          : tr("Wrote %1.").arg(name);
    const QString details = tr("It has %1. Next:\n\n%2").arg(toQt(file.summary()), toQt(file.nextStep));
    QString outcome = tr("The exported %1 was not measured, and may give a worse model than that.").arg(name);
    if (const std::optional<HandOverFigures>& figures = file.figures) {
        showVerdictMessage(m_window, figures->asRead.grade, describeHandOver(*figures), title, details);
        if (figures->asRead.grade != Grade::Unknown)
            outcome = tr("The model that the exported %1 gives is %2").arg(name, toQt(figures->asRead.message()));
    } else {
        showInformation(m_window, title, details);
    }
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
