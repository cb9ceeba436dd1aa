#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace quantscope {

/// Imports, checks and repairs the override files of other tools. It reads them in the background.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(Workspace& workspace, QWidget* window);

    void askToImport();
    /// One undo step.
    void importFile(const Path& path);
    void askToCheck();

    JobRunner& jobs() { return m_jobs; }

private:
    Path ask(const QString& title) const;
    void showCheck(const OverrideCheck& check);
    void askToRepair(const Path& path);

    Workspace& m_workspace;
    QWidget* m_window;
    /// For an error of the job that is running.
    QString m_failureTitle;
    JobRunner m_jobs{this};
};

} // namespace quantscope
