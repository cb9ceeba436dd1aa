#pragma once

#include "ui/document/recovery.h"
#include "ui/document/run_keeper.h"
#include "ui/document/workspace.h"
#include "ui/window/notice_bar.h"

namespace quantscope {

/// Opens and saves models, projects and recipes, and chooses data.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Workspace& workspace, NoticeBar& notices, QWidget* window);

    /// Opens a model or a project in the background, without asking about unsaved changes.
    /// `adjust` may change the project before it is shown.
    void open(const Path& path, const std::function<Project(Project)>& adjust = {});

    /// Does what suits the kind of file: opens it, applies it as a recipe, or offers it as data.
    void take(const Path& path);

    void askToOpen();
    /// Reads the model, the samples and any compared file again.
    void reload();
    void openExample(const std::function<Project(Project)>& adjust = {});
    void chooseData(const Path& suggested = {});
    void askToLoadRecipe();

    void askToCompare();
    void askToSaveRecipe();

    /// These return whether the work is safe, so that the caller may go on.
    bool save();
    bool saveAs();
    bool confirmDiscard();

    void offerRecovery(NoticeBar& bar);
    /// By its name, or by being a folder.
    static bool holdsSamples(const Path& path);
    JobRunner& jobs() { return m_jobs; }

signals:
    void failed(const QString& message);
    /// A dropped file is neither a model, data nor a recipe.
    void overridesOffered(const Path& path);

private:
    /// The runs are those beside `file`, or without one those beside `recoveryCopy`.
    void load(Project project, const Path& file, std::function<void()> afterwards, const Path& recoveryCopy = {});
    void loadRecipe(const Path& path);
    bool saveTo(const Path& path);
    bool attempt(const QString& failureTitle, const std::function<void()>& action);
    void fail(const QString& title, const QString& message);
    QString suggestedPath(std::string_view ending) const;

    Workspace& m_workspace;
    NoticeBar& m_notices;
    QWidget* m_window;
    Recovery m_recovery;
    RunKeeper m_runKeeper;
    JobRunner m_jobs{this};
};

} // namespace quantscope
