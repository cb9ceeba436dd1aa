#pragma once

#include <QString>

class QDialog;
class QDialogButtonBox;
class QVBoxLayout;

namespace quantscope {

/// Gives a dialog a heading, an introduction, and its buttons below a line. The buttons accept and reject it, and the
/// filled one reads `verb`. Returns the layout for all that goes between.
QVBoxLayout* frameDialog(QDialog& dialog, const QString& heading, const QString& introduction,
                         QDialogButtonBox& buttons, const QString& verb);

} // namespace quantscope
