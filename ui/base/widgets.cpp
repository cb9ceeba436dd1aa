#include "ui/base/widgets.h"
#include "core/samples/picture.h"
#include "ui/base/message_box.h"

#include <QFileDialog>

namespace quantscope {
namespace {

void showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& details)
{
    makeMessageBox(parent, icon, title, title + "\n\n" + details)->open();
}

} // namespace

QLabel* makePlainLabel(const QString& objectName, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long name without spaces must not widen the window.
    label->setMinimumWidth(1);
    return label;
}

QImage imageOf(const Picture& image)
{
    return QImage(image.rgb.data(), static_cast<int>(image.width), static_cast<int>(image.height),
                  static_cast<qsizetype>(image.width) * 3, QImage::Format_RGB888)
        .copy();
}

void showError(QWidget* parent, const QString& title, const QString& details)
{
    showMessage(parent, QMessageBox::Critical, title, details);
}

void showInformation(QWidget* parent, const QString& title, const QString& details)
{
    showMessage(parent, QMessageBox::Information, title, details);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter)
{
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace quantscope
