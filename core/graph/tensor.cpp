#include "core/graph/tensor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/graph/float8.h"

#include <Eigen/Core>

#include <bit>
#include <cstring>
#include <mutex>

namespace quantscope {
namespace {

static_assert(std::endian::native == std::endian::little, "Tensors hold ONNX's little-endian bytes as they are");

/// Calls `visit` with a value of the C++ type that stores `type`. False if there is none.
template <class Visitor>
bool withStorageType(ElementType type, const Visitor& visit)
{
    using enum ElementType;
    const auto as = [&](auto example) {
        visit(example);
        return true;
    };
    switch (type) {
    case Float32:
        return as(float{});
    case Float64:
        return as(double{});
    case Float16:
        return as(Eigen::half{});
    case BFloat16:
        return as(Eigen::bfloat16{});
    case Float8E4M3FN:
        return as(Float8{});
    case Bool:
    case UInt8:
        return as(std::uint8_t{});
    case Int8:
        return as(std::int8_t{});
    case UInt16:
        return as(std::uint16_t{});
    case Int16:
        return as(std::int16_t{});
    case UInt32:
        return as(std::uint32_t{});
    case Int32:
        return as(std::int32_t{});
    case UInt64:
        return as(std::uint64_t{});
    case Int64:
        return as(std::int64_t{});
    default:
        return false;
    }
}

template <class T>
Tensor owning(ElementType type, Dims dims, std::vector<T> values)
{
    const auto owner = std::make_shared<const std::vector<T>>(std::move(values));
    const std::string_view bytes(reinterpret_cast<const char*>(owner->data()), owner->size() * sizeof(T));
    return {type, std::move(dims), bytes, owner};
}

bool isPackedInteger(ElementType type)
{
    return isInteger(type) && bitsOf(type) < 8;
}

/// In tiles, which stay in the cache.
Tensor transposedNow(const Tensor& matrix)
{
    constexpr std::size_t tile = 64;
    const auto rows = static_cast<std::size_t>(matrix.dims()[0]);
    const auto columns = static_cast<std::size_t>(matrix.dims()[1]);
    const std::size_t width = bitsOf(matrix.type()) / 8;
    const std::string_view from = matrix.bytes();
    std::string bytes(from.size(), '\0');
    for (std::size_t top = 0; top < rows; top += tile) {
        for (std::size_t column = 0; column < columns; ++column) {
            for (std::size_t row = top; row < std::min(top + tile, rows); ++row)
                std::memcpy(&bytes[(column * rows + row) * width], &from[(row * columns + column) * width], width);
        }
    }
    return Tensor::fromBytes(matrix.type(), {matrix.dims()[1], matrix.dims()[0]}, std::move(bytes));
}

} // namespace

struct Tensor::Deferred {
    Tensor stored;
    bool isTransposed = false;
    std::once_flag once;
    Tensor result;
};

std::size_t elementCount(const Dims& dims)
{
    double count = 1;
    for (const std::int64_t dim : dims) {
        count *= static_cast<double>(dim);
        if (dim < 0 || count > 0x1p48)
            throw Error("the shape {} is impossible", formatDims(dims));
    }
    return static_cast<std::size_t>(count);
}

Dims parameterDims(Dims dims, std::optional<std::int64_t> axis, std::int64_t blockSize)
{
    if (!axis)
        return {};
    if (blockSize == 0)
        return {dims[*axis]};
    dims[*axis] = (dims[*axis] + blockSize - 1) / blockSize;
    return dims;
}

std::string formatDims(const Dims& dims)
{
    std::vector<std::string> parts;
    for (const std::int64_t dim : dims)
        parts.push_back(std::to_string(dim));
    return dims.empty() ? phrase("scalar") : joined(parts, "×");
}

Tensor::Tensor(ElementType type, Dims dims, std::string_view bytes, std::shared_ptr<const void> owner)
    : m_type(type), m_dims(std::move(dims)), m_size(elementCount(m_dims)), m_bytes(bytes), m_owner(std::move(owner))
{
    const std::size_t needed = (m_size * bitsOf(type) + 7) / 8;
    if (bitsOf(type) != 0 && needed != bytes.size())
        throw Error("{} {} needs {} bytes, but there are {}", nameOf(type), formatDims(m_dims), needed, bytes.size());
}

Tensor Tensor::fromBytes(ElementType type, Dims dims, std::string bytes)
{
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    return {type, std::move(dims), *owner, owner};
}

Tensor Tensor::fromFloats(Dims dims, std::vector<float> values)
{
    return owning(ElementType::Float32, std::move(dims), std::move(values));
}

Tensor Tensor::filled(Dims dims, const std::function<void(float*)>& fill)
{
    const auto owner = std::make_shared<Eigen::ArrayXf>(elementCount(dims));
    fill(owner->data());
    return {ElementType::Float32,
            std::move(dims),
            {reinterpret_cast<const char*>(owner->data()), owner->size() * sizeof(float)},
            owner};
}

Tensor Tensor::fromDoubles(ElementType type, Dims dims, std::span<const double> values)
{
    Tensor tensor;
    if (isPackedInteger(type)) {
        std::string bytes((values.size() * bitsOf(type) + 7) / 8, '\0');
        for (std::size_t index = 0; index < values.size(); ++index)
            putBits(bytes, bitsOf(type), index, static_cast<std::int64_t>(values[index]));
        return fromBytes(type, std::move(dims), std::move(bytes));
    }
    const bool known = withStorageType(type, [&]<class T>(T) {
        std::vector<T> stored(values.size());
        for (std::size_t index = 0; index < values.size(); ++index)
            stored[index] = static_cast<T>(values[index]);
        tensor = owning(type, std::move(dims), std::move(stored));
    });
    if (!known)
        throw Error("values of type {} cannot be made", nameOf(type));
    return tensor;
}

std::span<const float> Tensor::floats() const
{
    if (m_type != ElementType::Float32)
        return {};
    return {reinterpret_cast<const float*>(bytes().data()), m_size};
}

bool Tensor::isNumeric() const
{
    return isPackedInteger(m_type) || withStorageType(m_type, [](auto) {});
}

std::vector<double> Tensor::toDoubles() const
{
    std::vector<double> values(m_size);
    if (isPackedInteger(m_type)) {
        const std::int64_t highest = limitsOf(m_type).highest;
        for (std::size_t index = 0; index < m_size; ++index) {
            const std::int64_t bits = bitsAt(m_bytes, bitsOf(m_type), index);
            values[index] = static_cast<double>(bits > highest ? bits - 2 * (highest + 1) : bits);
        }
        return values;
    }
    const bool known = withStorageType(m_type, [&]<class T>(T) {
        const auto* stored = reinterpret_cast<const T*>(bytes().data());
        for (std::size_t index = 0; index < m_size; ++index)
            values[index] = static_cast<double>(stored[index]);
    });
    if (!known)
        throw Error("values of type {} cannot be read", nameOf(m_type));
    return values;
}

Tensor Tensor::firstValues(std::size_t count) const
{
    count = std::min(count, m_size);
    return {m_type,
            {static_cast<std::int64_t>(count)},
            bytes().substr(0, (count * bitsOf(m_type) + 7) / 8),
            computed().m_owner};
}

Tensor Tensor::converted(ElementType type) const
{
    return type == m_type ? *this : fromDoubles(type, m_dims, toDoubles());
}

std::string_view Tensor::bytes() const
{
    return computed().m_bytes;
}

Tensor Tensor::reshaped(Dims dims) const
{
    if (m_deferred && !m_deferred->isTransposed)
        return stored().reshaped(std::move(dims)).widened();
    return {m_type, std::move(dims), bytes(), computed().m_owner};
}

Tensor Tensor::transposed() const
{
    return deferred(m_type, {m_dims[1], m_dims[0]}, !isStoredTransposed());
}

Tensor Tensor::widened() const
{
    return deferred(ElementType::Float32, m_dims, isStoredTransposed());
}

const Tensor& Tensor::stored() const
{
    return m_deferred ? m_deferred->stored : *this;
}

bool Tensor::isStoredTransposed() const
{
    return m_deferred && m_deferred->isTransposed;
}

Tensor Tensor::deferred(ElementType type, Dims dims, bool isTransposed) const
{
    if (type == stored().m_type && !isTransposed)
        return stored();
    Tensor tensor;
    tensor.m_type = type;
    tensor.m_dims = std::move(dims);
    tensor.m_size = m_size;
    tensor.m_deferred = std::make_shared<Deferred>();
    tensor.m_deferred->stored = stored();
    tensor.m_deferred->isTransposed = isTransposed;
    return tensor;
}

const Tensor& Tensor::computed() const
{
    if (!m_deferred)
        return *this;
    std::call_once(m_deferred->once, [&] {
        m_deferred->result = (isStoredTransposed() ? transposedNow(stored()) : stored()).converted(m_type);
    });
    return m_deferred->result;
}

std::size_t byteCountOf(const Sample& sample)
{
    std::size_t bytes = 0;
    for (const auto& [name, tensor] : sample)
        bytes += tensor.byteCount();
    return bytes;
}

float roundedToHalf(float value)
{
    return static_cast<float>(Eigen::half(value));
}

} // namespace quantscope
