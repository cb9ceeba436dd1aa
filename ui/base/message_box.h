#pragma once

#include <QMessageBox>

namespace quantscope {

/// One with an OK button, which shows plain text that can be copied and deletes itself. The caller opens it.
QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& title, const QString& text);

} // namespace quantscope
