#include "ui/document/run_keeper.h"

#include "ui/base/strings.h"

namespace quantscope {

/// The histories that wait to be written, by their projects. Any thread may write them, one thread at a time.
class RunKeeper::Queue {
public:
    /// It replaces any that still waits for the same project.
    void add(const Path& project, History history)
    {
        const std::scoped_lock lock(m_listing);
        m_waiting[project] = std::move(history);
    }

    void writeAll()
    {
        const std::scoped_lock lock(m_writing);
        while (const auto next = take())
            saveHistory(next.mapped(), next.key());
    }

    /// For where nobody is left to tell.
    void writeAllOrWarn() noexcept
    {
        try {
            writeAll();
        } catch (const std::exception& error) {
            qWarning("The runs were not saved: %s", error.what());
        }
    }

private:
    std::map<Path, History>::node_type take()
    {
        const std::scoped_lock lock(m_listing);
        if (m_waiting.empty())
            return {};
        return m_waiting.extract(m_waiting.begin());
    }

    std::mutex m_listing;
    std::mutex m_writing;
    std::map<Path, History> m_waiting;
};

RunKeeper::RunKeeper(Document& document, Runs& runs, Path recoveryCopy, QObject* parent)
    : QObject(parent), m_document(document), m_runs(runs), m_recoveryCopy(std::move(recoveryCopy)),
      m_queue(std::make_shared<Queue>())
{
    // A run is soon followed by its error shares, and ticks come in bursts.
    constexpr int delayMilliseconds = 3000;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &RunKeeper::write);
    connect(&runs, &Runs::edited, this, &RunKeeper::schedule);
    connect(&document, &Document::saved, this, [this] {
        m_isKeeping = true;
        m_hasFailed = false;
        write();
    });
    connect(&document, &Document::aboutToOpen, this, [this] {
        writeIfScheduled();
        m_isKeeping = false;
        m_hasFailed = false;
    });
    connect(&document, &Document::opened, this,
            [this] { m_isKeeping = m_isKeeping || (!m_document.file().empty() && !m_runs.all().empty()); });
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& cause) {
        if (!std::exchange(m_hasFailed, true))
            emit failed(tr("The runs were not saved. %1").arg(cause));
    });
}

RunKeeper::~RunKeeper()
{
    if (m_delay.isActive() && !m_document.file().empty() && isWorthKeeping())
        m_queue->add(m_document.file(), m_runs.history());
    m_queue->writeAllOrWarn();
}

RunKeeper::Reader RunKeeper::reader()
{
    writeIfScheduled();
    return [queue = m_queue](const Path& project, const std::vector<std::string>& modelFingerprints) {
        queue->writeAllOrWarn();
        return openHistory(project, modelFingerprints);
    };
}

bool RunKeeper::isWorthKeeping() const
{
    return m_isKeeping || m_runs.all().size() > 1 || std::ranges::any_of(m_runs.all(), &Run::isNamedByUser);
}

void RunKeeper::schedule()
{
    if (!m_delay.isActive())
        m_delay.start();
}

void RunKeeper::writeIfScheduled()
{
    // The recovery copy goes with the model that is being closed.
    if (m_delay.isActive() && !m_document.file().empty())
        write();
}

void RunKeeper::write()
{
    m_delay.stop();
    const bool hasProject = !m_document.file().empty();
    // There is a recovery copy only while there are unsaved changes.
    if (!isWorthKeeping() || (!hasProject && !m_document.isModified()))
        return;
    m_queue->add(hasProject ? m_document.file() : m_recoveryCopy, m_runs.history());
    m_jobs.launch([queue = m_queue](const Progress&, const JobRunner::Post&) { queue->writeAll(); });
}

} // namespace quantscope
