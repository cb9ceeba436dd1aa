#include "core/base/process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace quantscope::platform {
namespace {

/// Where a child finds its end of the connection. The standard streams would not do, since libraries print there.
constexpr int descriptorInChild = 3;
constexpr int millisecondsPerStopCheck = 20;

} // namespace

Channel Channel::toParent()
{
    return Channel(descriptorInChild);
}

bool Channel::waitFor(short event, const std::stop_token& stop) const
{
    pollfd watched{m_descriptor, event, 0};
    while (!stop.stop_requested()) {
        if (poll(&watched, 1, millisecondsPerStopCheck) > 0)
            return true;
    }
    return false;
}

bool Channel::read(char* bytes, std::size_t count, const std::stop_token& stop) const
{
    for (std::size_t done = 0; done < count;) {
        const ssize_t got = waitFor(POLLIN, stop) ? recv(m_descriptor, bytes + done, count - done, 0) : 0;
        if (got == 0 || (got < 0 && errno != EINTR))
            return false;
        done += std::max<ssize_t>(got, 0);
    }
    return true;
}

bool Channel::write(std::string_view bytes, const std::stop_token& stop) const
{
    while (!bytes.empty()) {
        if (!waitFor(POLLOUT, stop))
            return false;
        const ssize_t sent = ::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EINTR && errno != EAGAIN)
            return false;
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
    return true;
}

bool Channel::send(std::string_view message, const std::stop_token& stop) const
{
    const std::uint64_t size = message.size();
    return write({reinterpret_cast<const char*>(&size), sizeof size}, stop) && write(message, stop);
}

std::optional<std::string> Channel::receive(const std::stop_token& stop) const
{
    std::uint64_t size = 0;
    if (!read(reinterpret_cast<char*>(&size), sizeof size, stop))
        return std::nullopt;
    std::string message(size, '\0');
    return read(message.data(), size, stop) ? std::optional(std::move(message)) : std::nullopt;
}

void Channel::exitWhenClosed() const
{
    std::thread([descriptor = m_descriptor] {
        // A hang-up is reported even if nothing is asked for.
        pollfd watched{descriptor, 0, 0};
        while (poll(&watched, 1, -1) <= 0) {
        }
        _exit(0);
    }).detach();
}

ChildProcess::ChildProcess(const std::filesystem::path& program, const std::filesystem::path& log)
{
    std::array<int, 2> ends{-1, -1};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        m_failure = std::generic_category().message(errno);
        return;
    }
    m_descriptor = ends[0];

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], descriptorInChild);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                     S_IRUSR | S_IWUSR);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    // In a group of its own, it does not get the terminal's Ctrl+C, which would look like a crash.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);

    std::string name = program.string();
    const std::array<char*, 2> words{name.data(), nullptr};
    if (const int error = posix_spawn(&m_process, name.c_str(), &actions, &attributes, words.data(), environ)) {
        m_failure = std::generic_category().message(error);
        m_process = 0;
    }
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
}

ChildProcess::~ChildProcess()
{
    end();
    close(m_descriptor);
}

std::string ChildProcess::end()
{
    const pid_t process = std::exchange(m_process, 0);
    if (process <= 0)
        return {};
    kill(-process, SIGKILL);
    int status = 0;
    while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
    }
    // NOLINTNEXTLINE(concurrency-mt-unsafe): the names of known signals are constants.
    return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit " + std::to_string(WEXITSTATUS(status));
}

void* loadSymbol(const std::filesystem::path& library, const char* name, std::string& failure)
{
    void* loaded = dlopen(library.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* symbol = loaded ? dlsym(loaded, name) : nullptr;
    // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message.
    if (const char* cause = symbol ? nullptr : dlerror())
        failure = cause;
    return symbol;
}

std::filesystem::path libraryHolding(const void* address)
{
    Dl_info info{};
    return dladdr(address, &info) != 0 && info.dli_fname ? info.dli_fname : "";
}

void setEnvironmentVariable(const char* name, const char* value)
{
    setenv(name, value, 1); // NOLINT(concurrency-mt-unsafe): the caller sees to that.
}

} // namespace quantscope::platform
