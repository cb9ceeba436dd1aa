#include "ui/dialogs/runtime_dialog.h"

#include "core/backend/installation.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/dialogs/notice_box.h"
#include "ui/help/help_window.h"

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
      m_found(new NoticeBox("runtimeFound")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("runtimeDialog");
    setWindowTitle(tr("Runtime"));
    setMinimumWidth(scaled(600));
    QVBoxLayout* body = frameDialog(
        *this, tr("Measure on your own ONNX Runtime"),
        tr("It may bring a provider such as Qualcomm's backend, which then runs the model. Its libraries run on this "
           "machine, so choose only one that you trust. Leave the field empty for Quantscope's own runtime."),
        *m_buttons, tr("Use This Runtime"));
    m_path->setPlaceholderText(m_path->accessibleName());
    QPushButton* environment = makeButton("chooseEnvironment", tr("Environment…"), "folder2-open");
    QPushButton* library = makeButton("chooseLibrary", tr("Library…"));
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_path, 1);
    row->addWidget(environment);
    row->addWidget(library);
    body->addLayout(row);
    body->addWidget(m_found);
    QPushButton* help = makeButton("runtimeHelp", tr("How to Install One"), "question-circle", ButtonKind::Link);
    connect(help, &QPushButton::clicked, this,
            [this] { showHelp(this, "execution.md#measuring-on-your-own-runtime"); });
    body->addWidget(help);
    body->addStretch();
    m_path->setFocus();

    const auto show = [this](const QString& chosen) {
        if (!chosen.isEmpty())
            m_path->setText(chosen);
    };
    connect(environment, &QPushButton::clicked, this, [this, show] { show(QFileDialog::getExistingDirectory(this)); });
    connect(library, &QPushButton::clicked, this, [this, show] { show(QFileDialog::getOpenFileName(this)); });
    connect(m_path, &QLineEdit::textChanged, this, &RuntimeDialog::check);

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
    const QString whatToInstall = tr("For %1, make a Python environment with the packages onnxruntime and "
                                     "onnxruntime-qnn, and choose its folder here.")
                                      .arg(toQt(m_target.title));
    m_found->setNotice(NoticeBox::Kind::Hint, m_target.provider.starts_with("QNN") ? whatToInstall : QString());
    try {
        if (!isFound) {
            const RuntimeInstallation installation = findRuntime(runtime());
            // A runtime without this target's provider may be meant for the target that is chosen next.
            isFound = true;
            installation.plugInFor(m_target);
            m_found->setNotice(NoticeBox::Kind::Good, tr("Found %1.").arg(toQt(installation.summary())));
        }
    } catch (const Error& error) {
        m_found->setNotice(isFound ? NoticeBox::Kind::Warning : NoticeBox::Kind::Problem, describeFailure(error));
    }
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(isFound);
}

} // namespace quantscope
