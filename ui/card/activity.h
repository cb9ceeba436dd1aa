#pragma once

#include "ui/base/job_runner.h"

#include <QTimer>

namespace quantscope {

/// The work that the user waits for, of several job runners as one.
class Activity : public QObject {
    Q_OBJECT

public:
    explicit Activity(QObject* parent);

    /// `stop` replaces JobRunner::cancel().
    void watch(JobRunner& jobs, std::function<void()> stop = {});
    void stop();

    /// Work that is over within a moment never counts, so that nothing flickers.
    bool isShown() const { return m_isShown; }
    /// "Trying repairs, 3 of 7".
    QString text() const;
    int done() const { return m_done; }
    /// 0 if it is not known.
    int total() const { return m_total; }

signals:
    void changed();
    void progressed();

private:
    bool isBusy() const;
    void setShown(bool isShown);

    std::vector<std::pair<JobRunner*, std::function<void()>>> m_watched;
    QTimer m_patience{this};
    bool m_isShown = false;
    QString m_stage;
    int m_done = 0;
    int m_total = 0;
};

} // namespace quantscope
