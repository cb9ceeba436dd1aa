#pragma once

#include "core/base/progress.h"

#include <QObject>

#include <deque>
#include <map>
#include <mutex>
#include <thread>

namespace quantscope {

/// Runs work off the UI thread. The newest request wins: starting a job cancels the one before, whose result is
/// dropped. Work must own what it reads; results and failures arrive on the UI thread.
class JobRunner : public QObject {
    Q_OBJECT

public:
    explicit JobRunner(QObject* parent = nullptr);
    ~JobRunner() override;

    /// Calls `deliver` with what `work(const Progress&)` returns.
    template <class Work, class Deliver>
    void start(Work work, Deliver deliver)
    {
        launch([work = std::move(work), deliver = std::move(deliver)](const Progress& progress, const Post& post) {
            post([deliver, result = work(progress)] { deliver(result); });
        });
    }

    /// Hands a function to the UI thread, which calls it unless the job has been replaced by then.
    using Post = std::function<void(std::function<void()>)>;

    /// For work with several results.
    void launch(std::function<void(const Progress&, const Post&)> work);

    void cancel();
    bool isBusy() const { return m_isBusy; }

    /// Whether any runner that `root` owns is busy.
    static bool anyBusy(const QObject* root);

signals:
    void busyChanged();
    void progressed(const QString& stage, int done, int total);
    void failed(const QString& message);
    void enqueued(QPrivateSignal);

private:
    void enqueue(std::function<void()> call);
    void callNext();
    void finish(std::uint64_t job);

    std::uint64_t m_current = 0;
    bool m_isBusy = false;
    /// Calls wait here and not in Qt's queue, whose lock ThreadSanitizer cannot see.
    std::deque<std::function<void()>> m_calls;
    std::mutex m_queueing;
    std::map<std::uint64_t, std::jthread> m_threads;
};

} // namespace quantscope
