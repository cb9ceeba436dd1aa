#include "core/runs/history_file.h"

#include "core/base/contains.h"
#include "core/runs/record_reader.h"
#include "core/runs/record_writer.h"
#include "core/runs/run_details.h"

namespace quantscope {
namespace {

/// A release that stores more raises the version, so that earlier ones leave its files alone.
constexpr BinaryFormat historyFormat{"quantscope-runs", 1};
constexpr std::uint64_t largestHistoryFile = 1'000'000'000;

/// Whether the first line is that of this version's files. The rest may be damaged.
bool isOwnHistoryFile(const Path& file)
{
    const std::string heading = fmt::format("{} {}\n", historyFormat.name, historyFormat.version);
    std::error_code error;
    return is_regular_file(file, error) && fileSize(file) >= heading.size() &&
           readFilePart(file, 0, heading.size()) == heading;
}

void setAside(const Path& file)
{
    std::error_code error;
    Path aside = Path(file) += ".old";
    for (int number = 2; exists(symlink_status(aside, error)); ++number)
        aside = Path(file) += fmt::format(".{}.old", number);
    rename(file, aside, error);
    if (error)
        throw Error("it is not a file of runs that this version can replace, and it cannot be renamed: {}",
                    error.message());
}

History readHistoryFile(const Path& file, const std::vector<std::string>& modelFingerprints)
{
    if (std::error_code error; !is_regular_file(file, error) || fileSize(file) > largestHistoryFile)
        throw Error("this is not a {} file", historyFormat.name);
    History history = parseHistory(readFile(file), folderOf(file));
    const auto isOfModel = [&](const Run& run) { return contains(modelFingerprints, run.modelFingerprint); };
    if (!history.runs.empty() && std::ranges::none_of(history.runs, isOfModel))
        throw Error("its runs are of another model");
    return history;
}

} // namespace

Path historyFileOf(const Path& project)
{
    return Path(project) += ".runs";
}

std::string serializeHistory(const History& history, const Path& folder, const HistoryLimits& limits)
{
    RecordWriter file(historyFormat, folder);
    file.write(history.lastNumber);
    file.write(history.latestShown);
    file.write(history.baseline);
    file.write(history.ticked);
    file.write(history.runs.size());
    for (const Run* run : history.byWorth()) {
        const bool fits = file.bytes() < limits.fileBytesWithDetails && run->bytes <= limits.bytesWithDetails;
        if (fits || !run->hasDetails)
            file.write(*run);
        else
            file.write(withoutDetails(*run));
    }
    return std::move(file).finish();
}

History parseHistory(std::string_view bytes, const Path& folder)
{
    RecordReader file(bytes, historyFormat, folder);
    History history;
    file.read(history.lastNumber);
    file.read(history.latestShown);
    file.read(history.baseline);
    file.read(history.ticked);
    file.read(history.runs);
    BinaryReader::require(file.isAtEnd());

    std::vector<Run>& runs = history.runs;
    std::ranges::sort(runs, {}, &Run::number);
    constexpr int highestNumber = 1'000'000'000;
    const auto isKnown = [&](int number) { return std::ranges::binary_search(runs, number, {}, &Run::number); };
    BinaryReader::require(std::ranges::adjacent_find(runs, {}, &Run::number) == runs.end());
    BinaryReader::require(history.lastNumber >= (runs.empty() ? 0 : runs.back().number) &&
                          history.lastNumber < highestNumber);
    BinaryReader::require(std::ranges::all_of(history.ticked, isKnown));
    return history;
}

OpenedHistory openHistory(const Path& project, const std::vector<std::string>& modelFingerprints)
{
    const Path file = historyFileOf(project);
    if (std::error_code error; project.empty() || !exists(file, error))
        return {};
    const auto leftOut = [&](const Message& cause) {
        return OpenedHistory{.problem =
                                 Message("The project is open without its earlier runs, because {} cannot be used: {}.",
                                         toUtf8(file.filename()), cause)};
    };
    try {
        return {readHistoryFile(file, modelFingerprints)};
    } catch (const Error& error) {
        return leftOut(error.message());
    } catch (const std::exception& error) {
        return leftOut(Message::verbatim(error.what()));
    }
}

void saveHistory(const History& history, const Path& project)
{
    const Path file = historyFileOf(project);
    std::error_code error;
    const bool isOwn = concerning(toUtf8(file), [&] { return isOwnHistoryFile(file); });
    if (history.runs.empty()) {
        if (isOwn)
            remove(file, error);
        return;
    }
    if (!isOwn && exists(file, error))
        concerning(toUtf8(file), [&] { setAside(file); });
    writeFileAtomically(file, serializeHistory(history, folderOf(file)), Durability::SurvivesCrash);
}

} // namespace quantscope
