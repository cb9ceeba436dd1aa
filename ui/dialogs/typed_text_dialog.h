#pragma once

#include "core/base/files.h"

#include <QDialog>

class QPlainTextEdit;

namespace quantscope {

/// Takes sentences that are typed or pasted. It keeps them as a file in the user's data folder, since a project and a
/// command line name their samples by a path.
class TypedTextDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts with the text of `earlier`, if that is a file of its own making.
    TypedTextDialog(const Path& earlier, QWidget* parent);

    void accept() override;

signals:
    void saved(const QString& path);

private:
    QPlainTextEdit* m_text;
};

} // namespace quantscope
