#pragma once

#include "ui/document/document.h"

#include <QLockFile>

namespace quantscope {

/// Keeps a copy of unsaved changes on disk, and removes it when they are saved or given up.
/// A copy whose window no longer holds its lock was left by a crash.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QObject* parent);
    ~Recovery() override;

    /// Where this window's copy goes.
    Path copy() const;

    /// The newest copy that a crash left behind; empty if there is none.
    static Path findAbandoned();
    /// The project file that the changes were meant for; empty if there was none yet.
    static Path originOf(const Path& copy);
    /// With any runs beside it.
    static void discard(const Path& copy);

private:
    void update();

    Document& m_document;
    QString m_file;
    QLockFile m_lock;
};

} // namespace quantscope
