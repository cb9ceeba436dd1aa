#include "core/samples/padding.h"

#include "core/base/contains.h"
#include "core/base/text.h"

#include <algorithm>

namespace quantscope {

namespace {

/// Attention scores at or below this have a mask added.
constexpr float highestMaskedScore = -9e3F;

const Tensor* matrixFor(const Sample& sample, TextInput kind)
{
    for (const auto& [name, tensor] : sample) {
        if (tensor.dims().size() == 2 && textInputOf(name, tensor.type()) == kind)
            return &tensor;
    }
    return nullptr;
}

} // namespace

TextInput textInputOf(const std::string& name, ElementType type)
{
    const std::string lower = lowerCase(name);
    const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
    if (has("use_cache"))
        return TextInput::CacheSwitch;
    if (isFloat(type) && (has("past") || has("cache")))
        return TextInput::Cache;
    if (has("decoder") || has("pixel"))
        return TextInput::Other;
    if (has("mask"))
        return TextInput::Mask;
    if (!isInteger(type))
        return TextInput::Other;
    if (has("type") || has("segment"))
        return TextInput::TypeIds;
    if (has("position"))
        return TextInput::Positions;
    return has("ids") || has("token") || has("text") ? TextInput::TokenIds : TextInput::Other;
}

const Tensor* tokenIdsOf(const Sample& sample)
{
    if (const Tensor* named = matrixFor(sample, TextInput::TokenIds))
        return named;
    const bool isAlone = sample.size() == 1 && isInteger(sample.begin()->second.type());
    return isAlone && sample.begin()->second.dims().size() == 2 ? &sample.begin()->second : nullptr;
}

bool takesPadding(const Sample& sample)
{
    const Tensor* ids = matrixFor(sample, TextInput::TokenIds);
    const Tensor* mask = matrixFor(sample, TextInput::Mask);
    return ids && mask && ids->dims() == mask->dims();
}

Sample paddedToFit(Sample sample, const std::vector<Value>& inputs)
{
    if (!takesPadding(sample))
        return sample;
    const Dims tokens = tokenIdsOf(sample)->dims();
    for (const Value& input : inputs) {
        const auto stored = sample.find(input.name);
        const Shape shape = input.shape.value_or(Shape());
        if (stored == sample.end() || stored->second.dims() != tokens || !stored->second.isNumeric() ||
            shape.size() != 2 || shape[1].size <= tokens[1])
            continue;
        const std::vector<double> values = stored->second.toDoubles();
        const Dims dims{tokens[0], shape[1].size};
        std::vector<double> padded(elementCount(dims));
        for (std::int64_t row = 0; row < tokens[0]; ++row)
            std::copy_n(values.begin() + row * tokens[1], tokens[1], padded.begin() + row * dims[1]);
        stored->second = Tensor::fromDoubles(stored->second.type(), dims, padded);
    }
    return sample;
}

Padding::Padding(const Sample& sample)
{
    const Tensor* ids = matrixFor(sample, TextInput::TokenIds);
    const Tensor* mask = matrixFor(sample, TextInput::Mask);
    if (!ids || !mask || mask->dims()[0] != ids->dims()[0] || mask->dims()[1] < ids->dims()[1])
        return;

    m_rows = ids->dims()[0];
    m_length = ids->dims()[1];
    // A decoder's mask starts with the tokens in its cache.
    const std::int64_t width = mask->dims()[1];
    const std::vector<double> values = mask->toDoubles();
    for (std::int64_t row = 0; row < m_rows; ++row) {
        for (std::int64_t column = width - m_length; column < width; ++column)
            m_isReal.push_back(values[row * width + column] != 0);
    }
    const bool isPlainMask = std::ranges::all_of(values, [](double value) { return value == 0 || value == 1; });
    if (!isPlainMask || !contains(m_isReal, true) || !contains(m_isReal, false))
        m_isReal.clear();
}

// Tensors do not say what their axes mean, so this goes by the usual shapes: batch × tokens × features, the same as one
// matrix, and batch × heads with two further axes.
std::vector<std::size_t> Padding::tokenAxesOf(const Tensor& tensor) const
{
    const Dims& dims = tensor.dims();
    if (empty() || dims.size() < 2 || tensor.size() == 0 || bitsOf(tensor.type()) < 8)
        return {};
    if (dims.size() == 2)
        return dims[0] == m_rows * m_length ? std::vector<std::size_t>{0} : std::vector<std::size_t>();
    if (dims[0] % m_rows != 0)
        return {};

    std::vector<std::size_t> axes;
    for (std::size_t axis = 1; axis + 1 < dims.size() && axes.empty(); ++axis) {
        if (dims[axis] == m_length)
            axes.push_back(axis);
    }
    // The range of masked scores has to hold the mask, or padding would be attended to.
    const auto isMasked = [](float score) { return score <= highestMaskedScore; };
    if (dims.size() == 4 && dims.back() == m_length && std::ranges::none_of(tensor.floats(), isMasked))
        axes.push_back(dims.size() - 1);
    return axes;
}

Tensor Padding::gathered(const Tensor& tensor, const std::vector<std::size_t>& axes) const
{
    if (axes.empty())
        return tensor;
    const Dims& dims = tensor.dims();
    const std::size_t last = axes.back();
    const std::size_t pieces = elementCount({dims.begin(), dims.begin() + static_cast<std::ptrdiff_t>(last) + 1});
    const std::size_t pieceBytes = tensor.bytes().size() / pieces;
    const auto length = static_cast<std::size_t>(m_length);
    const auto isRealPiece = [&](std::size_t piece) {
        const std::size_t row = piece / (pieces / static_cast<std::size_t>(m_rows));
        if (dims.size() == 2)
            return isReal(piece);
        for (std::size_t axis = last; axis > 0; piece /= dims[axis], --axis) {
            if (contains(axes, axis) && !isReal(row * length + piece % length))
                return false;
        }
        return true;
    };

    std::string bytes;
    for (std::size_t piece = 0; piece < pieces; ++piece) {
        if (isRealPiece(piece))
            bytes += tensor.bytes().substr(piece * pieceBytes, pieceBytes);
    }

    Dims kept = dims;
    if (m_rows == 1) {
        for (const std::size_t axis : axes)
            kept[axis] = std::ranges::count(m_isReal, true);
    } else {
        // Rows of different lengths follow each other.
        std::fill_n(kept.begin(), last, 1);
        kept[last] = static_cast<std::int64_t>(bytes.size() / pieceBytes);
    }
    return Tensor::fromBytes(tensor.type(), std::move(kept), std::move(bytes));
}

Tensor Padding::removedFrom(const Tensor& tensor) const
{
    return gathered(tensor, tokenAxesOf(tensor));
}

std::pair<Tensor, Tensor> Padding::removedFrom(const Tensor& expected, const Tensor& actual) const
{
    if (empty() || expected.dims() != actual.dims() || bitsOf(actual.type()) < 8)
        return {expected, actual};
    const std::vector<std::size_t> axes = tokenAxesOf(expected);
    return {gathered(expected, axes), gathered(actual, axes)};
}

} // namespace quantscope
