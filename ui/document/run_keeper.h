#pragma once

#include "core/runs/history_file.h"
#include "ui/document/runs.h"

#include <QTimer>

namespace quantscope {

/// Keeps the runs on disk, in the background: beside the project's file, or beside the recovery copy while there is
/// none. Runs are measurements and not edits, so they do not wait for the project to be saved again.
class RunKeeper : public QObject {
    Q_OBJECT

public:
    RunKeeper(Document& document, Runs& runs, Path recoveryCopy, QObject* parent);
    /// Waits until a project's runs are written.
    ~RunKeeper() override;

    /// Reads the runs of a project, on any thread, once all that is known now has been written.
    using Reader = std::function<OpenedHistory(const Path& project, const std::vector<std::string>& modelFingerprints)>;
    Reader reader();

    /// Closing now would lose runs that the user has made, since there is no project to keep them.
    bool hasUnkeptRuns() const { return m_document.file().empty() && isWorthKeeping(); }

signals:
    /// Once for each file.
    void failed(const QString& message);

private:
    class Queue;

    /// A model that was only opened and analyzed gets no file.
    bool isWorthKeeping() const;
    void schedule();
    void writeIfScheduled();
    void write();

    Document& m_document;
    const Runs& m_runs;
    Path m_recoveryCopy;
    std::shared_ptr<Queue> m_queue;
    QTimer m_delay{this};
    JobRunner m_jobs{this};
    /// The project came with runs, or the user has saved it since.
    bool m_isKeeping = false;
    bool m_hasFailed = false;
};

} // namespace quantscope
