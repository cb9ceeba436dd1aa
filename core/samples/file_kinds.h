#pragma once

#include "core/base/files.h"

#include <optional>
#include <vector>

namespace quantscope {

enum class SampleKind { Arrays, TestDataSets, Images, Audio, Raw, Text };

/// By its name alone. Text has none, since such a file may as well hold labels or list other files.
std::optional<SampleKind> kindOfSampleFile(const Path& file);
/// By its extension, such as .txt, .csv or .jsonl.
bool isTextFile(const Path& file);

/// Those of both, such as ".npz", for the filter of a file dialog.
std::vector<std::string> sampleExtensions();

} // namespace quantscope
