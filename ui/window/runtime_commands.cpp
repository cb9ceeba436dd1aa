#include "ui/window/runtime_commands.h"

#include "ui/base/strings.h"
#include "ui/dialogs/runtime_dialog.h"

namespace quantscope {

RuntimeCommands::RuntimeCommands(Workspace& workspace, NoticeBar& bar, QWidget* window)
    : QObject(window), m_workspace(workspace), m_bar(bar), m_window(window)
{
    connect(&workspace.results, &Results::changed, this, &RuntimeCommands::offerToReview);
}

void RuntimeCommands::askForRuntime()
{
    const Document& document = m_workspace.document;
    auto* dialog = new RuntimeDialog(document.recipe().runtime, document.plan()->target, m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { use(dialog->runtime()); });
    dialog->open();
}

void RuntimeCommands::use(const Path& runtime)
{
    Document& document = m_workspace.document;
    document.allowRuntime(runtime);
    Recipe recipe = document.recipe();
    recipe.runtime = runtime;
    document.editRecipe(tr("Change runtime"), std::move(recipe));
}

void RuntimeCommands::offerToReview()
{
    const Document& document = m_workspace.document;
    const Path runtime = document.hasUnconfirmedRuntime() ? document.recipe().runtime : Path();
    const QString text = tr("The recipe names a runtime. It is not loaded until you have confirmed it.");
    m_bar.offerOnce(pathToQt(runtime), text, tr("Review…"), [this] { askForRuntime(); });
}

} // namespace quantscope
