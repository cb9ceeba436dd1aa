#include "ui/start/recent_files.h"

#include "ui/base/strings.h"

#include <QDir>
#include <QSettings>

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostRecentFiles = 10;
constexpr const char* pathsKey = "recentFiles";
constexpr const char* detailsKey = "recentDetails";

QString cleanPathOf(const QString& path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

} // namespace

std::vector<RecentFile> recentFiles()
{
    const QSettings settings;
    const QVariantMap details = settings.value(detailsKey).toMap();
    std::vector<RecentFile> files;
    for (const QString& path : settings.value(pathsKey).toStringList()) {
        const QVariantMap known = details[path].toMap();
        const int grade = known.value("grade", static_cast<int>(Grade::Unknown)).toInt();
        files.push_back({path, known["used"].toDateTime(), known["model"].toString(), known["target"].toString(),
                         known["runs"].toInt(),
                         static_cast<Grade>(std::clamp(grade, 0, static_cast<int>(Grade::Unknown))),
                         known["result"].toString()});
    }
    return files;
}

void rememberRecentFile(const Path& path)
{
    const QString name = cleanPathOf(pathToQt(path));
    const std::vector<RecentFile> files = recentFiles();
    const auto known = std::ranges::find(files, name, &RecentFile::path);
    rememberRecentProject(known == files.end() ? RecentFile{name} : *known);
}

void rememberRecentProject(RecentFile project)
{
    project.path = cleanPathOf(project.path);
    project.used = QDateTime::currentDateTime();
    std::vector<RecentFile> files = recentFiles();
    std::erase_if(files, [&](const RecentFile& file) { return file.path == project.path; });
    files.insert(files.begin(), std::move(project));
    files.resize(std::min(files.size(), mostRecentFiles));

    QStringList paths;
    QVariantMap details;
    for (const RecentFile& file : files) {
        paths << file.path;
        details[file.path] = QVariantMap{{"used", file.used},
                                         {"model", file.model},
                                         {"target", file.target},
                                         {"runs", file.runs},
                                         {"grade", static_cast<int>(file.grade)},
                                         {"result", file.result}};
    }
    QSettings settings;
    settings.setValue(pathsKey, paths);
    settings.setValue(detailsKey, details);
}

} // namespace quantscope
