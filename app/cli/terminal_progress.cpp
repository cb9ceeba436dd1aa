#include "app/cli/terminal_progress.h"

#include "core/base/error.h"
#include "core/base/platform.h"

#include <csignal>

namespace quantscope {
namespace {

constexpr const char* clearLine = "\r\033[K";

volatile std::sig_atomic_t wasInterrupted = 0;

/// A second Ctrl-C ends the program at once.
void onInterrupt(int signal)
{
    wasInterrupted = 1;
    std::signal(signal, SIG_DFL);
}

} // namespace

TerminalProgress::TerminalProgress(bool isQuiet) : m_isQuiet(isQuiet), m_isTerminal(platform::isTerminal(stderr))
{
    std::signal(SIGINT, onInterrupt);
    std::signal(SIGTERM, onInterrupt);
}

TerminalProgress::~TerminalProgress()
{
    std::signal(SIGINT, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    if (m_isTerminal && !m_stage.empty())
        std::fputs(clearLine, stderr);
}

Progress TerminalProgress::progress()
{
    return {.listener = [this](const std::string& stage, std::size_t done, std::size_t total) {
        if (wasInterrupted != 0)
            throw Cancelled();
        if (!m_isQuiet)
            show(stage, done, total);
    }};
}

void TerminalProgress::show(const std::string& stage, std::size_t done, std::size_t total)
{
    const std::string line = total > 0 ? phrase("{} {}/{}", stage, done, total) : stage;
    const std::size_t quarter = total > 0 ? 4 * done / total : 0;
    if (m_isTerminal)
        fmt::print(stderr, "{}{}", clearLine, line);
    else if (stage != m_stage || quarter != m_quarter)
        fmt::print(stderr, "{}\n", line);
    m_stage = stage;
    m_quarter = quarter;
}

} // namespace quantscope
