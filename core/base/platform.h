#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

/// The few things that the standard library cannot do the same way on every system.
namespace quantscope::platform {

std::FILE* openFile(const std::filesystem::path& path, const char* mode);

/// Returns once the file's data is on the disk; false on failure, with errno set.
bool flushToDisk(std::FILE* file);

bool isTerminal(std::FILE* stream);

/// Makes the first `size` bytes of a file readable in memory without copying them. Null on failure, with errno set.
std::shared_ptr<const char> mapFile(const std::filesystem::path& path, std::size_t size);

/// The cores that this process may use.
std::size_t coreCount();
/// In bytes: the machine's memory, and what this process holds of it. 0 where that cannot be told.
std::uint64_t memorySize();
std::uint64_t memoryInUse();
/// Hands freed memory back to the system. Until then, only the thread that took it can use it again.
void releaseFreedMemory();

/// Differs between CPUs on which ONNX Runtime picks different kernels.
std::string processorKind();

/// Empty if it is not set.
std::string environmentVariable(const char* name);
/// Where the user's programs keep what they can make again. Empty if there is no such place.
std::filesystem::path cacheFolder();

} // namespace quantscope::platform
