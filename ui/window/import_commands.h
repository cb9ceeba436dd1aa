#pragma once

#include "ui/document/workspace.h"
#include <QWidget>

namespace quantscope {

/// Imports, checks and repairs the override files of other tools.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    ImportCommands(Workspace& workspace, QWidget* window) : QObject(window), m_workspace(workspace), m_window(window) {}

    void askToImport();
    /// One undo step.
    void importFile(const Path& path);
    void askToCheck();

private:
    Path ask(const QString& title) const;

    Workspace& m_workspace;
    QWidget* m_window;
};

} // namespace quantscope
