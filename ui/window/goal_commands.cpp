#include "ui/window/goal_commands.h"

#include "core/workflow/figure_text.h"
#include "core/workflow/task_choices.h"
#include "ui/base/strings.h"
#include "ui/dialogs/goal_dialog.h"
#include "ui/dialogs/tune_dialog.h"

namespace quantscope {

namespace {

GoalOffers goalOffersIn(const Workspace& workspace)
{
    const Verdict* verdict = workspace.results.verdict();
    return {offeredGoals(workspace.document.project(), verdict),
            verdict && !workspace.results.isStale() ? figuresIn(*verdict) : std::map<Figure, double>()};
}

} // namespace

GoalCommands::GoalCommands(Workspace& workspace, NoticeBar& bar, QWidget* window)
    : QObject(window), m_workspace(workspace), m_bar(bar), m_window(window)
{
    connect(&workspace.results, &Results::changed, this, &GoalCommands::offerToReviewCommand);
}

void GoalCommands::askForGoals()
{
    Document& document = m_workspace.document;
    auto* dialog =
        new GoalDialog(document.recipe(), goalOffersIn(m_workspace), document.hasUnconfirmedCommand(), m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, &document, dialog] {
        if (dialog->isCommandConfirmed())
            document.allowCommand(dialog->command());
        Recipe recipe = document.recipe();
        recipe.goals = dialog->goals();
        recipe.metricCommand = dialog->command();
        // Confirming a command changes the figures, though not the recipe.
        if (recipe == document.recipe() && dialog->isCommandConfirmed())
            m_workspace.results.analyze();
        document.editRecipe(tr("Set the goal"), std::move(recipe));
        if (dialog->wantsTuning())
            askToTune();
    });
    connect(&document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void GoalCommands::askToTune(const std::optional<FigureGoal>& suggested)
{
    const Document& document = m_workspace.document;
    if (!document.data()) {
        emit needsData();
        return;
    }
    GoalOffers offers = goalOffersIn(m_workspace);
    if (document.recipe().metricCommand.empty())
        std::erase_if(offers.goals, [](const FigureGoal& goal) { return goal.figure == Figure::Script; });
    Goal initial = m_workspace.tradeOffs.lastGoal();
    initial.figures = document.recipe().goals;
    if (initial.figures.empty())
        initial.figures = {suggested.value_or(offers.goals.front())};

    auto* dialog = new TuneDialog(*document.plan(), std::move(offers), initial, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        // The verdict on screen has to be that of the tuned recipe.
        if (!m_workspace.results.comparedFile().empty())
            m_workspace.results.compareWith({});
        m_workspace.tradeOffs.tune(dialog->goal());
    });
    connect(&document, &Document::aboutToOpen, dialog, &QDialog::reject);
    dialog->open();
}

void GoalCommands::offerToReviewCommand()
{
    const Document& document = m_workspace.document;
    const std::string command = document.hasUnconfirmedCommand() ? document.recipe().metricCommand : "";
    const QString text = tr("The recipe names a metric command. It does not run until you have read and confirmed it.");
    m_bar.offerOnce(toQt(command), text, tr("Review…"), [this] { askForGoals(); });
}

} // namespace quantscope
