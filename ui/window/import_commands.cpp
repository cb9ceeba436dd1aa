#include "ui/window/import_commands.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/import.h"
#include "ui/base/message_box.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include <QFileDialog>
#include <QPushButton>

namespace quantscope {
namespace {

struct ImportedOverrides {
    Recipe recipe{};
    QString notice{};
};

} // namespace

ImportCommands::ImportCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    connect(&m_jobs, &JobRunner::failed, this,
            [this](const QString& message) { showError(m_window, m_failureTitle, message); });
    connect(&workspace.document, &Document::aboutToOpen, &m_jobs, &JobRunner::cancel);
}

Path ImportCommands::ask(const QString& title) const
{
    return pathFromQt(QFileDialog::getOpenFileName(
        m_window, title, pathToQt(folderOf(m_workspace.document.model()->path())),
        tr("Overrides and Q/DQ models (*.json *.encodings *.cache *.txt *.onnx);;All files (*)")));
}

void ImportCommands::askToImport()
{
    if (const Path path = ask(tr("Import Overrides")); !path.empty())
        importFile(path);
}

void ImportCommands::importFile(const Path& path)
{
    const Document& document = m_workspace.document;
    const auto read = [path, model = document.model(), pipeline = document.pipeline(),
                       before = document.recipe()](const Progress& progress) {
        progress.report(phrase("Reading the overrides"));
        const OverrideCheck check = checkOverrides(*model, path);
        Recipe recipe = before;
        const std::vector<std::string> notes = importOverrides(*model, check, recipe);
        // The pipeline remembers the plan, so the window need not wait for it.
        pipeline->plan(recipe);
        return ImportedOverrides{recipe, tr("Imported %1 (%2). %3")
                                             .arg(toQt(counted(check.listed, "entry", "entries")), toQt(check.dialect),
                                                  toQt(joined(notes, " ")))};
    };
    m_failureTitle = tr("Nothing was imported.");
    m_jobs.start(read, [this, path, before = document.recipe()](const ImportedOverrides& imported) {
        // An edit that was made meanwhile must not be lost.
        if (m_workspace.document.recipe() != before) {
            importFile(path);
            return;
        }
        m_workspace.document.editRecipe(tr("Import overrides"), imported.recipe);
        m_workspace.document.protect(path);
        emit m_workspace.noticed(imported.notice);
    });
}

void ImportCommands::askToCheck()
{
    const Path path = ask(tr("Check Overrides"));
    if (path.empty())
        return;
    m_failureTitle = tr("The overrides cannot be checked or saved.");
    m_jobs.start(
        [path, pipeline = m_workspace.document.pipeline()](const Progress& progress) {
            progress.report(phrase("Reading the overrides"));
            return pipeline->run(jobs::Check{path}, {progress}).check.value_or(OverrideCheck());
        },
        [this](const OverrideCheck& check) { showCheck(check); });
}

void ImportCommands::showCheck(const OverrideCheck& check)
{
    std::vector<std::string> lines = describeProblems(check, 3);
    for (const Message& note : check.contents.notes)
        lines.push_back(note.text(Audience::Window));
    auto* box = makeMessageBox(m_window, check.problems.empty() ? QMessageBox::Information : QMessageBox::Warning,
                               tr("Check Overrides"), toQt(describeCoverage(check) + "\n\n" + joined(lines, "\n\n")));
    box->setDetailedText(toQt(joined(describeProblems(check, check.problems.size()), "\n")));
    if (std::ranges::any_of(check.problems, &Problem::isFixable)) {
        QPushButton* repair = box->addButton(QMessageBox::Save);
        repair->setText(tr("&Save Repaired…"));
        connect(repair, &QPushButton::clicked, this, [this, path = check.path] { askToRepair(path); });
    }
    box->open();
}

void ImportCommands::askToRepair(const Path& path)
{
    const Path repaired =
        pathFromQt(askSavePath(m_window, tr("Save Repaired Overrides"),
                               pathToQt(Path(path).replace_extension(".fixed") += path.extension()), {}));
    if (repaired.empty())
        return;
    try {
        m_workspace.document.checkDestination({repaired, path});
    } catch (const Error& error) {
        showError(m_window, m_failureTitle, describeFailure(error));
        return;
    }
    m_jobs.start(
        [job = jobs::Check{path, repaired}, pipeline = m_workspace.document.pipeline()](const Progress& progress) {
            return pipeline->run(job, {progress});
        },
        [this, repaired](const Result&) {
            emit m_workspace.noticed(tr("Saved the repaired overrides as %1.").arg(pathToQt(repaired.filename())));
        });
}

} // namespace quantscope
