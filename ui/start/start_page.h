#pragma once

#include "ui/document/workspace.h"

#include <QScrollArea>

class QLayout;
class QPushButton;

namespace quantscope {

/// What the window shows until a model is open: ways to open one, and the five steps.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void fileChosen(const Path& path);

private:
    static QLayout* makeTitle();
    QWidget* makeDropZone();
    QWidget* makeExample();
    /// Null while there are none.
    QWidget* makeRecents();
    QLayout* makeStepsHeading();
    static QLayout* makeSteps();
    QPushButton* asking(QPushButton* button, const QString& action);

    Workspace& m_workspace;
};

} // namespace quantscope
