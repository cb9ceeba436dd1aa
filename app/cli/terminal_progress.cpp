#include "app/cli/terminal_progress.h"

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/platform.h"
#include "core/base/text.h"

#include <nlohmann/json.hpp>

#include <atomic>
#include <condition_variable>
#include <csignal>

namespace quantscope {
namespace {

constexpr const char* clearLine = "\r\033[K";

std::atomic<bool> wasInterrupted = false;

/// A second Ctrl-C ends the program at once.
void onInterrupt(int signal)
{
    wasInterrupted = true;
    std::signal(signal, SIG_DFL);
}

/// A handler may not request the stop itself, and one long run of a model reports no progress.
void passOnInterrupt(const std::stop_token& finished, std::stop_source work)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any pause;
    while (!finished.stop_requested()) {
        if (pause.wait_for(lock, finished, std::chrono::milliseconds(50),
                           [&] { return wasInterrupted && !work.stop_requested(); }))
            work.request_stop();
    }
}

/// False if the program that asked for it has gone, and so will not take the result either.
bool printAsJson(const std::string& stage, std::size_t done, std::size_t total)
{
    const Json step{{"stage", stage}, {"done", done}, {"total", total}};
    return std::fputs((step.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n').c_str(), stderr) != EOF;
}

} // namespace

TerminalProgress::TerminalProgress(const Options& options)
    : m_isQuiet(options.isQuiet || options.command == Command::Inspect || options.command == Command::Check),
      m_isJson(options.hasJsonProgress), m_isTerminal(platform::isTerminal(stderr)), m_watcher(passOnInterrupt, m_stop)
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
    return {.stop = m_stop.get_token(),
            .listener = [this](const std::string& stage, std::size_t done, std::size_t total) {
                if (m_isJson && !printAsJson(stage, done, total))
                    wasInterrupted = true;
                if (wasInterrupted)
                    throw Cancelled();
                if (!m_isQuiet && !m_isJson)
                    show(stage, done, total);
            }};
}

void TerminalProgress::show(const std::string& stage, std::size_t done, std::size_t total)
{
    const std::string line = printableLine(total > 0 ? phrase("{} {}/{}", stage, done, total) : stage);
    const std::size_t quarter = total > 0 ? 4 * done / total : 0;
    // Progress that cannot be written is no reason to stop.
    if (m_isTerminal)
        std::fputs((clearLine + line).c_str(), stderr);
    else if (stage != m_stage || quarter != m_quarter)
        std::fputs((line + '\n').c_str(), stderr);
    m_stage = stage;
    m_quarter = quarter;
}

} // namespace quantscope
