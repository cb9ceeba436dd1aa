#pragma once

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/samples/picture.h"

namespace quantscope {

/// Where samples come from.
struct DataSpec {
    /// A file or a folder. Ignored for random data.
    Path path{};
    bool isRandom = false;
    /// Use this many, spread evenly over the set. With 0, use all.
    std::size_t limit = 0;
    PictureOptions pictures{};
    /// By input: the one value that fills it in every sample.
    std::map<std::string, double> constants{};
    /// By input: the output of the sample before that it receives. A stream starts with zeros.
    std::map<std::string, std::string> carried{};
    /// Sound is cut into frames of this length, one every `hop` values. With 0: as the model or the file has it.
    std::size_t frame = 0;
    std::size_t hop = 0;
    /// .raw files hold their channels last, though the model takes them first.
    bool rawIsNhwc = false;

    bool operator==(const DataSpec&) const = default;
};

/// These read `INPUT=NUMBER` and `OUTPUT=INPUT` into a spec.
void addConstantInput(std::string_view text, DataSpec& spec);
void addCarriedState(std::string_view text, DataSpec& spec);

/// Travels with every result, so that each can say which data it came from.
struct DataLabel {
    std::size_t count = 0;
    bool isRandom = false;
    /// The path, and for pictures how they were prepared.
    std::string origin{};

    /// "64 samples from …", or a warning that they are random.
    std::string text() const;
};

class SampleReader;
class CarriedState;

/// Samples that fit a model's inputs, read one at a time. One thread uses it at a time.
class SampleSet {
public:
    /// Lists the samples and checks what can be checked without reading their data. Never empty.
    SampleSet(const Graph& graph, const DataSpec& spec, const PictureDecoder& decoder = {},
              const Progress& progress = {});

    ~SampleSet();
    SampleSet(SampleSet&&) noexcept;
    SampleSet& operator=(SampleSet&&) noexcept;

    std::size_t size() const { return m_chosen.size(); }
    DataLabel label() const;
    bool holdsPictures() const;
    std::string nameOf(std::size_t index) const;

    /// Fails, naming the sample, if it is damaged, does not fit, or holds NaN.
    Sample load(std::size_t index);

    /// Keeps at most `count` samples, spread evenly.
    void thin(std::size_t count);

    /// It follows directly on the sample before it, and takes that one's state.
    bool continuesStream(std::size_t index) const;
    /// With the state from these outputs of the model, in their order, instead of the float model's.
    Sample withCarriedState(Sample sample, const std::vector<Tensor>& outputs) const;

private:
    Sample read(std::size_t position);

    Sample m_constants;
    std::unique_ptr<CarriedState> m_state;
    /// Those that the files fill.

    std::vector<Value> m_inputs;
    std::unique_ptr<SampleReader> m_reader;
    std::vector<std::size_t> m_chosen;
    bool m_isRandom;
};

} // namespace quantscope
