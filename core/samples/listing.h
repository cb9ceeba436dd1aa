#pragma once

// Private to this folder: which files of a folder are samples, and in which order.

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/samples/file_kinds.h"

#include <map>
#include <optional>

namespace quantscope {

/// By kind, such as ".txt" or "hidden".
using FileCounts = std::map<std::string, std::size_t>;

/// All files in a folder and below it, behind links too.
struct FolderContents {
    std::vector<Path> files{};
    /// What was not looked into.
    FileCounts passedOver{};
};
/// A file stands for itself.
FolderContents contentsOf(const Path& root, const Progress& progress);

struct SampleFiles {
    SampleKind kind = SampleKind::Arrays;
    /// Numbers in their names count by value. A set of ONNX's test data is there by its first input's file.
    std::vector<Path> files{};
    FileCounts skipped{};
};
/// Fails, with advice on what it found, if there are no samples, or if it is unclear which files are meant.
SampleFiles listSamples(const Path& root, const Progress& progress);

/// Counts a file that is not used.
void countSkipped(const Path& file, FileCounts& skipped);
/// A note if nothing that was skipped looks like data, and otherwise a warning.
Diagnostic reportOfSkipped(const Path& root, std::size_t used, const FileCounts& skipped);

} // namespace quantscope
