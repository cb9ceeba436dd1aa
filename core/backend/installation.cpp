#include "core/backend/installation.h"

#include "core/base/text.h"
#include "core/runtime/providers.h"

namespace quantscope {
namespace {

constexpr std::string_view runtimePrefix = "libonnxruntime.so";
constexpr std::string_view plugInPrefix = "libonnxruntime_providers_";

/// Those whose names begin with `prefix`, in order. None if the folder cannot be read.
std::vector<Path> entriesIn(const Path& folder, std::string_view prefix)
{
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (toUtf8(entry->path().filename()).starts_with(prefix))
            entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

/// The folders in which an environment, or a part of one, may keep these libraries. Those of packages come first.
std::vector<Path> libraryFoldersIn(const Path& root)
{
    std::vector<Path> sites{root};
    for (const Path& python : entriesIn(root / "lib", "python"))
        sites.insert(sites.end(), {python / "site-packages", python / "dist-packages"});
    std::vector<Path> folders;
    for (const Path& site : sites) {
        for (const Path& package : entriesIn(site, "onnxruntime"))
            folders.insert(folders.end(), {package, package / "capi"});
    }
    folders.insert(folders.end(), {root, root / "capi", root / "lib"});
    return folders;
}

void lookIn(const Path& root, RuntimeInstallation& found)
{
    for (const Path& folder : libraryFoldersIn(root)) {
        const std::vector<Path> runtimes = entriesIn(folder, runtimePrefix);
        if (found.library.empty() && !runtimes.empty())
            found.library = runtimes.back();
        for (const Path& plugIn : entriesIn(folder, plugInPrefix)) {
            // The runtime's own bridge to its older providers.
            if (plugIn.stem() != "libonnxruntime_providers_shared")
                found.plugIns.push_back(plugIn);
        }
    }
}

/// "qnn" for libonnxruntime_providers_qnn.so.
std::string shortNameOf(const Path& plugIn)
{
    return toUtf8(plugIn.stem()).substr(plugInPrefix.size());
}

/// The site-packages that holds a file or a package, or else the path itself.
Path enclosingSite(const Path& path)
{
    for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (folder.filename() == "site-packages" || folder.filename() == "dist-packages")
            return folder;
    }
    return path;
}

} // namespace

Path RuntimeInstallation::plugInFor(const Target& target) const
{
    if (target.runsHere && isOwnLibrary)
        throw Error("{} holds a plug-in provider, but no ONNX Runtime to measure the target {} with", toUtf8(path),
                    target.name);
    if (target.runsHere)
        return {};
    if (target.provider.empty())
        throw Error(
            "No provider of ONNX Runtime runs the files of the target {}, so the runtime {} would have no effect",
            target.name, toUtf8(path));
    const std::string wanted = lowerCase(target.provider.substr(0, target.provider.rfind("ExecutionProvider")));
    const auto found =
        std::ranges::find_if(plugIns, [&](const Path& plugIn) { return shortNameOf(plugIn).starts_with(wanted); });
    if (found == plugIns.end())
        throw Error(
            "{} has no {}, which the target {} needs. That is the library {}{}.so, from the package onnxruntime-{}",
            toUtf8(path), target.provider, target.name, plugInPrefix, wanted, wanted);
    return *found;
}

Message RuntimeInstallation::summary() const
{
    std::vector<std::string> providers{"CPU"};
    std::ranges::transform(plugIns, std::back_inserter(providers), shortNameOf);
    return Message("{}, with the providers {}",
                   isOwnLibrary ? Message("Quantscope's own ONNX Runtime")
                                : Message::verbatim(toUtf8(library.filename())),
                   joined(providers));
}

RuntimeInstallation findRuntime(const Path& path)
{
    std::error_code error;
    if (!exists(path, error))
        throw Error("The runtime {} does not exist", toUtf8(path));
    RuntimeInstallation found{path};
    // Links are not followed: the interpreter of an environment is a link to the system's.
    const Path place = std::filesystem::absolute(path).lexically_normal();
    const std::string name = toUtf8(place.filename());
    if (is_directory(place, error)) {
        lookIn(place, found);
        lookIn(enclosingSite(place), found);
    } else if (name.starts_with("python")) {
        lookIn(place.parent_path().parent_path(), found);
    } else if (name.find(".so") != std::string::npos) {
        if (name.starts_with(plugInPrefix))
            found.plugIns.push_back(place);
        else
            found.library = place;
        lookIn(enclosingSite(place.parent_path()), found);
    }
    if (found.library.empty() && found.plugIns.empty())
        throw Error("There is no ONNX Runtime in {}. Give a Python environment in which the package onnxruntime is "
                    "installed, or the library {} itself",
                    toUtf8(path), runtimePrefix);

    std::set<Path> seen;
    std::erase_if(found.plugIns, [&](const Path& plugIn) { return !seen.insert(plugIn.filename()).second; });
    found.isOwnLibrary = found.library.empty();
    if (found.isOwnLibrary)
        found.library = runtimeLibrary();
    return found;
}

} // namespace quantscope
