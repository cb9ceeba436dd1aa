#pragma once

#include "ui/document/workspace.h"

#include <QListWidget>

namespace quantscope {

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

    const Workspace& m_workspace;
};

} // namespace quantscope
