#include "core/base/platform.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <thread>

#include <fcntl.h>
#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace quantscope::platform {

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

std::shared_ptr<const char> mapFile(const std::filesystem::path& path, std::size_t size)
{
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return nullptr;
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (start == MAP_FAILED)
        return nullptr;
    return {static_cast<const char*>(start), [start, size](const char*) { munmap(start, size); }};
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
    const char* value = std::getenv(name); // NOLINT(concurrency-mt-unsafe): the engine sets none.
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
