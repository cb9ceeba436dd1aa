#include "core/base/platform.h"

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <fstream>
#include <map>
#include <mutex>
#include <thread>

#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <array>
#include <cstdio>
#include <malloc.h>
#endif

namespace quantscope::platform {
namespace {

/// Touching a mapped page whose file has been cut short raises SIGBUS. The handler puts zeros in place of that
/// mapping, so that the work can come to its end and report the change.
class Mappings {
public:
    /// It is never destroyed, since a mapping may outlive other statics.
    static Mappings& all()
    {
        static auto* const mappings = new Mappings;
        return *mappings;
    }

    void add(char* start, std::size_t size, const std::filesystem::path& path, const FileState& state)
    {
        const std::scoped_lock lock(m_listing);
        m_byStart[start] = {size, path, state};
    }

    void remove(char* start)
    {
        const std::scoped_lock lock(m_listing);
        m_byStart.erase(start);
    }

private:
    struct Mapping {
        std::size_t size = 0;
        std::filesystem::path path{};
        FileState state{};
    };

    Mappings()
    {
        struct sigaction action{};
        action.sa_sigaction = onBusError;
        action.sa_flags = SA_SIGINFO;
        sigaction(SIGBUS, &action, &m_previousAction);
    }

    static void onBusError(int signal, siginfo_t* info, void* /*context*/)
    {
        if (info->si_code == BUS_ADRERR && all().replaceWithZeros(static_cast<char*>(info->si_addr)))
            return;
        sigaction(signal, &all().m_previousAction, nullptr);
        raise(signal);
    }

    /// The lock is safe in the handler: the signal goes to the thread that touched a page, and none does so under it.
    bool replaceWithZeros(char* address)
    {
        const std::scoped_lock lock(m_listing);
        const auto next = m_byStart.upper_bound(address);
        if (next == m_byStart.begin())
            return false;
        const auto& [start, mapping] = *std::prev(next);
        // With an unchanged file it is a failing disk, after which nobody would know that the zeros are wrong.
        if (address >= start + mapping.size || stateOf(mapping.path) == mapping.state)
            return false;
        return mmap(start, mapping.size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED;
    }

    std::mutex m_listing;
    std::map<char*, Mapping> m_byStart;
    struct sigaction m_previousAction{};
};

} // namespace

std::FILE* openFile(const std::filesystem::path& path, const char* mode)
{
    return std::fopen(path.c_str(), mode);
}

bool flushToDisk(std::FILE* file)
{
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool isTerminal(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0;
}

FileState stateOf(const std::filesystem::path& path)
{
    struct stat status{};
    if (stat(path.c_str(), &status) != 0)
        return {};
    return {status.st_dev, status.st_ino, status.st_size,
            status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec};
}

std::shared_ptr<const char> mapFile(const std::filesystem::path& path, std::size_t size)
{
    const FileState state = stateOf(path);
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return nullptr;
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED)
        return nullptr;
    auto* bytes = static_cast<char*>(start);
    Mappings::all().add(bytes, size, std::filesystem::absolute(path), state);
    return {bytes, [bytes, size](const char*) {
                Mappings::all().remove(bytes);
                munmap(bytes, size);
            }};
}

std::shared_ptr<const void> lockFolder(const std::filesystem::path& folder)
{
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return nullptr;
    std::shared_ptr<const int> held(new int(descriptor), [](const int* opened) {
        close(*opened);
        delete opened;
    });
    return flock(descriptor, LOCK_EX) == 0 ? held : nullptr;
}

void surviveFailedWrites()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    // The next file to be opened would take the number of a closed stream, and get its text.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", O_RDONLY);
    }
}

void withoutStandardError(const std::function<void()>& call)
{
    static const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    flockfile(stderr);
    const int original = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    if (original >= 0)
        dup2(nowhere, STDERR_FILENO);
    const auto restore = [original](FILE* stream) {
        if (original >= 0) {
            dup2(original, STDERR_FILENO);
            close(original);
        }
        funlockfile(stream);
    };
    const std::unique_ptr<FILE, decltype(restore)> restoring(stderr, restore);
    call();
}

namespace {

/// Reads both streams until the command has closed them, or until a stop.
void collectOutput(std::array<pollfd, 2>& streams, const std::stop_token& stop, CommandResult& result)
{
    constexpr int millisecondsPerCheck = 100;
    constexpr std::size_t bytesKept = 1U << 16U;
    std::array<char, 4096> buffer{};
    while ((streams[0].fd >= 0 || streams[1].fd >= 0) && !stop.stop_requested()) {
        if (poll(streams.data(), streams.size(), millisecondsPerCheck) <= 0)
            continue;
        for (pollfd& stream : streams) {
            if (stream.fd < 0 || stream.revents == 0)
                continue;
            const ssize_t count = read(stream.fd, buffer.data(), buffer.size());
            std::string& text = &stream == streams.data() ? result.output : result.errors;
            if (count <= 0)
                stream.fd = -1;
            else
                text.append(buffer.data(), count);
            text.erase(0, text.size() - std::min(text.size(), bytesKept));
        }
    }
}

/// In a process group of its own, with nothing to read. Returns 0 on failure.
pid_t spawnShell(std::string script, std::string argument, int output, int errors)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors, STDERR_FILENO);
    sigset_t signals;
    sigfillset(&signals);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::string shell = "sh";
    std::string option = "-c";
    const std::array<char*, 6> words{shell.data(), option.data(),   script.data(),
                                     shell.data(), argument.data(), nullptr};
    pid_t child = 0;
    const int failure = posix_spawn(&child, "/bin/sh", &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return failure == 0 ? child : 0;
}

} // namespace

CommandResult runCommand(const std::string& command, const std::string& argument, const std::stop_token& stop)
{
    constexpr int notFound = 127;
    constexpr int bySignal = 128;
    std::array<int, 2> output{-1, -1};
    std::array<int, 2> errors{-1, -1};
    const bool hasPipes = pipe2(output.data(), O_CLOEXEC) == 0 && pipe2(errors.data(), O_CLOEXEC) == 0;
    const pid_t child = hasPipes ? spawnShell(command + " \"$1\"", argument, output[1], errors[1]) : 0;
    close(output[1]);
    close(errors[1]);

    CommandResult result{.exitCode = notFound};
    if (child > 0) {
        std::array<pollfd, 2> streams{{{output[0], POLLIN, 0}, {errors[0], POLLIN, 0}}};
        collectOutput(streams, stop, result);
        if (stop.stop_requested())
            kill(-child, SIGKILL);
        int status = 0;
        while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
        }
        result.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : bySignal + WTERMSIG(status);
    }
    close(output[0]);
    close(errors[0]);
    return result;
}

bool comesBeforeByNumber(const std::string& one, const std::string& other)
{
    return strverscmp(one.c_str(), other.c_str()) < 0;
}

std::size_t coreCount()
{
    std::size_t cores = std::thread::hardware_concurrency();
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
    // A container may see every core, and get the time of a few.
    std::size_t quota = 0;
    if (std::size_t period = 0; std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0)
        cores = std::min(cores, (quota + period - 1) / period);
#endif
    return std::max<std::size_t>(cores, 1);
}

std::uint64_t memorySize()
{
    const std::uint64_t installed = std::max(sysconf(_SC_PHYS_PAGES), 0L) * sysconf(_SC_PAGESIZE);
    std::uint64_t limit = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> limit ? std::min(limit, installed) : installed;
}

std::uint64_t memoryInUse()
{
    std::uint64_t reserved = 0;
    std::uint64_t resident = 0;
    std::uint64_t mapped = 0;
    std::ifstream("/proc/self/statm") >> reserved >> resident >> mapped;
    return (resident - mapped) * sysconf(_SC_PAGESIZE);
}

void releaseFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

std::string processorKind()
{
    std::ifstream processors("/proc/cpuinfo");
    for (std::string line; std::getline(processors, line);) {
        if (line.starts_with("flags") || line.starts_with("Features"))
            return line;
    }
    return {};
}

std::string environmentVariable(const char* name)
{
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): the engine sets one only as it loads.
    return value ? value : "";
}

std::filesystem::path cacheFolder()
{
    std::filesystem::path chosen = environmentVariable("XDG_CACHE_HOME");
    if (chosen.is_absolute())
        return chosen;
    const std::filesystem::path home = environmentVariable("HOME");
    return home.empty() ? home : home / ".cache";
}

} // namespace quantscope::platform
