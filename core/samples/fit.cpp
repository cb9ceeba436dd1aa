#include "core/graph/input_shape.h"
#include "core/samples/readers.h"

#include "core/base/limits.h"
#include "core/simd/loops.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

Tensor withType(const Value& input, const Tensor& tensor)
{
    if (input.type == tensor.type())
        return tensor;
    // Whole numbers for a float input are most often pixels that nobody has normalised.
    if (!tensor.isNumeric() || input.type == ElementType::String || isFloat(input.type) != isFloat(tensor.type()))
        throw Error("the input '{}' is {}, but the sample holds {}", input.name, nameOf(input.type),
                    nameOf(tensor.type()));
    if (!isFloat(input.type)) {
        const IntegerLimits limits = input.type == ElementType::Bool ? IntegerLimits{0, 1} : limitsOf(input.type);
        for (const double value : tensor.toDoubles()) {
            if (value < static_cast<double>(limits.lowest) || value > static_cast<double>(limits.highest))
                throw Error("the input '{}' is {}, which cannot hold {}", input.name, nameOf(input.type), value);
        }
    }
    return tensor.converted(input.type);
}

Tensor withShape(const Value& input, const Tensor& tensor)
{
    if (fitsShape(input, tensor.dims()))
        return tensor;
    Dims batched = tensor.dims();
    batched.insert(batched.begin(), 1);
    if (!fitsShape(input, batched))
        failShape(input, tensor.dims());
    return tensor.reshaped(batched);
}

} // namespace

bool holdsNan(const Tensor& tensor)
{
    const auto isNan = [](auto value) { return std::isnan(value); };
    if (tensor.type() == ElementType::Float32)
        return !simd::extentsOf(tensor.floats(), 1, tensor.size()).isFinite &&
               std::ranges::any_of(tensor.floats(), isNan);
    return isFloat(tensor.type()) && std::ranges::any_of(tensor.toDoubles(), isNan);
}

void requireSampleSize(const Value& input, std::uint64_t values)
{
    if (values > limits::sampleValues)
        throw Error("one sample would have {} values for the input '{}', and the limit is {}", values, input.name,
                    limits::sampleValues);
}

void requireSampleCount(std::uint64_t samples)
{
    if (samples > limits::sampleCount)
        throw Error("a set may have {} samples at most", limits::sampleCount);
}

void failShape(const Value& input, const Dims& dims)
{
    throw Error("the input '{}' has the shape {}, but the sample has {}", input.name,
                formatShape(input.shape.value_or(Shape())), formatDims(dims));
}

Tensor fitToInput(const Value& input, const Tensor& tensor)
{
    if (holdsNan(tensor))
        throw Error("the input '{}' holds NaN", input.name);
    return withShape(input, withType(input, tensor));
}

} // namespace quantscope
