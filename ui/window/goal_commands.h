#pragma once

#include "ui/document/workspace.h"
#include "ui/window/notice_bar.h"

namespace quantscope {

/// Asks for goals and the user's own metric, and tunes for them.
class GoalCommands : public QObject {
    Q_OBJECT

public:
    /// The bar speaks of a metric command that the user has not confirmed.
    GoalCommands(Workspace& workspace, NoticeBar& bar, QWidget* window);

    void askForGoals();
    /// Starts from the recipe's goals, or else from `suggested`, or else from the usual goal.
    void askToTune(const std::optional<FigureGoal>& suggested = {});

signals:
    void needsData();

private:
    void offerToReviewCommand();

    Workspace& m_workspace;
    NoticeBar& m_bar;
    QWidget* m_window;
};

} // namespace quantscope
