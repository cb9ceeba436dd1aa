#pragma once

#include "ui/document/workspace.h"

#include <QListWidget>

namespace quantscope {

/// The rules that protection adds, each with a switch. Choosing one selects its nodes.
class AutomaticRules : public QListWidget {
    Q_OBJECT

public:
    explicit AutomaticRules(Workspace& workspace, QWidget* parent = nullptr);

private:
    void reload();

    Workspace& m_workspace;
};

} // namespace quantscope
