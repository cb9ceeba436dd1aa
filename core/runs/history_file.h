#pragma once

// The runs of a project lie in a file of their own, so that nothing that is wrong with them can cost the project.
// docs/recipes.md describes the format.

#include "core/runs/history.h"

namespace quantscope {

/// "work.quantscope.runs" for "work.quantscope".
Path historyFileOf(const Path& project);

/// For a file in `folder`, to which its paths are relative.
std::string serializeHistory(const History& history, const Path& folder, const HistoryLimits& limits = {});
/// Fails with the cause alone.
History parseHistory(std::string_view bytes, const Path& folder);

struct OpenedHistory {
    History history{};
    /// Why the file's runs are left out, in whole sentences. Empty if they were read, or if there is no file.
    Message problem{};
};

/// Reads the runs beside a project, and never fails. They are another project's unless one of them is of a model with
/// one of these fingerprints.
OpenedHistory openHistory(const Path& project, const std::vector<std::string>& modelFingerprints);

/// Writes the runs beside a project, or removes the file if there are none. A file in its place that a newer version or
/// another program has written is first renamed to end in ".old".
void saveHistory(const History& history, const Path& project);

} // namespace quantscope
