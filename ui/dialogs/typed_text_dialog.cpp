#include "ui/dialogs/typed_text_dialog.h"

#include "core/base/digest.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace quantscope {
namespace {

Path folderOfTypedTexts()
{
    return pathFromQt(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "texts";
}

} // namespace

TypedTextDialog::TypedTextDialog(const Path& earlier, QWidget* parent)
    : QDialog(parent), m_text(named(new QPlainTextEdit, "typedText", tr("Your sentences")))
{
    setWindowTitle(tr("Your Sentences"));
    resize(scaled(620), scaled(420));
    m_text->setTabChangesFocus(true);
    if (QFile file(pathToQt(earlier));
        earlier.parent_path().parent_path() == folderOfTypedTexts() && file.open(QFile::ReadOnly))
        m_text->setPlainText(QString::fromUtf8(file.readAll()));

    auto* advice = new TextLabel(tr("Type or paste one sentence on each line. A few dozen give steady figures."));
    advice->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* use = buttons->button(QDialogButtonBox::Ok);
    use->setText(tr("Use these sentences"));
    const auto followText = [this, use] { use->setEnabled(!m_text->toPlainText().trimmed().isEmpty()); };
    followText();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(panelPadding, panelPadding, panelPadding, panelPadding);
    layout->setSpacing(scaled(8));
    layout->addWidget(advice);
    layout->addWidget(m_text, 1);
    layout->addWidget(buttons);

    connect(m_text, &QPlainTextEdit::textChanged, this, followText);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void TypedTextDialog::accept()
{
    // Each text has a folder of its own, so that earlier projects and runs keep the samples that they had.
    constexpr std::size_t lettersOfDigest = 12;
    const std::string text = m_text->toPlainText().trimmed().toStdString() + '\n';
    const Path folder = folderOfTypedTexts() / Digest().add(text).text().substr(0, lettersOfDigest);
    const Path file = folder / "sentences.txt";
    try {
        QDir().mkpath(pathToQt(folder));
        if (!QFile::exists(pathToQt(file)))
            writeFileAtomically(file, text);
    } catch (const Error& error) {
        showError(this, tr("The sentences cannot be kept."), describeFailure(error));
        return;
    }
    emit saved(pathToQt(file));
    QDialog::accept();
}

} // namespace quantscope
