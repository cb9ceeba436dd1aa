
#include "core/base/error.h"
#include "core/base/text.h"
#include "core/samples/channel_order.h"
#include "core/samples/readers.h"
#include <cmath>

namespace quantscope {

namespace {

/// The shape that holds `count` values, with 1 for every dynamic axis but the last. Nothing if that is a guess.
std::optional<Dims> dimsFor(const Value& input, std::size_t count)
{
    Dims dims;
    std::vector<std::size_t> free;
    for (const Dimension& dimension : input.shape.value_or(Shape(1))) {
        if (!dimension.isFixed())
            free.push_back(dims.size());
        dims.push_back(dimension.isFixed() ? dimension.size : 1);
    }
    if (free.size() > 2 || (free.size() == 2 && free[0] != 0))
        throw Error("a .raw file has no shape, and the input '{}' leaves too much of it open: {}", input.name,
                    formatShape(input.shape.value_or(Shape())));
    if (!free.empty() && elementCount(dims) > 0)
        dims[free.back()] = static_cast<std::int64_t>(count / elementCount(dims));
    return count > 0 && elementCount(dims) == count ? std::optional(dims) : std::nullopt;
}

/// Qualcomm's tools read float32 whatever the input is. Small integers seen as floats are not whole numbers.
std::optional<Tensor> asFloat32(const Value& input, const std::string& bytes)
{
    const std::optional<Dims> dims = bytes.size() % 4 == 0 ? dimsFor(input, bytes.size() / 4) : std::nullopt;
    if (!dims)
        return std::nullopt;
    Tensor floats = Tensor::fromBytes(ElementType::Float32, *dims, bytes);
    if (isFloat(input.type))
        return floats;
    if (!std::ranges::all_of(floats.floats(),
                             [](float value) { return std::abs(value) < 0x1p31F && value == std::rint(value); }))
        return std::nullopt;
    return floats.converted(ElementType::Int64);
}

/// NumPy writes float64 unless it is told otherwise. Read as float32, every second value is then the lower half of a
/// mantissa: always zero for whole numbers, and otherwise of any size.
bool looksLikeFloat64(const Path& file)
{
    constexpr std::uint64_t inspectedBytes = 4096;
    constexpr std::uint64_t fewestBytes = 128;
    const std::uint64_t size = fileSize(file);
    if (size % sizeof(double) != 0 || size < fewestBytes)
        return false;
    const std::string bytes = readFilePart(file, 0, std::min(size, inspectedBytes));
    const Tensor values = Tensor::fromBytes(ElementType::Float32, {std::ssize(bytes) / 4}, bytes);
    const auto isPlausible = [](float value) {
        return value == 0 || (std::abs(value) > 1e-12F && std::abs(value) < 1e12F);
    };
    const std::size_t pairs = values.size() / 2;
    std::size_t implausibleHalves = 0;
    std::size_t loneUpperHalves = 0;
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        const float lower = values.floats()[2 * pair];
        const float upper = values.floats()[2 * pair + 1];
        if (!isPlausible(upper))
            return false;
        implausibleHalves += isPlausible(lower) ? 0 : 1;
        loneUpperHalves += lower == 0 && upper != 0 ? 1 : 0;
    }
    return 4 * implausibleHalves >= pairs || 4 * loneUpperHalves >= 3 * pairs;
}

/// What a file of the wrong size probably holds.
Message hintForSize(const Value& input, std::size_t bytes)
{
    const auto fitsWidth = [&](std::size_t width) { return bytes % width == 0 && dimsFor(input, bytes / width); };
    if (fitsWidth(sizeof(double)))
        return Message(
            ". That is exactly the size of float64, NumPy's default. Save the values with astype('float32')");
    if (fitsWidth(2))
        return Message(". That is exactly the size of 16-bit values. Convert them to float32");
    if (fitsWidth(1))
        return Message(
            ". That is exactly one byte for each value, as in an image. Normalize them, and save them as float32");
    return {};
}

class RawSamples : public SampleReader {
public:
    RawSamples(Inputs inputs, const DataSpec& spec, std::vector<std::vector<Path>> samples)
        : m_inputs(std::move(inputs)), m_root(spec.path), m_isNhwc(spec.rawIsNhwc), m_samples(std::move(samples))
    {
    }

    std::size_t size() const override { return m_samples.size(); }
    Message origin() const override
    {
        return m_isNhwc ? Message("{} (.raw files, channels last)", toUtf8(m_root))
                        : Message("{} (.raw files, in the model's own axis order)", toUtf8(m_root));
    }
    std::string nameOf(std::size_t index) const override { return toUtf8(m_samples[index].front()); }

    /// A file of float64 fits any input with a dynamic axis, so only its values give it away.
    std::vector<Diagnostic> notes() const override
    {
        std::vector<Diagnostic> all;
        for (std::size_t input = 0; input < m_inputs.size() && !m_samples.empty(); ++input) {
            const Path& file = m_samples.front()[input];
            const auto doubtfulShape = [&] {
                const bool isDoubtful = m_inputs[input].type == ElementType::Float32 && looksLikeFloat64(file);
                return isDoubtful ? dimsFor(m_inputs[input], fileSize(file) / sizeof(float)) : std::nullopt;
            };
            if (const std::optional<Dims> dims = concerning(toUtf8(file), doubtfulShape))
                all.push_back(
                    {codes::rawValues,
                     Message("{} is read as float32 of the shape {}, but its bytes look like float64, NumPy's "
                             "default. If so, every figure is wrong. Save the values with astype('float32').",
                             toUtf8(file), formatDims(*dims))});
        }
        return all;
    }

    Sample read(std::size_t index) override
    {
        Sample sample;
        for (std::size_t input = 0; input < m_inputs.size(); ++input) {
            const Path& file = m_samples[index][input];
            const auto read = [&] {
                requireSampleSize(m_inputs[input], fileSize(file) / sizeof(float));
                Tensor tensor = decode(m_inputs[input], readFile(file));
                if (holdsNan(tensor) && looksLikeFloat64(file))
                    throw Error(
                        "read as float32 it holds NaN, and its bytes look like float64, NumPy's default. Save the "
                        "values with astype('float32')");
                return tensor;
            };
            sample[m_inputs[input].name] = input == 0 ? read() : concerning(toUtf8(file), read);
        }
        return sample;
    }

private:
    Tensor decode(const Value& input, std::string bytes) const
    {
        std::optional<Tensor> tensor = asFloat32(input, bytes);
        const std::size_t width = std::max(bitsOf(input.type) / 8, 1);
        const std::optional<Dims> native =
            bytes.size() % width == 0 ? dimsFor(input, bytes.size() / width) : std::nullopt;
        if (!tensor && !native)
            throw Error("its {} bytes do not fit the input '{}' ({}), as {}{}", bytes.size(), input.name,
                        formatShape(input.shape.value_or(Shape())),
                        input.type == ElementType::Float32
                            ? Message::verbatim("float32")
                            : Message("float32 or as {}", quantscope::nameOf(input.type)),
                        hintForSize(input, bytes.size()));
        if (!tensor)
            tensor = Tensor::fromBytes(input.type, native.value_or(Dims()), std::move(bytes));
        return m_isNhwc && tensor->dims().size() == 4 ? withChannelsFirst(*tensor) : *tensor;
    }

    Inputs m_inputs;
    Path m_root;
    bool m_isNhwc;
    std::vector<std::vector<Path>> m_samples;
};

} // namespace

std::unique_ptr<SampleReader> readRawFiles(const Inputs& inputs, const DataSpec& spec,
                                           std::vector<std::vector<Path>> samples)
{
    return std::make_unique<RawSamples>(inputs, spec, std::move(samples));
}

} // namespace quantscope
