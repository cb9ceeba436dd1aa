#include "core/samples/sample_set.h"

#include "core/samples/readers.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace fs = std::filesystem;

namespace quantscope {
namespace {

constexpr std::size_t defaultRandomSamples = 16;

Inputs inputsOf(const Graph& graph)
{
    Inputs inputs;
    for (const ValueId id : graph.requiredInputs())
        inputs.push_back(graph[id]);
    if (inputs.empty())
        throw Error("The model has no inputs, so it takes no samples");
    return inputs;
}

/// The candidates in a file or folder, by kind.
struct Listing {
    std::vector<Path> arrays{};
    std::vector<Path> testDataSets{};
    std::vector<Path> pictures{};

    void add(const Path& file)
    {
        static const std::set<std::string> pictureExtensions = {".bmp", ".gif", ".jpeg", ".jpg",  ".pgm",
                                                                ".png", ".ppm", ".tif",  ".tiff", ".webp"};
        const std::string extension = extensionOf(file);
        if (extension == ".npy" || extension == ".npz")
            arrays.push_back(file);
        else if (file.filename() == "input_0.pb")
            testDataSets.push_back(file.parent_path());
        else if (pictureExtensions.contains(extension))
            pictures.push_back(file);
    }
};

Listing list(const Path& root, const Progress& progress)
{
    Listing listing;
    try {
        if (!fs::exists(root))
            throw Error("{}: there is no such file or folder", toUtf8(root));
        if (!fs::is_directory(root)) {
            listing.add(root);
            return listing;
        }
        for (auto entry = fs::recursive_directory_iterator(root); entry != fs::recursive_directory_iterator();
             ++entry) {
            progress.throwIfCancelled();
            const std::string name = toUtf8(entry->path().filename());
            if (name.starts_with('.') || name == "__MACOSX")
                entry.disable_recursion_pending();
            else if (!entry->is_directory())
                listing.add(entry->path());
        }
    } catch (const fs::filesystem_error& error) {
        throw Error("{}: cannot be listed: {}", toUtf8(root), error.code().message());
    }
    for (auto* paths : {&listing.arrays, &listing.testDataSets, &listing.pictures})
        std::ranges::sort(*paths);
    return listing;
}

/// Arrays in sibling folders are usually splits such as calib/ and eval/, which must not be mixed unasked.
void requireOneFolder(const Path& root, std::vector<Path>& arrays)
{
    const auto isNested = [&](const Path& file) { return file.lexically_relative(root).has_parent_path(); };
    if (!std::ranges::all_of(arrays, isNested)) {
        std::erase_if(arrays, isNested);
        return;
    }
    std::set<std::string> folders;
    for (const Path& file : arrays)
        folders.insert(toUtf8(file.parent_path()));
    throw Error("{}: the samples are in subfolders. Choose one: {}", toUtf8(root),
                abridged({folders.begin(), folders.end()}));
}

std::unique_ptr<SampleReader> openReader(const Inputs& inputs, const DataSpec& spec, const PictureDecoder& decoder,
                                         const Progress& progress)
{
    if (spec.isRandom)
        return makeRandomSamples(inputs, spec.limit > 0 ? spec.limit : defaultRandomSamples);
    Listing listing = list(spec.path, progress);
    const std::string name = toUtf8(spec.path);
    if (listing.arrays.empty() && listing.testDataSets.empty() && listing.pictures.empty())
        throw Error("{}: found no samples. Expected .npz or .npy files, test_data_set_* folders, or pictures", name);
    if (!listing.pictures.empty() && (!listing.arrays.empty() || !listing.testDataSets.empty()))
        throw Error("{}: it holds both pictures, such as {}, and arrays. Keep one kind in the folder", name,
                    toUtf8(listing.pictures.front().filename()));
    if (!listing.pictures.empty())
        return readPictures(inputs, spec, std::move(listing.pictures), decoder);
    if (listing.arrays.empty())
        return readTestDataSets(inputs, spec.path, std::move(listing.testDataSets));
    requireOneFolder(spec.path, listing.arrays);
    return readArrays(inputs, spec.path, listing.arrays);
}

} // namespace

std::string DataLabel::text() const
{
    if (isRandom)
        return phrase("{} of RANDOM data, which says little about real inputs", counted(count, "sample", "samples"));
    return phrase("{} from {}", counted(count, "sample", "samples"), origin);
}

SampleSet::SampleSet(const Graph& graph, const DataSpec& spec, const PictureDecoder& decoder, const Progress& progress)
    : m_inputs(inputsOf(graph)), m_reader(openReader(m_inputs, spec, decoder, progress)), m_chosen(m_reader->size()),
      m_isRandom(spec.isRandom)
{
    if (m_chosen.empty())
        throw Error("{}: it holds no samples", m_reader->origin());
    std::iota(m_chosen.begin(), m_chosen.end(), 0);
    if (spec.limit > 0)
        thin(spec.limit);
}

SampleSet::~SampleSet() = default;
SampleSet::SampleSet(SampleSet&&) noexcept = default;
SampleSet& SampleSet::operator=(SampleSet&&) noexcept = default;

DataLabel SampleSet::label() const
{
    return {size(), m_isRandom, m_reader->origin()};
}

bool SampleSet::holdsPictures() const
{
    return m_reader->holdsPictures();
}

std::string SampleSet::nameOf(std::size_t index) const
{
    return m_reader->nameOf(m_chosen[index]);
}

Sample SampleSet::load(std::size_t index)
{
    return concerning(nameOf(index), [&] {
        const Sample stored = m_reader->read(m_chosen[index]);
        Sample sample;
        for (const Value& input : m_inputs) {
            if (!stored.contains(input.name))
                throw Error("there is nothing for the input '{}'", input.name);
            sample[input.name] = fitToInput(input, stored.at(input.name));
        }
        return sample;
    });
}

void SampleSet::thin(std::size_t count)
{
    if (count >= m_chosen.size())
        return;
    std::vector<std::size_t> kept(count);
    for (std::size_t index = 0; index < count; ++index)
        kept[index] = m_chosen[index * m_chosen.size() / count];
    m_chosen = std::move(kept);
}

} // namespace quantscope
