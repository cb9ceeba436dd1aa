#include "ui/card/activity.h"

#include <algorithm>

namespace quantscope {

Activity::Activity(QObject* parent) : QObject(parent)
{
    constexpr int unnoticedMilliseconds = 150;
    m_patience.setSingleShot(true);
    m_patience.setInterval(unnoticedMilliseconds);
    connect(&m_patience, &QTimer::timeout, this, [this] { setShown(isBusy()); });
}

void Activity::watch(JobRunner& jobs, std::function<void()> stop)
{
    m_watched.emplace_back(&jobs, std::move(stop));
    connect(&jobs, &JobRunner::busyChanged, this, [this] {
        if (!isBusy())
            setShown(false);
        else if (!m_isShown && !m_patience.isActive())
            m_patience.start();
    });
    connect(&jobs, &JobRunner::progressed, this, [this](const QString& stage, int done, int total) {
        m_stage = stage;
        m_done = done;
        m_total = total;
        emit progressed();
    });
}

void Activity::stop()
{
    for (const auto& [jobs, stop] : m_watched) {
        if (jobs->isBusy())
            stop ? stop() : jobs->cancel();
    }
}

QString Activity::text() const
{
    if (m_stage.isEmpty())
        return tr("Working…");
    return m_total > 1 ? tr("%1, %2 of %3").arg(m_stage).arg(std::min(m_done + 1, m_total)).arg(m_total) : m_stage;
}

bool Activity::isBusy() const
{
    return std::ranges::any_of(m_watched, [](const auto& watched) { return watched.first->isBusy(); });
}

void Activity::setShown(bool isShown)
{
    if (!isShown) {
        m_patience.stop();
        m_stage.clear();
        m_total = 0;
    }
    if (std::exchange(m_isShown, isShown) != isShown)
        emit changed();
}

} // namespace quantscope
