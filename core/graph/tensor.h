#pragma once

#include "core/graph/element_type.h"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quantscope {

using Dims = std::vector<std::int64_t>;

/// Fails on a negative or absurdly large shape.
std::size_t elementCount(const Dims& dims);

/// The shape of the scales of a tensor: a scalar, a vector along `axis`, or its own shape with blocks on that axis.
Dims parameterDims(Dims dims, std::optional<std::int64_t> axis, std::int64_t blockSize);
/// "1×3×224×224", or "scalar".
std::string formatDims(const Dims& dims);

/// Immutable values in row-major order. Copies share the storage, wherever that came from.
class Tensor {
public:
    Tensor() = default;

    /// `owner` keeps `bytes` alive. Fails if their number contradicts the shape.
    Tensor(ElementType type, Dims dims, std::string_view bytes, std::shared_ptr<const void> owner);

    static Tensor fromBytes(ElementType type, Dims dims, std::string bytes);
    static Tensor fromFloats(Dims dims, std::vector<float> values);
    /// `fill` has to write every value. That spares clearing them first.
    static Tensor filled(Dims dims, const std::function<void(float*)>& fill);

    /// Converts each value to `type`, in whose range it must lie if that is an integer type.
    static Tensor fromDoubles(ElementType type, Dims dims, std::span<const double> values);

    ElementType type() const { return m_type; }
    const Dims& dims() const { return m_dims; }
    std::size_t size() const { return m_size; }

    /// For a type without a fixed width, such as strings, this is the serialized TensorProto.
    std::string_view bytes() const;
    /// Reads no values.
    std::size_t byteCount() const { return m_deferred ? m_size * bitsOf(m_type) / 8 : m_bytes.size(); }

    /// The values of a float32 tensor; empty for any other type.
    std::span<const float> floats() const;

    /// Whether toDoubles() can read this type.
    bool isNumeric() const;
    std::vector<double> toDoubles() const;

    /// Up to `count` values from the start, as a vector. For numeric types.
    Tensor firstValues(std::size_t count) const;
    Tensor converted(ElementType type) const;
    Tensor reshaped(Dims dims) const;

    /// These two compute their values when they are first read, so that opening a model copies no weight.
    /// The first takes a matrix whose elements are whole bytes, the second a 16-bit float.
    Tensor transposed() const;
    Tensor widened() const;
    /// The tensor that those two started from, or else this one.
    const Tensor& stored() const;
    bool isStoredTransposed() const;

private:
    struct Deferred;

    Tensor deferred(ElementType type, Dims dims, bool isTransposed) const;
    const Tensor& computed() const;

    ElementType m_type = ElementType::Undefined;
    Dims m_dims;
    std::size_t m_size = 0;
    std::string_view m_bytes;
    std::shared_ptr<const void> m_owner;
    std::shared_ptr<Deferred> m_deferred;
};

/// The bits of one element, which may be narrower than a byte; of a wider one, the lowest 32.
inline std::uint32_t bitsAt(std::string_view bytes, int width, std::size_t index)
{
    if (width < 8)
        return (static_cast<unsigned char>(bytes[index * width / 8]) >> (index * width % 8)) & ((1U << width) - 1);
    std::uint32_t bits = 0;
    for (int byte = 0; byte < std::min(width / 8, 4); ++byte)
        bits |= static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[index * (width / 8) + byte])) << (8 * byte);
    return bits;
}

/// Sets one element in bytes that start out as zeros.
inline void putBits(std::string& bytes, int width, std::size_t index, std::int64_t value)
{
    if (width < 8) {
        char& shared = bytes[index * width / 8];
        shared = static_cast<char>(shared | ((value & ((1 << width) - 1)) << (index * width % 8)));
    }
    for (int byte = 0; byte < width / 8; ++byte)
        bytes[index * (width / 8) + byte] = static_cast<char>(value >> (8 * byte));
}

/// One value for each input of a model, by name.
using Sample = std::map<std::string, Tensor>;

std::size_t byteCountOf(const Sample& sample);

inline constexpr float largestHalf = 65504;

/// The float16 value nearest to `value`.
float roundedToHalf(float value);

} // namespace quantscope
