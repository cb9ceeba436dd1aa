#include "ui/dialogs/goal_dialog.h"

#include "core/base/text.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/dialogs/notice_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include <algorithm>

namespace quantscope {

namespace {

/// Whoever has a command of their own may have come for that alone.
std::vector<FigureGoal> goalsToStartWith(const Recipe& recipe, const GoalOffers& offers)
{
    return recipe.goals.empty() && recipe.metricCommand.empty() ? std::vector{offers.goals.front()} : recipe.goals;
}

} // namespace

GoalDialog::GoalDialog(const Recipe& recipe, const GoalOffers& offers, bool isCommandFromFile, QWidget* parent)
    : QDialog(parent), m_isCommandFromFile(isCommandFromFile),
      m_goals(new GoalList(offers, goalsToStartWith(recipe, offers))),
      m_showCommand(makeButton("ownMetric", tr("Use Your Own &Metric"), "terminal", ButtonKind::Link)),
      m_command(named(new QLineEdit, "metricCommand", tr("Metric command"))),
      m_wholeCommand(named(new QPlainTextEdit, "wholeCommand", tr("The whole command"))),
      m_confirmation(named(new QCheckBox, "confirmCommand", tr("Run this command"))),
      m_problem(new NoticeBox("goalProblem")), m_tune(makeButton("setAndTune", tr("Set and &Tune…"), "bullseye")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Goal"));
    setMinimumWidth(scaled(560));
    m_buttons->addButton(m_tune, QDialogButtonBox::ResetRole);
    m_tune->setToolTip(tr("Set the goal, and let Quantscope search for marks that meet it"));
    QVBoxLayout* body = frameDialog(*this, tr("What must the quantized model keep?"),
                                    tr("A model is good if it meets all your goals. Without any, the usual bounds for "
                                       "the roles of its outputs decide."),
                                    *m_buttons, tr("Set the Goal"));
    m_commandGroup = makeCommandGroup();
    body->addWidget(m_goals);
    body->addWidget(m_showCommand);
    body->addWidget(m_commandGroup);
    body->addWidget(m_problem);
    body->addStretch();
    m_commandGroup->hide();
    m_command->setMaxLength(std::numeric_limits<int>::max());
    m_command->setText(toQt(recipe.metricCommand));
    m_command->setCursorPosition(0);
    if (auto* bound = m_goals->findChild<QWidget*>("goalBound"))
        bound->setFocus();

    connect(m_goals, &GoalList::changed, this, &GoalDialog::check);
    connect(m_command, &QLineEdit::textChanged, this, &GoalDialog::check);
    connect(m_confirmation, &QCheckBox::toggled, this, &GoalDialog::check);
    connect(m_showCommand, &QPushButton::clicked, this, [this] {
        m_commandGroup->show();
        m_command->setFocus();
        check();
    });
    connect(m_tune, &QPushButton::clicked, this, [this] {
        m_wantsTuning = true;
        accept();
    });
    check();
}

QWidget* GoalDialog::makeCommandGroup()
{
    auto* explanation = new TextLabel(tr("A shell command that gets a model's path as its last argument, and prints a "
                                         "number. It runs after every change."),
                                      TextRole::Body, &Theme::faintInk);
    explanation->setWordWrap(true);
    m_command->setPlaceholderText(tr("such as: python evaluate.py"));
    m_command->setFont(fontFor(TextRole::Pattern));
    m_wholeCommand->setReadOnly(true);
    m_wholeCommand->setTabChangesFocus(true);
    m_wholeCommand->setWordWrapMode(QTextOption::WrapAnywhere);
    m_wholeCommand->setFont(fontFor(TextRole::Pattern));
    auto* warning = new NoticeBox("commandWarning");

    auto* group = new QWidget;
    auto* layout = new QVBoxLayout(group);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(new TextLabel(tr("Your own metric"), TextRole::PanelTitle));
    for (QWidget* widget :
         std::initializer_list<QWidget*>{explanation, m_command, warning, m_wholeCommand, m_confirmation})
        layout->addWidget(widget);
    if (m_isCommandFromFile)
        warning->setNotice(
            NoticeBox::Kind::Warning,
            tr("This command comes from a file, and has not run. It could do anything that you can do on "
               "this computer, so read all of it:"));
    m_wholeCommand->setVisible(m_isCommandFromFile);
    m_confirmation->setVisible(m_isCommandFromFile);
    return group;
}

std::vector<FigureGoal> GoalDialog::goals() const
{
    return m_goals->goals();
}

std::string GoalDialog::command() const
{
    return m_command->text().trimmed().isEmpty() ? std::string() : m_command->text().toStdString();
}

bool GoalDialog::isCommandConfirmed() const
{
    return !command().empty() && (!m_isCommandFromFile || m_confirmation->isChecked());
}

void GoalDialog::check()
{
    // Line breaks and long runs of spaces could push a part of the command out of sight.
    m_wholeCommand->setPlainText(toQt(printableLine(command())).simplified());
    m_confirmation->setText(tr("&Run this command of %1 characters").arg(m_command->text().size()));

    const std::vector<FigureGoal> chosen = goals();
    const bool needsCommand = std::ranges::find(chosen, Figure::Script, &FigureGoal::figure) != chosen.end();
    const bool isComplete = !needsCommand || isCommandConfirmed();
    if (needsCommand || !command().empty())
        m_commandGroup->show();
    m_showCommand->setVisible(m_commandGroup->isHidden());
    m_tune->setEnabled(isComplete && !chosen.empty());
    m_problem->setNotice(NoticeBox::Kind::Problem,
                         isComplete ? QString() : tr("A goal for your metric needs a command that may run."));
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isComplete);
}

} // namespace quantscope
