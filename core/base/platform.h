#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

/// The few things that the standard library cannot do the same way on every system.
namespace quantscope::platform {

std::FILE* openFile(const std::filesystem::path& path, const char* mode);

/// Returns once the file's data is on the disk; false on failure, with errno set.
bool flushToDisk(std::FILE* file);

bool isTerminal(std::FILE* stream);

/// Makes the first `size` bytes of a file readable in memory without copying them. Null on failure, with errno set.
std::shared_ptr<const char> mapFile(const std::filesystem::path& path, std::size_t size);

} // namespace quantscope::platform
