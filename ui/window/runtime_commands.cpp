#include "ui/window/runtime_commands.h"

#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace quantscope {

RuntimeCommands::RuntimeCommands(Workspace& workspace, NoticeBar& bar, QWidget* window)
    : QObject(window), m_workspace(workspace), m_bar(bar), m_window(window)
{
    connect(&workspace.results, &Results::changed, this, &RuntimeCommands::offerToReview);
}

void RuntimeCommands::askForRuntime()
{
    auto* dialog = new QDialog(m_window);
    dialog->setObjectName("runtimeDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Runtime"));
    auto* explanation = new QLabel(
        tr("Measure on your own ONNX Runtime and its providers, such as Qualcomm's backend. Its libraries run on this "
           "machine, so choose only one that you trust. Leave the field empty for Quantscope's own runtime."));
    explanation->setWordWrap(true);
    auto* path = named(new QLineEdit(pathToQt(m_workspace.document.recipe().runtime)), "runtimePath",
                       tr("Python environment or library"));
    path->setPlaceholderText(path->accessibleName());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    const auto show = [path](const QString& chosen) {
        if (!chosen.isEmpty())
            path->setText(chosen);
    };
    connect(buttons->addButton(tr("Environment…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, dialog,
            [dialog, show] { show(QFileDialog::getExistingDirectory(dialog)); });
    connect(buttons->addButton(tr("Library…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, dialog,
            [dialog, show] { show(QFileDialog::getOpenFileName(dialog)); });
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{explanation, path, buttons})
        layout->addWidget(widget);

    connect(dialog, &QDialog::accepted, this, [this, path] {
        const QString text = path->text().trimmed();
        use(text.isEmpty() ? Path() : pathFromUtf8(QDir().absoluteFilePath(text).toStdString()));
    });
    dialog->open();
}

void RuntimeCommands::use(const Path& runtime)
{
    Document& document = m_workspace.document;
    document.allowRuntime(runtime);
    Recipe recipe = document.recipe();
    // Consent changes the figures, though not the recipe.
    if (std::exchange(recipe.runtime, runtime) == runtime)
        m_workspace.results.analyze();
    document.editRecipe(tr("Change runtime"), std::move(recipe));
}

void RuntimeCommands::offerToReview()
{
    const Document& document = m_workspace.document;
    const Path runtime = document.hasUnconfirmedRuntime() ? document.recipe().runtime : Path();
    if (std::exchange(m_offered, runtime) == runtime)
        return;
    const QString text = tr("The recipe names a runtime. It is not loaded until you have confirmed it.");
    m_bar.showNotice(runtime.empty() ? QString() : text, tr("Review…"), [this] { askForRuntime(); });
}

} // namespace quantscope
