#include "core/base/platform.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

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

} // namespace quantscope::platform
