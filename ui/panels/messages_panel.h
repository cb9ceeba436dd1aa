#pragma once

#include "ui/document/workspace.h"

#include <QListWidget>

namespace quantscope {

class EmptyState;

/// What the engine has to say besides its findings: errors, warnings, and what tidying and repairs did.
class MessagesPanel : public QListWidget {
    Q_OBJECT

public:
    explicit MessagesPanel(const Workspace& workspace, QWidget* parent = nullptr);

signals:
    /// Of errors and warnings.
    void problemCountChanged(int count);

private:
    void reload();
    QListWidgetItem* add(const QIcon& icon, const QString& text);
    void listProblems();
    void listRepairs(const Verdict& verdict);
    void listPlan();
    void showRejectedMethods();

    const Workspace& m_workspace;
    EmptyState* m_empty;
    /// The rows of the methods that were tried and not kept, and the one whose tick shows them.
    std::vector<QListWidgetItem*> m_rejected;
    QListWidgetItem* m_rejectedSwitch = nullptr;
    bool m_showsRejected = false;
};

} // namespace quantscope
