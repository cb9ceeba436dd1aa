#pragma once

#include <cstdio>
#include <filesystem>

/// The few things that the standard library cannot do the same way on every system.
namespace quantscope::platform {

std::FILE* openFile(const std::filesystem::path& path, const char* mode);

/// Returns once the file's data is on the disk; false on failure, with errno set.
bool flushToDisk(std::FILE* file);

bool isTerminal(std::FILE* stream);

} // namespace quantscope::platform
