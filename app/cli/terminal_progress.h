#pragma once

#include "app/options.h"
#include "core/base/progress.h"

#include <thread>

namespace quantscope {

/// Shows progress on stderr: one changing line on a terminal, a few plain lines in a log, or JSON for a program.
/// While it exists, Ctrl-C cancels the work, so that temporary files are removed.
class TerminalProgress {
public:
    explicit TerminalProgress(const Options& options);
    ~TerminalProgress();
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;

    Progress progress();

private:
    void show(const std::string& stage, std::size_t done, std::size_t total);

    bool m_isQuiet;
    bool m_isJson;
    bool m_isTerminal;
    std::string m_stage;
    std::size_t m_quarter = 0;
    std::stop_source m_stop;
    std::jthread m_watcher;
};

} // namespace quantscope
