#pragma once

#include "core/graph/element_type.h"

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace quantscope {

using Dims = std::vector<std::int64_t>;

/// Fails on a negative or absurdly large shape.
std::size_t elementCount(const Dims& dims);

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

    /// Converts each value to `type`, in whose range it must lie if that is an integer type.
    static Tensor fromDoubles(ElementType type, Dims dims, std::span<const double> values);

    ElementType type() const { return m_type; }
    const Dims& dims() const { return m_dims; }
    std::size_t size() const { return m_size; }

    /// For a type without a fixed width, such as strings, this is the serialized TensorProto.
    std::string_view bytes() const { return m_bytes; }

    /// The values of a float32 tensor; empty for any other type.
    std::span<const float> floats() const;

    /// Whether toDoubles() can read this type.
    bool isNumeric() const;
    std::vector<double> toDoubles() const;

    /// Up to `count` values from the start, as a vector. For numeric types.
    Tensor firstValues(std::size_t count) const;
    Tensor converted(ElementType type) const;
    Tensor reshaped(Dims dims) const { return {m_type, std::move(dims), m_bytes, m_owner}; }

private:
    ElementType m_type = ElementType::Undefined;
    Dims m_dims;
    std::size_t m_size = 0;
    std::string_view m_bytes;
    std::shared_ptr<const void> m_owner;
};

/// One value for each input of a model, by name.
using Sample = std::map<std::string, Tensor>;

/// The float16 value nearest to `value`.
float roundedToHalf(float value);

} // namespace quantscope
