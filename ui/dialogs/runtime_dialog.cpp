#include "ui/dialogs/runtime_dialog.h"

#include "core/backend/installation.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace quantscope {

RuntimeDialog::RuntimeDialog(const Path& initial, Target target, QWidget* parent)
    : QDialog(parent), m_target(std::move(target)),
      m_path(named(new QLineEdit(pathToQt(initial)), "runtimePath", tr("Python environment or library"))),
      m_found(makePlainLabel("runtimeFound")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("runtimeDialog");
    setWindowTitle(tr("Runtime"));
    setMinimumWidth(560);
    QLabel* explanation = makePlainLabel("runtimeIntroduction");
    explanation->setText(
        tr("Measure on your own ONNX Runtime and its providers, such as Qualcomm's backend. Its libraries run on this "
           "machine, so choose only one that you trust. Leave the field empty for Quantscope's own runtime."));
    m_path->setPlaceholderText(m_path->accessibleName());
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    for (QWidget* widget : std::initializer_list<QWidget*>{explanation, m_path, m_found, m_buttons})
        layout->addWidget(widget);

    const auto show = [this](const QString& chosen) {
        if (!chosen.isEmpty())
            m_path->setText(chosen);
    };
    connect(m_buttons->addButton(tr("Environment…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this, show] { show(QFileDialog::getExistingDirectory(this)); });
    connect(m_buttons->addButton(tr("Library…"), QDialogButtonBox::ResetRole), &QPushButton::clicked, this,
            [this, show] { show(QFileDialog::getOpenFileName(this)); });
    connect(m_path, &QLineEdit::textChanged, this, &RuntimeDialog::check);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

Path RuntimeDialog::runtime() const
{
    const QString text = m_path->text().trimmed();
    return text.isEmpty() ? Path() : pathFromUtf8(QDir().absoluteFilePath(text).toStdString());
}

void RuntimeDialog::check()
{
    bool isFound = runtime().empty();
    m_found->clear();
    try {
        if (!isFound) {
            const RuntimeInstallation installation = findRuntime(runtime());
            // A runtime without this target's provider may be meant for the target that is chosen next.
            isFound = true;
            installation.plugInFor(m_target);
            m_found->setText(tr("Found %1.").arg(toQt(installation.summary())));
        }
    } catch (const Error& error) {
        m_found->setText(describeFailure(error));
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isFound);
}

} // namespace quantscope
