#include "ui/window/file_commands.h"

#include "core/samples/file_kinds.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_dialog.h"
#include "ui/start/recent_files.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace quantscope {
namespace {

bool isProject(const Path& path)
{
    return extensionOf(path) == projectExtension || extensionOf(path) == ".json";
}

/// What opening a project reads in the background.
struct LoadedProject {
    std::shared_ptr<Pipeline> pipeline{};
    OpenedHistory runs{};
};

/// A file that cannot be read counts as ours, whose reader then says why.
bool isOurs(const Path& path)
{
    try {
        return JsonReader::parse(readTextFile(path)).has("format");
    } catch (const Error&) {
        return true;
    }
}

/// A recipe or a project, whose recipe a newer one may replace.
bool holdsRecipe(const Path& path)
{
    try {
        openRecipeOrProject(path);
        return true;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

FileCommands::FileCommands(Workspace& workspace, NoticeBar& notices, QWidget* window)
    : QObject(window), m_workspace(workspace), m_notices(notices), m_window(window),
      m_recovery(workspace.document, this), m_runKeeper(workspace.document, workspace.runs, m_recovery.copy(), this)
{
    connect(&m_runKeeper, &RunKeeper::failed, &workspace, &Workspace::noticed);
    connect(&m_jobs, &JobRunner::failed, this,
            [this](const QString& message) { fail(tr("The model cannot be opened."), message); });
}

bool FileCommands::holdsSamples(const Path& path)
{
    return QFileInfo(pathToQt(path)).isDir() || isTextFile(path) || isSampleFile(path);
}

void FileCommands::open(const Path& path, const std::function<Project(Project)>& adjust)
{
    attempt(tr("The project cannot be opened."), [&] {
        Project project = isProject(path) ? openRecipeOrProject(path) : Project{path};
        if (project.model.empty())
            throw Error("{} is a recipe, not a project. Open a model first, then load the recipe", toUtf8(path));
        const Project stored = project;
        if (adjust)
            project = adjust(std::move(project));
        const bool isChanged = isProject(path) && project != stored;
        load(std::move(project), isProject(path) ? path : Path(), [this, path, isChanged] {
            rememberRecentFile(path);
            if (isChanged)
                m_workspace.document.undoStack().resetClean();
        });
    });
}

void FileCommands::load(Project project, const Path& file, std::function<void()> afterwards, const Path& recoveryCopy)
{
    std::error_code error;
    if (!project.fingerprint.empty() && !exists(project.model, error)) {
        m_notices.showNotice(tr("The project's model is no longer at %1.").arg(pathToQt(project.model)), tr("Locate…"),
                             [=, this]() mutable {
                                 const QString found =
                                     QFileDialog::getOpenFileName(m_window, tr("Locate the Model"),
                                                                  pathToQt(folderOf(file)), tr("ONNX models (*.onnx)"));
                                 if (!found.isEmpty())
                                     project.model = pathFromQt(found);
                                 load(
                                     project, file,
                                     [this, afterwards] {
                                         afterwards();
                                         m_workspace.document.undoStack().resetClean();
                                     },
                                     recoveryCopy);
                             });
        emit failed(tr("The project's model is no longer at %1.").arg(pathToQt(project.model)));
        return;
    }
    m_jobs.start(
        [project, inputs = m_workspace.document.inputsFor(project.data), readRuns = m_runKeeper.reader(),
         owner = file.empty() ? recoveryCopy : file](const Progress& progress) {
            const auto pipeline =
                std::make_shared<Pipeline>(std::make_shared<const Model>(Model::load(project.model, progress)), inputs);
            // The pipeline remembers the plan, so the window need not wait for it.
            pipeline->plan(project.recipe);
            return LoadedProject{pipeline, readRuns(owner, {project.fingerprint, pipeline->model()->fingerprint()})};
        },
        [this, project, file, afterwards = std::move(afterwards)](const LoadedProject& loaded) {
            QStringList notices;
            if (!project.fingerprint.empty() && project.fingerprint != loaded.pipeline->model()->fingerprint())
                notices << tr("The model has changed since this project was saved. Check that the rules still match "
                              "what you meant.");
            if (!loaded.runs.problem.empty())
                notices << toQt(loaded.runs.problem);
            m_workspace.runs.expect(loaded.runs.history);
            m_workspace.document.open(loaded.pipeline, project, file);
            m_notices.showNotice(notices.join(' '));
            afterwards();
        });
}

void FileCommands::reload()
{
    const Document& document = m_workspace.document;
    m_jobs.start(
        [path = document.model()->path(), inputs = document.inputsFor(document.data()),
         recipe = document.recipe()](const Progress& progress) {
            const auto pipeline =
                std::make_shared<Pipeline>(std::make_shared<const Model>(Model::load(path, progress)), inputs);
            pipeline->plan(recipe);
            return pipeline;
        },
        [this](const std::shared_ptr<Pipeline>& loaded) {
            const Path compared = m_workspace.results.comparedFile();
            m_workspace.runs.expect(m_workspace.runs.history());
            m_workspace.document.reload(loaded);
            if (!compared.empty())
                m_workspace.results.compareWith(compared);
            m_workspace.results.analyze();
        });
}

void FileCommands::take(const Path& path)
{
    const std::string extension = extensionOf(path);
    if (m_workspace.source() && holdsSamples(path))
        chooseData(path);
    else if (m_workspace.source() && extension == ".json" && isOurs(path))
        loadRecipe(path);
    else if (m_workspace.source() && (extension == ".json" || extension == ".encodings" || extension == ".cache"))
        emit overridesOffered(path);
    else if (confirmDiscard())
        open(path);
}

void FileCommands::askToOpen()
{
    const std::vector<RecentFile> recent = recentFiles();
    const QString latest = recent.empty() ? QString() : recent.front().path;
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Open"), QFileInfo(latest).path(),
                                                      tr("Models and projects (*.onnx *.quantscope);;All files (*)"));
    if (!path.isEmpty() && confirmDiscard())
        open(pathFromQt(path));
}

void FileCommands::openExample(const std::function<Project(Project)>& adjust)
{
    const Path folder =
        (pathFromQt(QCoreApplication::applicationDirPath()) / "../share/quantscope/example").lexically_normal();
    attempt(tr("The example cannot be opened."), [&] {
        // With this rule on, there would be nothing to find.
        const Project project{.model = folder / "model.onnx",
                              .recipe = {.unprotected = {Protection::Coordinates}},
                              .data = DataChoice{{folder / "calib"}, folder / "eval"}};
        load(adjust ? adjust(project) : project, {}, [] {});
    });
}

void FileCommands::chooseData(const Path& suggested)
{
    auto* dialog =
        new DataDialog(m_workspace.document.model(), m_workspace.document.data().value_or(DataChoice()), m_window);
    if (!suggested.empty())
        dialog->setPath(suggested);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_workspace.document.edit(tr("Choose data"),
                                  [data = dialog->choice()](Project& project) { project.data = data; });
    });
    connect(&m_workspace.document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void FileCommands::askToLoadRecipe()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Load Recipe"), suggestedPath({}),
                                                      tr("Recipes and projects (*.json *.quantscope)"));
    if (!path.isEmpty())
        loadRecipe(pathFromQt(path));
}

void FileCommands::loadRecipe(const Path& path)
{
    attempt(tr("The recipe cannot be loaded."), [&] {
        m_workspace.document.edit(tr("Load recipe"), [recipe = openRecipeOrProject(path).recipe](Project& project) {
            project.recipe = recipe;
        });
        m_workspace.document.protect(path);
    });
}

void FileCommands::askToCompare()
{
    const QString path = QFileDialog::getOpenFileName(m_window, tr("Compare with a Quantized Model"), suggestedPath({}),
                                                      tr("ONNX models (*.onnx)"));
    if (path.isEmpty())
        return;
    m_workspace.results.compareWith(pathFromQt(path));
    if (!m_workspace.document.data())
        chooseData();
}

void FileCommands::askToSaveRecipe()
{
    const QString path =
        askSavePath(m_window, tr("Save Recipe"), suggestedPath(".recipe.json"), tr("Recipes (*.json)"));
    if (path.isEmpty())
        return;
    attempt(tr("The recipe was not saved."), [&] {
        const Path file = pathFromQt(path);
        m_workspace.document.checkDestination({file, holdsRecipe(file) ? file : Path()});
        saveRecipe(m_workspace.document.recipe(), pathFromQt(path));
    });
}

bool FileCommands::save()
{
    return m_workspace.document.file().empty() ? saveAs() : saveTo(m_workspace.document.file());
}

bool FileCommands::saveAs()
{
    const QString path =
        askSavePath(m_window, tr("Save Project"), suggestedPath(projectExtension), tr("Projects (*.quantscope)"));
    return !path.isEmpty() && saveTo(pathFromQt(path));
}

bool FileCommands::saveTo(const Path& path)
{
    return attempt(tr("The project was not saved."), [&] {
        m_workspace.document.save(path);
        rememberRecentFile(path);
    });
}

bool FileCommands::confirmDiscard()
{
    const bool isModified = m_workspace.document.isModified();
    if (!isModified && !m_runKeeper.hasUnkeptRuns())
        return true;
    const auto answer = QMessageBox::warning(
        m_window, tr("Unsaved Changes"),
        isModified ? tr("Save the changes to this project?") : tr("Save a project to keep your runs?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::offerRecovery(NoticeBar& bar)
{
    const Path copy = Recovery::findAbandoned();
    if (copy.empty())
        return;
    attempt(tr("Changes from a crash cannot be restored."), [&] {
        const Project project = openRecipeOrProject(copy);
        const Path origin = Recovery::originOf(copy);
        connect(&bar, &NoticeBar::dismissed, this, [copy] { Recovery::discard(copy); }, Qt::SingleShotConnection);
        bar.showNotice(tr("Quantscope ended last time with unsaved changes to %1.")
                           .arg(pathToQt((origin.empty() ? project.model : origin).filename())),
                       tr("Restore"), [=, this] {
                           if (confirmDiscard()) {
                               load(
                                   project, origin,
                                   [this, copy] {
                                       m_workspace.document.undoStack().resetClean();
                                       Recovery::discard(copy);
                                   },
                                   copy);
                           }
                       });
    });
}

bool FileCommands::attempt(const QString& failureTitle, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const std::exception& error) {
        fail(failureTitle, describeFailure(error));
        return false;
    }
}

void FileCommands::fail(const QString& title, const QString& message)
{
    showError(m_window, title, message);
    emit failed(message);
}

QString FileCommands::suggestedPath(std::string_view ending) const
{
    return pathToQt(m_workspace.document.besideModel(ending));
}

} // namespace quantscope
