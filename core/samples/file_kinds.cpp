#include "core/samples/file_kinds.h"

#include "core/base/contains.h"
#include "core/base/text.h"

#include <map>

namespace quantscope {
namespace {

const std::map<SampleKind, std::vector<std::string>>& extensionsByKind()
{
    static const std::map<SampleKind, std::vector<std::string>> extensions{
        {SampleKind::Arrays, split(".npy .npz", " ")},
        {SampleKind::Images,
         split(".avif .bmp .dib .gif .heic .heif .hif .jfif .jpe .jpeg .jpg .pbm .pgm .png .pnm .ppm .tif .tiff .webp",
               " ")},
        {SampleKind::Audio, split(".aif .aifc .aiff .au .caf .flac .mp3 .oga .ogg .opus .rf64 .w64 .wav", " ")},
        {SampleKind::Raw, {".raw"}},
        {SampleKind::Text, split(".csv .jsonl .ndjson .tsv .txt", " ")}};
    return extensions;
}

} // namespace

std::optional<SampleKind> kindOfSampleFile(const Path& file)
{
    if (file.filename() == "input_0.pb")
        return SampleKind::TestDataSets;
    const std::string extension = extensionOf(file);
    for (const auto& [kind, extensions] : extensionsByKind()) {
        if (kind != SampleKind::Text && contains(extensions, extension))
            return kind;
    }
    return std::nullopt;
}

bool isTextFile(const Path& file)
{
    return contains(extensionsByKind().at(SampleKind::Text), extensionOf(file));
}

std::vector<std::string> sampleExtensions()
{
    std::vector<std::string> all;
    for (const auto& [kind, extensions] : extensionsByKind())
        all.insert(all.end(), extensions.begin(), extensions.end());
    return all;
}

} // namespace quantscope
