#pragma once

#include "core/base/files.h"
#include "core/target/target.h"

namespace quantscope {

/// The libraries that were found at a path that the user gave. Finding them loads and runs nothing.
struct RuntimeInstallation {
    /// As it was given.
    Path path{};
    /// ONNX Runtime. It is Quantscope's own if the path has only a plug-in.
    Path library{};
    bool isOwnLibrary = false;
    /// The plug-in providers.
    std::vector<Path> plugIns{};

    /// The plug-in that runs this target's files. It is empty for the CPU, and fails if there is none.
    Path plugInFor(const Target& target) const;
    /// "libonnxruntime.so.1.24.2, with the providers qnn".
    Message summary() const;
};

/// Takes a Python environment, its interpreter or its site-packages, a package's folder, or one of the libraries. Fails
/// if it finds neither ONNX Runtime nor a plug-in there.
RuntimeInstallation findRuntime(const Path& path);

} // namespace quantscope
