// Writes samples as Qualcomm's tools read them: a .raw file for each input of each sample, and a list of those files.

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/qualcomm_tools.h"
#include "core/formats/units.h"
#include "core/samples/channel_order.h"

#include <random>

namespace quantscope {
namespace {

constexpr const char* listName = "input_list.txt";

std::string rawName(std::size_t sample, std::size_t input)
{
    return fmt::format("sample{:05}_input{}.raw", sample, input);
}

/// The list for so many samples, whose files lie in `folder`.
std::string listOf(const std::vector<std::string>& inputs, std::size_t samples, const Path& folder)
{
    // Without names, files go to the inputs in their order.
    const bool isNamed = inputs.size() > 1 && std::ranges::none_of(inputs, [](const std::string& name) {
                             return name.find(' ') != std::string::npos;
                         });
    std::string list;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        std::vector<std::string> words;
        words.reserve(inputs.size());
        for (const std::string& input : inputs)
            words.push_back((isNamed ? input + ":=" : "") + toUtf8(folder / rawName(sample, words.size())));
        list += joined(words, " ") + '\n';
    }
    return list;
}

void writeRawFiles(const Graph& graph, SampleSet& samples, QualcommTool tool, const Path& folder,
                   const Progress& progress)
{
    const std::vector<ValueId> inputs = graph.requiredInputs();
    for (std::size_t index = 0; index < samples.size(); ++index) {
        progress.report(phrase("Writing samples"), index, samples.size());
        const Sample sample = samples.load(index);
        for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
            const Tensor tensor = sample.at(graph[inputs[slot]].name).converted(ElementType::Float32);
            const bool isTurned = turnsChannelsLast(graph, inputs[slot], tool) && tensor.size() > 0;
            const std::string bytes = isTurned ? bytesWithChannelsLast(tensor) : std::string(tensor.bytes());
            concerning(phrase("Cannot write {}", toUtf8(folder.parent_path() / rawName(index, slot))),
                       [&] { writeNewFile(folder / rawName(index, slot), {bytes}, Durability::SurvivesCrash); });
        }
    }
    progress.throwIfCancelled();
}

} // namespace

std::vector<Destination> inputListFiles(const Path& folder)
{
    std::vector<Destination> files{{.path = folder / listName, .makesFolder = true}};
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        const std::string name = toUtf8(entry.path().filename());
        if (name.starts_with("sample") && name.find("_input") != std::string::npos && name.ends_with(".raw"))
            files.push_back({entry.path()});
    }
    return files;
}

Path writeInputList(const Graph& graph, SampleSet& samples, QualcommTool tool, const Path& folder,
                    const Progress& progress)
{
    const Path root = resolved(folder);
    if (toUtf8(root).find_first_of(" \t\n") != std::string::npos)
        throw Error("Qualcomm's input lists cannot hold a path with spaces, such as {}", toUtf8(root));
    std::error_code error;
    if (create_directories(root, error); error)
        throw Error("Cannot write {}: {}", toUtf8(root), error.message());
    TemporaryFile::removeAbandoned(root);
    const TemporaryFile staging(root);
    concerning(phrase("Cannot write {}", toUtf8(root)), [&] { staging.asFolder(); });
    writeRawFiles(graph, samples, tool, staging.path(), progress);

    // Many files cannot be replaced in one step. Meanwhile the list names the new ones in a folder of their own.
    const std::vector<std::string> inputs = graph.namesOf(graph.requiredInputs());
    const Path list = root / listName;
    const Path standIn = root / fmt::format("quantscope-{:08x}", std::random_device()());
    const FolderLock lock(root);
    const bool replacesList = exists(list, error);
    if (replacesList) {
        StagedFile interim(list, listOf(inputs, samples.size(), standIn));
        replaceFile(staging.path(), standIn);
        interim.commit();
    }
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        for (std::size_t slot = 0; slot < inputs.size(); ++slot) {
            const std::string name = rawName(sample, slot);
            if (replacesList)
                writeFileAtomically(root / name, readFile(standIn / name), Durability::SurvivesCrash);
            else
                replaceFile(staging.path() / name, root / name);
        }
    }
    writeFileAtomically(list, listOf(inputs, samples.size(), root));
    remove_all(standIn, error);
    return list;
}

} // namespace quantscope
