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

    bool operator==(const DataSpec&) const = default;
};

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

private:
    std::vector<Value> m_inputs;
    std::unique_ptr<SampleReader> m_reader;
    std::vector<std::size_t> m_chosen;
    bool m_isRandom;
};

} // namespace quantscope
