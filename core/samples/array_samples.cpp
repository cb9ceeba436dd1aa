#include "core/graph/input_shape.h"
#include "core/samples/numpy_file.h"
#include "core/samples/readers.h"

#include <algorithm>

namespace quantscope {
namespace {

/// An array with more rows is a stack of samples, even where batches are kept whole.
constexpr std::size_t largestBatch = 256;

/// How one array is cut into the samples of one input.
struct Cut {
    std::size_t array = 0;
    Dims dims{};
    std::size_t pieces = 1;
    /// The array would fit the input as it is, as one batch of all the pieces.
    bool isOfBatch = false;
};

std::size_t arrayFor(const Value& input, const Inputs& inputs, const std::vector<ArrayHeader>& arrays)
{
    const auto named = std::ranges::find(arrays, input.name, &ArrayHeader::name);
    if (named != arrays.end())
        return named - arrays.begin();
    if (arrays.size() == 1 && inputs.size() == 1)
        return 0;
    const auto holdsNumbers = [](const ArrayHeader& array) {
        return array.problem.empty() && array.type != ElementType::String;
    };
    if (inputs.size() == 1 && std::ranges::count_if(arrays, holdsNumbers) == 1)
        return std::ranges::find_if(arrays, holdsNumbers) - arrays.begin();
    if (arrays.size() == 1 && arrays[0].name.empty())
        throw Error("a .npy file holds one array, but the model has {} inputs. Use .npz files with an array for each",
                    inputs.size());
    std::vector<std::string> names(arrays.size());
    std::ranges::transform(arrays, names.begin(), &ArrayHeader::name);
    throw Error("there is no array for the input '{}'. The file has: {}", input.name, abridged(names, 8));
}

/// A free first axis may count tokens or time, which must not be cut apart, so its name has to suggest a batch.
bool isFreeBatchAxis(const Dimension& dimension)
{
    const std::string symbol = lowerCase(dimension.symbol);
    return !dimension.isFixed() && (symbol == "n" || symbol == "b" || symbol.find("batch") != std::string::npos);
}

Cut cutFor(const Value& input, std::size_t array, const Dims& dims, bool cutFreeBatch)
{
    if (!input.shape || dims.size() < input.shape->size() || dims.empty())
        return {array, dims};
    const Shape& shape = *input.shape;
    const auto rows = static_cast<std::size_t>(dims[0]);
    Dims piece(dims.begin() + 1, dims.end());
    if (fitsShape(input, piece))
        return {array, piece, rows};
    if (shape.size() == dims.size() && shape.size() > 1) {
        const bool isCut = shape[0].size > 0 || (cutFreeBatch && isFreeBatchAxis(shape[0]));
        piece.insert(piece.begin(), std::max<std::int64_t>(shape[0].size, 1));
        if (isCut && dims[0] % piece[0] == 0 && fitsShape(input, piece))
            return {array, piece, rows / piece[0], rows > 1 && !shape[0].isFixed()};
    }
    if (!fitsShape(input, dims))
        failShape(input, dims);
    return {array, dims};
}

std::vector<Cut> cutsFor(const Inputs& inputs, const std::vector<ArrayHeader>& arrays, bool cutFreeBatch)
{
    std::vector<Cut> cuts;
    for (const Value& input : inputs) {
        const std::size_t array = arrayFor(input, inputs, arrays);
        if (!arrays[array].problem.empty())
            throw Error("{}", arrays[array].problem);
        cuts.push_back(cutFor(input, array, arrays[array].dims, cutFreeBatch));
        requireSampleSize(input, elementCount(cuts.back().dims));
    }
    const auto other = std::ranges::find_if(cuts, [&](const Cut& cut) { return cut.pieces != cuts[0].pieces; });
    if (other == cuts.end())
        return cuts;
    if (cutFreeBatch)
        return cutsFor(inputs, arrays, false);
    throw Error("it has {} samples for the input '{}', but {} for '{}'", cuts[0].pieces, inputs[0].name, other->pieces,
                inputs[other - cuts.begin()].name);
}

class ArraySamples : public SampleReader {
public:
    ArraySamples(Inputs inputs, const DataSpec& spec, const std::vector<Path>& files)
        : m_inputs(std::move(inputs)), m_root(spec.path), m_keepsBatches(spec.keepsBatches && spec.carried.empty())
    {
        for (const Path& path : files) {
            File file = concerning(toUtf8(path), [&] { return planFor(path); });
            m_size += file.cuts[0].pieces;
            m_files.push_back(std::move(file));
            concerning(toUtf8(path), [&] { requireSampleCount(m_size); });
        }
    }

    std::size_t size() const override { return m_size; }
    Message origin() const override { return Message::verbatim(toUtf8(m_root)); }

    std::vector<Diagnostic> notes() const override
    {
        const auto cut = std::ranges::find_if(m_files, [](const File& file) { return file.cuts[0].isOfBatch; });
        if (m_keepsBatches && cut != m_files.end())
            return {{codes::batches,
                     Message("{} has {} rows, so it is taken for a stack and measured one row at a time. To measure "
                             "batches, save each in a file of its own, with up to {} rows.",
                             toUtf8(cut->path), cut->cuts[0].pieces, largestBatch)}};
        const auto whole = std::ranges::find_if(m_files, [](const File& file) { return file.rows > 1; });
        if (whole != m_files.end())
            return {
                {codes::batches,
                 Message("Each file is measured as one batch, such as the {} rows of {}. To measure the rows one at a "
                         "time, give the arrays an extra second axis of size 1.",
                         whole->rows, toUtf8(whole->path)),
                 Severity::Note}};
        return {};
    }

    std::vector<std::string> itemsOf(std::size_t index) const override
    {
        const File& file = fileOf(index);
        if (file.rows == 1)
            return {nameOf(index)};
        std::vector<std::string> rows(file.rows);
        for (std::size_t row = 0; row < rows.size(); ++row)
            rows[row] = fmt::format("{}[{}]", toUtf8(file.path), row);
        return rows;
    }

    /// A file of several samples is a stream of its own.
    bool startsStream(std::size_t index) const override
    {
        return index == 0 || (fileOf(index).first == index && fileOf(index).cuts[0].pieces > 1);
    }

    std::string nameOf(std::size_t index) const override
    {
        const File& file = fileOf(index);
        return file.cuts[0].pieces == 1 ? toUtf8(file.path)
                                        : fmt::format("{}[{}]", toUtf8(file.path), index - file.first);
    }

    Sample read(std::size_t index) override
    {
        const File& file = fileOf(index);
        if (m_openFile != &file) {
            m_open = std::make_unique<NumpyFile>(file.path);
            m_openFile = &file;
        }
        Sample sample;
        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            const Cut& cut = file.cuts[input];
            if (cut.array >= m_open->arrays().size())
                throw Error("the file changed while it was being read");
            sample[m_inputs[input].name] = m_open->read(cut.array, cut.dims, index - file.first);
        }
        return sample;
    }

private:
    struct File {
        Path path;
        /// The index of its first sample.
        std::size_t first;
        std::vector<Cut> cuts;
        /// Of a batch that is kept whole.
        std::size_t rows = 1;
    };

    File planFor(const Path& path) const
    {
        const NumpyFile stored(path);
        File file{path, m_size, cutsFor(m_inputs, stored.arrays(), true)};
        const std::size_t pieces = file.cuts[0].pieces;
        if (!m_keepsBatches || pieces > largestBatch)
            return file;

        if (std::ranges::all_of(file.cuts, &Cut::isOfBatch))
            return {path, m_size, cutsFor(m_inputs, stored.arrays(), false), pieces};
        return file;
    }

    const File& fileOf(std::size_t index) const
    {
        return *(std::ranges::upper_bound(m_files, index, {}, &File::first) - 1);
    }

    Inputs m_inputs;
    Path m_root;
    bool m_keepsBatches;
    std::vector<File> m_files;
    std::size_t m_size = 0;
    std::unique_ptr<NumpyFile> m_open;
    const File* m_openFile = nullptr;
};

} // namespace

std::unique_ptr<SampleReader> readArrays(const Inputs& inputs, const DataSpec& spec, const std::vector<Path>& files)
{
    return std::make_unique<ArraySamples>(inputs, spec, files);
}

} // namespace quantscope
