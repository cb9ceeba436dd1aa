#pragma once

#include "ui/document/workspace.h"

#include <QStatusBar>

class QLabel;
class QProgressBar;
class QToolButton;

namespace quantscope {

/// The headline figures, and the progress of whatever is running.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace, QWidget* parent = nullptr);

    /// Shows a runner's progress. The Cancel button calls `cancel`, or else cancels the runner.
    void watch(JobRunner& jobs, std::function<void()> cancel = {});

private:
    void showFigures();
    void showActivity();

    Workspace& m_workspace;
    QLabel* m_figures;
    QLabel* m_stage;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    std::vector<JobRunner*> m_watched;
};

} // namespace quantscope
