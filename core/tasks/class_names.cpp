#include "core/tasks/class_names.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/samples/labels.h"
#include "core/samples/model_folder.h"

#include <re2/re2.h>

namespace quantscope {
namespace {

using NamesByLabel = std::map<std::int64_t, std::string>;

constexpr std::string_view cocoClasses =
    "person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,stop sign,parking meter,"
    "bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,backpack,umbrella,handbag,tie,suitcase,frisbee,"
    "skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,surfboard,tennis racket,bottle,wine glass,"
    "cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,hot dog,pizza,donut,cake,chair,couch,"
    "potted plant,bed,dining table,toilet,tv,laptop,mouse,remote,keyboard,cell phone,microwave,oven,toaster,sink,"
    "refrigerator,book,clock,vase,scissors,teddy bear,hair drier,toothbrush";

NamesByLabel numberedInOrder(const std::vector<std::string>& lines)
{
    NamesByLabel names;
    for (const std::string& line : lines) {
        if (!trimmed(line).empty())
            names.emplace(std::ssize(names), trimmed(line));
    }
    return names;
}

/// A Python dictionary, such as {0: 'person', 1: "potter's wheel"}.
NamesByLabel namesInMetadata(const Graph& graph)
{
    const auto& metadata = graph.header().metadata;
    const auto entry = std::ranges::find(metadata, "names", [](const auto& pair) { return pair.first; });
    if (entry == metadata.end())
        return {};
    static const RE2 pair(R"re((\d+)"?:\s*(?:'([^']*)'|"([^"]*)"))re");
    re2::StringPiece rest(entry->second);
    NamesByLabel names;
    std::int64_t label = 0;
    std::string singlyQuoted;
    std::string doublyQuoted;
    while (RE2::FindAndConsume(&rest, pair, &label, &singlyQuoted, &doublyQuoted))
        names[label] = singlyQuoted + doublyQuoted;
    return names;
}

NamesByLabel namesInConfiguration(const Path& file)
{
    const std::optional<JsonReader> table = JsonReader::parse(readTextFile(file)).find("id2label");
    if (!table)
        return {};
    NamesByLabel names;
    for (const auto& [key, name] : table->members()) {
        // ImageNet's classes have several names each.
        if (const std::optional<std::int64_t> label = numberFrom<std::int64_t>(key))
            names[*label] = split(name.text(), ", ").front();
    }
    return names;
}

NamesByLabel namesInFile(const Path& file)
{
    try {
        return extensionOf(file) == ".json" ? namesInConfiguration(file)
                                            : numberedInOrder(split(readTextFile(file), "\n"));
    } catch (const Error&) {
        return {};
    }
}

} // namespace

ClassNames findClassNames(const Model& model, const SampleSet& samples, const OutputMeaning& meaning)
{
    if (meaning.task.role != OutputRole::Classes && meaning.task.role != OutputRole::Detections)
        return {};
    const Path modelFolder = model.path().empty() ? Path() : folderOf(model.path());
    const Path sampleFolder = samples.files().empty() ? Path() : folderOf(samples.files().front());
    NamesByLabel names = namesInMetadata(model.source());
    for (const Path& file :
         {fileBesideModel(modelFolder, "config.json"), fileBesideModel(modelFolder, Labels::classListName),
          fileBesideModel(sampleFolder, Labels::classListName)}) {
        if (names.empty() && !file.empty())
            names = namesInFile(file);
    }
    const NamesByLabel coco = numberedInOrder(split(cocoClasses, ","));
    const bool looksLikeCoco = meaning.task.role == OutputRole::Detections && !meaning.detector.background &&
                               meaning.detector.scores.count == coco.size();
    return names.empty() && looksLikeCoco ? ClassNames{coco, true} : ClassNames{std::move(names)};
}

} // namespace quantscope
