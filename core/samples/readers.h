#pragma once

// Private to this folder: one reader for each way to store samples.

#include "core/graph/graph_digest.h"
#include "core/samples/listing.h"
#include "core/samples/sample_set.h"

namespace quantscope {

class SampleReader {
public:
    virtual ~SampleReader() = default;

    virtual std::size_t size() const = 0;
    virtual Message origin() const = 0;
    virtual bool holdsPictures() const { return false; }
    /// What the user should know of how it reads the files.
    virtual std::vector<Diagnostic> notes() const { return {}; }
    /// Carried state starts afresh at this sample.
    virtual bool startsStream(std::size_t index) const { return index == 0; }
    virtual std::string nameOf(std::size_t index) const = 0;
    /// The same before it is put into words, for a name that is more than a path.
    virtual Message describe(std::size_t index) const { return Message::verbatim(nameOf(index)); }
    /// One name for each image of a batch.
    virtual std::vector<std::string> itemsOf(std::size_t index) const { return {nameOf(index)}; }

    /// One for each of those, if they are images.
    virtual std::vector<ImagePlacement> placementsOf(std::size_t /*index*/) const { return {}; }
    /// Empty unless it was made from text.
    virtual SampleText textOf(std::size_t /*index*/) const { return {}; }
    virtual std::string spellingOf(std::int64_t /*token*/) const { return {}; }
    virtual bool putsBlueFirst() const { return false; }
    /// The label of every item as it is written, if the samples' own file has those.
    virtual std::vector<std::string> ownLabels() const { return {}; }
    /// Has a tensor for every input, though not yet of its exact type and shape. Fails with the cause alone.
    virtual Sample read(std::size_t index) = 0;
    /// Several threads may call read() and digestOf() at once.
    virtual bool readsConcurrently() const { return false; }
    /// Changes when what read() gives does.
    virtual std::string digestOf(std::size_t index) { return quantscope::digestOf(read(index)); }
};

using Inputs = std::vector<Value>;

std::unique_ptr<SampleReader> readArrays(const Inputs& inputs, const DataSpec& spec, const std::vector<Path>& files);
std::unique_ptr<SampleReader> readTestDataSets(const Inputs& inputs, const Path& root, std::vector<Path> folders);
std::unique_ptr<SampleReader> readImages(const Inputs& inputs, const DataSpec& spec, std::vector<Path> files,
                                         PictureDecoder decoder);
/// The one that readImages() fills with pixels.
const Value& imageInputAmong(const Inputs& inputs);
/// Whether one of them takes token ids. readText() needs that.
bool takesText(const Inputs& inputs);
std::unique_ptr<SampleReader> readText(const Inputs& inputs, const DataSpec& spec, const std::vector<Path>& files);
/// Each sample has a file for each input.
std::unique_ptr<SampleReader> readRawFiles(const Inputs& inputs, const DataSpec& spec,
                                           std::vector<std::vector<Path>> samples);
/// The files that Qualcomm's input list names.
std::vector<std::vector<Path>> parseInputList(const Inputs& inputs, const Path& list);
/// All files that exist among those which a list may mean, for whichever model.
std::vector<Path> filesNamedIn(const Path& list);
std::unique_ptr<SampleReader> readAudio(const Inputs& inputs, const DataSpec& spec, const std::vector<Path>& files);
/// Joins the samples of one reader for each input, in their order.
std::unique_ptr<SampleReader> zipReaders(const Path& root, std::vector<std::unique_ptr<SampleReader>> readers);

/// A reader, with an account of its files.
struct OpenedSamples {
    std::unique_ptr<SampleReader> reader{};
    std::set<SampleKind> kinds{};
    std::vector<Path> files{};
    FileCounts skipped{};
    std::vector<Diagnostic> notes{};
    /// A preprocessor_config.json has said how to prepare them.
    bool isConfigured = false;
};

/// Finds out what `spec` names.
OpenedSamples openSamples(const Inputs& inputs, const DataSpec& spec, const PictureDecoder& decoder,
                          const Progress& progress);
std::unique_ptr<SampleReader> makeRandomSamples(const Inputs& inputs, std::size_t count);

bool holdsNan(const Tensor& tensor);
/// Converts widths and adds a missing batch axis. Fails on what would be a guess, and on NaN.
Tensor fitToInput(const Value& input, const Tensor& tensor);

/// Fails if no sample may have so many values for one input.
void requireSampleSize(const Value& input, std::uint64_t values);
/// Fails if no set may have so many samples.
void requireSampleCount(std::uint64_t samples);

[[noreturn]] void failShape(const Value& input, const Dims& dims);

} // namespace quantscope
