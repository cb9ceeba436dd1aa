#include "core/backend/runner_process.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace quantscope {
namespace {

/// Found as the library loads, since a relative path would not hold once the program has changed its folder.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): only a lack of memory could throw here.
const Path runnerProgram = [] {
    std::error_code ignored;
    return std::filesystem::absolute(platform::libraryHolding(&runnerProgram), ignored).parent_path() /
           "quantscope-runner";
}();

std::string lastWordsIn(const Path& log)
{
    constexpr std::uint64_t longestQuote = 300;
    const std::uint64_t size = fileSize(log);
    const std::string tail = readFilePart(log, size - std::min(size, longestQuote), std::min(size, longestQuote));
    const std::string_view text = trimmed(tail);
    return printableLine(text.substr(text.find_last_of("\r\n") + 1));
}

} // namespace

RunnerProcess::RunnerProcess(const Path& folder, const protocol::Object& loading, const Progress& progress)
    : m_log(folder), m_process(runnerProgram, m_log.path())
{
    if (!m_process.failure().empty())
        throw Error("the helper program {} cannot be started: {}", toUtf8(runnerProgram), m_process.failure());
    m_description = ask(loading, progress);
}

protocol::Object RunnerProcess::ask(const protocol::Object& request, const Progress& progress)
{
    const platform::Channel channel = m_process.channel();
    std::optional<std::string> bytes;
    if (channel.send(protocol::encoded(request), progress.stop))
        bytes = channel.receive(progress.stop);
    if (!bytes) {
        const std::string ending = m_process.end();
        progress.throwIfCancelled();
        const std::string words = lastWordsIn(m_log.path());
        throw Error("it crashed ({}){}", ending,
                    words.empty() ? Message() : Message(". The last that it printed was: {}", words));
    }
    protocol::Object answer = protocol::decoded(*bytes);
    if (answer.contains("error"))
        throw Error("{}", joined(split(trimmed(answer["error"].get<std::string>()), "\n"), " "));
    return answer;
}

} // namespace quantscope
