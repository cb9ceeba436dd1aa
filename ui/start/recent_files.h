#pragma once

#include "core/analysis/assessment.h"
#include "core/base/files.h"

#include <QDateTime>

namespace quantscope {

/// A model or a project that the user has had open. All but the path may be empty.
struct RecentFile {
    QString path{};
    QDateTime used{};
    /// These are of a project, as it was last saved.
    QString model{};
    QString target{};
    int runs = 0;
    Grade grade = Grade::Unknown;
    QString result{};
};

/// The latest first.
std::vector<RecentFile> recentFiles();
/// Puts a file first, and keeps what is known of it.
void rememberRecentFile(const Path& path);
void rememberRecentProject(RecentFile project);

} // namespace quantscope
