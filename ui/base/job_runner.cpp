#include "ui/base/job_runner.h"

#include "ui/base/strings.h"

#include <algorithm>

namespace quantscope {

JobRunner::JobRunner(QObject* parent) : QObject(parent)
{
    connect(this, &JobRunner::enqueued, this, &JobRunner::callNext, Qt::QueuedConnection);
}

JobRunner::~JobRunner()
{
    // Joins the threads while this is still a QObject that they can post to.
    m_threads.clear();
}

void JobRunner::launch(std::function<void(const Progress&, const Post&)> work)
{
    for (auto& [job, thread] : m_threads)
        thread.request_stop();
    const std::uint64_t job = ++m_current;
    const Post post = [this, job](std::function<void()> call) {
        enqueue([this, job, call = std::move(call)] {
            if (job == m_current)
                call();
        });
    };
    const auto listener = [this, post](const std::string& stage, std::size_t done, std::size_t total) {
        post([=, this] {
            emit progressed(QString::fromStdString(stage), static_cast<int>(done), static_cast<int>(total));
        });
    };
    m_threads[job] = std::jthread([this, job, post, listener, work = std::move(work)](const std::stop_token& stop) {
        try {
            work({stop, listener}, post);
        } catch (const std::bad_alloc&) {
            post([this] { emit failed(tr("There is not enough memory.")); });
        } catch (const std::exception& error) {
            // A cancelled job is no longer the current one, so this reports real failures only.
            post([this, message = describeFailure(error)] { emit failed(message); });
        }
        enqueue([this, job] { finish(job); });
    });
    m_isBusy = true;
    emit busyChanged();
}

void JobRunner::enqueue(std::function<void()> call)
{
    {
        const std::scoped_lock lock(m_queueing);
        m_calls.push_back(std::move(call));
    }
    emit enqueued(QPrivateSignal());
}

void JobRunner::callNext()
{
    std::unique_lock lock(m_queueing);
    const std::function<void()> call = std::move(m_calls.front());
    m_calls.pop_front();
    lock.unlock();
    call();
}

void JobRunner::finish(std::uint64_t job)
{
    m_threads.erase(job);
    if (job == m_current) {
        m_isBusy = false;
        emit busyChanged();
    }
}

void JobRunner::cancel()
{
    for (auto& [job, thread] : m_threads)
        thread.request_stop();
    ++m_current;
    if (std::exchange(m_isBusy, false))
        emit busyChanged();
}

bool JobRunner::anyBusy(const QObject* root)
{
    return std::ranges::any_of(root->findChildren<JobRunner*>(), &JobRunner::isBusy);
}

} // namespace quantscope
