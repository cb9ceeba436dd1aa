#include "core/samples/listing.h"

#include "core/base/contains.h"
#include "core/base/platform.h"
#include "core/base/text.h"
#include "core/samples/labels.h"
#include "core/samples/sample_set.h"

#include <set>

namespace quantscope {
namespace {

namespace fs = std::filesystem;

constexpr const char* hiddenKind = "hidden";
constexpr const char* bareKind = "no extension";
constexpr const char* loopKind = "repeated folder";
constexpr const char* nestedKind = "arrays in subfolders";

/// `list` has the extensions with a space behind each.
bool isAmong(const std::string& extension, std::string_view list)
{
    return extension.starts_with('.') && list.find(extension + ' ') != std::string_view::npos;
}

/// A song or a phone's photo also lies in folders of other samples, so these alone do not make a folder's kind unclear.
bool mayBeStray(const Path& file)
{
    return isAmong(extensionOf(file), ".aif .aifc .aiff .au .avif .caf .dib .heic .heif .hif .jfif .jpe .mp3 .oga .ogg "
                                      ".opus .pbm .pnm .rf64 .w64 ");
}

bool comesBefore(const Path& one, const Path& other)
{
    return std::ranges::lexicographical_compare(one, other, [](const Path& left, const Path& right) {
        return platform::comesBeforeByNumber(left.native(), right.native());
    });
}

bool isWithin(const Path& inner, const Path& outer)
{
    return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

class FolderWalk {
public:
    FolderWalk(const Path& root, const Progress& progress) : m_root(fs::canonical(root)), m_progress(progress) {}

    void add(const Path& folder, FolderContents& contents)
    {
        std::vector<Path> subfolders;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
            m_progress.throwIfCancelled();
            const std::string name = toUtf8(entry.path().filename());
            if (std::error_code broken; name.starts_with('.') || name == "__MACOSX")
                ++contents.passedOver[hiddenKind];
            else
                (entry.is_directory(broken) ? subfolders : contents.files).push_back(entry.path());
        }
        // Of two links to one folder, the same one has to win everywhere.
        std::ranges::sort(subfolders);
        for (const Path& subfolder : subfolders) {
            if (isNew(subfolder))
                add(subfolder, contents);
            else
                ++contents.passedOver[loopKind];
        }
    }

private:
    /// A link into the root, or to a folder around it, leads only to files that are there already or do not belong.
    bool isNew(const Path& folder)
    {
        const Path real = fs::canonical(folder);
        if (fs::is_symlink(folder) && (isWithin(real, m_root) || isWithin(m_root, real)))
            return false;
        return m_visited.insert(real).second;
    }

    Path m_root;
    const Progress& m_progress;
    std::set<Path> m_visited;
};

Message listOfKinds(const FileCounts& counts)
{
    std::vector<std::pair<std::string, std::size_t>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& entry) { return entry.second; });
    std::vector<Message> items;
    for (const auto& [kind, count] : sorted) {
        if (kind == hiddenKind)
            items.push_back(Message("{} hidden", count));
        else if (kind == bareKind)
            items.push_back(Message("{} without an extension", count));
        else if (kind == loopKind)
            items.push_back(
                countOf(count, "link to a folder that is listed already", "links to folders that are listed already"));
        else if (kind == nestedKind)
            items.push_back(countOf(count, "array in a subfolder", "arrays in subfolders"));
        else
            items.push_back(Message("{} {}", count, kind));
    }
    constexpr std::size_t mostKinds = 8;
    if (items.size() > mostKinds) {
        items.resize(mostKinds);
        items.push_back(Message("and others"));
    }
    return Message::list(std::move(items));
}

Message adviceFor(const std::string& extension)
{
    if (isAmong(extension, ".7z .bz2 .gz .rar .tar .tgz .xz .zip .zst "))
        return Message("Unpack the archive, and give its folder");
    if (isAmong(extension, ".avi .m4v .mkv .mov .mp4 .webm "))
        return Message("Save frames of the video as images, or its sound as WAV");
    if (isAmong(extension, ".aac .amr .m4a .wma "))
        return Message("Convert the audio to WAV or FLAC");
    if (isAmong(extension, ".arw .cr2 .cr3 .dcm .dng .exr .jp2 .jxl .nef .psd .svg "))
        return Message("Convert the images to PNG or JPEG");
    if (isAmong(extension, ".arrow .h5 .hdf5 .mat .parquet .pickle .pkl .pt .pth .safetensors .tfrecord "))
        return Message("Load the tensors in Python, and save them with numpy.savez, with an array for each input");
    if (isAmong(extension, ".csv .json .jsonl .tsv .txt .xlsx "))
        return Message("A model that takes tokens reads text from .txt, .csv, .tsv and JSON Lines (.jsonl). For any "
                       "other, turn the table into the model's inputs, and save those with numpy.savez");
    if (isAmong(extension, ".bin .dat "))
        return Message("If the files hold the input's values and nothing else, rename them to .raw");
    return Message("Samples can be .npz, .npy or .raw files, images, audio such as WAV, FLAC, MP3 or Ogg, text in "
                   ".txt, .csv, .tsv or .jsonl, an input list, "
                   "or test_data_set_* folders");
}

[[noreturn]] void failWithoutSamples(const Path& root, const FileCounts& found)
{
    if (found.empty())
        throw Error("{}: found no samples, because the folder is empty", toUtf8(root));
    const auto commonest = std::ranges::max_element(
        found, {}, [](const auto& entry) { return std::pair(entry.first.starts_with('.'), entry.second); });
    throw Error("{}: found no samples, only files of another kind ({}). {}", toUtf8(root), listOfKinds(found),
                adviceFor(commonest->first));
}

using FilesByKind = std::map<SampleKind, std::vector<Path>>;

SampleKind kindMeant(const Path& root, const FilesByKind& found)
{
    std::vector<SampleKind> certain;
    std::vector<SampleKind> all;
    for (const auto& [kind, files] : found) {
        // ONNX's own models come with their test data in both forms.
        if (kind == SampleKind::TestDataSets && found.contains(SampleKind::Arrays))
            continue;
        all.push_back(kind);
        if (!std::ranges::all_of(files, mayBeStray))
            certain.push_back(kind);
    }
    const std::vector<SampleKind>& kinds = certain.empty() ? all : certain;
    if (kinds.size() > 1)
        throw Error("{}: it holds both {} and {}. Keep one kind of sample in the folder", toUtf8(root),
                    toUtf8(found.at(kinds[0]).front().filename()), toUtf8(found.at(kinds[1]).front().filename()));
    return kinds.front();
}

/// Arrays in sibling folders are usually splits such as calib/ and eval/, which must not be mixed unasked.
void keepArraysOfOneFolder(const Path& root, SampleFiles& arrays)
{
    const auto isNested = [&](const Path& file) { return file.lexically_relative(root).has_parent_path(); };
    if (std::ranges::all_of(arrays.files, isNested)) {
        std::set<std::string> folders;
        for (const Path& file : arrays.files)
            folders.insert(toUtf8(file.parent_path()));
        throw Error("{}: the samples are in subfolders. Choose one: {}", toUtf8(root),
                    abridged({folders.begin(), folders.end()}));
    }
    if (const std::size_t nested = std::erase_if(arrays.files, isNested); nested > 0)
        arrays.skipped[nestedKind] = nested;
}

} // namespace

FolderContents contentsOf(const Path& root, const Progress& progress)
{
    FolderContents contents;
    try {
        if (!fs::exists(root))
            throw Error("{}: there is no such file or folder", toUtf8(root));
        if (fs::is_directory(root))
            FolderWalk(root, progress).add(root, contents);
        else
            contents.files = {root};
    } catch (const fs::filesystem_error& error) {
        throw Error("{}: cannot be listed: {}", toUtf8(error.path1().empty() ? root : error.path1()),
                    error.code().message());
    }
    return contents;
}

SampleFiles listSamples(const Path& root, const Progress& progress)
{
    FolderContents contents = contentsOf(root, progress);
    std::ranges::sort(contents.files, comesBefore);
    FilesByKind found;
    for (const Path& file : contents.files) {
        if (const std::optional<SampleKind> kind = kindOfSampleFile(file))
            found[*kind].push_back(file);
    }
    const std::optional<SampleKind> meant = found.empty() ? std::nullopt : std::optional(kindMeant(root, found));

    SampleFiles listed{.skipped = contents.passedOver};
    for (const Path& file : contents.files) {
        const bool belongsToSet = meant == SampleKind::TestDataSets && extensionOf(file) == ".pb";
        const bool holdsLabels = file == root / Labels::usualName || file == root / Labels::classListName;
        if (!meant || (kindOfSampleFile(file) != meant && !belongsToSet && !holdsLabels))
            countSkipped(file, listed.skipped);
    }
    if (!meant)
        failWithoutSamples(root, listed.skipped);
    listed.kind = *meant;
    listed.files = std::move(found[*meant]);
    if (meant == SampleKind::Arrays)
        keepArraysOfOneFolder(root, listed);
    return listed;
}

void countSkipped(const Path& file, FileCounts& skipped)
{
    ++skipped[file.has_extension() ? extensionOf(file) : bareKind];
}

Diagnostic reportOfSkipped(const Path& root, std::size_t used, const FileCounts& skipped)
{
    std::size_t total = 0;
    bool looksLikeData = false;
    for (const auto& [kind, count] : skipped) {
        total += count;
        const bool isSideFile =
            isAmong(kind, ".csv .data .db .html .ini .json .md .onnx .py .quantscope .tsv .txt .xml .yaml .yml ");
        const bool isReadme = kind == bareKind && count <= 2;
        looksLikeData = looksLikeData || !(isSideFile || isReadme || kind == hiddenKind || kind == loopKind);
    }
    return {codes::skippedFiles,
            Message("{}: used {}, and skipped {} ({}).", toUtf8(root), countOf(used, "file", "files"), total,
                    listOfKinds(skipped)),
            looksLikeData ? Severity::Warning : Severity::Note};
}

} // namespace quantscope
