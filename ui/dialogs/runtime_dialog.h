#pragma once

#include "core/base/files.h"
#include "core/target/target.h"

#include <QDialog>

class QDialogButtonBox;

class QLineEdit;

namespace quantscope {

class NoticeBox;

/// Asks for the user's own ONNX Runtime, and says what it finds at that path. It loads nothing.
class RuntimeDialog : public QDialog {
    Q_OBJECT

public:
    RuntimeDialog(const Path& initial, Target target, QWidget* parent);

    /// Empty for Quantscope's own.
    Path runtime() const;

private:
    void check();

    Target m_target;
    QLineEdit* m_path;
    NoticeBox* m_found;
    QDialogButtonBox* m_buttons;
};

} // namespace quantscope
