#include "core/graph/tensor.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <Eigen/Core>

#include <bit>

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

} // namespace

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

Tensor Tensor::fromDoubles(ElementType type, Dims dims, std::span<const double> values)
{
    Tensor tensor;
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
    return {reinterpret_cast<const float*>(m_bytes.data()), m_size};
}

bool Tensor::isNumeric() const
{
    return withStorageType(m_type, [](auto) {});
}

std::vector<double> Tensor::toDoubles() const
{
    std::vector<double> values(m_size);
    const bool known = withStorageType(m_type, [&]<class T>(T) {
        const auto* stored = reinterpret_cast<const T*>(m_bytes.data());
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
    return {m_type, {static_cast<std::int64_t>(count)}, m_bytes.substr(0, count * bitsOf(m_type) / 8), m_owner};
}

Tensor Tensor::converted(ElementType type) const
{
    return type == m_type ? *this : fromDoubles(type, m_dims, toDoubles());
}

float roundedToHalf(float value)
{
    return static_cast<float>(Eigen::half(value));
}

} // namespace quantscope
