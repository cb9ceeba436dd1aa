#include "ui/dialogs/dialog_frame.h"

#include "ui/base/panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QVBoxLayout>

namespace quantscope {
namespace {

constexpr int dialogPadding = 20;

/// Wrapped labels need more height as their text changes, and a window does not give that by itself.
class HeightKeeper : public QObject {
public:
    explicit HeightKeeper(QDialog& dialog) : QObject(&dialog), m_dialog(dialog) { dialog.installEventFilter(this); }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::LayoutRequest && event->type() != QEvent::Show)
            return false;
        const int needed = m_dialog.layout()->minimumHeightForWidth(m_dialog.width());
        if (needed > m_dialog.height())
            m_dialog.resize(m_dialog.width(), needed);
        return false;
    }

private:
    QDialog& m_dialog;
};

} // namespace

QVBoxLayout* frameDialog(QDialog& dialog, const QString& heading, const QString& introduction,
                         QDialogButtonBox& buttons, const QString& verb)
{
    fillAsPanel(dialog);
    auto* title = new TextLabel(heading, TextRole::Name);
    title->setObjectName("dialogHeading");
    auto* explanation = new TextLabel(introduction, TextRole::Body, &Theme::faintInk);
    explanation->setObjectName("dialogIntroduction");
    explanation->setWordWrap(true);
    auto* top = new QVBoxLayout;
    top->setSpacing(4);
    top->addWidget(title);
    top->addWidget(explanation);

    auto* body = new QVBoxLayout;
    body->setContentsMargins(dialogPadding, dialogPadding - 4, dialogPadding, dialogPadding - 4);
    body->setSpacing(12);
    body->addLayout(top);

    for (QAbstractButton* button : buttons.buttons()) {
        auto* push = qobject_cast<QPushButton*>(button);
        const bool accepts = buttons.buttonRole(button) == QDialogButtonBox::AcceptRole;
        push->setAutoDefault(false);
        push->setDefault(accepts);
        if (accepts) {
            push->setText(verb);
            push->setFont(fontFor(TextRole::Strong));
        }
    }
    buttons.setContentsMargins(dialogPadding, 12, dialogPadding, 12);
    QObject::connect(&buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(&buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(body, 1);
    layout->addWidget(makeDivider());
    layout->addWidget(&buttons);
    new HeightKeeper(dialog);
    return body;
}

} // namespace quantscope
