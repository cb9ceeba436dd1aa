#include "core/base/parallel.h"

#include "core/base/language.h"
#include "core/base/platform.h"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

namespace quantscope {
namespace {

struct Job {
    std::size_t count;
    const std::function<void(std::size_t)>& work;
    /// The job whose work started this one.
    const Job* parent;
    bool isInEnglish = !isTranslating();
    std::size_t next = 0;
    std::size_t running = 0;
    std::exception_ptr failure{};
    std::size_t failedAt = 0;

    bool servesFor(const Job* other) const { return this == other || (parent && parent->servesFor(other)); }
};

thread_local const Job* currentJob = nullptr;

class Pool {
public:
    static Pool& shared()
    {
        // It is never destroyed: a thread that ends during exit would clean up after libraries, such as Qt, that are
        // gone.
        static Pool* const pool = new Pool;
        return *pool;
    }

    std::size_t threads()
    {
        const std::scoped_lock lock(m_mutex);
        return m_threads;
    }

    void setThreads(std::size_t count)
    {
        const std::scoped_lock lock(m_mutex);
        m_threads = count;
    }

    void run(Job& job)
    {
        std::unique_lock lock(m_mutex);
        for (; m_helpers + 1 < std::min(m_threads, job.count + m_busyHelpers); ++m_helpers)
            std::thread([this] { help(); }).detach();
        m_open.push_back(&job);
        m_changed.notify_all();
        while (job.next < job.count || job.running > 0) {
            // Another caller's work could take long, or wait for a lock that this one holds.
            const auto own = std::ranges::find_if(m_open, [&](const Job* open) { return open->servesFor(&job); });
            if (own == m_open.end())
                m_changed.wait(lock);
            else
                takeOne(**own, lock);
        }
    }

private:
    [[noreturn]] void help()
    {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [&] { return !m_open.empty() && m_busyHelpers + 1 < m_threads; });
            ++m_busyHelpers;
            takeOne(*m_open.front(), lock);
            --m_busyHelpers;
        }
    }

    void takeOne(Job& job, std::unique_lock<std::mutex>& lock)
    {
        const std::size_t index = job.next++;
        ++job.running;
        if (job.next == job.count)
            std::erase(m_open, &job);
        lock.unlock();
        const Job* outer = std::exchange(currentJob, &job);
        std::exception_ptr failure;
        try {
            const InEnglish asItsCaller(job.isInEnglish);
            job.work(index);
        } catch (...) {
            failure = std::current_exception();
        }
        currentJob = outer;
        lock.lock();
        if (failure && (!job.failure || index < job.failedAt)) {
            job.failure = std::move(failure);
            job.failedAt = index;
            job.next = job.count;
            std::erase(m_open, &job);
        }
        if (--job.running == 0 && job.next == job.count)
            m_changed.notify_all();
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_threads = platform::coreCount();
    std::size_t m_helpers = 0;
    std::size_t m_busyHelpers = 0;
    /// Those with items that nobody has taken, oldest first.
    std::vector<Job*> m_open;
};

class Pipeline {
public:
    explicit Pipeline(const std::function<std::function<Conclusion()>(std::size_t)>& start) : m_start(start) {}

    /// Goes on up to `end`.
    void run(std::size_t end, std::size_t workers)
    {
        parallelFor(workers, [&](std::size_t) {
            while (takeOne(end, 2 * workers)) {
            }
        });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }

private:
    /// False after a failure.
    bool waitForRoom(std::size_t mostUnderWay)
    {
        std::unique_lock lock(m_concluding);
        m_advanced.wait(lock, [&] { return m_failure || m_next < m_concluded + mostUnderWay; });
        return !m_failure;
    }

    bool takeOne(std::size_t end, std::size_t mostUnderWay)
    {
        std::unique_lock starting(m_starting);
        if (m_next == end || !waitForRoom(mostUnderWay))
            return false;
        const std::size_t index = m_next++;
        Conclusion conclusion;
        try {
            const std::function<Conclusion()> work = m_start(index);
            starting.unlock();
            conclusion = work();
        } catch (...) {
            conclusion = [failure = std::current_exception()] { std::rethrow_exception(failure); };
        }
        conclude(index, std::move(conclusion));
        return true;
    }

    void conclude(std::size_t index, Conclusion conclusion)
    {
        const std::scoped_lock lock(m_concluding);
        m_waiting[index] = std::move(conclusion);
        try {
            for (; !m_failure && m_waiting.contains(m_concluded); ++m_concluded) {
                if (const Conclusion due = std::move(m_waiting.extract(m_concluded).mapped()))
                    due();
            }
        } catch (...) {
            m_failure = std::current_exception();
        }
        m_advanced.notify_all();
    }

    const std::function<std::function<Conclusion()>(std::size_t)>& m_start;
    std::mutex m_starting;
    std::size_t m_next = 0;
    std::mutex m_concluding;
    std::condition_variable m_advanced;
    std::size_t m_concluded = 0;
    std::map<std::size_t, Conclusion> m_waiting;
    std::exception_ptr m_failure;
};

} // namespace

std::size_t threadCount()
{
    return Pool::shared().threads();
}

void setThreadCount(std::size_t count)
{
    Pool::shared().setThreads(count > 0 ? count : platform::coreCount());
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work)
{
    if (count == 0)
        return;
    Job job{count, work, currentJob};
    Pool::shared().run(job);
    if (job.failure)
        std::rethrow_exception(job.failure);
}

void inParallel(const std::vector<std::function<void()>>& tasks)
{
    parallelFor(tasks.size(), [&](std::size_t index) { tasks[index](); });
}

void pipeline(std::size_t count, const std::function<std::function<Conclusion()>(std::size_t)>& start,
              std::size_t mostAtOnce, std::size_t bytesPerThread)
{
    const std::size_t alwaysAtOnce = bytesPerThread > 0 ? 1 : 2;
    std::size_t workers = std::min(count, mostAtOnce);
    Pipeline items(start);
    if (workers > alwaysAtOnce) {
        const std::uint64_t before = platform::memoryInUse();
        items.run(alwaysAtOnce, alwaysAtOnce);
        const std::uint64_t each = (std::max(platform::memoryInUse(), before) - before) / alwaysAtOnce + 1;
        std::uint64_t allowed = platform::memorySize() / 4;
        if (bytesPerThread > 0)
            allowed = std::min<std::uint64_t>(allowed, bytesPerThread * threadCount());
        workers = std::clamp<std::uint64_t>(allowed / each, alwaysAtOnce, workers);
    }
    items.run(count, workers);
}

} // namespace quantscope
