#include "core/samples/data_needs.h"

#include "core/samples/readers.h"

#include <algorithm>

namespace quantscope {
namespace {

constexpr double usualSpeechRate = 16'000;

Inputs requiredInputsOf(const Graph& graph)
{
    Inputs inputs;
    for (const ValueId id : graph.requiredInputs())
        inputs.push_back(graph[id]);
    return inputs;
}

/// Nothing if images cannot fill it in that layout.
std::optional<PictureConverter> converterFor(const Value& input, PictureLayout layout)
{
    try {
        return PictureConverter(input, {.layout = layout});
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A text file is a list of other files, unless the model takes text.
std::set<SampleKind> kindsOfFilesAt(const Path& path, bool takesText, const Progress& progress)
{
    const Path list = extensionOf(path) == ".txt" && !takesText ? path : path / "input_list.txt";
    std::error_code error;
    std::set<SampleKind> kinds;
    for (const Path& file : is_regular_file(list, error) ? filesNamedIn(list) : contentsOf(path, progress).files) {
        if (const std::optional<SampleKind> kind = kindOfSampleFile(file))
            kinds.insert(*kind);
        else if (is_regular_file(list, error))
            kinds.insert(SampleKind::Raw);
    }
    return kinds;
}

Message adviceFor(const DataKinds& kinds, const Inputs& inputs)
{
    if (kinds.text)
        return Message("This model takes text. Choose a file with one sentence on each line, or a table, or type your "
                       "own. A few dozen typical sentences are enough.");
    if (kinds.images)
        return Message("This model takes images. Choose a folder with a few dozen that are like those it will see in "
                       "use.");
    if (kinds.audio)
        return Message("This model seems to take audio. Choose a folder of typical recordings, or of arrays.");
    if (inputs.size() == 1)
        return Message("Choose a few dozen typical inputs, as .npy or .npz arrays, audio or .raw files.");
    std::vector<std::string> names;
    std::ranges::transform(inputs, std::back_inserter(names), &Value::name);
    return Message("This model takes the inputs {}. Choose a few dozen .npz files with an array for each, or a folder "
                   "with a subfolder for each.",
                   someOf(names));
}

} // namespace

DataNeeds dataNeedsOf(const Graph& graph)
{
    const Inputs inputs = requiredInputsOf(graph);
    const bool hasPixelMask = inputs.size() == 2 && std::ranges::count(inputs, "pixel_mask", &Value::name) == 1;
    DataNeeds needs{.kinds = {.text = takesText(inputs)}};
    needs.kinds.audio = std::ranges::any_of(inputs, namesAudioRate, &Value::name);
    needs.hasSeveralInputs = inputs.size() > 1 && !hasPixelMask && !needs.kinds.text;
    if (inputs.size() == 1 || hasPixelMask) {
        const std::optional<PictureConverter> converter = converterFor(imageInputAmong(inputs), PictureLayout::Detect);
        needs.kinds.images = converter && !needs.kinds.text;
        needs.hasOpenLayout = !converter;
    }
    needs.hasOpenImageSize = std::ranges::any_of(inputs, [](const Value& input) {
        const Shape shape = input.shape.value_or(Shape(4));
        // An open batch is no side of the image.
        return shape.size() >= 3 && !std::ranges::all_of(std::span(shape).last(3), &Dimension::isFixed);
    });
    needs.advice = adviceFor(needs.kinds, inputs);
    return needs;
}

DataKinds dataKindsAt(const std::vector<Path>& paths, const DataNeeds& needs, const Progress& progress)
{
    DataKinds kinds;
    for (const Path& path : paths) {
        if (path.empty())
            continue;
        const std::set<SampleKind> found = kindsOfFilesAt(path, needs.kinds.text, progress);
        kinds = {.images = kinds.images || found.contains(SampleKind::Images),
                 .text = kinds.text || (needs.kinds.text && found.empty()),
                 .audio = kinds.audio || found.contains(SampleKind::Audio),
                 .raw = kinds.raw || found.contains(SampleKind::Raw)};
    }
    return kinds;
}

DataSpec withUsualStreamInputs(const Graph& graph, DataSpec spec)
{
    for (const Value& input : requiredInputsOf(graph)) {
        if (namesAudioRate(input.name))
            spec.constants.emplace(input.name, usualSpeechRate);
        for (const ValueId output : graph.main().outputs) {
            if (graph[output].name.starts_with(input.name) && graph[output].type == input.type)
                spec.carried.emplace(input.name, graph[output].name);
        }
    }
    return spec;
}

PictureOptions imagePresetNamed(const std::string& name)
{
    const auto presets = imagePresets();
    return std::map<std::string, PictureOptions>(presets.begin(), presets.end()).at(name);
}

bool givesRoughFigures(const DataLabel& evaluation)
{
    constexpr std::size_t fewestToMeasureOn = 10;
    return evaluation.isRandom || evaluation.kinship == DataLabel::Kinship::Same ||
           evaluation.count < fewestToMeasureOn;
}

Message describeDivision(const DataLabel& calibration, const DataLabel& evaluation)
{
    const Message samples = countOf(calibration.count, "sample", "samples");
    if (calibration.isRandom)
        return Message("Quantscope calibrates on {} of random numbers, which say little about real inputs.", samples);
    if (evaluation.kinship == DataLabel::Kinship::Same)
        return Message("Quantscope calibrates on {} and measures on the same, so the figures may be too good.",
                       samples);
    const Message division("Quantscope calibrates on {}, and measures on {}.", samples, evaluation.shortMessage());
    return givesRoughFigures(evaluation)
               ? Message("{} So few give only rough figures, so add more if you have any.", division)
               : division;
}

Message shortMessageOf(const PictureOptions& options)
{
    const char* order = options.isBgr ? "BGR" : "RGB";
    if (options.mean.size() > 1 || options.deviation.size() > 1)
        return Message("{} normalized", order);
    const double low = (0 - options.mean.front()) / options.deviation.front();
    const double high = (255 - options.mean.front()) / options.deviation.front();
    return low == 0 ? Message("{} 0–{:.3g}", order, high) : Message("{} {:.3g} to {:.3g}", order, low, high);
}

} // namespace quantscope
