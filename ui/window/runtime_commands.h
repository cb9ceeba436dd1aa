#pragma once

#include "ui/document/workspace.h"
#include "ui/window/notice_bar.h"

namespace quantscope {

/// Lets the user choose the ONNX Runtime that measures the deployed figures.
class RuntimeCommands : public QObject {
    Q_OBJECT

public:
    /// The bar speaks of a runtime that only a file has named.
    RuntimeCommands(Workspace& workspace, NoticeBar& bar, QWidget* window);

    /// Accepting the dialog is the user's consent to load what it names.
    void askForRuntime();

private:
    void use(const Path& runtime);
    void offerToReview();

    Workspace& m_workspace;
    NoticeBar& m_bar;
    QWidget* m_window;
};

} // namespace quantscope
