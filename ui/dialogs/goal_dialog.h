#pragma once

#include "core/recipe/recipe.h"
#include "ui/dialogs/goal_list.h"

#include <QDialog>

class QCheckBox;
class QDialogButtonBox;

class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace quantscope {

class NoticeBox;

/// Asks for the goals that decide the verdict, and for a command that prints the user's own metric.
class GoalDialog : public QDialog {
    Q_OBJECT

public:
    /// A recipe without goals starts with the first offer. A command that comes from a file is shown in full, and needs
    /// a tick.
    GoalDialog(const Recipe& recipe, const GoalOffers& offers, bool isCommandFromFile, QWidget* parent);

    std::vector<FigureGoal> goals() const;
    std::string command() const;
    /// There is a command, and the user has typed it or ticked it.
    bool isCommandConfirmed() const;
    /// It was accepted with the button that goes on to Tune.
    bool wantsTuning() const { return m_wantsTuning; }

private:
    QWidget* makeCommandGroup();
    void check();

    bool m_isCommandFromFile;
    bool m_wantsTuning = false;
    GoalList* m_goals;
    QPushButton* m_showCommand;
    QWidget* m_commandGroup = nullptr;
    QLineEdit* m_command;
    QPlainTextEdit* m_wholeCommand;
    QCheckBox* m_confirmation;
    NoticeBox* m_problem;
    QPushButton* m_tune;
    QDialogButtonBox* m_buttons;
};

} // namespace quantscope
