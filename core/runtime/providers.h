#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace quantscope {

/// The execution providers of the installed runtime, by their short names such as CPU or CUDA.
std::vector<std::string> availableProviders();

/// Every session that is made from now on runs on this provider, and on the CPU where that lacks a kernel.
/// Takes a short name or a full one, in any case. Fails if the runtime does not offer it.
void useProvider(const std::string& name);
std::string currentProvider();

std::string runtimeVersion();
/// The file that this runtime was loaded from.
std::filesystem::path runtimeLibrary();
/// The newest opset that this runtime knows. It loads a model of a later one as if it were of this.
std::int64_t newestRunnableOpset();

} // namespace quantscope
